#!/bin/sh
# dist and path with several goals, and map with several starts.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# nearest_agrees LEAP OPTION...: tests dist, map and path on seeded lists of a start and three goals on a
# 9x7 board. The reference search of each pair says which goal is nearest.
nearest_agrees() {
    leap=$1
    shift
    set -- --board 9x7 --piece "$leap" "$@"
    helper queries 24 3 |
        awk 'NF == 2 { printf "%d,%d%s", $1 % 9, $2 % 7, ++n % 4 ? " " : "\n" }' >lists
    : >expected && : >found
    while read -r from goals; do
        for goal in $goals; do echo "9 7 $from $goal"; done | tr , ' ' |
            helper solve "${leap%,*}" "${leap#*,}" |
            awk -v goals="$goals" 'BEGIN { split(goals, goal); least = -1 }
                $1 >= 0 && (least < 0 || $1 < least) { least = $1; first = goal[NR] }
                END { print least, first }' >nearest
        read -r least first <nearest
        {
            printf '%s\n' "$least" "$least"
            if [ "$least" -ge 0 ]; then knight-lookup path "$@" "$from" "$first"; else echo none; fi
        } >>expected
        entry="awk 'NR == ${from#*,} + 1 { print \$(${from%,*} + 1) }'"
        # shellcheck disable=SC2086
        {
            knight-lookup dist "$@" "$from" $goals || echo 'dist failed'
            filtered "$entry" knight-lookup map "$@" $goals
            knight-lookup path "$@" "$from" $goals 2>/dev/null || echo none
        } >>found
    done <lists
    [ "$(wc -l <found)" -gt 24 ] && cmp -s expected found
    verdict "the nearest of three with $*"
}
knight-gen --quiet --sizes 9x7 --piece camel -o camel.ktb
nearest_agrees 1,2
nearest_agrees 1,3 --live
nearest_agrees 1,3 --tables camel.ktb

gives 'of goals equally near, the first named wins' 'a1 c2\n' knight-lookup path a1 h8 c2 b3
gives 'the start among the goals' '0\n' knight-lookup dist a1 b3 a1 a1
gives 'no goal can be reached' '-1\n' knight-lookup dist --piece camel a1 a2 b1
refuses 'no route to any goal' 1 '' 'every goal is unreachable' \
    knight-lookup path --piece camel a1 a2 b1
gives 'the routes to the nearest goal are counted' '2\n' knight-lookup path --count a1 h8 d4
gives 'goals by closed form' '2\n' knight-lookup dist --board infinite 0,0 900,5 -3,-3 1,0
gives 'a square with a blank in it is one square' '1\n' knight-lookup dist '0 0' '7 7' '(1, 2)'
refuses 'a goal off the board' 2 '' "the goal 'i9' is off" knight-lookup dist a1 b3 i9 h8
refuses 'a goal on a hole' 2 '' "a hole is on the goal, 'h8'" knight-lookup path a1 b3 h8 --hole h8
refuses 'a bad start' 2 '' "the start '7' is not a square" knight-lookup map a1 7

printf 'a.E.a\n.#S#.\nE...E\n' >rooms.txt
knight-gen --quiet --maze rooms.txt --cells packed --blocked '#' --piece wazir -o rooms.ktb
for maze in '--maze rooms.txt --cells packed --blocked # --piece wazir' '--tables rooms.ktb'; do
    # shellcheck disable=SC2086
    set -- $maze
    gives "a repeated letter with $1" '1\n' knight-lookup dist "$@" S E
    gives "reading order with $1" '2,1 2,0 1,0 0,0\n' knight-lookup path "$@" S a
    gives "a map of one letter with $1" '2 1 0 1 2\n1 # 1 # 1\n0 1 2 1 0\n' knight-lookup map "$@" E
    gives "a map of two letters with $1" '0 1 0 1 0\n1 # 1 # 1\n0 1 2 1 0\n' \
        knight-lookup map "$@" a E
    gives "a hole on one square of a letter with $1" '3\n' knight-lookup dist "$@" --hole 2,0 S E
    refuses "holes on every square of a letter with $1" 2 '' "the goal 'a' .* no open square" \
        knight-lookup dist "$@" --hole 0,0 --hole 4,0 -- S E a
    refuses "a hole on a single letter with $1" 2 '' "a hole is on the goal, 'S'" \
        knight-lookup dist "$@" --hole 2,1 0,0 S
    refuses "two letters in one word with $1" 2 '' "the goal 'Ea' is not a square" \
        knight-lookup dist "$@" S Ea
    refuses "a route has one start with $1" 2 '' "the start 'E' .* exactly once" \
        knight-lookup path "$@" E S
done
refuses 'a letter with no drawing' 2 '' "the goal 'E' is not a square" knight-lookup dist a1 E

gives 'the other goals on a terminal' 'a1 b1\r\n   a  b  c \r\n2  .  .  * \r\n1  0  1  . \r\n' \
    env NO_COLOR=1 helper terminal knight-lookup path --piece king --board 3x2 a1 c2 b1
# Each mark has two layers, and the legend has one more mark.
run knight-lookup map a1 h8 4,4 --svg - && [ "$(grep -c '^<circle' out)" -eq 8 ] &&
    grep -q '<title>Knight moves from the nearest of 3 starts on' out && grep -q '>h<' out
verdict 'an svg marks every start, and has chess labels if the first start is a chess name'
run knight-lookup path a1 h8 b3 --svg - && [ "$(grep -c '^<rect.*fill="none"' out)" -eq 6 ] &&
    grep -q '<title>Knight from a1 to b3, the nearest of 2 goals, on' out
verdict 'an svg marks every goal'
run knight-lookup path a1 b3 --svg - && grep -q '<title>Knight from a1 to b3 on' out &&
    run knight-lookup map a1 --svg - && grep -q '<title>Knight moves from a1 on' out
verdict 'the titles for one goal and one start'
