#!/bin/sh
# Levels as editors save them: lists of tiles, blanks for floor, and what programs put around rows.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

dist() { knight-lookup dist --maze in --piece grid4 "$@"; }

# level NAME DRAWING MOVES ARGUMENT...: tests that dist answers MOVES, with no warning.
level() {
    name=$1 moves=$3
    printf '%b' "$2" >in
    shift 3
    answers "$name" "$moves\n" dist "$@"
}

# warned NAME DRAWING MOVES PATTERN ARGUMENT...: tests that dist answers MOVES, with a warning.
warned() {
    name=$1 moves=$3 pattern=$4
    printf '%b' "$2" >in
    shift 4
    refuses "a warning: $name" 0 "$moves\n" "$pattern" dist "$@"
}

# refused NAME DRAWING STATUS PATTERN ARGUMENT...: tests that dist refuses the drawing or the list.
refused() {
    name=$1 code=$3 pattern=$4
    printf '%b' "$2" >in
    shift 4
    refuses "refused: $name" "$code" '' "$pattern" dist "$@"
}

# ---- Lists of cells ----

level 'a range' '13,60,13\n13,4,13\n' 4 --blocked 54-83 0,0 2,0
level 'the ends of a range' '53,54,84\n9,83,9\n9,9,9\n' 6 --blocked 54-83 0,0 2,0
level 'a range among others' '0,1,0\n0,60,0\n0,-1,0\n0,0,0\n' 8 --blocked 1,54-83,-1 0,0 2,0
level 'a range of digits' '-1,1,-1\n-1,2,-1\n-1,1,-1\n' -1 --blocked 1-3 0,0 2,0
level 'a range in packed rows' '020\n040\n' 4 --blocked 1-3 0,0 2,0
level 'a range of walls around blanks' 'S2E\n 2 \n   \n' 6 --blocked 1-3 S E
level 'a negative range' '0,-3,0\n0,-1,0\n' 4 --blocked -5--2 0,0 2,0
level 'a very wide range' '0,77,0\n0,0,0\n' 4 --blocked 1-999999999999999999 0,0 2,0
level 'the open cells' '-1,1,-1\n-1,2,-1\n-1,1,-1\n' -1 --open -1 0,0 2,0
level 'the open cells, between blanks' '13 60 14\n13 13 13\n' 4 --open 13-14 0,0 2,0
level 'open blanks, and bars for walls' '|S|E|\n|   |\n' 4 --open ' SE' S E
level 'a blank within a set' 'S#E\n. .\n' 4 --open 'S .E' S E
level 'a blank between numbers only joins them' 'S1E\n 2 \n   \n' 6 --blocked '1 2' S E
level 'a blank after a comma only joins' 'S#E\n X \n   \n' 6 --blocked '#, X' S E
level 'a comma in a list is no separated cell' 'S;#;E\n.;,;.\n' 4 --blocked '#,X' S E
level 'digits, where no cell is past 9' '0,1,0\n0,2,0\n0,9,0\n' 6 --blocked 12 0,0 2,0
level 'a number, where a cell is past 9' '0,12,0\n0,1,10\n' 4 --blocked 12 0,0 2,0
level 'a minus that is a cell' 'S-E\n.+.\n...\n' 6 --blocked '+-|' S E
level 'a minus that is a cell, after a digit' 'S-E\n.1.\n...\n' 6 --blocked 1- S E
level 'a number with a point' '0,1,0\n0,0,0\n' 4 --blocked 1.0 0,0 2,0
level 'a flipped tile' '0,2147483649,0\n0,0,0\n' 4 --blocked 1 0,0 2,0
level 'a flipped tile, signed' '0,-2147483647,0\n0,0,0\n' 4 --blocked 1 0,0 2,0
level 'the least and the greatest flips' '9,268435456,9\n9,4294967295,9\n9,-268435456,9\n9,9,9\n' \
    8 --blocked 0,268435455 0,0 2,0
