#!/bin/sh
# The two numbers of a square in an answer come in the order of the start's two columns.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

reads 'the king under x1,y1' 'x1,y1,x2,y2,x3,y3\n1,2,1,4,8,8\n' '1,2 1,3 1,4\n' king --output route
reads 'the king under r1,c1' 'r1,c1,r2,c2,r3,c3\n2,1,4,1,8,8\n' '2,1 3,1 4,1\n' king --output route
reads "the king's appended route" 'x1,y1,x2,y2,x3,y3\n1,2,1,4,1,3\n' \
    'x1,y1,x2,y2,x3,y3,moves,route\n1,2,1,4,1,3,2,"1,2 2,3 1,4"\n' king --output append --routes
gives "the king's csv has the row first" 'r1,c1,r2,c2,r3,c3,moves,route\n2,1,4,1,3,1,2,"2,1 3,2 4,1"\n' \
    knight-lookup king --output csv --routes in

set -- batch --board 8 --piece wazir
reads 'an appended route under r1,c1' 'r1,c1,r2,c2\n0,0,0,3\n' \
    'r1,c1,r2,c2,moves,route\n0,0,0,3,3,"0,0 0,1 0,2 0,3"\n' "$@" --output append --routes
gives 'csv has x first' 'x1,y1,x2,y2,moves,route\n0,0,3,0,3,"0,0 1,0 2,0 3,0"\n' \
    knight-lookup "$@" --output csv --routes in
gives 'uva under r1,c1' 'To get from 0,0 to 0,3 takes 3 wazir moves.\n' knight-lookup "$@" --output uva in
printf 'x1,y1,x2,y2\n0,0,0,3\n' >second
gives 'each file has its own order' '0,0 0,1 0,2 0,3\n0,0 0,1 0,2 0,3\n' \
    knight-lookup "$@" --output route in second
reads 'by --columns' '5 0 5 1\n' '5,0 5,1\n' "$@" --output route --columns y1=1,x1=2,y2=3,x2=4
reads "the goal's columns do not count" 'x1,y1,y2,x2\n5,0,1,5\n' '5,0 5,1\n' "$@" --output route
reads 'a start from --from has x first' 'row,col\n1,5\n' '5,0 5,1\n' "$@" --output route --from 5,0

{ echo n,r1,c1,r2,c2 && repeat 20000 '8,5,0,5,1\n200,150,7,150,8\n'; } >long
repeat 20000 '5,0 5,1\n150,7 150,8\n' >expected
for cpu in portable ''; do
    run env KNIGHT_CPU=$cpu knight-lookup batch --piece wazir --output route --threads 3 long &&
        cmp -s out expected
    verdict "a long file on threads, with ${cpu:-vector} code"
done
