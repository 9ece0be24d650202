#!/bin/sh
# The sample command: its exact output, its hard cases, and that batch reads what it writes.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

printf '#####\n#..##\n#.#.#\n#...#\n#####\n' >walls.txt
knight-gen --quiet --maze walls.txt -o walls.ktb
knight-gen --quiet --sizes 5-7 -o squares.ktb
knight-gen --quiet --sizes 1,5,9x6 -o oblongs.ktb

# checksum ARGUMENT...: prints the CRC of the sample that the arguments ask for.
checksum() { knight-lookup sample "$@" >drawn && cksum <drawn | awk '{ print $1 }'; }
gives 'the same bytes everywhere' '1345212795\n' checksum 1000
gives 'the same hard bytes everywhere' '3673059800\n' checksum 1000 --hard --seed 123456789012345678
gives 'the same bytes for a maze' '1398081987\n' checksum 1e3 --hard --maze walls.txt
gives 'a sample of none' '0\n' knight-lookup sample 0
mkdir damaged && echo junk >damaged/knight.ktb
gives 'no table is opened' '1\n129 65 83 49 102\n' env KNIGHT_TABLES=damaged knight-lookup sample 1

for options in '' '--base 1' '--piece king' '--board 1' '--board 9x2 --base 1' \
    '--board infinite --base 1' '--board 1000000000 --piece king --hole a1' \
    '--board 5000x1 --piece king --hole a1' '--board 3 --hole a1 --hole b2' '--maze walls.txt' \
    '--tables walls.ktb --base 1' '--tables squares.ktb' '--tables oblongs.ktb'; do
    # shellcheck disable=SC2086
    for asked in 0 1 '60 --hard' 60; do
        knight-lookup sample $asked $options >in && knight-lookup batch $options in >answers &&
            awk 'END { print NR }' answers
    done >out 2>err
    printed '0\n1\n60\n60\n' && [ ! -s err ]
    verdict "batch reads a sample with '$options'"
done

# distinct FIELDS ARGUMENT...: prints how many values FIELDS take in the queries of a sample.
distinct() {
    fields=$1
    shift
    knight-lookup sample "$@" >drawn &&
        grep '[0-9] [0-9]* [0-9]' drawn | cut -d ' ' -f "$fields" | sort -u |
        awk 'END { print NR }'
}
gives 'every board is drawn' '297\n' distinct 1 5000
gives "every board of a table is drawn" '3\n' distinct 1,2 100 --tables oblongs.ktb
gives 'every pair of open squares is drawn' '49\n' distinct 1-4 1000 --tables walls.ktb
knight-lookup sample 20000 --board 5000x1 --piece king --hole 2500,0 >in &&
    [ "$(wc -l <in)" -ge 20000 ] && ! grep -Eq '(^| )2500 ' in
verdict 'the hole of a huge board is never drawn'

# The formula below is the knight's distance on a board without edges. A hard sample must hold the
# queries that the formula gets wrong: those at a corner, and those on the 4x4 board.
knight-lookup sample 3000 --hard | sed 1d >cases
awk '$1 <= 8 { print $1, $0 }' cases >small
helper solve 1 2 <small >answers
paste -d ' ' small answers | awk '{
    dx = $3 > $5 ? $3 - $5 : $5 - $3; dy = $4 > $6 ? $4 - $6 : $6 - $4; far = dx > dy ? dx : dy
    moves = int((far + 1) / 2); if (int((dx + dy + 2) / 3) > moves) moves = int((dx + dy + 2) / 3)
    moves += (moves + dx + dy) % 2 + 2 * (dx + dy == 1 || (dx == 2 && dy == 2))
    if (moves != $7) print ($1 == 4 ? "on 4x4" : "larger"), $7 }' | sort -u >out
printed 'larger 4\non 4x4 4\non 4x4 5\n'
verdict 'a hard sample breaks the formula that knows no corners'
awk '{ diagonal_step = ($2 - $4) ^ 2 == 1 && ($3 - $5) ^ 2 == 1 }
    $1 == 300 && diagonal_step && $2 % 299 + $3 % 299 == 0 { print "from a corner" }
    $1 == 300 && diagonal_step && $4 % 299 + $5 % 299 == 0 { print "to a corner" }
    $1 == 300 && ($2 - $4) ^ 2 + ($3 - $5) ^ 2 == 2 * 299 ^ 2 { print "across" }
    $1 > 8 && $2 == $4 && $3 == $5 { print "no move" }' cases | sort -u >out
printed 'across\nfrom a corner\nno move\nto a corner\n'
verdict 'a hard sample has the extremes of large boards'

for count in ten -5 1.5 1,000 '' 1000000000000000000; do
    refuses "a count of '$count'" 2 '' "the count '$count' is not a whole number" \
        knight-lookup sample "$count"
done
refuses 'a bad seed' 2 '' "the seed 'x' is not" knight-lookup sample 1 --seed x
refuses 'an option that changes the rows' 2 '' 'does not take --from' \
    knight-lookup sample 1 --from a1
refuses 'a board too large for the piece' 2 '' 'too large' \
    knight-lookup sample 1 --board 5000 --piece camel
refuses 'a board too narrow' 2 '' 'too narrow' knight-lookup sample 1 --board 5000x4
refuses 'a board that the table lacks' 1 '' 9x9 \
    knight-lookup sample 1 --board 9 --tables squares.ktb
printf '##\n##\n' >solid.txt
refuses 'a drawing with no open square' 1 '' 'solid.txt.* no open square' \
    knight-lookup sample 1 --maze solid.txt
refuses 'a board with no open square' 1 '' 'the 1x1 maze has no open square' \
    knight-lookup sample 1 --board 1 --hole a1
