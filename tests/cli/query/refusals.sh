#!/bin/sh
# Bad input. The queries before the fault are answered, and a message gives its place and cause.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# second NAME ROW PATTERN: tests that ROW, between two good rows, is refused with PATTERN, both with
# and without --keep-going.
second() {
    rejects "$1" "8,0,0,7,7\n$2\n4,0,0,3,0\n" '6\n' "2: .*$3" batch
    refuses "$1, kept going" 1 '6\nerror\n5\n' "^in:2: .*$3" knight-lookup batch --keep-going in
}
second 'off the board' '8,0,0,9,7' "x2 is '9'.*8x8.*0 to 7$"
second 'a coordinate equal to the side' '8,0,0,7,8' '--base 1'
second 'a fraction' '8,0,0.5,7,7' 'y1 .*a fraction'
second 'a negative number' '8,-1,0,7,7' 'negative'
second 'an overflow of 32 bits' '8,4294967297,0,7,7' '0 to 7'
second 'an overflow of 64 bits' '18446744073709551624,0,0,7,7' 'too large'
second 'a side of 0' '0,0,0,0,0' '1 to 1000000000'
second 'a side past the limit' '1000000001,0,0,0,0' '1 to 1000000000'
second 'a long, narrow strip' '4097x4,0,0,1,1' '4096.*at least 5'
second 'an empty cell' '8,0,,7,7' 'y1 is empty'
second 'an empty last cell' '8,0,0,7,' 'y2 is empty'
second 'a missing column' '8,0,7,7' '4 fields'
second 'a column too many' '8,8,0,0,7,7' '6 fields'
second 'a stray byte' '8,0,0,7,7x' "'7x'"
second 'a NUL' '8,0,0,7,7\0000' 'NUL'
second 'a NUL in a comment' '# \0000' 'NUL'
second 'an early Ctrl-Z' '\0032' '1 field'
second 'an open quote' '8,"0,0,7,7' 'quote'
second 'thousands or decimals' '2.000,0,0,7,7' '2 or 2000'
second 'control bytes' '8,0,0,7,\0033[2J' "'\\\\x1b\\[2J'"
second 'a long token' "8,0,0,7,$(repeat 500 z)" "'z{40}\\.\\.\\.'"
second 'a long line' "8,0,0,7,$(repeat 65529 0)" '64 KiB'

rejects 'a typo in the first row' '8 0 O 7 7\n4 0 0 3 0\n' '' "1: y1 is 'O'" batch
refuses 'a typo in the first row, kept going' 1 'error\n5\n' '^in:1:' \
    knight-lookup batch --keep-going in
rejects 'a short first row' '8 5 0 0\n4 0 0 3 0\n' '' '1: .*4 fields.*--board' batch
rejects 'a long first row' '8 0 0 7 7 1\n4 0 0 3 0\n' 'error\n5\n' '1: ' batch --keep-going
rejects 'an empty cell at the end of the first row' \
    '9,8,0,0,7,\n8,8,0,0,7,7\n' '' '1: y2 is empty' batch --format rows
rejects 'an empty cell between tabs' '9\t8\t0\t\t7\t7\n' '' '1: y1 is empty' batch --format rows
rejects 'a typo in the first squares' 'e2 4e\na1 h8\n' '' "1: the goal '4e' is not a square" batch
rejects 'a title and no header' 'My queries\n8 0 0 7 7\n' '' '1: .*not a query' batch
rejects 'a header that lacks a column' '# x\nn,x1,y1,x2\n8,0,0,7\n' '' '2: .*no column y2' batch
rejects 'a header that lacks the board' 'x1 y1 x2 y2\n0 0 7 7\n' '' '1: .*--board' batch
rejects 'a column twice' 'n,x1,y1,x2,y2,sx\n8,0,0,7,7,1\n' '' '1: columns 2 and 6' batch
rejects 'a side and a width' 'n,w,h,x1,y1,x2,y2\n8,9,9,0,0,7,7\n' '' '1: .*both' batch
rejects 'a row that lost a number' \
    'n,x1,y1,x2,y2,best\n8,0,0,7,7,6\n8,0,7,7,6\n' '6\n' '3: .*5 fields' batch
