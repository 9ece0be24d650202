#!/bin/sh
# The refusal of a drawing shows what was found, and any advice in it gives the right answer.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

# ---- Each kind of cell, with its count ----

ask='; list the holes with --blocked, or the floor with --open$'
misdrawn 'tiles with no list' '3,0,3\n1,0,2\n3,0,3\n' \
    "1:1: .*are '3' .4., '0' .3., '1' .1., '2' .1.$ask" 0,0 2,0
misdrawn 'letters with no list' '_ B _\n_ B _\n_ _ _\n' "1:1: .*are '_' .7., 'B' .2.$ask" 0,0 2,0
misdrawn 'blanks with no list' 'SwE\n w \n' "1:2: .*are ' ' .2., 'S' .1., 'w' .2., 'E' .1.$ask" S E
tiles=$(awk 'BEGIN { for (i = 1; i <= 900; i++) printf "%d%s", i, i % 30 ? "," : "\n" }')
misdrawn 'more tiles than a message holds' "$tiles" "1:1: .*'99' .1., .* and more$ask" 0,0 1,0
misdrawn 'all of a frame, with its commonest cell' '+---+\n|s#e|\n| # |\n+---+\n' \
    "1:1: .*at the edge: '[+]' .4., '-' .6., '[|]' .4.;" --blocked '#' s e

# ---- The line ----

# shows_line DRAWING PATTERN ARGUMENT...: tests that the refusal matches PATTERN, and offers no
# --cells, which would make a row of a line that is none.
shows_line() {
    drawing=$1 pattern=$2
    shift 2
    printf '%b' "$drawing" >in
    ! run dist "$@" && said "^in:$pattern" && ! said '--cells'
    verdict "the line, and no --cells, for $(shown "$drawing")"
}
shows_line 'Maze\nS#.E\n.#..\n' "1:1: the first row, 'Maze'," --blocked '#' S E
shows_line 'Level #1\nS#E\n # \n' "1:1: the first row, 'Level #1'," --blocked '#' S E
shows_line 'My level\n0 1 0\n0 0 0\n' "2:1: .*'My level'" --blocked 1 0,0 2,0
shows_line 'My level\n0,1,0\n0,0,0\n' "1:1: .*'My level', has no commas" --blocked 1 0,0 2,0
shows_line 'By Ann, 2020\nS#E\n...\n' "2:1: .*line 1 is 'By Ann, 2020'" S E
shows_line '"V1" "V2" "V3"\n0 1 0\n0 0 0\n' '1:1: .*"V1" "V2"' --blocked 1 0,0 2,0
shows_line '9 9\nS#E\n.#.\n' "1:1: .*'9 9'" --blocked '#' S E
shows_line '2\n0120\n0100\n0100\n' "2:1: .*'2'" --blocked 1 0,0 3,0
shows_line '4x3* ox\n.*.....\n.*.....\n' "1:1: .*'4x3[*] ox'" --blocked '*' 0,0 2,0
shows_line 'S#E\n.#.\nS = start\n' "3:1: .*'S = start'" --blocked '#' 0,0 E
shows_line 'S#E\n # \n # \n\n# is a wall\n' "4:1: an empty line.*'# is a wall'" S E
shows_line '0,1,0\n0,0\n0,0,0\n' "2:1: .*'0,0', has 2.*'0,1,0', has 3" --blocked 1 0,0 2,0
shows_line '0 1 0\n0 0 0\n0 0\n' "3:1: .*'0 0'" --blocked 1 0,0 2,0
shows_line '4 2\n S#E\n  # \n' '2:1: the first column is blank' S E
shows_line '\nS,#,E\n$,#,$\n,,\n' '4:1: the last row' --blocked '#' S E
shows_line 'S|#|E\n$|#|$\n | | \n' '3:1: the last row' --blocked '#' S E
shows_line '11 11\n1   1\n' '1:1: no cell between the blanks' --blocked 1 2,0 2,1

# ---- Advice that is followed ----

# by_option OPTION DRAWING MOVES ARGUMENT...: takes the value that the refusal advises for OPTION,
# as a shell would read it, and tests that dist then answers MOVES.
by_option() {
    option=$1 drawing=$2 moves=$3
    shift 3
    printf '%b' "$drawing" >in
    run dist "$@"
    value=$(sed -n -E "s/.* add $option ('[^']*'|[^ ;]+).*/\\1/p" err)
    eval "set -- $option $value \"\$@\""
    gives "$option $value for $(shown "$drawing")" "$moves\n" dist "$@"
}
by_option --blocked '#########\n#S..D..E#\n#...#...#\n#########\n' -1 --blocked D S E
by_option --cells '# # # #\n# S   #\n#   E #\n' 2 S E
by_option --cells ' S#E\n  # \n    \n' 6 S E
by_option --cells 'S,#,E\n$,#,$\n,,\n' 6 --blocked '#' S E
by_option --cells 'S#E\n_#_\n   \n' 6 --blocked '#' S E

# by_size DRAWING MOVES ARGUMENT...: puts the line that the refusal advises above the drawing, and
# tests that dist then answers MOVES.
by_size() {
    drawing=$1 moves=$2
    shift 2
    printf '%b' "$drawing" >in
    run dist "$@"
    # shellcheck disable=SC2016 # The backquotes are part of the message.
    size=$(sed -n -E 's/.*put the line `(.*)` above.*/\1/p' err)
    apart "$size above $(shown "$drawing")" "$size\n$drawing" "$moves" "$@"
}
by_size '0,0,0\n' 2 --blocked 1 0,0 2,0
by_size '0 0\n' 1 --blocked 1 0,0 1,0
by_size '0\n1\n0\n' -1 --blocked 1 0,0 0,2
