#!/bin/sh
# dist, path, map, stats, and the command line itself.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

gives dist '6\n' knight-lookup dist a1 H8
gives 'dist on 4x4' '5\n' knight-lookup dist 0,0 3,0 --board 4
gives 'dist with --base 1' '4\n' knight-lookup dist --base 1 1,1 2,2
gives 'dist outside the tables' '666\n' knight-lookup dist --board 1000 0,0 999,999
gives 'dist with no table' '-1\n' knight-lookup dist --piece camel a1 a2
gives 'the centre of 3x3' '-1\n' knight-lookup dist --board 3 a1 b2
gives 'walled in by holes' '-1\n' knight-lookup dist --hole b3 --hole c2 a1 h8
gives 'the king round a hole' '3\n' knight-lookup dist --piece king --hole b2 a1 c3
gives 'the king round two holes' '4\n' knight-lookup dist --piece king --hole b2 --hole b1 a1 c1
gives 'the king on a huge board' '999999999\n' \
    knight-lookup dist --piece king --board 1000000000 0,0 999999999,5

gives path 'a1 c2 e3 g4 h6 f7 h8\n' knight-lookup path a1 7,7
gives 'path by search is the same' 'a1 c2 e3 g4 h6 f7 h8\n' knight-lookup path --live a1 h8
gives 'path with --base 1' '1,1 3,2\n' knight-lookup path --base 1 1,1 c2
gives 'path to itself' 'd4\n' knight-lookup path d4 d4
gives 'path round a hole' 'a1 b3 d4\n' knight-lookup path --hole c2 a1 d4
gives 'path of the king' 'a1 b2 c3\n' knight-lookup path --piece king a1 c3
refuses 'path to nowhere' 1 '' 'a2 is unreachable' knight-lookup path --piece camel a1 a2

gives map '0 3 2 5\n3 4 1 2\n2 1 4 3\n5 2 3 2\n' knight-lookup map --board 4 a1
gives 'map with a hole' '0 -1 -1\n-1 -1 1\n# # -1\n' \
    knight-lookup map --board 3 --hole b3 --hole a3 a1
gives 'map as csv' '0,-1,-1\n-1,-1,1\n-2,-2,-1\n' \
    knight-lookup map --board 3 --hole b3 --hole a3 a1 --output csv
gives 'map as csv on a terminal' '0,-1\r\n' \
    helper terminal knight-lookup map --board 2x1 a1 --output csv
gives 'a plain map on a terminal' '0 #\r\n' \
    helper terminal knight-lookup map --board 2x1 --hole b1 a1 --output plain
gives 'map of the king' '1 0 1 2\n1 1 1 2\n' knight-lookup map --piece king --board 4x2 b1
gives 'map on a terminal' '   a  b  c \r\n2  1  1  2 \r\n1  0  #  2 \r\n' \
    env NO_COLOR=1 helper terminal knight-lookup map --piece king --board 3x2 --hole b1 a1
escape=$(printf '\033')
run helper terminal knight-lookup map a1 && grep -q "${escape}\[38;5" out
verdict 'map in colour'
run env TERM=dumb helper terminal knight-lookup map a1 && [ -s out ] && ! grep -q "$escape" out
verdict 'no colour on a dumb terminal'
run sh -c 'unset TERM && helper terminal knight-lookup map a1' && [ -s out ] &&
    ! grep -q "$escape" out
verdict 'no colour with TERM unset'

gives 'map as svg' '' knight-lookup map --hole c3 d4 --svg map.svg
[ "$(grep -c '^<text' map.svg)" -gt 79 ] && grep -q '>hole<' map.svg &&
    [ "$(tail -n 1 map.svg)" = '</svg>' ]
verdict 'the svg has numbers, labels and a legend'
gives 'path as svg' 'a1 b3\n' knight-lookup path a1 b3 --svg path.svg
grep -q '<polyline' path.svg && grep -q '>goal<' path.svg
verdict 'the svg has the route'
run knight-lookup map --board 300 --piece camel 0,0 --svg - &&
    [ "$(grep -c '^<text' out)" -lt 60 ] && grep -q '>unreachable<' out