rejects 'a row or a comment' 'id,n,x1,y1,x2,y2\n#1,8,0,0,7,7\n' '' '2: .*like a comment.*in quotes' batch
reads 'a # in quotes' 'name,from,to\n"#1 seed",a1,b2\n' '4\n' batch
rejects 'lines inside quotes count' \
    'n,x1,y1,x2,y2,note\n8,0,0,7,7,"a\r\nb\rc"\n8,0,0,7,9,\n' '6\n' '5: ' batch
rejects 'a chess square off the board' 'e2 e4\ni1 a1\n' '2\n' "2: the start 'i1' .*a1 to h8" batch
rejects 'a 0 from base 1' '8 0 1 1 1\n' '' '1: .*--base 0' batch --base 1
rejects 'errors in csv' '8 0 0 9 9\n8 0 0 7 7\n' 'n,x1,y1,x2,y2,moves\n,,,,,error\n8,0,0,7,7,6\n' \
    '1: ' batch --keep-going --output csv

rejects 'a bad judge case' \
    '3\n8\n0 0\n7 7\n8\n0 x\n9 9\n4\n0 0\n3 0\n' '6\nerror\n5\n' "6: y1 is 'x'" batch --keep-going
rejects 'a comma in a judge file' '2\n8\n0,0\n7,0\n8\n1 1\n2 2\n' '' "3: x1 is '0,0'" batch
rejects 'too few cases' '3\n8\n0 0\n7 7\n' '6\n' '4: the count is 3, .* 1 case$' batch
rejects 'too many cases' \
    '1\n8 0 0 7 7\n8 0 0 7 7\n8 0 0 7 7\n' '6\n' '3: the count is 1, .* 3 cases$' batch
rejects 'half a case' '2\n8 0 0 7 7\n8 0 0' '6\n' '3: the count is 2, .* 1 case and 3 of' batch
rejects 'too many chess cases' '1\ne2 e4\na1 h8\n' '2\n' '3: the count is 1, .* 2 cases' batch
rejects 'a negative count' '-1\n8 0 0 7 7\n' '' '1: the count .*negative' batch
rejects 'a huge count' '99999999999999999999\n8 0 0 7 7\n' '' '1: the count .*too large' batch
rejects 'a long judge token' \
    "2\n8 0 0 7 $(repeat 65537 0)\n4 0 0 3 0\n" 'error\n5\n' '2: .*64 KiB' batch --keep-going

rejects 'a king file' '1 1 8 7 5 6\n1 1 3 3 2 2\n' '' '1: .*knight-lookup king' batch
rejects 'a workbook' 'PK\0003\0004rest' '' '1: .*xlsx.*CSV' batch
rejects 'UTF-16 with no mark' '8\0000 \00000\0000\n\0000' '' '1: .*UTF-16' batch
rejects UTF-32 '\0377\0376\0000\0000' '' '1: .*UTF-32' batch
rejects 'half a UTF-16 unit' '\0377\03768\0000 ' '' '1: .*UTF-16' batch
rejects 'a hole on the start' '1 1 3 3 2 2\n1 1 3 3 1 1\n1 1 2 2 3 3\n' \
    'Case 1: 3\nCase 2: error\nCase 3: 1\n' '2: .*is the start' king --keep-going
rejects 'a hole on the goal' '1 1 3 3 3 3\n' '' '1: .*is the goal' king
rejects 'a king off the board' '1 1 3 9 2 2\n' '' "1: c2 is '9'.*1 to 8" king
rejects 'a short king row' '1 1 3 3 2 2\n1 1 3 3 2\n1 1 3 3 2 2\n' 'Case 1: 3\n' '2: .*5 fields' \
    king
rejects 'a count before king rows' '1\n1 1 3 3 2 2\n' '' '1: .*has 6' king

printf '8 0 0 7 7\n' | helper gzip >whole
{ cat whole && dd if=whole bs=1 count=16 2>/dev/null; } >in
refuses 'a cut gzip stream' 1 '6\n' '^in:2: .*cut short' knight-lookup batch in
{ cat whole && echo junk; } >in
refuses 'junk after a gzip stream' 1 '6\n' '^in:2: .*damaged' knight-lookup batch in
helper poke -6 0 <whole >in
refuses 'a damaged gzip stream' 1 '' '^in:1: .*damaged' knight-lookup batch in
refuses 'a missing file' 1 '6\n' 'cannot open nowhere: No such' \
    knight-lookup batch whole nowhere whole
