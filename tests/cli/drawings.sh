#!/bin/sh
# Drawings of mazes in the forms that people write: those that are read, warned of, and refused.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# drawn NAME DRAWING OPTION...: tests that DRAWING is read as the 4x3 maze of the 'plain' test.
drawn() {
    name=$1
    printf '%b' "$2" >in
    shift 2
    answers "a drawing: $name" '0 # 6 7\n1 # 5 #\n2 3 4 5\n' \
        knight-lookup map --piece wazir --maze in "$@" 0,0
}
drawn 'plain' '.#..\n.#.#\nab.c\n'
drawn 'no last line end' '.X..\n.X.#\n....'
for wall in '*' @ x; do drawn "$wall for walls" ".$wall..\n.$wall.#\n....\n"; done
drawn 'CRLF, a byte-order mark and a Ctrl-Z' '\0357\0273\0277.#..\r\n.#.#\r\n....\r\n\r\n\0032'
drawn 'CR and stray blanks' '\r .#.. \r .#.#\r ....\t\r'
drawn 'blanks between cells' '. # . .\n.\t#  . #\n. . . .\n'
drawn 'commas between cells' '.,#,.,.\n., #, ., #\n.,.,.,.,\n'
drawn 'width and height' '4 3\n.#..\n.#.#\n....\n'
drawn 'height and width' '3 4\n.#..\n.#.#\n....\n'
drawn 'Moving AI' 'type octile\nheight 3\nwidth 4\nmap\n.@GS\n.T.W\n....\n'
drawn 'ones for walls' '0100\n0101\n0000\n' --blocked 1
drawn 'zeros for walls, and a size' '3 4\n1 0 1 1\n1 0 1 0\n1 1 1 1\n' --blocked 0
drawn 'a first row that looks like a size' '1011\n1010\n1111\n' --blocked 0
drawn 'blanks for floors' 'X#  \n # #\n   X\n' --blocked '#'
drawn 'wide characters' '.\0342\0226\0210..\n.\0342\0226\0210\0302\0267#\n....\n' \
    --blocked "$(printf '\342\226\210')#"
drawn '--blocked 12,7 lists two cells' '0,12,1,2\n0,12,0,7\n0,0,0,0\n' --blocked 12,7
drawn '--blocked 12 is two characters if no cell is 12' '0 1 0 0\n0 2 0 2\n0 0 0 0\n' --blocked 12
drawn '--blocked 01 is two characters' '2 0 2 2\n2 1 2 1\n2 2 2 2\n' --blocked 01
drawn 'a list with blanks in --blocked' '0 1 0 0\n0 2 0 2\n0 0 0 0\n' --blocked '1, 2'
drawn 'blanks for holes' '. ..\n. . \n....\n' --blocked ' '
drawn 'a separator is no hole' '0;1;0;0\n0;2;0;2\n0;0;0;0\n' --blocked '1;2'
drawn 'bars for walls' '.|..\n.|.-\n....\n' --blocked '|-'
drawn 'bars for walls, between commas' '.,|,.,.\n.,|,.,-\n.,.,.,.\n' --blocked '|-'
drawn 'commas for floor' ',#.,\n,#,#\n..,.\n' --blocked '#'
drawn 'bars all round' '| 0 | 1 | 0 | 0 |\n| 0 | 1 | 0 | 1 |\n| 0 | 0 | 0 | 0 |\n' --blocked 1
drawn 'digits for walls, and blanks for floor' '4 3\n 1  \n 1 1\nS  E\n' --blocked 1
drawn 'an indent' '  .#..\n  .#.#\n  ....\n' --blocked '#'
drawn 'an indent of tabs' '\t.\t#\t.\t.\n\t.\t#\t.\t#\n\t.\t.\t.\t.\n'
drawn 'a size with more numbers' '3 4 9\n0 1 0 0\n0 1 0 1\n0 0 0 0\n' --blocked 1
drawn 'small letters in a Moving AI map' 'type octile\nheight 3\nwidth 4\nmap\n.ogs\n.t.w\nE...\n'
drawn "NumPy's print" '[[0. 1. 0.\n  0.]\n [0. 1. 0.\n  1.]\n [0. 0. 0.\n  0.]]\n' --blocked 1
drawn "NumPy's booleans" \
    '[[False  True False False]\n [False  True False  True]\n [False False False False]]\n' \
    --blocked True
drawn 'a list of strings' '[" #  ", " # #", "    "]' --blocked '#'
drawn 'strings a line each' '".#..",\n".#.#",\n"...."\n'
drawn 'braces' '{{0,1,0,0},\n {0,1,0,1},\n {0,0,0,0}};\n' --blocked 1
printf '# walls\r\n1 1\r\n\r\n3,1\r\n' >holes
drawn 'holes added by --holes and --hole' '....\n....\n....\n' --holes holes --hole 1,0 --hole 1,1
printf '.#..\n.#.#\n....\n' | helper gzip >in
answers 'a drawing: gzip' '7\n' knight-lookup dist --piece wazir --maze in 0,0 3,0