level 'a flipped tile by its whole number' '1,2147483649,1\n1,1,1\n' 4 --blocked 2147483649 0,0 2,0
level 'all four flips' '0,-268435455,0\n0,0,0\n' 4 --blocked 1 0,0 2,0
level 'a small negative number is no flipped tile' '0,-2,0\n9,9,9\n' 2 --blocked 9,268435454 0,0 2,0
level 'several numbers are tiles' '-1,1,-1\n-1,5,-1\n-1,-1,-1\n' 2 --blocked 5,12,48 0,0 2,0
level 'several open tiles' '0,1,0\n0,5,0\n0,0,0\n' 6 --open 0,13,14 0,0 2,0
level 'several tiles, in one column' '0\n1\n0\n5\n' 2 --blocked 5,12 0,0 0,2
level 'several numbers are digits in packed rows' '010\n030\n000\n' 6 --blocked 12,3 0,0 2,0
level 'a fraction by its value' '0,0.50,0\n0,1,0\n0,0,0\n' 6 --blocked 1,0.5 0,0 2,0
level 'fractions in other spellings' '0;0,5;0\n0;-2.5e-01;0\n0;0.75;0\n' 6 --cells semicolons \
    --blocked .5,-0.25 0,0 2,0
level 'names with hyphens' 'dirt,wall-n,dirt\ndirt,dirt-2,dirt\n' 4 --blocked wall-n 0,0 2,0
level 'names with accents' 'sol,m\0303\0273r,sol\nsol,sol,sol\n' 4 --blocked "$(printf 'm\303\273r')" 0,0 2,0
level 'empty tiles above names' '-1,-1,-1\nfloor,wall,floor\nfloor,wall,floor\n' 4 --blocked wall 0,1 2,1
level 'tile numbers above names' '7,7,7\nfloor,wall,floor\n' 4 --blocked wall 0,1 2,1
level 'negative numbers above characters' '-1 -1 -1\n. # .\n' 4 --blocked '#' 0,1 2,1
level 'a minus after a digit that is no cell' 'S1E\n...\n' 4 --blocked 1- S E
level 'bars for walls, in a first row like 0|1' 'S|-\n|  \n |+\n' 1 --blocked '+-|' 1,1 2,1
level 'a letter for walls, as a goal' 'S.TT\n' 1 --closest --blocked T S T
warned 'a list in brackets' '13,60,13\n13,55,13\n13,54,13\n13,13,13\n' 2 "no cell is '\\[54'" \
    --blocked '[54, 55, 60]' 0,0 2,0
said "no cell is '60]'" && ! said "no cell is '55'"
verdict 'each item that is no number is named'
warned 'a mistyped name' 'a,wall,a\na,water,a\n' 4 "no cell is 'wtr'" --blocked wall,wtr 0,0 2,0
warned 'no flip past 32 bits' '0,4294967297,0\n' 2 'no cell is' --blocked 1 0,0 2,0
warned '-1 is not cut' '13,1,13\n13,1,13\n' 2 "no cell is '-1'" --blocked -1 0,0 2,0
warned '48 is not cut' '13,4,13\n13,4,13\n' 2 "no cell is '48'" --blocked 48 0,0 2,0
warned 'a flipped tile is past 9' '0,4,-2147483647\n' 2 'no cell is' --blocked 48 0,0 2,0
warned 'a range with dots is not cut' '13,4,13\n' 2 'no cell is' --blocked 54..83 0,0 2,0
warned 'a second list' 'S#E\n.T.\n...\n' 2 "write --blocked '#,T'" --blocked '#' --blocked T S E
for list in 83-54 54- 1-2-3 1,7-5 1-9999999999999999999; do
    refused "the range $list" '0,60\n' 2 'is no range' --blocked $list 0,0 0,0
done
refused 'an empty list' '0,1\n' 2 'needs at least one cell' --open '' 0,0 0,0
refused 'both lists' '0,1\n' 2 'does not go with' --blocked 1 --open 0 0,0 0,0
refuses 'a list with no drawing' 2 '' 'open goes with --maze' knight-lookup dist --open 0 a1 h8