verdict 'a large svg has no numbers'
refuses 'an svg that cannot be written' 1 '' 'cannot write no/map.svg' \
    knight-lookup map a1 --svg no/map.svg
for svg in slide.png slide.JPG slide.svg.pdf slide.svgz slide.v2; do
    run knight-lookup path a1 b3 --svg $svg
    [ "$status" -eq 2 ] && said "end the name $svg with .svg" && [ ! -e $svg ]
    verdict "an svg named $svg is refused"
done
mkdir slides.png
for svg in slide.png.svg slide.SVG png .hidden slides.png/first; do
    gives "an svg named $svg is written" '' knight-lookup map a1 --svg $svg
done

# A picture's board is at most 720 pixels wide, so each of 1,440 columns gets half a pixel. The
# board's corner is at pixel 64,68, which puts the centre of the square 1439,1 at 783.75,68.75.
run knight-lookup map --piece wazir --board 1440x2 1439,1 --svg - &&
    grep -q '^<g transform="translate(64 68) scale(0.5)"' out &&
    grep -q '^<circle cx="783.75" cy="68.75"' out
verdict 'an svg wider than 720 squares is scaled to fit'

# The svg has a path for each of 256 shades, nearest first. A step "mDX DYhN" of a path moves the
# pen and paints N squares. Each square must be painted once, in the shade of the wazir's distance.
sed -n '/^<g transform/,/^<\/g>/p' out | tr m '\n' | awk -F '[ h"]' '
    /^<path/ { shade = paths++; x = y = 0 }
    /^-?[0-9]+ -?[0-9]+h/ { x += $1; y += $2; for (n = $3; n > 0; n--) print x++, y, shade }' |
    sort >painted
awk 'BEGIN { for (y = 0; y < 2; y++) for (x = 0; x < 1440; x++)
    print x, y, int((1439 - x + 1 - y) * 255 / 1440) }' | sort | cmp -s - painted
verdict 'an svg wider than 720 squares shades every square by its distance'

# The diameters and Wiener indices are OEIS A232007 and A292054.
totals='pairs: 120\nunreachable: 0\ndiameter: 5\ntotal: 288\nmean: 2.400000\n'
gives 'stats of 4x4' "${totals}1: 24\n2: 44\n3: 36\n4: 12\n5: 4\n" knight-lookup stats --board 4
gives 'stats of 8x8' 'diameter: 6\ntotal: 5804\n' filtered 'sed -n 3,4p' knight-lookup stats
gives 'stats of 300x300' 'diameter: 200\ntotal: 303267601464\n' \
    filtered 'sed -n 3,4p' knight-lookup stats --board 300
knight-gen --quiet --sizes 1,3 -o small.ktb
gives 'stats with no way to the centre' \
    'pairs: 36\nunreachable: 8\ndiameter: 4\ntotal: 64\nmean: 2.285714\n1: 8\n2: 8\n3: 8\n4: 4\n' \
    knight-lookup stats --tables small.ktb --board 3
gives 'stats of one square' 'pairs: 0\nunreachable: 0\ndiameter: 0\ntotal: 0\nmean: 0.000000\n' \
    knight-lookup stats --tables small.ktb --board 1
refuses 'stats outside a named table' 1 '' 'knight-gen --sizes 1-100x1-100 -o my-boards.ktb' \
    knight-lookup stats --tables small.ktb --board 5x9

