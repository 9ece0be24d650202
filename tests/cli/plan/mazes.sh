#!/bin/sh
# Lists of holes, scenarios, and every command on a maze.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

printf 'a1\nz9\n' >holes
refuses 'a bad line of holes' 1 '' "^holes:2: the hole 'z9' is off" \
    knight-lookup dist --holes holes b1 c3

# listed NAME TEXT: tests that TEXT lists the holes b3 and c2, which leave no move from a1.
listed() {
    printf '%b' "$2" >holes
    gives "a list of holes: $1" '-1\n' knight-lookup dist --holes holes a1 h8
}
listed 'a header, quotes and a fraction' 'x;y\n1;2\n"2";1.0\n'
listed 'columns by name' 'hole,y,x\n1,2,1\n2,1,2\n3,0,7\n'
listed 'names and numbers mixed' 'b3\n(2, 1)\n7 0\nh2\n'
listed 'a count, and prose in a comment' '# sorted by x\n2\n1 2\n2 1\n'
printf '1,2\n#N/A,2\n' >holes
refuses 'a failed formula among holes' 1 '' "^holes:2: x is '#N/A'" \
    knight-lookup dist --holes holes a1 h8
echo 'x,z' >holes
refuses 'a header of holes that lacks y' 1 '' '^holes:1: there is no column y$' \
    knight-lookup dist --holes holes a1 h8
reads 'goals with the header x,y' 'y\tx\n"2"\t1.0\n' '1\n' batch --from a1

printf '.#.\n...\n' >t.map
# scenario NAME INPUT OUTPUT OPTION...: tests that batch answers a Moving AI scenario for t.map.
scenario() {
    name=$1 text=$2 output=$3
    shift 3
    reads "a scenario: $name" "$text" "$output" batch --piece wazir --maze t.map "$@"
}
scenario 'tabs' \
    'version 1\n0\tmy maps/t.map\t3\t2\t0\t0\t2\t0\t4\n1\tt.map\t3\t2\t0\t1\t2\t0\t2.4\n' '4\n3\n'
scenario 'blanks' 'version 1.0\r\n0 t.map 3 2 0 0 2 0 4\r\n' '4\n'
scenario 'appended' 'version 1\n0\tt.map\t3\t2\t0\t0\t2\t0\t4\n' \
    'version 1\n0\tt.map\t3\t2\t0\t0\t2\t0\t4\t4\n' --output append
scenario 'with --columns' 'version 1\n0\tt.map\t3\t2\t0\t0\t2\t0\t4\n' '4\n' \
    --columns x1=5,y1=6,x2=7,y2=8
refuses 'a scenario counts from 0' 1 '' '^in:1: .*--base 1' \
    knight-lookup batch --maze t.map --base 1 in
run knight-lookup bench --maze t.map --piece wazir in && grep -q '^1 query' out &&
    run knight-lookup bench --maze t.map --columns x1=5,y1=6,x2=7,y2=8 in &&
    grep -q '^1 query' out
verdict 'bench reads a scenario, and takes --columns'
rejects 'a scenario of another map' \
    'version 1\n0\tt.map\t2\t3\t0\t0\t1\t0\t1\n' '' '2: .*2x3.*3x2' batch --maze t.map \
    --piece wazir
reads 'a title that says version 1' 'version 1\nfrom,to\na1,h8\n' '6\n' batch

# A square that would be open with x and y swapped gets a hint that the column comes first.
swapped='x is the column'
refuses 'row first, off the board' 2 '' "off the 3x2 board.*$swapped" \
    knight-lookup dist --maze t.map 0,0 1,2
refuses 'row first, on a hole' 2 '' "a hole is on the goal.*$swapped" \
    knight-lookup dist --maze t.map 0,0 1,0
rejects 'row first in a file, off the board' '0 0 1 2\n' '' "1: y2 .*$swapped" batch --maze t.map
rejects 'row first in a file, on a hole' '1 0 0 0\n' '' "1: the start 1,0 is a hole.*$swapped" \
    batch --maze t.map
refuses 'no hint where swapping gives a hole' \
    2 '' 'to 2,1; if squares count from 1, add --base 1$' \
    knight-lookup dist --maze t.map --hole 2,1 0,0 1,2

cp "$SOURCE/docs/maze.txt" field.txt
run knight-gen --maze field.txt && said '^1 board, 120 searches, 10000 pairs' &&
    [ -f field.knight.ktb.gz ]
