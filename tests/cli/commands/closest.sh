#!/bin/sh
# dist and path with --closest.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

walk() { knight-lookup "$@" --piece grid4 --maze in; }

echo 'S..#E' >in
gives 'a goal that is shut in' '2\n' walk dist --closest S E
gives 'the route to the closest square' '0,0 1,0 2,0\n' walk path --closest S E
gives 'a goal on a hole' '2\n' walk dist --closest S 3,0
gives 'a goal that can be reached wins over a closer hole' '1\n' walk dist --closest 2,0 3,0 1,0
gives 'the start itself may be closest' '4,0\n' walk path --closest E S
refuses 'the start may not be a hole' 2 '' 'a hole is on the start' walk dist --closest 3,0 S
refuses 'a goal may not be off the board' 2 '' 'off the 5x1 board' walk dist --closest S 5,0
refuses 'a hole is still no goal without the option' 2 '' 'a hole is on the goal' walk dist S 3,0
refuses 'a huge board is refused' 2 '' 4096 knight-lookup dist --closest --board 4097 a1 b3
refuses 'map does not take the option' 2 '' 'does not take --closest' walk map --closest S

printf 'S..\n.#.\n...\n' >in
gives 'of equals, the least y wins' '0,0 1,0\n' walk path --closest S 1,1
gives 'fewer moves win over a lesser y' '2,2 2,1\n' walk path --closest 2,2 1,1
printf '.#.\n.#.\n.S.\n' >in
gives 'of equals in one row, the least x wins' '1,2 0,2 0,1 0,0\n' walk path --closest S 1,0
printf 'S..#\n...#\n...#\n###E\n' >in
gives 'routes to the closest square are counted' '6\n' walk path --closest --count S E
walk path S 2,2 --svg direct.svg >/dev/null && run walk path --closest S E --svg closest.svg &&
    grep -q '<title>.* to 2,2, short of the goal, on ' closest.svg && grep -q '>closest<' closest.svg &&
    [ "$(grep -c '<circle' closest.svg)" -eq "$(grep -c '<circle' direct.svg)" ] &&
    run walk path --closest S 2,2 --svg closest.svg && cmp -s direct.svg closest.svg
verdict "the picture's title says whether the goal was reached"

# closest_agrees PIECE OPTION...: whether dist and the end of path equal the tests' own search, for each
# line of `trips`.
closest_agrees() {
    piece=$1
    shift
    while read -r trip; do
        # shellcheck disable=SC2086 # A trip is several operands.
        route=$(knight-lookup path --closest "$@" --piece "$piece" $trip) &&
            moves=$(knight-lookup dist --closest "$@" --piece "$piece" $trip) &&
            [ "${route##* } $moves" = "$(helper closest "$piece" level.txt $trip)" ] || return
    done <trips
}

printf '..#...#..\n..#.#.#..\n###.#.###\n....#....\n.#######.\n.#..#..#.\n.#..#..#.\n' >level.txt
printf '%s\n' '0,0 8,0' '3,0 4,4' '0,3 2,5 5,6' '5,3 7,1 4,2 0,0' '2,6 8,6 4,6' '3,3 5,3' >trips
for piece in knight king grid4 grid8 grid8-loose camel 2,2; do
    knight-gen --quiet --maze level.txt --piece "$piece" -o level.ktb
    closest_agrees "$piece" --maze level.txt
    verdict "the $piece, by search"
    closest_agrees "$piece" --tables level.ktb
    verdict "the $piece, by a table"
done

printf '.........\n.........\n.........\n.........\n....#....\n.........\n.........\n' >level.txt
closest_agrees king --board 9x7 --hole 4,4
verdict 'the king, by closed form'
echo '...#.....' >level.txt && printf '%s\n' '0,0 8,0' '7,0 3,0' >trips
closest_agrees king --board 9x1 --hole 3,0
verdict 'the king in a corridor, by closed form'
printf '...\n...\n...\n' >level.txt && printf '%s\n' '0,0 1,1' '1,1 0,0 2,1' >trips
closest_agrees knight --board 3
verdict 'the knight on a plain board'
gives 'the knight, by closed form' '202\n' knight-lookup dist --closest --board 302 0,0 301,301
