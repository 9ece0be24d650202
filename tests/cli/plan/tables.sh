#!/bin/sh
# Making, finding, describing, verifying and refusing tables.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

summary='^297 boards, 1147595 searches, 490058999892 pairs, [0-9]+ bytes.* seconds$'
run knight-gen -o all.ktb -o all.ktb.gz --threads 1 && [ ! -s out ] &&
    [ "$(wc -l <err)" -eq 1 ] && said "$summary"
verdict "knight-gen's summary"
helper gunzip <all.ktb.gz | cmp -s - all.ktb
verdict 'the .ktb.gz file is the gzip of the .ktb file'
knight-gen --quiet --threads 5 -o again.ktb && cmp -s all.ktb again.ktb
verdict 'the same bytes on one thread and on five'
gives 'the checksum of the standard table is the same everywhere' \
    '3850612840 184976\n' cksum <all.ktb
run helper terminal knight-gen --sizes 4-40 -o again.ktb && grep -q 'searching .*left' out
verdict 'progress on a terminal'

mkdir folder && cd folder || exit
knight-gen --quiet --sizes 5-9 --piece 3,2 && knight-gen --quiet --sizes 8 --piece 5,2
cd .. && [ -f folder/zebra.ktb.gz ] && [ -f folder/2,5.ktb.gz ]
verdict 'the default names'
run knight-gen --sizes 5 --piece camel && tail -n 1 err | grep -q -- '--tables camel.ktb.gz' &&
    run sh -c 'knight-gen --sizes 5 -o named.ktb && knight-gen --sizes 5 --quiet' && ! said --tables
verdict 'the last line says how to use a table with the default name'

# tells NAME PATTERN ARGUMENT...: tests that info's output, joined into one line, matches PATTERN.
tells() {
    name=$1 pattern=$2
    shift 2
    run knight-lookup info "$@" && tr '\n' ' ' <out | grep -Eq "$pattern"
    verdict "$name"
}
tells 'info' 'knight.ktb loaded: mapped format version: 1 piece: knight .*boards: 297 sizes: 4-300 '
tells 'a folder of tables' 'folder/zebra.ktb.gz loaded: inflated' --tables folder --piece zebra
# The names are a surrogate, two overlong forms, and the first number past Unicode.
for bytes in '\0355\0240\0200' '\0340\0237\0277' '\0360\0217\0277\0277' \
    '\0364\0220\0200\0200'; do
    file=$(printf '%b' "$bytes")
    cp all.ktb "$file" 2>/dev/null || { skip 'a name that this file system refuses' && continue; }
    tells 'JSON escapes a name that is not UTF-8' '^\{"file": "[ -~]+$' --json --tables "$file"
done
file=$(printf '\340\244\205\355\225\234\360\237\220\264') && cp all.ktb "$file"
tells 'JSON keeps a name that is UTF-8' "\"$file\"" --json --tables "$file"
cp all.ktb plain.gz && cp all.ktb.gz packed.ktb
tells 'a plain table named .gz is mapped' 'loaded: mapped' --tables plain.gz
tells 'a gzip table named .ktb is inflated' 'loaded: inflated' --tables packed.ktb
knight-gen --quiet --sizes '20,3x4-30,1-2x1-6,8-12,30x3' -o mixed.ktb
tells 'sizes are listed as they are given' 'boards: 44 sizes: 1-2x1-6,3x4-30,8-12,20 ' \
    --tables mixed.ktb
gives 'a table from a pipe' '6\n' \
    sh -c 'helper gunzip <all.ktb.gz | knight-lookup dist --tables /dev/stdin a1 h8'
echo '30 3 0 0 29 2' >in
gives 'WxH answers HxW' '15\n' knight-lookup batch --tables mixed.ktb --format rows in
echo 'a1 c4' >in
gives 'a named table sets the piece' '1\n' knight-lookup batch --tables folder/zebra.ktb.gz in
gives 'a named table sets the piece for live search' '1\n' \
    knight-lookup batch --live --tables folder/zebra.ktb.gz in
gives 'a named table sets the piece outside its boards' '1\n' \
    knight-lookup dist --board 20 --tables folder/zebra.ktb.gz a1 c4
refuses 'a table for another piece' 1 '' 'for the knight, not the camel' \
    knight-lookup dist --tables all.ktb --piece camel a1 b4
cp all.ktb folder/camel.ktb
refuses 'a table under the wrong name' 1 '' 'for the knight, not the camel' \
    knight-lookup batch --tables folder --piece camel in
refuses 'no table anywhere' 1 '' 'knight-gen --piece 3,7 -o ' knight-lookup info --piece 7,3
said "^  $KNIGHT_TABLES$" && said '/share/knight$'
verdict 'the folders that were searched are listed'
mkdir 'an empty folder'
refuses 'a named folder is the only place' 1 '' "-o 'an empty folder/knight.ktb'" \
    knight-lookup info --tables 'an empty folder'
[ "$(grep -c '^  ' err)" -eq 1 ]
verdict 'only the named folder is listed'
refuses 'a file in KNIGHT_TABLES' 1 '' 'must name a folder' \
    env KNIGHT_TABLES=all.ktb knight-lookup dist a1 h8
refuses 'no such table' 1 '' 'nowhere.ktb: No such file.*knight-gen' \
    knight-lookup dist --tables nowhere.ktb a1 h8

refuses 'the king is not answered past a bad table' 1 '' '/dev/stdin: .*leave out --tables' \
    sh -c 'echo text | knight-lookup dist --piece king --tables /dev/stdin a1 h8'
refuses 'the king is not answered past a missing table' 1 '' 'typo.ktb: No such' \
    knight-lookup dist --live --piece king --tables typo.ktb a1 h8
