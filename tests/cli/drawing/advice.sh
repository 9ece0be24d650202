#!/bin/sh
# The advice in the refusal of a drawing gives the right answer, when it is followed.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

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
by_option --blocked 'SwE\n.w.\n...\n' 6 S E
by_option --blocked '0 1 0\n0 1 0\n0 0 0\n' 6 0,0 2,0
by_option --blocked '-1,395,-1\n-1,-1,-1\n' 4 0,0 2,0
by_option --blocked 'sand,wall,sand\nsand,sand,sand\n' 4 0,0 2,0
by_option --blocked '+-+-+\n|s|e|\n|   |\n+---+\n' 4 s e
by_option --blocked '#########\n#S..D..E#\n#...#...#\n#########\n' -1 --blocked D S E
by_option --blocked '+---+\n|s#e|\n| # |\n+---+\n' -1 --blocked '#' s e
by_option --open '#~~#\n#..#\n####\n' 1 --open . 1,0 1,1
by_option --cells '#A \n## \n#B \n##\n' 4 --blocked '#' A B
by_option --cells '# # # #\n# S   #\n#   E #\n' 2 S E
by_option --cells 'S #\n\n# E\n' 4 S E
by_option --cells ' S#E\n  # \n    \n' 6 S E
by_option --cells 'S;#;\n.;.;E\n' 3 S E
by_option --cells 'S#,E\n.#..\n....\n' 7 --blocked '#' S E
by_option --cells '0,0;1,0;0,0\n0,0;0,0;0,0\n' 4 --blocked 1 0,0 2,0
by_option --cells '7,7,7\n0,1,0\n0,0,0\n' 4 --blocked 1 0,1 2,1
by_option --cells '0,0,0\n' 2 --open 0 0,0 2,0
by_option --cells 'oSoE\no###\n' 4 --blocked o S E

# by_removal DRAWING MOVES ARGUMENT...: removes the lines that the refusal names first, and tests
# that dist then answers MOVES. The refusal must offer no --cells, which would make rows of them.
by_removal() {
    drawing=$1 moves=$2
    shift 2
    printf '%b' "$drawing" >whole
    cp whole in
    ! run dist "$@" && ! said '--cells [a-z]'
    verdict "no --cells for $(shown "$drawing")"
    lines=$(sed -n -E 's/^[^;]*; if lines? ([0-9]+)( to ([0-9]+))?.*/\1,\3/p' err)
    sed "${lines%,}d" whole >in
    gives "without the lines $lines of $(shown "$drawing")" "$moves\n" dist "$@"
}
by_removal 'Maze\nS#.E\n.#..\n' -1 S E
by_removal 'Maze\nS#.E\n.#..\n' -1 --blocked '#' S E
by_removal 'Level #1\nS#E\n # \n' -1 --blocked '#' S E
by_removal 'My level\n0 1 0\n0 0 0\n' 4 --blocked 1 0,0 2,0
by_removal 'My level\n0,1,0\n0,0,0\n' 4 --blocked 1 0,0 2,0
by_removal 'By Ann, 2020\nS#E\n...\n' 4 S E
by_removal 'V1,V2,V3\n0,1,0\n0,1,0\n' -1 --blocked 1 0,0 2,0
by_removal '"V1" "V2" "V3"\n0 1 0\n0 0 0\n' 4 --blocked 1 0,0 2,0
by_removal '0,1,2,3\n0,1,0,0\n0,1,0,0\n' -1 --blocked 1 0,0 2,0
by_removal '9 9\nS#E\n.#.\n' -1 --blocked '#' S E
by_removal '2\n0120\n0100\n0100\n' -1 --blocked 1 0,0 3,0
by_removal '4x3* ox\n.*.....\n.*.....\n' -1 --blocked '*' 0,0 2,0
by_removal 'S#E\n.#.\nS = start\n' -1 --blocked '#' 0,0 E
by_removal 'Level one\n\nS#E\n # \n # \n' -1 S E
by_removal 'S#E\n # \n # \n\n# is a wall\nS is the start\n' -1 S E
by_removal '0,1,0\n0,1,0\n\n0,0,0\n0,0,0\n' -1 --blocked 1 0,0 2,0

# No --cells is offered for a frame, for labels, for a lost cell, or for a mistyped list.
for drawing in '+---+\n|0#0|\n|010|\n+---+\n' 'v,0,1,0\nv,1,1,0\nv,0,0,0\n' '0,1,0\n0,0\n0,0,0\n' \
    '0 1 0\n0 0\n0 0 0\n' '[[0, 1],\n [0, 0] x\n' '0,2,0\n0,0,0\n'; do
    printf '%b' "$drawing" >in
    ! run dist --blocked 1 --blocked '#' 1,1 1,1 && ! said '--cells [a-z]'
    verdict "no --cells for $(shown "$drawing")"
done
