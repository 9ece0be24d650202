#!/bin/sh
# Moving AI scenarios: names of maps, joined files, and the maze and the piece that they need.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

mkdir maps
printf '.#.\n...\n' | tee t.map | helper gzip >maps/t.map.gz

# row MAP: a row in printf's notation. The wazir needs 4 moves, and the knight has no route.
row() { printf '%s' "0\\t$1\\t3\\t2\\t0\\t0\\t2\\t0\\t4"; }

for map in 'a;b.map' 'a|b.map' 'a,b.map'; do
    cp t.map "$map"
    reads "the map $map" "version 1\n$(row "$map")\n" '4\n' batch --piece wazir --maze "$map"
done

one="version 1\n$(row t.map)\n"
set -- batch --piece wazir --maze t.map
reads 'joined scenarios' "$one$one$one" '4\n4\n4\n' "$@"
reads 'joined at a byte-order mark' "$one\0357\0273\0277$one" '4\n4\n' "$@"
blanks='version 1.0\r\n0 t.map 3 2 0 0 2 0 4\r\n'
reads 'joined, with blanks' "$blanks$blanks" '4\n4\n' "$@"
appended="version 1\n$(row t.map)\t4\n"
reads 'joined and appended' "$one$one" "$appended$appended" "$@" --output append
rejects 'another version is no scenario' "${one}version 2\n" '4\n' '3: ' "$@"
rejects 'version 1 among other rows' 'from,to\na1,h8\nversion 1\n' '6\n' '3: ' batch

repeat 20000 "$one" >long
repeat 20000 "$appended" >expected
run knight-lookup "$@" --output append --threads 3 long
[ "$status" -eq 0 ] && cmp -s out expected && [ ! -s err ]
verdict 'many joined scenarios, on threads'

printf '%b' "$one$(row u.map)\n" >in
refuses 'a row for another map' 1 '4\n' "^in:3: .*'u.map'.*--maze is t.map;" knight-lookup "$@" in
for nameless in - /dev/stdin; do
    refuses "with --maze $nameless, the first row names the map" 1 '4\n' "^in:3: .*'u.map'.*'t.map'" \
        knight-lookup batch --piece wazir --maze $nameless in <t.map
done
reads 'folders and .gz do not matter' "$one$(row dao/t.map)\n$(row t.map.gz)\n" '4\n4\n4\n' \
    batch --piece wazir --maze maps/t.map.gz

printf '%b' "$one$one" >in
refuses 'no maze' 1 '' '^in:1: .*needs its map.*--maze' knight-lookup batch --piece wazir in
refuses 'no piece' 1 '' '^in:1: .*needs a piece.*--piece grid8' knight-lookup batch --maze t.map in
gives 'the knight, by name' '-1\n-1\n' knight-lookup batch --maze t.map --piece knight in
knight-gen --quiet --maze t.map --piece wazir -o wazir.ktb
gives 'a table sets the piece' '4\n4\n' knight-lookup batch --tables wazir.ktb in

rejects "a row for another map than the table's" "version 1\n$(row cave.map)\n" '' \
    "2: .*'cave.map'.*made from 't.map'" batch --tables wazir.ktb
refuses "a table with --live keeps its drawing's name" 1 '' 'made from' \
    knight-lookup batch --tables wazir.ktb --live in
knight-gen --quiet --maze - --piece wazir -o nameless.ktb <t.map
gives 'a table with no name is checked by size' '4\n' knight-lookup batch --tables nameless.ktb in
odd=$(printf 'h\303\266hle 100%%41 K=0,0.map')
cp maps/t.map.gz "maps/$odd.gz" && knight-gen --quiet --maze "maps/$odd.gz" --piece wazir -o odd.ktb
rejects 'a table keeps any name whole' "version 1\n$(row "$odd")\n$(row "${odd}s")\n" '4\n' \
    '3: .*made from' batch --tables odd.ktb
refuses "a file's name gives no square a name" 2 '' "'K' is not" knight-lookup dist --tables odd.ktb K 2,0

printf '...\n...\n' >late.map
{ echo 'version 1' && repeat 300 '0 late.map 3 2 0 0 2 0 2\n'; } >late.scen
{ echo '0 other.map 3 2 0 0 2 0 2' && repeat 300 '0 late.map 3 2 0 0 2 0 2\n'; } >>late.scen
! run knight-lookup batch --piece grid8 --maze late.map late.scen &&
    said "^late.scen:302: .*other.map"
verdict 'a row for another map is noticed deep in a file'

grep -q 'drawing file=h%C3%B6hle%20100%2541%20K=0,0.map' odd.ktb
verdict "the note holds the name as the format's manual says"