# apart NAME DRAWING MOVES ARGUMENT...: tests that the wazir takes MOVES between the two squares
# that end the arguments.
apart() {
    name=$1 moves=$3
    printf '%b' "$2" >in
    shift 3
    answers "a drawing: $name" "$moves\n" knight-lookup dist --piece wazir --maze in "$@"
}
apart 'one row that is like a size' '2 1\n' 0 --blocked 2 1,0 1,0
apart 'bars for walls, with one at the end' '.|.|\n.|.|\n' -1 --blocked '|' 0,0 2,0
apart 'a list of holes' '0,0,0\n1,2,0\n0,0,0\n' 6 --blocked 1,2 0,0 0,2
for mark in ';' '|' '\0302\0240'; do
    apart "cells between $(printf %s "$mark" | od -An -tx1)" \
        "0${mark}0${mark}0\n1${mark}1${mark}0\n0${mark}0${mark}0\n" 6 --blocked 1 0,0 0,2
done
apart 'quotes' '"S","#","E"\n".",".","."\n' 4 --blocked '#' S E
apart 'a last row of blanks' 'S#E\n # \n   \n' 6 --blocked '#' S E
apart 'a first row of blanks' '     \nA ##B\n  ## \n' 6 --blocked '#' A B
apart 'a row of blanks, and no other blank' 'S#E\n   \n' 4 --blocked '#' S E
apart 'a stray line of blanks' 'S#E\n.#.\n   \n' -1 --blocked '#' S E
apart 'a short line of blanks' 'S#E\n # \n \n' -1 --blocked '#' S E
apart 'blanks for floor, and no two cells that touch' 'S   #\n  # E\n' 5 --blocked '#' S E
apart 'a size, and a row of blanks' '3 3\nS#E\n # \n   \n' 6 --blocked '#' S E
apart 'a size, a start and a goal' '3 3\n1 1\n1 3\n.#.\n.#.\n...\n' 6 0,0 2,0
apart 'a size, a start and a goal, with --blocked' '3 3\n1 1\n1 3\n.#.\n.#.\n...\n' 6 \
    --blocked '#' 0,0 2,0
apart 'a size as wide as the rows' '2 2\n0 0\n1 0\n' 2 --blocked 1 0,0 1,1
apart 'a first row that is no size' '2 2\n1 0\n' 2 --blocked 1 0,0 1,1
apart 'brackets' '[[0, 1, 0],\n [0, 1, 0],\n [0, 0, 0]]\n' 6 --blocked 1 0,0 2,0
apart 'long cells' '0 -1 0\n0 10 0\n0 0 0\n' 6 --blocked -1,10 0,0 2,0
apart 'a stray blank' '#####\n#P .# \n#####\n' 2 --blocked '#' P 3,1
apart 'numbers as long as a row' '2,4\n480\n5000\n.ee.\n.@@.\n' 5 0,1 3,1
apart 'numbers as long as a row, with --blocked' '2,4\n480\n5000\n.ee.\n.@@.\n' 5 \
    --blocked @ 0,1 3,1
apart 'E in a Moving AI map' 'type octile\nheight 1\nwidth 3\nmap\n.E.\n' 2 0,0 2,0
white='\0342\0227\0273\0357\0270\0217' black='\0342\0227\0274\0357\0270\0217'
apart 'emoji' "$white$black$white\n$white$white$white\n" 4 \
    --blocked "$(printf '%b' "$black")" 0,0 2,0
apart 'one cell a row, between blanks' 'S \n #\nE \n' 2 --blocked '#' S E
apart 'letters that are no header' 'S,o,o\n0,1,0\n' 3 --blocked 1 S 2,1
apart 'a hole in a row of letters' 'S,X,E\n0,0,0\n' 4 --blocked X S E
apart 'a single W is floor, with no warning' 'SWE\n...\n' 2 S E

# doubted NAME DRAWING MOVES PATTERN ARGUMENT...: tests that the wazir takes MOVES, and that a
# warning about the drawing matches PATTERN.
doubted() {
    name=$1 moves=$3 pattern=$4
    printf '%b' "$2" >in
    shift 4
    refuses "a warning: $name" 0 "$moves\n" "^in:$pattern" \
        knight-lookup dist --piece wazir --maze in "$@"
}
doubted 'nothing blocked' 'S#E\n...\n' 2 "1: warning: no cell is '1'" --blocked 1 S E
doubted 'a Moving AI map that is not octile' \
    '\ntype hex\nheight 1\nwidth 3\nmap\n...\n' 2 "2: warning: .*'hex'" 0,0 2,0