gives "the king beside the knight's table" '7\n' \
    knight-lookup dist --piece king --tables all.ktb a1 h8
gives 'live search for another piece than the table has' '-1\n' \
    knight-lookup dist --live --piece camel --tables all.ktb a1 a2
gives "holes set a table of plain boards aside, but not its piece" '1\n' \
    knight-lookup dist --tables folder/zebra.ktb.gz --hole h8 a1 c4

# spoiled NAME PATTERN: tests that bad/knight.ktb is refused, though a good table lies beside it.
spoiled() {
    refuses "$1" 1 '' "bad/knight.ktb: .*$2.*knight-gen" knight-lookup dist --tables bad a1 h8
}
mkdir bad && cp all.ktb.gz bad/knight.ktb.gz
: >bad/knight.ktb
spoiled 'an empty table' 'empty'
echo 'no table at all' >bad/knight.ktb
spoiled 'a file that is no table' 'not a table'
dd if=all.ktb of=bad/knight.ktb bs=1000 count=1 2>/dev/null
spoiled 'a cut table' 'cut short'
dd if=all.ktb.gz of=bad/knight.ktb bs=1000 count=1 2>/dev/null
spoiled 'a cut gzip table' 'cut short'
helper poke 9000 255 <all.ktb >bad/knight.ktb
spoiled 'a damaged table' 'the table is damaged'
helper poke 16 9 seal <all.ktb >bad/knight.ktb
spoiled 'a newer table' 'newer'

run knight-lookup verify --tables mixed.ktb --full --threads 3
[ "$status" -eq 0 ] && grep -q '^ok: .* 44 boards' out
verdict 'verify in full'
knight-gen --quiet --sizes 60 -o one.ktb
run knight-lookup verify --tables one.ktb
[ "$status" -eq 0 ] && grep -q '^ok: .* 8 starts' out
verdict 'verify by sample'
run knight-lookup verify --full --tables one.ktb
[ "$status" -eq 0 ] && grep -q '^ok: .* 465 starts, 13,392,000 distances' out
verdict 'verify in full checks eight images of every start on a large board'
helper poke -2 6 seal <one.ktb >wrong.ktb
refuses 'verify finds a wrong entry' 1 '' 'wrong.ktb is wrong: .*gives 6 moves .* finds 4' \
    knight-lookup verify --tables wrong.ktb
refuses 'path does not trust a wrong entry' 1 '' 'damaged' \
    knight-lookup path --tables wrong.ktb --board 60 58,58 59,59
echo '60 58 58 59 59' >in
refuses 'bench finds a wrong entry' 1 '' 'the table gives 6' \
    knight-lookup bench --tables wrong.ktb in

helper queries 300 2 >in
lines='^300 queries, 300 .*agree|^(table|closed form|search with a queue) +[0-9]|^load, '
run knight-lookup bench in && [ "$(grep -Ec "$lines" out)" -eq 6 ]
verdict 'bench on a file'
echo '8 0 0 8 8' >in
refuses 'bench on a bad file' 1 '' '^in:1: ' knight-lookup bench in

# Without a file, bench draws a million queries. On the 8x8 board they reach every table entry.
knight-gen --quiet --sizes 8 -o eight.ktb
run knight-lookup bench --tables eight.ktb &&
    grep -q '^1,000,000 queries, .*all answers agree$' out &&
    grep -q "^load, mapped .* for $(($(wc -c <eight.ktb))) bytes\$" out
verdict 'bench without a file'
helper poke -2 6 seal <eight.ktb >wrong.ktb
refuses 'bench without a file finds a wrong entry' 1 '' '8x8 .*the table gives 6, but .* gives 4$' \
    knight-lookup bench --tables wrong.ktb

# The tables in tests/format1 were written by the first release, and must open in every later one.
released=$SOURCE/tests/format1
for table in zebra.ktb zebra.ktb.gz; do
    run knight-lookup batch --tables "$released/$table" --format rows "$released/queries.txt" &&
        cmp -s out "$released/answers.txt" &&
        run knight-lookup verify --full --tables "$released/$table"
    verdict "a released table of format 1 answers and verifies: $table"
done

# The table in tests/format5 was written by version 2.1.0, and must open in every later version.
released=$SOURCE/tests/format5
table=$released/knight+camel.ktb
run knight-lookup batch --tables "$table" "$released/queries.txt" &&
    cmp -s out "$released/answers.txt" &&
    run knight-lookup verify --full --tables "$table" &&
    run knight-lookup info --tables "$table" && grep -q '^format version: 5$' out &&
    grep -q '^piece: knight+camel$' out
verdict 'a released table of format 5 answers and verifies'
knight-gen --quiet --piece knight+camel --sizes 1-12,3x4-9 -o same.ktb && cmp -s same.ktb "$table"
verdict "a joined piece's table is the same bytes everywhere"

mkdir broken && head -c 100 "$KNIGHT_TABLES/knight.ktb" >broken/knight.ktb
beside_damage() { KNIGHT_TABLES=broken knight-lookup "$@"; }
refuses 'a damaged table stops a run that would use it' 1 '' 'broken/knight.ktb' beside_damage map a1
gives 'reach uses no table' 'a1 0\nc2 1\nb3 1\n' beside_damage reach --moves 1 a1
gives 'a map from several starts uses no table' '0 1 2\n1 -1 1\n2 1 0\n' \
    beside_damage map --board 3 a1 c3
gives 'a board past the limit of tables uses none' '6\n' beside_damage dist --board infinite 0,0 7,7
refuses 'reach still refuses a damaged table that is named' 1 '' 'broken/knight.ktb' \
    knight-lookup reach --moves 1 a1 --tables broken/knight.ktb
