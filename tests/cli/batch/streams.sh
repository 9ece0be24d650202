#!/bin/sh
# Large input, threads, pipes and dialogue.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# The files below hold the same 160,000 queries, each file in another form. The reference search
# gives the answers, in `expected`.
helper queries 20000 1 | sed 1d >cases
paste - - - <cases | awk '{ print $1, $0 }' | helper solve 1 2 >answers
for _ in 1 2 3 4 5 6 7 8; do cat cases >>body && cat answers >>expected; done
{ echo 160000 && cat body; } >judge
paste - - - <body | tr '\t' ' ' >rows
awk 'BEGIN { print "id,y2,x2,y1,x1,n\r" }
    { print NR "," $5 "," $4 "," $3 "," $2 "," $1 "\r" }' rows >csv
awk 'BEGIN { print "n,x1,y1,x2,y2,note" }
    { gsub(" ", ","); print $0 ",\"see\n" $0 ",1\n" $0 ",1\n\"" }' rows >quoted
awk 'BEGIN { print "name,n,x1,y1,x2,y2" }
    { gsub(" ", NR % 9 ? "," : ".0,"); print (NR % 2 ? "\"Lee, A.\"," : "Ann,") $0 }' rows >named
sed 's/$/.000e0/' judge >spelt
tr '\n' ' ' <judge >line
helper gzip <judge >packed
helper utf16 little <csv >wide

piped() { helper gunzip <packed | knight-lookup "$@"; }

# matches NAME COMMAND...: tests that the command succeeds and prints the file `expected`.
matches() {
    name=$1
    shift
    run "$@"
    [ "$status" -eq 0 ] && cmp -s out expected
    verdict "$name"
}
for threads in 1 2 7; do
    for file in judge line rows csv quoted named spelt packed wide; do
        matches "$file on $threads threads" knight-lookup batch --threads $threads $file
    done
    matches "a pipe on $threads threads" piped --threads $threads
done
matches 'the portable scanner' env KNIGHT_CPU=portable knight-lookup batch judge
matches 'live search on threads' knight-lookup batch --live --threads 3 rows

sed '400001s/.*/oops/' judge >bad
head -n 133333 expected >before
for threads in 1 2 7; do
    run knight-lookup batch --threads $threads bad
    [ "$status" -eq 1 ] && cmp -s out before && said "^bad:400001: .*'oops'"
    verdict "a late fault on $threads threads"
done
run knight-lookup batch --keep-going bad
[ "$status" -eq 1 ] && sed '133334s/.*/error/' expected | cmp -s - out
verdict 'a late fault, kept going'
sed '1s/.*/150000/' judge >bad
run knight-lookup batch bad
[ "$status" -eq 1 ] && head -n 150000 expected | cmp -s - out &&
    said '^bad:450002: .*150000.*160000'
verdict 'a count that is 10,000 cases too low'

repeat 60000 '1 1 8 7 5 6\n1 1 3 3 2 2\n' >kings
awk '{ print "Case " NR ": " (NR % 2 ? 7 : 3) }' kings >expected
matches 'many queries for the king, on threads' knight-lookup king --threads 3 kings

{ knight-lookup batch judge 2>err; } | head -n 1 >out
[ ! -s err ] && [ -s out ]
verdict 'a closed pipe is quiet'
{ trap '' PIPE && knight-lookup batch judge 2>err; } | head -n 1 >out
[ ! -s err ] && [ -s out ]
verdict 'a closed pipe is quiet with its signal ignored'
if [ -w /dev/full ]; then
    for command in 'batch rows' 'dist a1 h8' 'map --board 300 a1'; do
        refuses "a failed write in $command" 1 '' 'cannot write' \
            sh -c "knight-lookup $command >/dev/full"
    done
fi

for command in 'batch rows' 'map --board 600 a1' 'map --board 300 a1 --svg -'; do
    # shellcheck disable=SC2086
    {
        knight-lookup $command >expected
        matches "$command on a pipe that does not block" helper unblocked knight-lookup $command
    }
done

# The output fills its pipe, which holds the program back while the file is cut.
cp rows shrinking
{ knight-lookup batch --threads 1 --output csv shrinking 2>err; echo $? >status; } |
    { read -r _ && : >shrinking && cat >out; }
[ "$(cat status)" -eq 1 ] && said '^shrinking:.*shrank'
verdict 'a file that shrinks'

# dialogue NAME COMMAND QUESTION ANSWER...: tests that each QUESTION gets its ANSWER while the input
# is still open.
dialogue() {
    name=$1
    rm -f ask tell && mkfifo ask tell
    knight-lookup "$2" <ask >tell 2>err &
    program=$!
    sleep 60 && kill $program &
    watchdog=$!
    exec 3>ask 4<tell
    shift 2
    while [ $# -gt 0 ] && printf '%b' "$1" >&3 && read -r answer <&4 && [ "$answer" = "$2" ]; do
        shift 2
    done
    exec 3>&- 4<&-
    wait $program && [ $# -eq 0 ]
    verdict "a dialogue in $name"
    kill $watchdog
}
dialogue judge batch '2\n8\n0 0\n7 7\n' 6 '4\n0 0\n3 0\n' 5
dialogue rows batch '8 5 1 1 3\r' 2 '\n4 0 0 3 0\r\n' 5
dialogue csv batch 'n,x1,y1,x2,y2\n8,0,0,7,7\n' 6 '4,0,0,3,0\n' 5
dialogue 'rows with a trailing separator' batch '8,0,0,7,7,\n' 6
dialogue 'squares with a board' batch ' "8x8","a1","h8"\n' 6
dialogue chess batch 'e2 e4\n' 2 'a1 h8\n' 6
dialogue king king '1 1 3 3 2 2\n' 'Case 1: 3' '1 1 8 7 5 6\n' 'Case 2: 7'
