#!/bin/sh
# reach, which lists the squares within a number of moves.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

gives 'no move' 'd4 0\n' knight-lookup reach --moves 0 d4
gives 'by moves, then y, then x' '2,2 0\n2,1 1\n1,2 1\n3,2 1\n1,1 2\n3,1 2\n' \
    knight-lookup reach --moves 2 --board 3x2 --piece grid4 --base 1 2,2
gives 'a leap longer than the board' '0,0 0\n' knight-lookup reach --moves 9 --piece 9,10 0,0
gives 'a start on a hole, and a corner that grid8 may not cut' '0,0 0\n0,1 1\n' \
    knight-lookup reach --moves 1 --piece grid8 --hole 0,0 --hole 1,0 0,0
gives 'the corner of the largest board' '4095,4095 0\n4094,4093 1\n4093,4094 1\n' \
    knight-lookup reach --moves 1 --board 4096 4095,4095

# listed MOST: turns a map into the lines of reach.
listed() {
    awk -v most="$1" '{ for (x = 1; x <= NF; x++) if ($x ~ /^[0-9]/ && $x <= most)
        print $x, NR - 1, x - 1 }' | sort -k1,1n -k2,2n -k3,3n | awk '{ print $3 "," $2, $1 }'
}
maze=$SOURCE/docs/maze.txt
for piece in knight king grid4 grid8 grid8-loose; do
    knight-gen --quiet --maze "$maze" --piece $piece -o maze.ktb
    for most in 3 99999999999; do
        knight-lookup map --tables maze.ktb K | listed $most >expected
        knight-lookup reach --maze "$maze" --piece $piece --moves $most K | cmp -s - expected &&
            run knight-lookup reach --tables maze.ktb --moves $most K && cmp -s out expected
        verdict "$piece, $most moves, from a drawing and from its table"
    done
done
knight-lookup map --board 70 5,5 | listed 99 >expected
run knight-lookup reach --board 70 --moves 99 5,5 && cmp -s out expected && [ "$(wc -l <out)" -eq 4900 ]
verdict 'thousands of squares'

run knight-lookup reach --moves 1 --hole b3 --hole a1 a1 --svg - &&
    grep -q '<title>Knight moves from a1 on 8&#215;8: up to 1<' out && grep -q '>out of reach<' out &&
    [ "$(sed -n '/^<g font-size/,$p' out | grep -c '<text')" -eq 2 ] &&
    [ "$(grep -c 'fill="#1a1a1a"/>' out)" -eq 2 ] # One hole, and its key in the legend.
verdict 'the picture numbers only the squares within reach'

for moves in '' --moves=-1 --moves=2.5 --moves=; do
    refuses "reach $moves" 2 '' '0 or more, as in .knight-lookup reach --moves 3 d4' knight-lookup reach $moves d4
done
refuses 'a start off the board' 2 '' 'off the 8x8 board' knight-lookup reach --moves 1 i9
refuses 'a huge board' 2 '' 'too large' knight-lookup reach --moves 1 --board 5000 a1