# misdrawn NAME DRAWING PATTERN OPTION...: tests that DRAWING is refused with the message PATTERN.
misdrawn() {
    name=$1 pattern=$3
    printf '%b' "$2" >in
    shift 3
    refuses "a bad drawing: $name" 1 '' "^in:$pattern" knight-lookup map --maze in "$@" 0,0
}
misdrawn 'a short row' '...\n..\n' '2:3: .*shorter'
misdrawn 'a long row' '. .\n. . .\n' '2:5: .*longer'
misdrawn 'an empty row' '..\n\n..\n' '2:1: .*no cells'
misdrawn 'a title' 'Level one\n0,1,0\n0,0,0\n' '1:1: .*title' --blocked 1
misdrawn 'an unknown character' '...\n.?.\n' "2:2: '[?]'.*--blocked"
misdrawn 'digits' '010\n000\n' "1:1: '0'.*--blocked"
misdrawn 'a letter that Moving AI lacks' 'type octile\nheight 1\nwidth 2\nmap\n.K\n' "5:2: 'K'"
misdrawn 'a wrong size' '3\n...\n...\n' '1:1: .*3x3.*3x2'
misdrawn 'a wrong height' 'type octile\nheight 2\nwidth 1\nmap\n..\n' '2:1: .*1x2.*2x1'
misdrawn 'no map line' 'type octile\nheight 1\nwidth 1\n.\n' '4:1: .*Moving AI'
misdrawn 'no width' 'type octile\nheight 1\nmap\n.\n' '3:1: .*Moving AI'
misdrawn 'a side of 0' 'type octile\nheight 0\nwidth 1\nmap\n' '2:1: .*1 to 4096'
misdrawn 'an empty cell' '.,,.\n' '1:3: .*empty'
misdrawn 'an empty cell between tabs' 'S\t\tE\n#\t\t#\n' '1:3: .*empty'
misdrawn 'an empty first cell between tabs' '\t"#"\t\n"S"\t"."\t"."\n' '1:1: .*empty' --blocked '#'
misdrawn 'two separators' '0;0;0\n1,1,0\n' "2:1: '1,1,0' is no cell" --blocked 1
misdrawn 'a mistyped separator' '0;0;0\n1:1;0\n' "2:1: '1:1' is no cell" --blocked 1
misdrawn 'numbers below the rows' '3 3\n010\n010\n010\n0 0\n' '5:1: .*numbers' --blocked 1
misdrawn 'numbers below a maze of blanks' 'S#E\n # \n0 0\n' '3:1: .*numbers' --blocked '#'
misdrawn 'a start above the rows, and no size' '0 0\n...\n...\n' '1:1: .*nor their size, 3x2'
misdrawn 'a short first row of numbers' '0 0 0\n0 1 0 0\n0 0 0 0\n' '1:1: .*neither' --blocked 1
misdrawn 'a tab among blanks' 'S# E\n\t#  \n' '2:1: .*control' --blocked '#'
misdrawn "R's row names" '"V1" "V2"\n"1" 0 1\n' '2:7: .*row names' --blocked 1
misdrawn "pandas' header and index" ',0,1,2\n0,0,1,0\n1,0,0,0\n' '1:1: .*header' --blocked 1
misdrawn "NumPy's dots for rows left out" '[[0 0]\n ...\n [0 0]]\n' '2:2: .*shortened' \
    --blocked 1
misdrawn 'text between rows' '[[0 0]\n and\n [0 0]]\n' "2:2: 'and' is not within" --blocked 1
misdrawn 'an empty row in brackets' '[[], [0]]' '1:3: .*no cells' --blocked 1
numbered=$(awk 'BEGIN { for (i = 1; i <= 16400; i++) printf "%d%s", i, i % 100 ? "," : "\n" }')
misdrawn 'too many different cells' "$numbered" '164:505: .*16384' --blocked 1
misdrawn 'no rows' '\n' '.*no rows'
misdrawn 'too wide' "$(repeat 4097 .)" '1:4097: .*4096'
misdrawn 'too high' "$(repeat 4097 '.\n')" '4097:1: .*4096'

# knight-gen takes --blocked too. The table alone must give the map of the 'plain' test.
printf '0100\n0101\n0000\n' >ones.txt
printf '1011\n1010\n1111\n' >zeros.txt
knight-gen --quiet --piece wazir --maze ones.txt --blocked 1 -o ones.ktb
knight-gen --quiet --piece wazir --maze zeros.txt --blocked 0 -o zeros.ktb
for walls in ones zeros; do
    gives "knight-gen --blocked, with $walls for walls" '0 # 6 7\n1 # 5 #\n2 3 4 5\n' \
        knight-lookup map --tables $walls.ktb 0,0
done
refuses 'knight-gen asks for --blocked in a drawing of digits' 1 '' "^ones.txt:1:1: .*--blocked" \
    knight-gen --maze ones.txt -o unasked.ktb