verdict "a maze's summary and default name"
knight-gen --quiet --maze field.txt --piece king -o king.ktb
knight-gen --quiet --maze field.txt --piece wazir && [ -f field.wazir.ktb.gz ]
verdict "a table's default name has the wazir's name"
knight-gen --quiet --sizes 4 --piece 0,1 && [ -f 0,1.ktb.gz ] &&
    run knight-lookup info --tables . --piece wazir && grep -q '^file: ..0,1.ktb.gz$' out
verdict 'a table made for the leap 0,1 is found for the wazir'
gives 'info names the wazir as messages do' 'piece: wazir\nleap: 0,1\n' \
    filtered 'grep -e ^piece -e ^leap' knight-lookup info --tables 0,1.ktb.gz

# Every way of answering must agree with live search, on every pair of open squares.
awk '{ for (x = 1; x <= length; x++) if (substr($0, x, 1) != "#") open[n++] = x - 1 " " NR - 1 }
    END { for (a = 0; a < n; a++) for (b = 0; b < n; b++) print open[a], open[b] }' field.txt >pairs
knight-gen --quiet --maze field.txt --piece grid8
knight-gen --quiet --maze field.txt --piece grid8-loose
for piece in knight king grid8 grid8-loose; do
    table=king.ktb && [ $piece = king ] || table=field.$piece.ktb.gz
    knight-lookup batch --maze field.txt --piece $piece --live pairs >expected
    for given in "--tables $table" "--tables $table --live" "--maze field.txt --piece $piece" \
        "--maze field.txt --tables $table"; do
        # shellcheck disable=SC2086
        knight-lookup batch $given pairs >out && [ -s out ] && cmp -s out expected
        verdict "every pair with $given"
    done
    for command in 'dist K H' 'path K H' 'path --count K H' 'map K' stats 'stats --farthest' \
        'dist --hole 0,3 --hole 1,3 K 0,8'; do
        # shellcheck disable=SC2086
        knight-lookup $command --maze field.txt --piece $piece >expected &&
            knight-lookup $command --tables $table >out && [ -s out ] && cmp -s out expected
        verdict "$command for the $piece, with a table and without"
    done
done
gives 'letters name squares' '20\n' knight-lookup dist --tables king.ktb K H
gives "--piece may repeat the table's piece" '20\n' \
    knight-lookup dist --tables king.ktb --piece king K H
refuses 'chess names with a drawing' 2 '' 'upside down' knight-lookup dist --maze field.txt a1 H
refuses "chess names with a drawing's table" 2 '' 'upside down' \
    knight-lookup dist --tables king.ktb K b2
refuses 'a letter that is not there' 2 '' 'no open square' knight-lookup dist --maze field.txt K Z
refuses 'a start on a hole' 2 '' 'hole is on the start' knight-lookup dist --tables king.ktb 6,0 H
refuses "a --board that is not the maze's" 2 '' 'the maze is 16x9' \
    knight-lookup dist --tables king.ktb --board 8 K H
refuses 'a table of another maze' 1 '' 'not a table of the maze' \
    knight-lookup dist --tables king.ktb --maze field.txt --hole 1,1 K H
sed '1s/K\./K#/; 1s/##/#./' field.txt >other.txt
refuses 'a table of a maze with as many holes' 1 '' 'not a table of the maze' \
    knight-lookup dist --tables king.ktb --maze other.txt K H
for given in '--tables king.ktb' '--maze field.txt --piece king'; do
    # shellcheck disable=SC2086
    {
        rejects "a query on a hole, with $given" '0 0 1 1\n0 0 6 0\n0 0 2 0\n' '1\nerror\n2\n' \
            '2: the goal 6,0 is a hole' batch --keep-going $given
        rejects "a query on another board, with $given" \
            '16 9 0 0 1 1\n9 16 0 0 1 1\n' '1\n' '2: .*9x16.*16x9' batch --format rows $given
        rejects "chess names in a file, with $given" 'a1 b2\n' '' '1: .*upside down' batch $given
    }
done
helper poke 900 255 <king.ktb >bad.ktb
refuses "a maze's damaged table" 1 '' damaged \
    knight-lookup dist --piece king --tables bad.ktb 0,0 1,1
mkdir folder && cp field.knight.ktb.gz folder/knight.ktb.gz
refuses "a maze's table in a folder" 1 '' "a maze's table" knight-lookup dist --tables folder a1 h8

