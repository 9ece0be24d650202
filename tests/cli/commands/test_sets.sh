#!/bin/sh
# Test sets: sample's --sizes, --format and --distinct, and the wrong solutions that --hard catches.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

sample() { knight-lookup sample "$@"; }
printf '#..\n.#.\n...\n' >maze.txt

# ---- Layouts ----

# shaped NAME LINES PATTERN ARGUMENT...: the sample has that many lines, and the last 20 match.
shaped() {
    name=$1 lines=$2 pattern=$3
    shift 3
    run sample 20 "$@" && [ "$(wc -l <out)" -eq "$lines" ] &&
        [ "$(tail -n 20 out | grep -Ecx "$pattern")" -eq 20 ]
    verdict "$name"
}
shaped 'a list of sizes' 21 '[569]( [0-8]){4}' --sizes 9,5-6
shaped 'judge, on one board' 21 '5( [0-4]){4}' --format judge --board 5
shaped 'judge, on a square maze' 21 '3( [1-3]){4}' --format judge --maze maze.txt --base 1
shaped 'rows' 20 '[45]( [0-4]){4}' --format rows --sizes 4-5
shaped 'rows of rectangles' 21 '(4 4|2 7)( [0-6]){4}' --format rows --sizes 4,2x7
shaped 'rows on one board' 20 '[0-2]( [0-2]){3}' --format rows --board 3
shaped 'chess' 20 '[a-h][1-8] [a-h][1-8]' --format chess
shaped 'chess, on another board' 20 '[a-c][12] [a-c][12]' --format chess --board 3x2
shaped 'king' 20 '[1-8]( [1-8]){5}' --format king
shaped 'king, row first' 20 '[12] [1-9] [12] [1-9] [12] [1-9]' --format king --board 9x2 --hard
sample 50 --hard >usual && run sample 50 --hard --format judge --sizes 300,4-300 &&
    cmp -s out usual
verdict 'the default is judge on boards 4 to 300, in any order'

for board in 3x1 1x9 2 2x7 3 8 1000000000 infinite; do
    sample 300 --format king --hard --board $board >in 2>err &&
        sample 300 --format king --board $board >>in &&
        run knight-lookup king --board $board in && [ "$(wc -l <out)" -eq 600 ] &&
        awk '$1 == $3 && $2 == $4 { exit 1 }' in
    verdict "king cases on the board $board are three different squares"
done

wrong() {
    name=$1 pattern=$2
    shift 2
    refuses "$name" 2 '' "$pattern" sample "$@"
}
wrong 'judge on a rectangle' 'square boards, not 3x4' 1 --format judge --sizes 5,3x4
wrong 'judge on the infinite board' 'no side' 1 --format judge --board infinite
wrong 'chess on a drawing' 'no chess names' 1 --format chess --maze maze.txt
wrong 'king with holes' 'its own hole' 1 --format king --hole a1
wrong 'king on two squares' 'three squares' 1 --format king --board 2x1
wrong 'sizes with one board' 'does not go with' 1 --sizes 4-9 --board 8
wrong 'sizes with chess' 'does not go with' 1 --sizes 4-9 --format chess
wrong 'a bad size' "bad size '9-4'" 1 --sizes 9-4
refuses 'a size that the table lacks' 1 '' '301x301 board is not in the table' \
    sample 1 --sizes 300-301 --tables "$KNIGHT_TABLES"
refuses 'batch has no king format' 2 '' 'knight-lookup king' knight-lookup batch --format king

# ---- --distinct ----

# every COUNT ARGUMENT...: COUNT is all the queries that exist, and the sample holds each once.
every() {
    count=$1
    shift
    run sample "$count" --distinct "$@" && grep -v '^w h' out >cases &&
        [ "$(sort -u cases | wc -l)" -eq "$count" ] && [ "$(wc -l <cases)" -eq "$count" ]
    verdict "all $count queries of $*"
    wrong "one query too many of $*" "only $count different" $((count + 1)) --distinct "$@"
}
every 4096 --format chess --hard
every 49 --maze maze.txt
every 50658 --format rows --sizes 1,2,2x2,1x4,15 --hard
every 504 --format king --board 3 --hard
every 249984 --format king
every 158404 --board 20 --hole a1 --hole c2 --hard
every 810000 --board 30
knight-lookup batch --board 30 out >answers
verdict 'the queries that are found last are good ones too'
wrong 'past the limit' 'at most 10000000' 10000001 --distinct

