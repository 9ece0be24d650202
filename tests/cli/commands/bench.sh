#!/bin/sh
# bench: which boards its figures are for, and its outputs. No test depends on a time.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

echo 'a1 h8' >in
making='"ms to make": [0-9.]+, "pays after": [0-9]+, "pays after, against bits": [0-9]+'
times='"table": [0-9.]+, .*"live search": [0-9.]+, "search by bits": [0-9.]+'
run knight-lookup bench --json in &&
    grep -Eq "^\{\"queries\": 1, .*\"by board\": \{\"8x8\": \{$times, $making\}\}, $making\}\$" out
verdict 'as JSON'
[ "$(tr , '\n' <out | grep '"pays after":' | sort -u | wc -l)" -eq 1 ]
verdict 'one board pays after one number of queries'
knight-gen --quiet --sizes 8 -o eight.ktb
grep -q "\"load, mapped\": {\"ms\": [0-9.]*, \"bytes\": $(($(wc -c <eight.ktb)))}" out
verdict "the table that is loaded holds the file's boards alone"

run env KNIGHT_TABLES=. knight-lookup bench --board 9x5 --piece zebra &&
    grep -q '^search by bits (--live)  *[0-9]' out && grep -q '^Making the table of the 9x5 board' out &&
    ! grep -q 'closed form' out
verdict 'a board needs no table on disk'

# shape: prints the CSV on standard input with each measured figure as N.
shape() { sed -E '2,$s/,[0-9]+\.[0-9]+/,N/g; 2,$s/N,[0-9]+,[0-9]+$/N,N,N/'; }
header='width,height,table_ns,closed_form_ns,vectorised_ns,live_search_ns,search_by_bits_ns,making_ms'
header=$header,pays_after_against_live_search,pays_after_against_bits
gives 'as CSV, with each size once and the smallest first' \
    "$header\n3,3,N,,,N,N,N,N,N\n6,5,N,N,N,N,N,N,N,N\n" \
    filtered shape knight-lookup bench --sizes 6x5,3,3 --output csv
gives 'the king has a closed form and no table' "$header\n4,4,,N,,N,N,,,\n20,20,,N,,N,N,,,\n" \
    filtered shape knight-lookup bench --piece king --sizes 4,20 --output csv
{ echo '..#......' && repeat 8 '.........\n'; } >maze
gives 'a maze has one row' "$header\n9,9,N,,,N,N,N,N,N\n" \
    filtered shape knight-lookup bench --maze maze --piece grid8 --output csv
run knight-lookup bench --piece king in && grep -q "^search with a queue .*x the closed form's time" out &&
    ! grep -Eq 'table|load' out
verdict 'the king on a file'
knight-gen --quiet --piece king --sizes 4-20 -o king.ktb
gives "a table of the king's is timed on each board" "$header\n4,4,N,N,,N,N,N,N,N\n8,8,N,N,,N,N,N,N,N\n" \
    filtered shape knight-lookup bench --tables king.ktb --sizes 4,8 --output csv
run knight-lookup bench --leaps '2,1 1,2' --board 12 && grep -q '^[0-9,]* queries: all answers' out &&
    grep -q "^search by bits .*x the queue's time" out && ! grep -Eq 'table|closed form' out
verdict 'a one-way piece is timed by the two searches'

for side in $(seq 4 21); do echo "$side 0 0 1 2"; done >in
run knight-lookup bench in --svg times.svg && [ "$(grep -Ec '^ +[0-9]+x[0-9]+ ' out)" -eq 16 ] &&
    grep -q '^ *4x4 ' out && grep -q '^ *21x21 ' out && grep -q 'table of the 18 boards' out
verdict "a file's many boards get a few rows, from the least to the greatest"
[ "$(grep -c '^<polyline' times.svg)" -eq 5 ] && [ "$(grep -c 'font-weight="bold" fill' times.svg)" -eq 5 ]
verdict 'the plot has a labelled line for each method'
run knight-lookup bench --piece king --sizes 2,4,16 --svg - && head -n 1 out | grep -q '^<svg ' &&
    [ "$(grep -c '^<polyline.* points="100.0,[0-9.]* 300.0,[0-9.]* 700.0,[0-9.]* "' out)" -eq 3 ]
verdict 'the plot alone, with the sides on a logarithmic axis'

refuses 'sizes and a board' 2 '' 'neither --board nor a file' knight-lookup bench --sizes 8 --board 8
refuses 'sizes and a file' 2 '' 'neither --board nor a file' knight-lookup bench --sizes 8 in
refuses 'sizes and a maze' 2 '' 'leave out --sizes' knight-lookup bench --sizes 8 --maze maze
refuses 'two formats' 2 '' 'not both' knight-lookup bench --json --output csv
refuses 'two things on standard output' 2 '' 'name a file' knight-lookup bench --json --svg -
refuses 'a size that the named table lacks' 1 '' '9x9' knight-lookup bench --tables eight.ktb --sizes 9
refuses 'a board too large to search' 2 '' 4096 knight-lookup bench --piece king --board 5000
echo '5000 0 0 1 2' >in
refuses 'a query too large to search' 1 '' '^in:1: .*4096' knight-lookup bench in
