#!/bin/sh
# sample --traps, the wrong kings that it catches, and --format lines.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

sample() { knight-lookup sample "$@"; }

# Each entry of `detour` is one solution's test of whether the hole costs a move. A line of input is
# a case and its answer. The program prints each solution that no case has caught.
cat >kings.awk <<'PROGRAM'
function abs(v) { return v < 0 ? -v : v }
function within(v, a, b) { return a <= b ? a <= v && v <= b : b <= v && v <= a }
{
    r = $3 - $1; c = $4 - $2; hr = $5 - $1; hc = $6 - $2
    moves = abs(r) > abs(c) ? abs(r) : abs(c)
    diagonal = abs(r) == abs(c)
    of_start = abs(hr) == abs(hc); of_goal = abs($5 - $3) == abs($6 - $4)
    by_row = within($5, $1, $3); by_column = within($6, $2, $4)
    between = by_row && by_column
    in_line = hr * c == hc * r
    right = detour["right"] = diagonal && of_start && between

    detour["ignores the hole"] = 0
    detour["any diagonal trip"] = diagonal
    detour["any hole between the ends"] = diagonal && between
    detour["by row, from the start"] = diagonal && of_start && by_row
    detour["by column, from the start"] = diagonal && of_start && by_column
    detour["by row, from the goal"] = diagonal && of_goal && by_row
    detour["by column, from the goal"] = diagonal && of_goal && by_column
    detour["past either end"] = diagonal && of_start && of_goal
    detour["past the goal"] = diagonal && in_line && hr * r > 0
    detour["before the start"] = diagonal && in_line && ($5 - $3) * r < 0
    detour["any trip, from the start"] = of_start && between
    detour["any trip, from the goal"] = of_goal && between
    detour["at a bend"] = right || (!diagonal && of_start && of_goal)
    detour["in line with a slanted trip"] = r != 0 && c != 0 && in_line && between
    detour["in line with a row"] = right || (r == 0 && between)
    detour["in line with a column"] = right || (c == 0 && between)
    detour["only next to an end"] = right && (abs(hr) == 1 || abs($5 - $3) == 1)
    detour["not next to the start"] = right && abs(hr) > 1
    detour["not next to the goal"] = right && abs($5 - $3) > 1
    detour["only in the middle"] = right && 2 * hr == r
    detour["only short trips"] = right && moves < (side > 8 ? 1000 : 3)
    for (way = 0; way < 4; way++) {
        this_way = (r > 0) + 2 * (c > 0) == way
        detour["not in direction " way] = right && !this_way
        detour["by row in direction " way] = right || (this_way && diagonal && of_start && by_row)
        detour["by column in direction " way] = right || (this_way && diagonal && of_goal && by_column)
    }
    for (name in detour) if (moves + detour[name] != $7) caught[name] = 1
}
END { for (name in detour) if (!caught[name]) print name }
PROGRAM
for side in 8 1000000000; do
    live=$([ $side -gt 8 ] || echo --live)
    for seed in $(seq 30); do
        sample 100 --traps --format king --board $side --seed "$seed" >cases &&
            [ "$(sort -u cases | wc -l)" -eq 100 ] &&
            knight-lookup king --board $side --output append ${live:+"$live"} cases |
            awk -v side=$side -f kings.awk
    done >out 2>err
    printed "$(repeat 30 'right\n')\n" && [ ! -s err ]
    verdict "100 traps on a side of $side catch each wrong king, for 30 seeds"
done

for board in 3 3x900 infinite; do
    sample 30 --traps --format king --board $board >in 2>err && [ ! -s err ] &&
        run knight-lookup king --board $board in && [ "$(wc -l <out)" -eq 30 ]
    verdict "traps on the board $board are good cases"
done
run sample 504 --traps --format king --board 3 && [ "$(sort -u out | wc -l)" -eq 504 ] &&
    said 'too few traps' && [ "$(wc -l <err)" -eq 1 ]
verdict 'a board with too few traps is warned of once'
run sample 50 --traps --format king --board 2x9 && said 'no hole can cost' && [ "$(wc -l <err)" -eq 1 ]
verdict 'a board with no trap is warned of once'
for format in judge lines rows chess; do
    sample 50 --hard --distinct --format $format | head -n 40 >expected &&
        run sample 50 --traps --format $format && head -n 40 out | cmp -s - expected
    verdict "--traps begins as --hard --distinct does for --format $format"
done

sample 9 --sizes 4-20 --base 1 | awk 'NR == 1; NR > 1 { print $1; print $2, $3; print $4, $5 }' >expected
run sample 9 --sizes 4-20 --base 1 --format lines && cmp -s out expected
verdict '--format lines has the cases of judge, each on three lines'
gives '--format lines on one board' '1\n1\n0 0\n0 0\n' sample 1 --format lines --board 1
refuses '--format lines on a rectangle' 2 '' 'square boards' sample 1 --format lines --board 3x4

# The manual's comparison forgives what judges forgive, and nothing more.
compare=$(sed -n 's|^    ./solution <small.in [|] ||p' "$SOURCE/docs/judges.md")
printf '1\n2\n' >small.out
for output in '1\n2\n' '1 \r\n2\r\n\r\n' '1\n2\n\n' '1\n2'; do
    printf '%b' "$output" | run sh -c "$compare"
    verdict "the comparison forgives $(printf %s "$output" | tr '\134' /)"
done
! printf '1\n3\n' | run sh -c "$compare" && ! printf '1\n' | run sh -c "$compare"
verdict 'the comparison notices a wrong or a missing answer'

for seed in 1 2 3 4 5; do
    knight-lookup sample 100 --traps --seed $seed | knight-lookup batch | grep -qx 200
    verdict "the seed $seed has the greatest answer"
done
gives 'the greatest answer need not be between corners' '67\n' \
    filtered 'knight-lookup batch | tail -n 1' knight-lookup sample 3 --traps --sizes 4-100
knight-lookup sample 50 --format king --traps >expected
run knight-lookup sample 50 --format king --hard --distinct && cmp -s out expected
verdict "the king's --hard has the cases of --traps"