# ---- --hard ----

run sample 9 --format king --hard --board 2x9 && said 'warning: no hole can cost a move'
verdict 'a board too narrow for a detour is warned of'

sample 1000 --format king --hard --distinct --seed 3 >cases
knight-lookup king --live cases >answers
paste cases answers | awk '
    function abs(v) { return v < 0 ? -v : v }
    function max(a, b) { return a > b ? a : b }
    function within(v, a, b) { return (v - a) * (v - b) <= 0 }
    {
        r = $3 - $1; c = $4 - $2
        diagonal = abs(r) == abs(c)
        aside = abs(($5 - $1) * c - ($6 - $2) * r) / max(abs(r), abs(c))
        between = within($5, $1, $3) && within($6, $2, $4)
        if ($9 > max(abs(r), abs(c))) costly++
        else if (diagonal ? (aside == 1 && between) || (aside == 0 && !between) : aside == 0) near++
    }
    END { exit !(costly >= 250 && near >= 250) }'
verdict 'a quarter of hard king cases cost a move, and a quarter are near misses'

# Each solution is right but for the flaw that it is given.
cat >knight.awk <<'END'
function abs(v) { return v < 0 ? -v : v }
function corner(x, y) { return (x == 0 || x == $1 - 1) && (y == 0 || y == $1 - 1) }
NR > 1 {
    far = abs($4 - $2); near = abs($5 - $3)
    if (near > far) { swap = far; far = near; near = swap }
    moves = int((far + 1) / 2)
    if (int((far + near + 2) / 3) > moves) moves = int((far + near + 2) / 3)
    moves += (moves + far + near) % 2
    cornered = corner($2, $3) || corner($4, $5)
    if ((far == 1 && near == 0) || (far == 2 && near == 2)) moves += 2
    if (flaw != "corners" && cornered && far == 1 && near == 1) moves += 2
    if (flaw != "4x4" && cornered && $1 == 4 && far == 3 && near == 0) moves += 2
    print moves
}
END
cat >king.awk <<'END'
function abs(v) { return v < 0 ? -v : v }
{
    r = $3 - $1; c = $4 - $2
    in_line = ($5 - $1) * c == ($6 - $2) * r
    between = ($5 - $1) * ($5 - $3) <= 0 && ($6 - $2) * ($6 - $4) <= 0
    detour = in_line && (between || flaw == "past") && (abs(r) == abs(c) || flaw == "straight")
    print (abs(r) > abs(c) ? abs(r) : abs(c)) + (detour && flaw != "hole")
}
END
: >missed
for seed in $(seq 30); do
    sample 100 --hard --distinct --seed "$seed" >knight.in &&
        knight-lookup batch --live knight.in >knight.out &&
        sample 100 --hard --distinct --seed "$seed" --format king >king.in &&
        knight-lookup king --live --output plain king.in >king.out || echo "none $seed" >>missed
    for piece in knight king; do
        awk -f $piece.awk $piece.in | cmp -s - $piece.out || echo "none $seed" >>missed
    done
    for flaw in knight:corners knight:4x4 king:hole king:straight king:past; do
        piece=${flaw%:*}
        ! awk -v flaw="${flaw#*:}" -f "$piece.awk" "$piece.in" | cmp -s - "$piece.out" ||
            echo "${flaw#*:} $seed" >>missed
    done
done
passes() { ! grep "^$1 " missed >out; }
passes none
verdict 'the right solutions pass every set'
passes corners
verdict 'every set catches a formula without corners'
passes 4x4
verdict 'every set catches a formula without the 4x4 board'
passes hole
verdict 'every set catches a king that ignores the hole'
passes straight
verdict 'every set catches a king that goes round any hole in line'
passes past
verdict 'every set catches a king that goes round a hole past the end of a diagonal'