# wrong PATTERN COMMAND...: tests that the command line is refused with status 2 and PATTERN.
wrong() {
    pattern=$1
    shift
    refuses "wrong: $*" 2 '' "$pattern" "$@"
}
wrong 'unknown command' knight-lookup distance a1 h8
wrong 'unknown option' knight-lookup dist --bord 9 a1 h8
wrong 'needs a value' knight-lookup dist a1 h8 --board
wrong 'takes no value' knight-lookup batch --live=1
wrong 'does not take --hole' knight-lookup info --hole a1
wrong 'too few' knight-lookup dist a1
wrong 'too many' knight-lookup stats a1
wrong 'not a square' knight-lookup dist a1 8
wrong 'off the 8x8 board' knight-lookup dist a1 i9
wrong '--base 1' knight-lookup dist 0,0 8,8
wrong 'hole .* off the' knight-lookup dist --hole a9 a1 h8
wrong 'on the start' knight-lookup map --hole a1 a1
wrong 'on the goal' knight-lookup dist --piece king --hole h8 a1 h8
wrong 'unknown piece' knight-lookup dist --piece rook a1 h8
wrong '0 to 64' knight-lookup dist --piece 1,65 a1 h8
wrong 'not both 0' knight-gen --piece 0,0
wrong 'N or WxH' knight-lookup dist --board 8x a1 h8
wrong 4096 knight-lookup dist --piece camel --board 4097 a1 h8
wrong 4096 knight-lookup king --live --board 4097
wrong 4096 knight-lookup path --piece king --board 4097 a1 h8
wrong 'too large' knight-lookup map --board 4097 a1 h8
wrong 1000000000 knight-lookup king --board 4294967304
wrong 'plain.csv.uva' knight-lookup batch --output json
wrong 'takes plain[|]csv' knight-lookup map a1 --output uva
wrong 'not go with --svg' knight-lookup map a1 --output csv --svg -
wrong '--base takes 0[|]1' knight-lookup batch --base 2
wrong "takes judge[|]rows[|]chess, not 'csv'" knight-lookup batch --format csv
wrong "takes judge[|]rows, not 'chess'" knight-lookup --format chess king
wrong "takes plain[|]csv, not 'foo'" knight-lookup map --output foo a1
wrong "takes plain[|]csv[|]uva[|]route[|]append, not 'case'" knight-lookup --output case
wrong '1 to 1024' knight-lookup batch --threads 1025
wrong 'not a square' knight-lookup dist -- --live --live
wrong '1 to 1024' knight-lookup batch --threads 0
wrong 'must rise' knight-gen --sizes 9-4
wrong 4096 knight-gen --sizes 4-4097
wrong 4096 knight-gen --sizes 0x5
wrong 'N-M' knight-gen --sizes 4,,5
wrong 'N-M' knight-gen --sizes 4x5x6
wrong unexpected knight-gen table.ktb

for command in '' batch king dist path map stats info verify bench sample; do
    run knight-lookup $command --help
    [ "$status" -eq 0 ] && grep -q "^Usage: knight-lookup $command" out && grep -q '^Example' out
    verdict "help for ${command:-the program}"
done
run helper terminal knight-lookup
[ "$status" -eq 0 ] && grep -q '^Commands' out
verdict 'help on a terminal'
run knight-gen --help
[ "$status" -eq 0 ] && grep -q '^Examples' out
verdict 'help for knight-gen'
version=$(sed -n 's/^#define KNIGHT_VERSION "\(.*\)"/\1/p' "$SOURCE/lib/knight.h")
gives 'the version of knight-gen' "knight-gen $version\n" knight-gen --version
gives 'the version of knight-lookup' "knight-lookup $version\n" knight-lookup --version

refuses 'a square after --hole, before the start and the goal' 2 '' "'e5' follows --hole" \
    knight-lookup dist --hole d4 e5 a1 h8
refuses 'a square after --hole, before the start of a map' 2 '' "'a1' follows --hole" \
    knight-lookup map --board 3x1 --hole b1 a1 c1
gives 'just the needed squares after --hole' '6\n' knight-lookup dist --hole d4 a1 h8
gives 'the command after --hole' '1\n' knight-lookup --hole d4 dist a1 h8 b3

refuses "a piece's letter before a square" 2 '' "'Nb1' is off the 8x8 .*if N names the piece, drop it" \
    knight-lookup path Nb1 h8
! run knight-lookup path N1 h8 && said 'is off the 8x8' && ! said 'names the piece'
verdict "the file N is no piece's letter"
refuses 'a zebra on a huge board' 2 '' 'up to 4096. Only the knight and grid8 .* king .*go further' \
    knight-lookup dist --board 5000 --piece zebra 0,0 1,1
