#!/bin/sh
# Routes in bulk: --output route, and --routes beside the rows.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

reads 'appended' 'name,from,to\r\n"A\nnn",a1,d4\r\n,,\n\n# x\nBo,"0,0","0,0"' \
    'name,from,to,moves,route\r\n"A\nnn",a1,d4,2,"a1 c2 d4"\r\n,,,,\n\n# x\nBo,"0,0","0,0",0,"0,0"' \
    batch --output append --routes
reads 'appended, with no route' '3;0;0;1;1\n3;0;0;1;2\n' '3;0;0;1;1;-1;\n3;0;0;1;2;1;"0,0 1,2"\n' \
    batch --output append --routes
reads 'appended to Markdown' '| from | to |\n|---|---|\n| a1 | b3 |\n' \
    '| from | to | moves | route |\n|---|---| --- | --- |\n| a1 | b3 | 1 | "a1 b3" |\n' \
    batch --output append --routes
reads 'as CSV' '2\n8 1 1 2 3\n3 1 1 2 2\n' \
    'n,x1,y1,x2,y2,moves,route\n8,1,1,2,3,1,"1,1 2,3"\n3,1,1,2,2,-1,\n' \
    batch --output csv --routes --base 1
reads 'for the king' '1,1,3,3,2,2\n' '1,1,3,3,2,2,3,"1,1 1,2 2,3 3,3"\n' king --output append --routes
rejects 'a bad row, appended' 'from,to\na1,h9\na1,b3\n' \
    'from,to,moves,route\na1,h9,error,\na1,b3,1,"a1 b3"\n' '2: ' \
    batch --output append --routes --keep-going
rejects 'a bad row, as CSV' 'a1 h9\na1 b3\n' 'from,to,moves,route\n,,error,\na1,b3,1,"a1 b3"\n' '1: ' \
    batch --output csv --routes --keep-going
rejects 'a huge board' '5000 0 0 1 2\n' 'n,x1,y1,x2,y2,moves,route\n' '1: .*4096' batch --output csv --routes
for output in '' --output=plain --output=uva --output=route; do
    refuses "--routes $output" 2 '' 'goes with --output append or csv' knight-lookup batch --routes $output in
done
reads 'the last short names' '1001 998,999 1000,1000\n30 y1 ac3\n' '998,999 1000,1000\ny1 aa2 ac3\n' \
    batch --output route
reads 'the last short names, from 1' '1001 999,998 1000,1000\n' '999,998 1000,1000\n' \
    batch --output route --base 1

# same_on_threads NAME OPTION...: tests the routes of the file `in` on threads, against those of the careful
# reader, which takes a file that is dripped. The two other outputs must hold the same routes.
same_on_threads() {
    name=$1
    shift
    dripped knight-lookup --keep-going --output route "$@" >careful 2>careful.err
    knight-lookup --keep-going --output route --threads 3 "$@" <in >out 2>err
    [ -s careful ] && cmp -s out careful && cmp -s err careful.err
    verdict "$name, on threads"
    for output in csv append; do
        knight-lookup --keep-going --output $output --routes --threads 3 "$@" <in 2>err |
            sed '/moves/d; s/.*error.$/error/; s/.*-1.$/-1/; s/"$//; s/.*"//' | cmp -s - careful
        verdict "$name, in $output"
    done
}
knight-lookup sample 4000 --format rows --sizes 3-40 | sed '2500s/.*/8 0 0 9 9/' >in
same_on_threads 'plain boards'
grep -q '^<stdin>:2500: ' err
verdict 'a bad row has its line number'
same_on_threads 'boards with no table' --piece zebra
knight-lookup sample 3000 --maze "$SOURCE/docs/maze.txt" >in
same_on_threads 'a maze' --maze "$SOURCE/docs/maze.txt" --piece grid8

# The corridor winds through 200 rows, so its route is longer than one of 16 workers may hold.
awk 'BEGIN { for (y = 0; y < 200; y++) { for (x = 0; x < 200; x++)
    printf "%s", y % 2 && x != (y % 4 == 1 ? 199 : 0) ? "#" : "."; print "" } }' >winding.txt
knight-lookup path --maze winding.txt --piece grid4 0,0 0,198 >long
{ repeat 3000 '0 0 1 0\n' && repeat 40 '0 0 0 198\n0 0 1 0\n'; } >in
{ repeat 3000 '0,0 1,0\n' && for _ in $(seq 40); do cat long && echo '0,0 1,0'; done; } >expected
for threads in 1 16; do
    run knight-lookup --maze winding.txt --piece grid4 --output route --threads $threads in &&
        [ "$(wc -w <long)" -eq 20099 ] && cmp -s out expected
    verdict "long routes on $threads threads"
done

reads "the king's route is row first, as its queries are" '1 2 1 4 1 3\n' '1,2 2,3 1,4\n' \
    king --output route
