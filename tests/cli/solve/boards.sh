#!/bin/sh
# Boards and pieces that no table holds, and the questions beyond one distance.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

awk 'BEGIN { for (i = 0; i < 6000; i++) { w = 1 + i * 7 % 23; h = 1 + i * i % 31 % (1 + i % 29)
    print w, h, i % w, i * 3 % h, i * 11 % 101 % w, i * 5 % 103 % h } }' >rectangles
for leap in 1,2 2,3 0,1; do
    helper solve "${leap%,*}" "${leap#*,}" <rectangles >expected
    for threads in 1 3; do
        run knight-lookup batch --piece $leap --threads $threads --format rows rectangles &&
            cmp -s out expected
        verdict "rectangles for $leap on $threads threads"
    done
done

# A lone copy of knight-lookup has no tables beside it, and none in KNIGHT_TABLES.
mkdir -p lone/bin && cp "$BUILD/knight-lookup" lone/bin
# shellcheck disable=SC2086
lone() { KNIGHT_TABLES='' ${RUNNER:-} lone/bin/knight-lookup "$@"; }
echo 'a1 h8' >in
gives 'a lone copy answers batch' '6\n' lone batch in
run lone stats && grep -q '^total: 5804$' out && [ "$(find lone -type f)" = lone/bin/knight-lookup ]
verdict 'a lone copy answers stats, and writes nothing'
rejects 'a board that the named table lacks' '8 0 0 7 7\n301 0 0 1 1\n' '6\n' \
    '2: .*--sizes 1-400 -o my-boards.ktb' batch --tables "$KNIGHT_TABLES"
rejects 'a rectangle that the named table lacks' '5 9 0 0 1 1\n' '' \
    '1: .*--sizes 101-300,1-100x1-100 -o' batch --format rows --tables "$KNIGHT_TABLES"
rejects 'the largest board for which a range is advised' '1000 0 0 1 1\n' '' \
    '1: .*--sizes 1-1000 -o' batch --tables "$KNIGHT_TABLES"
rejects 'a large board that the named table lacks' '2000 0 0 1 1\n' '' \
    '1: .*--sizes 4-300,2000x2000 -o' batch --tables "$KNIGHT_TABLES"
rejects 'a named table and a huge board' '5000 0 0 1 1\n' '' '1: .*leave out --tables' \
    batch --tables "$KNIGHT_TABLES"

gives 'a huge board' '666666666\n' knight-lookup dist --board 1000000000 0,0 999999999,999999999
gives 'the corner of a huge board' '4\n' knight-lookup dist --board 4097x5 4096,4 4095,3
gives 'the infinite board' '4\n' knight-lookup dist --board infinite 0,0 -5,5
gives 'the infinite board has no corner' '2\n' knight-lookup dist --board infinite 0,0 1,1
gives 'the king on the infinite board' '2000000000\n' \
    knight-lookup dist --piece king --board infinite -1000000000,0 1000000000,7
reads 'huge boards in a file' '8 0 0 7 7\n100000 0 0 1 1\n' '6\n4\n' batch
reads 'the infinite board in a file' '0 0 -5 5\n-1 -1 0 0\n' \
    'x1,y1,x2,y2,moves\n0,0,-5,5,4\n-1,-1,0,0,2\n' batch --board infinite --output csv
reads 'squares with no chess name, as CSV' 'a1 -1,5\na1 5,-2\n' \
    'from,to,moves\na1,"-1,5",4\na1,"5,-2",3\n' batch --board infinite --output csv
reads 'a square with no chess name, for UVa' \
    'a1 -1,5\n' 'To get from a1 to -1,5 takes 4 knight moves.\n' batch --board infinite --output uva
rejects 'past the edge of the infinite board' \
    '0 0 -1000000001 0\n' '' '1: .*-1000000000 to 1000000000' batch --board infinite
rejects 'another leaper on a huge board' '5000 0 0 1 1\n' '' '1: .*1 to 4096' batch --piece camel
refuses 'a narrow huge board' 2 '' '4096.*at least 5' knight-lookup dist --board 5000x4 0,0 1,1
refuses 'holes on a huge board' 2 '' 4096 knight-lookup dist --board 5000 --hole 3,3 0,0 1,1
refuses 'a route on the infinite board' 2 '' 4096 knight-lookup path --board infinite 0,0 1,1

gives 'counting routes' '108\n' knight-lookup path --count a1 h8
gives 'counting no routes' '0\n' knight-lookup path --count --piece camel a1 a2
gives 'counting the route of no moves' '1\n' knight-lookup path --count a1 a1
gives 'counting past 64 bits: 200 choose 100' \
    '90548514656103281165404177077484163874504589675413336841320\n' \
    knight-lookup path --count --piece wazir --board 101 0,0 100,100
gives 'a long count keeps its inner zeros: 78 choose 39' '27217014869199032015600\n' \
    knight-lookup path --count --piece wazir --board 40 0,0 39,39
reads 'routes' 'a1 h8\nd4 d4\n' 'a1 c2 e3 g4 h6 f7 h8\nd4\n' batch --output route
reads 'routes by number, and none' '3 1 1 2 3\n3 1 1 2 2\n' '1,1 2,3\n-1\n' \
    batch --output route --base 1
reads "the king's routes" '1 1 1 3 1 2\n' '1,1 2,2 1,3\n' king --output route

gives 'the farthest pair' '0,0 7,7 6\n' knight-lookup stats --farthest
totals='"pairs": 36, "unreachable": 8, "diameter": 4, "total": 64, "mean": 2.285714'
gives 'stats as JSON' "{$totals, "'"distances": {"1": 8, "2": 8, "3": 8, "4": 4}}\n' \
    knight-lookup stats --board 3 --json
gives 'the farthest pair as JSON' '{"from": "0,0", "to": "7,7", "diameter": 6}\n' \
    knight-lookup stats --farthest --json
gives "the king's farthest pair as JSON, from 1" '{"from": "1,1", "to": "9,4", "diameter": 8}\n' \
    knight-lookup stats --farthest --json --piece king --board 9x4 --base 1
knight-lookup stats --piece king --board 9x4 --holes /dev/null >expected
run knight-lookup stats --piece king --board 9x4 && cmp -s out expected
verdict "the king's stats equal a search"
cp "$KNIGHT_TABLES/knight.ktb" 'a"b\c'
run knight-lookup info --json --tables 'a"b\c' &&
    grep -Fq '{"file": "a\"b\\c", "loaded": "mapped", "format version": 1, ' out
verdict 'info as JSON'

gives 'a route on a terminal' 'a1 c2\r\n   a  b  c \r\n2  .  #  1 \r\n1  0  .  . \r\n' \
    env NO_COLOR=1 helper terminal knight-lookup path --board 3x2 --hole b2 a1 c2
gives 'a route on a board that does not fit' '0,0 2,1\r\n' \
    helper terminal knight-lookup path --board 60 0,0 2,1
run env NO_COLOR=1 helper terminal knight-lookup map --board 40 0,0 &&
    [ "$(wc -l <out)" -eq 83 ] && ! grep -q '.\{82\}' out
verdict 'a map wider than the terminal is split to fit'
rejects 'a small board gets one range' '2 0 0 1 1\n' '' '1: .*--sizes 1-300 -o' \
    batch --tables "$KNIGHT_TABLES"