knight-gen --quiet --sizes 8 --hole b3 --hole c2 -o holes.ktb
reads 'holes with no drawing keep chess names' 'a1 h8\nb1 c3\n' '-1\n1\n' batch --tables holes.ktb
reads 'holes in batch' 'a1 h8\nb1 c3\n' '-1\n1\n' batch --hole b3 --hole c2
reads 'the king in batch' '8 0 0 7 3\n1000000 0 0 5 999999\n' '7\n999999\n' batch --piece king
reads 'the king in batch, with a hole' 'a1 c3\n' '3\n' batch --piece king --hole b2
refuses 'holes on many boards' 2 '' 'one board only' knight-gen --hole a1 -o x.ktb
refuses 'too many open squares' 1 '' '4,198,400 open squares.*4,194,304' \
    knight-gen --sizes 2049 --hole a1 -o x.ktb
reads 'batch answers a maze too large for a table' '0 1 2 2\n' '1\n' batch --board 2049 --hole a1

described='format version: 4 piece: king board: 16x9 open squares: 100 holes: 44 '
run knight-lookup info --tables king.ktb && tr '\n' ' ' <out | grep -q "$described"
verdict 'info on a maze'
run knight-lookup verify --tables king.ktb && grep -q '100 starts' out
verdict 'verify on a maze'
knight-gen --quiet --sizes 40 --hole a1 -o large.ktb
run knight-lookup verify --tables large.ktb && grep -q ' 2[0-9][0-9] starts' out &&
    run knight-lookup verify --full --tables large.ktb && grep -q ' 1,599 starts' out
verdict 'verify on a larger maze, by sample and in full'
helper poke -30 0 seal <king.ktb | helper poke -62 0 seal | helper poke -94 0 seal >wrong.ktb
refuses 'verify finds a wrong row' 1 '' 'is wrong' knight-lookup verify --tables wrong.ktb

# The folder holds the wrong table, so that wrong answers show that the table was used.
mkdir shelf && cp wrong.ktb shelf/field.king.ktb
knight-lookup batch --tables wrong.ktb pairs >expected &&
    run knight-lookup batch --tables king.ktb pairs && ! cmp -s out expected &&
    run knight-lookup batch --maze field.txt --piece king --tables shelf pairs &&
    cmp -s out expected &&
    run env KNIGHT_TABLES=shelf knight-lookup batch --maze ./field.txt --piece king pairs &&
    cmp -s out expected
verdict "a maze's table is found in a folder"

