#!/bin/sh
# The layouts, the outputs, and the options of batch and king.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

judge='3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n'
reads judge "$judge" '5\n28\n0\n' batch
gives 'batch is the default command' '5\n28\n0\n' knight-lookup <in
gives 'a dash is standard input' '5\n28\n0\n' knight-lookup batch - <in
refuses 'live, with a missing table' 1 '' 'nowhere: No such' \
    knight-lookup batch --live --piece knight --tables nowhere in
refuses 'live, with no piece to read' 1 '' 'nowhere: No such' \
    knight-lookup batch --live --tables nowhere in
gives 'options first' '5\n28\n0\n' knight-lookup --threads=3 --format judge batch in
gives 'several files' '5\n28\n0\n5\n28\n0\n' knight-lookup batch in in
reads 'judge on one line' '3 8 0 0 7 0 100 0 0 30 50 10 1 1 1 1' '5\n28\n0\n' batch
reads 'one case on one line' '1 8 0 0 7 0\n' '5\n' batch
reads 'a case a line' '2\n8 0 0 7 0\n100 0 0 30 50\n' '5\n28\n' batch
reads 'a token a line' '1\n8\n0\n0\n7\n0\n' '5\n' batch
# wrapped NAME INPUT OUTPUT: INPUT is refused with advice, and gives OUTPUT once that is followed.
wrapped() {
    rejects "$1" "$2" '' '.*add --format judge' batch
    reads "$1, forced" "$2" "$3" batch --format judge
}
wrapped 'judge with line ends anywhere' '2 8\n0 0 7\n0 100 0 0\n30\n\n50\n' '5\n28\n'
wrapped 'judge that begins like a bad row' '2 8 0 0 7\n0 100 0 0 30 50\n' '5\n28\n'
printf '2 8 0 0 1 2\n100 0 0 30 50\n' >in
gives 'judge that begins like a good row' '1\n28\n' knight-lookup batch in
wrapped 'judge in even rows of five' '2 9 3 1 5\n7 5 1 2 1\n0' '4\n2\n'
wrapped 'judge in even rows of six' \
    '6\n8 6 6 5 1 4\n3 3 0 1 8 3\n1 7 0 8 2 6\n7 3 12 1 8 3\n8 5 4 3 3 2\n' '4\n3\n3\n4\n2\n2\n'
reads 'no cases' '0\n' '' batch
reads 'an empty file' '' '' batch
rejects 'a line that could be one judge case or a row' \
    '1 8 0 0 0 7\n' '' '1: .*--format judge, --format rows' batch
gives 'forced judge' '5\n' knight-lookup batch --format judge in
gives 'forced rows' '-1\n' knight-lookup batch --format rows --live in

reads rows '8 0 0 7 7\n4 0 0 3 0\n' '6\n5\n' batch
reads 'rows of rectangles' '3 3 0 0 1 1\n3 10 0 0 2 9\n' '-1\n5\n' batch --live --format rows
reads 'rows with --board' '0 0 7 7\n0 0 1 1\n' '6\n4\n' batch --board 8
reads 'rows of squares' '8 0,0 7,7\n4 a1 d1\n' '6\n5\n' batch
reads 'rectangles and squares' '5 6 0,0 4,0\n' '2\n' batch --live
reads 'rows after a count' '2\n8,0,0,7,7\n4,0,0,3,0\n' '6\n5\n' batch
reads 'six columns after a count' '# w h x1 y1 x2 y2\n2\n9 9 0 0 7 7\n4 4 0 0 3 0\n' '6\n5\n' batch
reads 'base 1' '8 1 1 8 8\n' '6\n' batch --base 1
reads chess 'e2 e4\nA1 H8\n' '2\n6\n' batch
reads 'chess after a count' '2\ne2 e4\na1 h8\n' '2\n6\n' batch
reads 'chess on a wide board' 'a1 ad30\n' '20\n' batch --board 30
reads 'chess that looks like a header' 'x1 y1\n' '3\n' batch --board 26
reads 'another piece' 'a1 a2\na1 b4\n' '-1\n1\n' batch --live --piece camel

reads 'csv of judge' "$judge" 'n,x1,y1,x2,y2,moves\n8,0,0,7,0,5\n100,0,0,30,50,28\n10,1,1,1,1,0\n' \
    batch --output csv
reads 'csv of chess' 'E2 e4\n' 'from,to,moves\ne2,e4,2\n' batch --output csv
reads 'csv of base 1' '1 1 8 8\n' 'x1,y1,x2,y2,moves\n1,1,8,8,6\n' \
    batch --output csv --base 1 --board 8
reads 'csv of nothing' '' 'n,x1,y1,x2,y2,moves\n' batch --output csv
reads 'csv passes on no formula' 'note,w,h,x1,y1,x2,y2\n=cmd(),8,8,+0,0,7,7\n' \
    'w,h,x1,y1,x2,y2,moves\n8,8,0,0,7,7,6\n' batch --output csv
printf '4 0 0 3 0\n' >second
gives 'csv has one header' 'w,h,x1,y1,x2,y2,moves\n8,8,0,0,7,7,6\n4,4,0,0,3,0,5\n' \
    knight-lookup batch --output csv in second
printf '3 4 0 0 1 2\n' >in
gives "csv keeps the first file's header for rectangles" \
    'n,x1,y1,x2,y2,moves\n4,0,0,3,0,5\n3x4,0,0,1,2,1\n' \
    knight-lookup batch --live --format rows --output csv second in
reads uva 'e2 e4\n' 'To get from e2 to e4 takes 2 knight moves.\n' batch --output uva
for wazir in wazir grid4 1,0; do
    reads "uva has one name for the piece $wazir" 'a1 a2\n' \
        'To get from a1 to a2 takes 1 wazir moves.\n' batch --output uva --piece $wazir
done
reads 'uva of numbers' '8 0 0 7 7\n' 'To get from 0,0 to 7,7 takes 6 knight moves.\n' \
    batch --output uva

king='1 1 8 7 5 6\n1 1 3 3 2 2\n'
reads king "$king" 'Case 1: 7\nCase 2: 3\n' king
gives 'king counts each file anew' 'Case 1: 7\nCase 2: 3\nCase 1: 7\nCase 2: 3\n' \
    knight-lookup king in in
gives 'king, plain and live' '7\n3\n' knight-lookup king --live --output plain in
refuses 'king, with a missing table' 1 '' 'nowhere: No such' \
    knight-lookup king --tables nowhere --output plain in
gives 'king as csv' 'r1,c1,r2,c2,r3,c3,moves\n1,1,8,7,5,6,7\n1,1,3,3,2,2,3\n' \
    knight-lookup king --output csv in
reads 'king on one line' '1 1 8 7 5 6 1 1 3 3 2 2' 'Case 1: 7\nCase 2: 3\n' king
reads 'king in pairs' '1 1\n3 3\n2 2\n' 'Case 1: 3\n' king
reads 'king with a header' 'R3,C3,R1,C1,R2,C2\n2,2,1,1,3,3\n' 'Case 1: 3\n' king
reads 'king from 0' '0 0 2 2 1 1\n' 'Case 1: 3\n' king --base 0
reads 'king on one row' '1 1 1 9 1 5\n1 1 1 4 1 5\n' 'Case 1: -1\nCase 2: 3\n' king --board 9x1
reads 'king on a huge board' '1 1 1000000000 1000000000 7 7\n' 'Case 1: 1000000000\n' \
    king --board 1000000000