# ---- Blanks for floor ----

level 'blanks around one column' '  S  \n  #  \n  E  \n' 4 --blocked '#' S E
level 'Sokoban' '####\n#@ ###\n# $ .#\n######\n' 4 --blocked '#' @ .
level 'Sokoban, by its floor' '  ###\n###@#\n#. $#\n####\n' 3 --open ' @$.' @ .
level 'a short row is filled if the blank is listed' 'S#.E\n .\n' 2 --open ' .SE' S 1,1
level 'a short row is filled' 'S#E\n #\n   \n' 6 --blocked '#' S E
level 'a row stripped to nothing' 'S #\n\n# E\n #\n' 4 --blocked '#' S E
level 'lines of blanks past the size' '2 3\nS#E\n   \n   \n' 4 --blocked '#' S E
for drawing in 'My maze\nS#G\n.#.\n.#.\n' 'S#G\n.#.\n.#.\nS = start\n' '  Maze\nS#G\n.#.\n'; do
    refused "a title, $(printf %s "$drawing" | tr '\134' /)" "$drawing" 1 'than the first.*title' --blocked '#' 0,1 2,1
done
refused 'a count above the size' '1\n2 3\nA.B\n...\n' 1 'remove line 1' A B
refused 'a short row, and no blank' 'S#E\n#\n' 1 '^in:2:2: .*shorter' --blocked '#' S E
refused 'a short row, indented as all are' '  S.E\n  .#\n' 1 'shorter' --blocked '#' S E
refused 'a short row, and blanks for holes' 'S. E\n..\n' 1 'shorter' --blocked ' ' S E
refused 'a short row of tiles' '0 11 0\n0 0\n0 1 0\n' 1 '^in:' --blocked 1 0,0 0,0

# ---- Lines that may be no rows ----

level 'one column of tiles, with commas' '13,\n60,\n4,\n' -1 --blocked 60 0,0 0,2
level 'two letters are no header' 'S,E\n0,1\n' 1 --blocked 1 S E
level 'a row of letters alone is no header' 'S,a,E\n' 2 --open SaE S E
level 'the last byte as a cell' 'S\0377E\n...\n' 4 --open SE. S E

# ---- What programs write around the rows ----

for drawing in '0,1,0\r\r\n0,0,0\r\r\n' '2 3\n\n0 1 0\n\n0 0 0\n' 'sep=;\r\n0;1;0\r\n0;0;0\r\n' \
    '0,1,0\n  \n0,0,0\n' '"sep=,"\n0,1,0\n0,0,0\n' '0,1,0\n0,0,0\n,,\n' \
    '0;1;0\n0;0;0\n"";"";""\r\n;;' \
    '[["0","1"," "],\n ["0"," ","0"]]\n' "[[' ' '1' ' ']\n [' ' ' ' ' ']]\n" \
    'array([[0, 1, 0],\n       [0, 0, 0]], dtype=int8)\n' 'maze = [[0, 1, 0],\n [0, 0, 0]]\n' \
    'grid = np.array([\n  [0, 1, 0],\n  [0, 0, 0],\n])\n' 'int m[2][3] = {{0,1,0},{0,0,0}};\n' \
    'const rows = [\n  "010",\n  "000"\n];\n'; do
    level "rows within $(printf %s "$drawing" | tr '\134' /)" "$drawing" 4 --blocked 1 0,0 2,0