# passed_over NAME REASON: tests that dist warns of the table in `shelf`, and answers without it.
passed_over() {
    refuses "$1 is passed over" 0 '20\n' "warning: shelf/field.king.ktb.* passed over: .*$2" \
        knight-lookup dist --maze field.txt --piece king --tables shelf K H
}
cp bad.ktb shelf/field.king.ktb
passed_over 'a damaged table in a folder' damaged
cp field.knight.ktb.gz shelf/field.king.ktb
passed_over "another piece's table in a folder" 'another piece'
rm shelf/* && knight-gen --quiet --maze other.txt --piece king -o shelf/field.king.ktb.gz
passed_over "another maze's table in a folder" 'not a table of this maze'

printf '.....\n.....\n.....\n' >open.txt
rejects 'a drawing without holes is not turned' "$(repeat 3000 '5 3 0 0 4 2\n')\n3 5 0 0 2 4\n" \
    "$(repeat 3000 '2\n')\n" '3001: .*3x5.*5x3' batch --format rows --maze open.txt
run knight-lookup bench --maze field.txt pairs && grep -q 'all answers agree' out &&
    grep -q 'quicker than the search with a queue' out
verdict 'bench on a maze'
repeat 20 '.#.#.#.#\n' >many.txt
run knight-lookup map --maze many.txt 0,0 --svg - && grep -q '<path stroke="#1a1a1a"' out &&
    grep -q '>hole<' out
verdict 'a picture draws many holes as walls'

# A corridor winds through 65 rows of 64 squares, with one square between each row and the next.
# Its 4,224 squares lie in one line, so 4,224 - d pairs of squares are d moves apart.
row=$(repeat 64 .) wall=$(repeat 63 '#')
{ repeat 32 "$row\n$wall.\n$row\n.$wall\n" && echo "$row"; } >corridor.txt
awk -v n=4224 'BEGIN {
    printf "pairs: %d\nunreachable: 0\ndiameter: %d\n", n * (n - 1) / 2, n - 1
    printf "total: %.0f\nmean: %.6f\n", (n - 1) * n * (n + 1) / 6, (n + 1) / 3
    for (d = 1; d < n; d++) print d ": " n - d }' >expected
run knight-lookup stats --maze corridor.txt --piece wazir && cmp -s out expected
verdict 'stats of a corridor whose diameter is past 4,096'
gives 'the farthest pair of the corridor, as JSON' \
    '{"from": "0,0", "to": "63,128", "diameter": 4223}\n' \
    knight-lookup stats --maze corridor.txt --piece wazir --farthest --json

printf '.#.\n#..\n...\n' >corner.txt
gives 'the king squeezes between two holes' '1\n' \
    knight-lookup dist --maze corner.txt --piece king 0,0 1,1
gives 'grid8-loose does not squeeze between two holes' '-1\n' \
    knight-lookup dist --maze corner.txt --piece grid8-loose 0,0 1,1
gives 'grid8-loose passes one hole' '1\n' \
    knight-lookup dist --maze corner.txt --piece grid8-loose 2,0 1,1
gives 'grid8 goes round one hole' '2\n' knight-lookup dist --maze corner.txt --piece grid8 2,0 1,1
gives "grid8 with one hole is not answered as the king" '2\n' \
    knight-lookup dist --piece grid8 --hole b1 a1 b2
rejects "a route from the king's one hole" 'b1 c3\n' '' '1: .*hole' \
    batch --piece king --hole b1 --output route
gives 'grid8 without holes is answered on a huge board' '999999\n' \
    knight-lookup dist --piece grid8 --board 1000000 0,0 999999,5
refuses 'grid8 on a huge board is refused with --live' 2 '' 'too large' \
    knight-lookup dist --live --piece grid8 --board 1000000 0,0 999999,5
gives 'grid4 is the wazir' '14\n' knight-lookup dist --piece grid4 a1 h8
mkdir grid && (cd grid && knight-gen --quiet --maze ../corner.txt --piece grid4)
refuses 'a table is named for the piece as it was given, and is found by any name' 0 '2\n' \
    'corner.grid4.ktb.gz is passed over' \
    knight-lookup dist --tables grid --maze corner.txt --hole 0,0 --piece wazir 2,0 1,1
refuses 'the king command is for the king alone' 2 '' 'grid8' \
    knight-lookup king --piece grid8 /dev/null

# The tables in tests/format2, format3 and format4 were written by versions 1.1.0, 1.2.0 and 2.1.0, and
# must open in every later version.
for table in 2/field 3/grid8 4/field; do
    format=${table%/*} table=$SOURCE/tests/format$table.ktb
    run knight-lookup batch --tables "$table" "${table%/*}/queries.txt" &&
        cmp -s out "${table%/*}/answers.txt" &&
        run knight-lookup verify --full --tables "$table" &&
        run knight-lookup info --tables "$table" && grep -q "^format version: *$format" out
    verdict "a released table of format $format answers and verifies"
done
released=$SOURCE/tests/format4
run knight-lookup batch --tables "$released/hexagons.ktb" "$released/queries.txt" &&
    cmp -s out "$released/hexagons-answers.txt" &&
    run knight-lookup verify --full --tables "$released/hexagons.ktb"
verdict 'a released table of a piece with no name answers and verifies'
knight-gen --quiet --maze "$SOURCE/docs/maze.txt" -o same.ktb &&
    cmp -s same.ktb "$SOURCE/tests/format4/field.ktb"
verdict "a maze's table is the same bytes everywhere"

printf '3,2\n' >one-based
knight-gen --quiet --sizes 8 --base 1 --hole 2,3 --holes one-based -o based.ktb
gives 'knight-gen --base 1' '-1\n' knight-lookup dist --tables based.ktb a1 h8
refuses "king with a maze's table" 2 '' 'use batch' knight-lookup king --tables based.ktb
for name in level.2:level.2 level.2.gz:level.2 level.2.txt:level.2 den.map.gz:den .map:.map; do
    printf '..\n.#\n' >"${name%:*}" && knight-gen --quiet --maze "${name%:*}" &&
        rm "${name#*:}.knight.ktb.gz"
    verdict "the table of ${name%:*}"
done
