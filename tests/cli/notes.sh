#!/bin/sh
# The note that says how a drawing was read.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

dist() { knight-lookup dist --maze in --piece grid4 "$@"; }

# noted NAME DRAWING MOVES NOTE ARGUMENT...: tests that dist answers MOVES, and that its last
# message is a note whose words after "read lines" begin with NOTE.
noted() {
    name=$1 moves=$3 note=$4
    printf '%b' "$2" >in
    shift 4
    run dist "$@" && printed "$moves\n" &&
        case $(tail -n 1 err) in
        "in: note: read lines $note"*' (--cells states the form)') ;;
        *) false ;;
        esac
    verdict "a note: $name"
}

# silent NAME DRAWING MOVES ARGUMENT...: tests that dist answers MOVES, with no message.
silent() {
    name=$1 moves=$3
    printf '%b' "$2" >in
    shift 3
    gives "no note: $name" "$moves\n" dist "$@"
}

# ---- Which drawings get a note ----

silent 'walls, dots and two letters' '\nS#E\r\n...\r\n\n' 4 S E
silent 'zeros and ones' '0,1,0\n0,0,0\n' 4 --blocked 1 0,0 2,0
silent 'zeros and ones between blanks' '1 0 1\n1 1 1\n' 4 --open 1 0,0 2,0
silent 'a Moving AI map' 'type octile\nheight 1\nwidth 3\nmap\n.T.\n' -1 0,0 2,0
noted 'one row' 'S.E\n' 2 '1-1 as 3x1, packed; holes none' S E
noted 'one column' '0\n0\n' 1 '1-2 as 1x2' --open 0 0,0 0,1
noted 'a size' '2 3\nS#E\n...\n' 4 '2-3 as 3x2' S E
noted 'a line of blanks that is no row' 'S#E\n.#.\n   \n' -1 '1-2 as 3x2' S E
noted 'three letters' 'SWE\n...\n' 2 "1-2 as 3x2, packed; holes none; floor 'S' 'W' 'E' '.'" S E
noted 'a letter that stands twice' 'SW.\n.W.\n' 2 "1-2 as 3x2, packed; holes none; floor 'S' 'W'" S 2,0
noted 'a letter for a hole' 'a.x\n...\n' 1 "1-2 as 3x2, packed; holes 'x'" a 1,0
noted 'no floor between blanks' '# #\n# S\n' 0 '1-2 as 2x2, blanks' --blocked '#' S S
printf 'S#E\n' >in
refuses 'knight-gen gives the note too' 0 '' '^in: note: read lines 1-1 as 3x1' knight-gen -q --maze in

# ---- What the note shows ----

noted 'a frame' '+---+\n|s#e|\n| # |\n| # |\n+---+\n' 4 \
    "1-5 as 5x5, packed; holes '#'; floor '+' '-' '|' 's' 'e' ' '" --blocked '#' s e
noted 'walls that are not listed' '#########\n#S..D..E#\n#...#...#\n#########\n' 8 \
    "1-4 as 9x4, packed; holes 'D'; floor '#'" --blocked D S E
noted 'letters for holes' 'SHG\nFHF\nFFF\n' 2 "1-3 as 3x3, packed; holes none; floor 'S' 'H'" S G
noted 'labels below' '. . . #\n. . . .\nN . . k\na b c d\n' 3 \
    "1-4 as 4x4, blanks; holes '#'; floor '.' 'N' 'k' 'a' 'b'" --blocked '#' N k
noted 'labels beside' '3 ..#\n2 .#.\n1 ...\n  abc\n' 4 "1-4 as 5x4, packed; holes '#'; floor '3'" \
    --blocked '#' 0,0 2,2
noted 'a header' '"V1";"V2"\n0;1\n' 1 "1-2 as 2x2, semicolons; holes '1'; floor 'V1'" --blocked 1 0,0 1,0
noted 'rows on one line' 'S.#/..#/..E\n' -1 '1-1 as 11x1' --blocked '#' S E
noted 'a flat array' '[\n 0,1,0,\n 0,1,0,\n 0,0,0\n]\n' -1 '1-5 as 9x1, commas, each row in []' \
    --blocked 1 0,0 2,0
noted 'cells in brackets' '[S][1][E]\n[0][1][0]\n[0][0][0]\n' -1 '1-3 as 1x9' --blocked 1 S E
noted 'one column of tiles' '13\n60\n' 1 "1-2 as 2x2, packed; holes '6' '0'" --blocked 60 0,0 1,0
noted 'spaced rows' 'S    \n    #\n# # #\n  #  \n#   E\n' -1 '1-5 as 3x5, packed, every second column' \
    --blocked '#' S E
noted 'spaced rows, indented and stripped' ' # # #\n # S # #\n #   . #\n # # E #\n' 3 \
    '1-4 as 4x4, packed, every second column, short rows filled' --blocked '#' S E
noted 'too few cells to be spaced' 'S    \n# # #\n    E\n' 6 '1-3 as 5x3, packed;' --blocked '#' S E
noted 'blanks that may be floor' 'S # E\n' -1 '1-1 as 3x1, blanks' --blocked '#' S E
noted 'blanks that may be gaps' '11 1\n1 11\n' -1 "1-2 as 4x2, packed; holes '1'; floor ' '" \
    --blocked 1 2,0 1,1
noted 'a title' 'Level 1\n#####\n#@ .#\n#####\n' 2 \
    "1-4 as 7x4, packed, short rows filled; holes '#'; floor 'L'" --blocked '#' @ .
noted 'two levels' '####\n#@ .#\n\n#$ #\n' 2 '1-4 as 5x4' --blocked '#' @ .
noted 'a stray indent' 'S..\n .#.\n..E\n' 4 '1-3 as 4x3' --blocked '#' S E
noted "a judge's N M K" '3 3 1\n0 0 0\n1 1 0\n0 0 0\n' 2 "1-4 as 3x4, blanks; holes '1'; floor '3'" \
    --blocked 1 0,1 2,1
noted 'two layers' '0\t2\t0\n0\t0\t0\n\n0\t0\t0\n' 4 '1-4 as 3x3, tabs' --blocked 2 0,0 2,0
noted 'a range where a minus is a cell' 'S-E\n.2.\n' 4 "1-2 as 3x2, packed; holes '-';" --blocked 1-3 S E
noted 'more than a dozen cells' '0|1|2|3|4|5|6|7|8|9|a|b|c|d\n' 1 \
    "1-1 as 14x1, bars; holes 'd'; floor '0' '1' '2' '3' '4' '5' '6' '7' '8' '9' 'a' 'b' and 1 more" \
    --blocked d 0,0 1,0
noted 'a control character' 'S\033E\n...\n' 4 "1-2 as 3x2, packed; holes '\\x1b'" \
    --blocked "$(printf '\033')" S E