refuses 'a missing file, kept going' 1 '6\n6\n' 'nowhere' \
    knight-lookup batch --keep-going whole nowhere whole
refuses 'a folder' 1 '' 'directory' knight-lookup batch .
echo x >in
refuses 'standard input has a name' 1 '' '^<stdin>:1: ' knight-lookup <in

rejects 'a failed formula is no comment' \
    '#N/A,0,0,1,1\n"#REF!",0,0,1,1\n####,0,0,1,1\n#DIV/0! 0 0 1 1\n8,0,0,7,7\n' \
    'error\nerror\nerror\nerror\n6\n' "1: .*'#N/A'" batch --keep-going
rejects 'a row or a comment, with blanks' \
    'id n x1 y1 x2 y2\n#1 8 0 0 7 9\n' '' '2: .*like a comment' batch
for row in '8,O,O,7,7' 'e2 e4x' '8x8 a1 h9'; do
    rejects "$row is no title" "$row\nfrom,to\na1,h8\n" '' '1: ' batch
done
rejects 'a bad row is no title' \
    'who,why,n,x1,y1,x2,y2\nme,so,8,0,0,7,9\nwho,why,n,x1,y1,x2,y2\n' '' "2: y2 is '9'" batch
rejects 'a lost number ends a judge file' \
    '4\n8\n0 0\n7 7\n8\n0 0\n7\n20\n10 1\n1 2\n8\n0 0\n7 7\n' '6\nerror\n' \
    '7: .*a number is missing' batch --keep-going
rejects 'a bad case does not end a judge file whose cases wrap freely' \
    '3 8 0\n0 7 7 8\n0 0 9\n7 4 0 0\n3 0\n' '6\nerror\n5\n' '3: ' batch --keep-going --format judge
rejects 'rows of four are not regrouped as judge cases' \
    '4\n7 1 2 3\n4 6 2 3\n4 0 5 1\n1 1 2 5\n1 1 2 3\n' '3\n3\n2\n3\n' '6: the count is 4' \
    batch --board 8
rejects 'king rows of five and seven are not regrouped' \
    '1 1 8 7 5\n2 2 5 5 3 3 4\n1 1 3 3 2 2\n' '' '1: .*5 fields' king
rejects 'a typo after a chess count' '2\ne2e\na1 a2\n' 'error\n3\n' '2: ' batch --keep-going
rejects "the king's header" 'r1,c1,r2,c2,r3,c3\n1,1,3,3,2,2\n' '' '1: .*knight-lookup king' batch
rejects 'numbers with no board' '0 0 7 7\n' '' "1: '0 0 7 7' has 4 fields, but no board: give --board" batch
rejects 'two numbers alone' '8 0\n' '' '1: .* but a query is n x1' batch --format rows
rejects 'squares with no board' '0,0 7,7\n' '' '1: .*--board' batch
{ echo '8 0 0 7 9' && repeat 200000 '8 0 0 7 7\n'; } | helper gzip | helper poke -6 0 >in
refuses 'damage behind a bad query' 1 '' 'damaged' knight-lookup batch in

rejects 'failed formulas in any language' \
    '#N/A;#N/A\n#NV;0;0;1;1\n#\0302\0241VALOR!;0;0;1;1\n####\t0\t0\t1\t1\n8;0;0;7;7\n' \
    'error\nerror\nerror\nerror\n6\n' '1: ' batch --keep-going
rejects 'a query above the header' \
    'Ann,8,0,0,7,7\nname,n,x1,y1,x2,y2\nCy,4,0,0,3,0\n' '' '1: .*above the header on line 2' batch
rejects 'a repeated header hides no row' \
    'name,from,to\nAnn,?,?\nname,from,to\nCy,a1,b3\n' '' "2: the start '[?]'" batch
rejects 'a count before wrapped king queries' '2\n1 1\n8 7\n5 6\n1 1\n3 3\n2 2\n' '' '1: .*has 6' \
    king
