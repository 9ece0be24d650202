# shellcheck shell=sh
# The functions that the suites on drawings share. Each puts its DRAWING in the file `in`, and asks
# for the moves of grid4.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

dist() { knight-lookup dist --maze in --piece grid4 "$@"; }

# apart NAME DRAWING MOVES ARGUMENT...: tests that dist answers MOVES, with no message.
apart() {
    name=$1 moves=$3
    printf '%b' "$2" >in
    shift 3
    gives "$name" "$moves\n" dist "$@"
}

# misdrawn NAME DRAWING PATTERN ARGUMENT...: tests that dist refuses the drawing, with a message
# that begins with "in:" and then PATTERN.
misdrawn() {
    name=$1 pattern=$3
    printf '%b' "$2" >in
    shift 3
    refuses "refused: $name" 1 '' "^in:$pattern" dist "$@"
}

# shown DRAWING: prints the drawing on one line, for the name of a test.
shown() { printf %s "$1" | tr '\134' /; }