done
level 'a last row of commas for floor' 'S#E\n,,,\n' 4 --blocked '#' S E
level 'a last row of quoted blanks' '"S","#","E"\n" "," "," "\n' 4 --blocked '#' S E
level 'a last row of commas between semicolons' 'S;#;E\n,;,;,\n' 4 --blocked '#' S E
level 'apostrophes for floor in brackets' "[S;#;E]\n[';';']\n" 4 --blocked '#' S E
refused 'code that is cut short' 'm = [[0, 1],\n [0, 0],\n [1, 1\n' 1 '^in:' --blocked 1 0,0 0,0
for drawing in '[[0 0 0 ... 0 0 0]\n [0 1 0 ... 0 0 0]]\n' 'array([[0, ..., 0],\n [0, ..., 0]])' \
    '   0  1  ...  8  9\n0  0  1  ...  0  0\n' '    0\n0   1\n.. ..\n\n[99 rows x 1 columns]\n'; do
    refused "a shortened print, $(printf %s "$drawing" | tr '\134' /)" "$drawing" 1 'shortened' \
        --blocked 1 0,0 2,0
done
level 'three dots of floor' '1 ... 1\n1S###E1\n' 6 --blocked '1#' S E

# ---- Names of squares ----

level 'digits name squares' '#0.1#\n' 2 --blocked '#' 0 1
level 'a character names all its squares' '$  @ $\n' 2 --open ' @$' @ '$'
refused 'a hole has no name' 'S#.\n' 2 "the goal '#' stands on no open square" S '#'
refused 'a goal that the drawing lacks' 'S#.\n' 2 "'@' stands on no open square of the drawing; write" S @
refused 'a start that stands twice' '..E\n' 2 'exactly once' . E

printf '#######\n#@ S;.#\n#E$ =.#\n#E#####\n' >in
knight-gen --quiet --maze in --open ' @$.;=SE' --piece grid4 -o level.ktb 2>err
for query in 'S E 3' '@ . 4' '$ ; 3' '= @ 4'; do
    # shellcheck disable=SC2086 # The query is three words.
    set -- $query
    answers "names in a drawing: $1 $2" "$3\n" dist --blocked '#' "$1" "$2"
    gives "names in a table: $1 $2" "$3\n" knight-lookup dist --tables level.ktb "$1" "$2"
done
gives 'info shows only the letters' 'drawing S=3,1\n' \
    filtered "sed -n 's/^made from:* *//p'" knight-lookup info --tables level.ktb

# note_is NAME DRAWING NOTE: tests that the table of DRAWING holds NOTE, up to its final NUL.
note_is() {
    printf '%b' "$2" >in
    knight-gen --quiet --maze in --blocked '#' --piece grid4 -o note.ktb 2>err &&
        tail -c +49 note.ktb | tr '\0' '\n' | head -n 1 >out && printed "$3\n"
    verdict "the note: $1"
}
note_is 'no floor of dots' 'S..\n.#E\n' 'drawing E=2,1 S=0,0'
note_is 'other names follow the letters' '0010\nEE#2\n' 'drawing E=0,1;1,1 1=2,0 2=3,1'
note_is 'dots among blanks are no floor' '#@ ..#\n' 'drawing .=3,0;4,0 @=1,0'
printf 'SXXE\nE...\n' >in
knight-gen --quiet --maze in --piece grid4 -o note.ktb 2>err && ! grep -q 'X=' note.ktb
verdict 'a table does not name its walls'
note_is 'no second floor' "S#$(repeat 300 .,.)\n" 'drawing S=0,0'
refuses 'a table does not name its floor' 2 '' 'floor' knight-lookup dist --tables note.ktb S .

# ---- The command line ----

refuses 'a square after --hole is a second goal' 0 '1\n' "'c2' is read as a goal" \
    knight-lookup dist a1 h8 --hole b3 c2
refuses 'a square after --hole is a second start' 0 '0 # 0\n' "'c1' is read as a start" \
    knight-lookup map --board 3x1 a1 --hole b1 c1
gives 'the only goal may follow --hole' '1\n' knight-lookup dist a1 --hole b3 c2
refuses 'knight-gen names --maze' 2 '' 'knight-gen --maze level.map' knight-gen level.map
{ repeat 30000 '1,2\n' && echo 2,1 && repeat 30000 '1,2\n'; } >holes
gives 'repeated holes' '-1\n' knight-lookup dist --holes holes 0,0 1,0
