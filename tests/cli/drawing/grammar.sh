#!/bin/sh
# The grammar of drawings, step by step. Lists of cells, which are step 7, are in lists.sh.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

# drawn NAME DRAWING OPTION...: tests that DRAWING is read as the 4x3 maze of the 'plain' test.
drawn() {
    name=$1
    printf '%b' "$2" >in
    shift 2
    gives "$name" '0 # 6 7\n1 # 5 #\n2 3 4 5\n' knight-lookup map --piece wazir --maze in "$@" 0,0
}

# ---- 1. Text ----

drawn 'plain' '.#..\n.#.#\nab..\n'
drawn 'no last line end' '.#..\n.#.#\n....'
drawn 'CRLF, a byte-order mark and a Ctrl-Z' '\0357\0273\0277.#..\r\n.#.#\r\n....\r\n\r\n\0032'
drawn 'CR alone' '\r.#..\r.#.#\r....\r\r'
drawn 'CR CR LF' '.#..\r\r\n.#.#\r\r\n....\r\r\n'
drawn 'a sep= line' 'sep=;\r\n.;#;.;.\r\n.;#;.;#\r\n.;.;.;.\r\n'
drawn 'a quoted sep= line' '"sep=,"\n.,#,.,.\n.,#,.,#\n.,.,.,.\n'
drawn 'an empty line and then a line of blanks, below' '.#..\n.#.#\n....\n\n \n'
printf '.#..\n.#.#\n....\n' | helper gzip >in
gives 'gzip' '7\n' dist 0,0 3,0
misdrawn 'two levels' '0,1,0\n0,1,0\n\n0,0,0\n0,0,0\n' '3:1: an empty line' --blocked 1 0,0 2,0
misdrawn 'an empty line, with CR alone' '..\r\r..\r' '2:1: an empty line' 0,0 1,0
misdrawn 'no rows' '\n' '1:1: .*no rows' 0,0 0,0
misdrawn 'an empty file' '' '1:1: .*no rows' 0,0 0,0

for image in '\0211PNG\r\n\0032\n' 'GIF89a\0002\0000\0002\0000' '\0377\0330\0377\0340\0000\0020' \
    'BM\0106\0001\0000\0000' 'P1 3 2\n0 1 0\n0 0 0\n' 'P6\n2 2\n255\nabcd'; do
    misdrawn "the image $(shown "$image")" "$image" '1:1: this is an image.*savetxt' 0,0 1,0
done
for xml in '<?xml version="1.0"?>\n<map>' '\0357\0273\0277<map version="1.10">\n'; do
    misdrawn "$(shown "$xml")" "$xml" '1:1: this is XML.*Tiled.*CSV' 0,0 1,0
done
for json in '{\r\n\t"height": 2\r\n}' \
    '[[{"wall": true}, {"wall": false}], [{"wall": false}, {"wall": false}]]'; do
    misdrawn "$(shown "$json")" "$json" '1:1: this is JSON.*CSV' --blocked true 1,0 0,1
done
apart 'a drawing that begins as an image does' 'BM\n.#\n' 1 0,0 1,0

# ---- 2. A Moving AI map ----

drawn 'Moving AI' 'type octile\nheight 3\nwidth 4\nmap\n.@GS\n.T.W\n....\n'
drawn 'Moving AI, in small letters' 'type octile\nwidth 4\nheight 3\nmap\n.ogs \n.t.w\nE...\n \n'
drawn 'Moving AI, with water for floor' 'height 3\nwidth 4\nmap\n.@WW\n.T.O\n....\n' --blocked @OT
apart 'Moving AI with no type' 'height 2\nwidth 3\nmap\n.@.\n.@.\n' -1 0,0 2,0
misdrawn 'a map of hexagons' '\ntype hex\nheight 1\nwidth 3\nmap\n...\n' "2:1: 'type hex'.*octile" 0,0 2,0
misdrawn 'unknown terrain' 'height 1\nwidth 2\nmap\n.K\n' "4:2: 'K'.*--blocked" 0,0 0,0
misdrawn 'a wrong width' 'height 2\nwidth 1\nmap\n..\n' '4:1: .*2 cells.*width is 1' 0,0 0,0
misdrawn 'a wrong height' 'height 2\nwidth 1\nmap\n.\n' '1:1: .*is 2.*1 row$' 0,0 0,0
misdrawn 'no map line' 'type octile\nheight 1\nwidth 1\n.\n' '4:1: .*Moving AI' 0,0 0,0
misdrawn 'only a header' 'height 1\nwidth 1\n' '2:8: .*Moving AI' 0,0 0,0
misdrawn 'no width' 'type octile\nheight 1\nmap\n.\n' '3:1: .*Moving AI' 0,0 0,0
misdrawn 'a side of 0' 'height 0\nwidth 1\nmap\n' "1:1: 'height 0'.*1 to 4096" 0,0 0,0
misdrawn 'a side of 4097' 'height 4097\nwidth 1\nmap\n' "1:1: 'height 4097'.*1 to 4096" 0,0 0,0

# ---- 3. A judge's numbers ----

drawn 'width and height' '4 3\n.#..\n.#.#\n....\n'
drawn 'height and width' '3 4\n\n.#..\n.#.#\n....\n'
drawn 'a size with more numbers' '3 4 9\n0 1 0 0\n0 1 0 1\n0 0 0 0\n' --blocked 1
drawn 'four lines above' '3\n4\n1 1\n-2 12\n.#..\n.#.#\n....\n'
drawn 'four lines below' '3 4\n.#..\n.#.#\n....\n2\n\n1 1\n2 2\n3 3\n'
drawn 'a first row of digits' '1011\n1010\n1111\n' --blocked 0
apart 'a count above the size' '1\n3 2\n0 1 0\n0 0 0\n' 4 --blocked 1 0,0 2,0
apart 'a start below the rows' '2 3\n0 1 0\n0 0 0\n1 1\n' 4 --blocked 1 0,0 2,0
apart 'a start and a goal that fit the size' '2 3\n1 1\n2 3\n0 1 0\n0 0 0\n' 4 --blocked 1 0,0 2,0
apart 'numbers as long as a row' '2,4\n480\n5000\n....\n.@@.\n' 5 --blocked @ 0,1 3,1
apart 'a size in a spreadsheet' '3,2,\n,M,\n,,G\n' 4 --blocked M 0,0 2,0
apart 'a size as wide as the rows' '2 2\n0 0\n1 0\n' 2 --blocked 1 0,0 1,1
apart 'a first row of two numbers that are no size' '2 2\n1 0\n' 2 --blocked 1 0,0 1,1
apart 'a later row that holds the size' '0,0\n2,0\n0,1\n0,0\n' 4 --blocked 1 0,0 1,3
apart 'a row between commas that holds the size' '3,2,0\n0,1,0\n0,0,0\n' 4 --blocked 1 0,0 2,2
misdrawn 'a row or a size' '3 2 1\n0 1 0\n0 0 0\n' '1:1: .*or the first row' --blocked 1 0,0 2,0
misdrawn 'five lines above' '1\n1\n1\n1\n3 2\n...\n...\n' '1:1: ' 0,0 2,0
apart 'a map and its agents' '2 3\n. @ .\n. @ .\n4\n0 0 0 2\n1 0 1 2\n0 0 1 0\n1 2 0 2\n' -1 \
    --blocked @ 0,0 2,0
drawn 'agents with as many numbers as a row has cells' '3 4\n. # . .\n. # . #\n. . . .\n1\n0 0 0 2\n'
apart 'a long line below' '2 2\n.#\n..\n1 2 3 4 5 6 7 8 9 10\n' 2 0,0 1,1
drawn 'more lines below than a board has rows' "3 4\n0100\n0101\n0000\n$(repeat 9000 '1 2\n')" --blocked 1
apart 'a size like a row, above a start' '3 3 2\n0 0\n0 1 0\n0 1 0\n0 0 0\n' 6 --blocked 1 0,0 2,0
apart 'one square' '1\nK\n' 0 K 0,0
apart 'one square, with both sides' '1 1\n0\n' 0 --blocked 1 0,0 0,0
apart 'a first row like the size of one square' '1 1\n..#\n' 1 --blocked '1#' 1,0 1,1
misdrawn 'a digit below rows with no size' '1 0 1\n0 1 0\n0\n' '3:1: ' --blocked 1 0,0 0,0
misdrawn 'a digit above rows with no size' '1 1\n5\n0 1 0\n' '[0-9]' --blocked 1 0,0 0,0
for drawing in '1 0 2\n0 1 0\n0 0\n' '1,0,2\n0,1,0\n0,0\n' '1 0 2 0 0\n0 1 0 0 0\n0 0\n1 4\n' \
    '1 0 4\n0 1 0\n0 0 1 2\n'; do
    misdrawn "numbers below a maze with no size, in $(shown "$drawing")" "$drawing" \
        '1:1: .*or the first row' --blocked 1 0,0 0,0
done
drawn 'two lines of three numbers above' '3 4 9\n0 0 7\n0 1 0 0\n0 1 0 1\n0 0 0 0\n' --blocked 1
apart 'an empty line between lines of three numbers' '4 1 9\n\n0 0 7\n0,1,0,0\n' -1 --blocked 1 0,0 2,0
apart 'more numbers above than cells' '2 2\n0 0\n1 1\n0 1\n0 0\n' 2 --blocked 1 0,0 1,1
misdrawn 'text below' '2 3\n...\n...\n1\nend\n' '1:1: ' 0,0 2,0
misdrawn 'a second maze of numbers below' '2 3\n0 1 0\n0 0 0\n2 3\n0 0 0\n0 1 0\n' '2:1: .*first row' --blocked 1 0,0 2,0
misdrawn 'wide rows below pairs that fit a size' "2 2\n0 0\n3 3\n$(repeat 4 '0 0 0 0 1 0 0 0 0\n')" '4:1: ' \
    --blocked 1 0,0 1,0
misdrawn 'one row too many' '4 2\n0 1 0 0\n0 0 0 0\n0 0 0 0\n' '2:1: .*first row' --blocked 1 0,0 2,0
misdrawn 'a row too many' '4 2\n0,1,0,0\n0,0,0,0\n0,0,0,0\n' '1:1: ' --blocked 1 0,0 2,0
misdrawn 'a wrong size' '3\n...\n...\n' "2:1: .*'3'" --open . 0,0 2,0
misdrawn 'a wrong size, as wide as a row' '4 3\nS#E\n # \n' '1:1: .*only numbers' --blocked '#' S E

# ---- 4. Rows as a program prints them ----

drawn "NumPy's print" '[[0. 1. 0.\n  0.]\n [0. 1. 0.\n  1.]\n [0. 0. 0.\n  0.]]\n' --blocked 1
drawn "NumPy's booleans" \
    '[[False  True False False]\n [False  True False  True]\n [False False False False]]\n' \
    --blocked True
drawn 'a list of strings' '[" #  ", " # #", "    "]'
drawn 'strings a line each' '".#..",\n".#.#",\n"...."\n'
drawn 'brackets in strings' "['.[..', '.].)', '....']" --blocked '[])'
drawn 'braces' '{{0,1,0,0},\n {0,1,0,1},\n {0,0,0,0,}};\n' --blocked 1
apart 'a comma after the last cell of a row' '[[0, 1, 0,],\n [0, 0, 0,],]\n' 4 --blocked 1 0,0 2,0
# shellcheck disable=SC2016 # The drawing is PHP.
apart 'a name with a dollar' '$m = [[0,1],\n[0,0]];\n' 2 --blocked 1 0,0 1,1
for drawing in '[["0","1"," "],\n ["0"," ","0"]]\n' "[[' ' '1' ' ']\n [' ' ' ' ' ']]\n" \
    'array([[0, 1, 0],\n       [0, 0, 0]], dtype=int8)\n' '[0, 1, 0]\n[0, 0, 0]\n' \
    'grid = np.array([\n  [0, 1, 0],\n  [0, 0, 0],\n])\n' 'int m[2][3] = {{0,1,0},{0,0,0}};\n' \
    'const rows = [\n  "010",\n  "000"\n];\n' '((0, 1, 0), (0, 0, 0))'; do
    apart "rows within $(shown "$drawing")" "$drawing" 4 --blocked 1 0,0 2,0
done
# zeros SIDE A_LINE GAP: prints a square list of lists, with A_LINE numbers on each line.
zeros() {
    awk -v side="$1" -v a_line="$2" -v gap="$3" 'BEGIN {
        for (y = 1; y <= side; y++)
            for (x = 1; x <= side; x++)
                printf "%s0%s", (x > 1 ? "" : y > 1 ? "[" : "[["),
                    (x < side ? gap (x % a_line ? "" : "\n") : y < side ? "]" gap "\n" : "]]\n")
    }'
}
zeros 91 1 , >in
gives 'JSON with a number a line' '180\n' dist --blocked 1 0,0 90,90
zeros 600 36 ' ' >in
gives "NumPy's print of 600 x 600" '1198\n' dist --blocked 1 0,0 599,599
misdrawn 'too many rows in brackets' "$(repeat 4097 '[0,\n0]\n')" '8193:2: .*4096' --blocked 1 0,0 1,0
misdrawn 'text between rows' '[[0 0]\n and\n [0 0]]\n' "2:2: 'and' is not within" --blocked 1 0,0 1,0
misdrawn 'deeper nesting' '[[[0,1],[0,0]],[[0,0],[0,0]]]' '1:16: .*not within' --blocked 1 0,0 0,1
misdrawn 'code that is cut short' 'm = [[0, 1],\n [0, 0],\n [1, 1\n' '' --blocked 1 0,0 0,0
for drawing in '[[0 0 0 ... 0 0 0]\n [0 1 0 ... 0 0 0]]\n' '[[0 0]\n ...\n [0 1]]\n' \
    '   0  1  ...  8  9\n0  0  1  ...  0  0\n'; do
    misdrawn "$(shown "$drawing")" "$drawing" '.*shortened' --blocked 1 0,0 1,0
done

# ---- 5. The separator ----

for mark in ',' ', ' ';' '\t' '|' ' ' '   ' '\0302\0240'; do
    apart "cells between $(printf %s "$mark" | od -An -tx1)" \
        "0${mark}0${mark}0\n1${mark}1${mark}0\n0${mark}0${mark}0\n" 6 --blocked 1 0,0 0,2
done
drawn 'bars all round' '|   | # |   |   |\n|   | # |   | # |\n|   |   |   |   |\n'
drawn 'bars for walls' '.|..\n.|.-\n....\n' --blocked '|-'
drawn 'bars for walls, between commas' '.,|,.,.\n.,|,.,-\n.,.,.,.\n' --blocked '|-'
drawn 'commas for walls' '.,..\n.,.,\n....\n' --blocked ,
drawn 'wide characters' '.\0342\0226\0210..\n.\0342\0226\0210\0302\0267#\n....\n' \
    --blocked "$(printf '\342\226\210')#"
apart 'a bar that some row lacks' '..#.\n.|..\n....\n' 5 --blocked '#' 0,0 3,0
apart 'quotes' '"S","#","E"\n".",".","."\n' 4 S E
apart 'quotes between blanks' '"S" "#" "E"\n"." "." "."\n' 4 S E
apart 'empty cells' 'S,#,E\n,#,\n,,\n' 6 S E
apart 'empty cells between tabs' 'S\t#\tE\n\t#\t\n\t\t\n' 6 S E
apart 'any text as a cell' 'a,b.c,a\na,a-1,a\n' 4 --blocked b.c 0,0 2,0
apart 'a listed word between blanks' '. wall .\n. . .\n' 4 --blocked wall 0,0 2,0
apart 'a listed word among letters' 'a wall a\na a a\n' 4 --blocked wall 0,0 2,0
apart 'a slip in a row between blanks' '0 1 0 0\n0 S1 0 0\n0 0 0 0\n' 4 --blocked 1 0,0 2,0
white='\0342\0227\0273\0357\0270\0217' black='\0342\0227\0274\0357\0270\0217'
apart 'emoji' "$white$black$white\n$white$white$white\n" 4 \
    --blocked "$(printf '\342\227\274')" 0,0 2,0
misdrawn 'a lost blank' '. . # .\n. .# .\n. . . .\n' '[12]:1: this row.* has' --blocked '#' 0,0 3,0
misdrawn 'a mistyped word' 'open wall\nopen open\n' "1:1: 'wal'" --blocked wal 0,0 1,1
misdrawn 'two separators' '0;0;0\n1,1,0\n0;0;0\n' '1:1: .*no commas, but line 2' --blocked 1 0,0 2,0
misdrawn 'a mistyped separator' '0;0;0\n1:1;0\n' "2:1: '1:1'.*several cells" --blocked 1 0,0 2,0
misdrawn "a table's ruler" '|0|0|0|\n|---|---|---|\n|0|1|0|\n' "2:2: '---'" --blocked 1 0,0 2,0
misdrawn 'a control character' '..\n.\0001\n' '2:2: .*control' 0,0 1,0
numbered=$(awk 'BEGIN { for (i = 1; i <= 16400; i++) printf "%d%s", i, i % 100 ? "," : "\n" }')
misdrawn 'too many different cells' "$numbered" '164:[0-9]+: .*16384' --blocked 1 0,0 1,0

for mark in ',' ';' '\t' ' '; do
    drawn "pandas' labels, between $(printf %s "$mark" | od -An -tx1)" \
        "$(printf '%s' ',0,1,2,3\n0,0,1,0,0\n1,0,1,0,1\n2,0,0,0,0\n' | sed "s/,/$mark/g")" --blocked 1
done
apart "pandas' labels, with 0 for holes" ',0,1,2\n0,1,0,1\n1,1,1,1\n2,1,1,1\n' 4 --blocked 0 0,0 2,0
drawn "pandas' print" '   0  1  2  3\n0  .  #  .  .\n1  .  #  .  #\n2  .  .  .  .\n'
drawn "pandas' labels in quotes" '"","0","1","2","3"\n"0",.,#,.,.\n"1",.,#,.,#\n"2",.,.,.,.\n'
apart 'a blank column that has a label' ',0,1,2\n0,0,0,\n1,1,1,\n2,0,0,\n' 6 --blocked 1 0,0 0,2
apart 'one row that has a label' ',0,1,2\n0,0,0,0\n' 2 --blocked 1 0,0 2,0
misdrawn 'labels from 1' ',1,2,3\n1,0,1,0\n2,0,0,0\n' '1:1: .*counts up' --blocked 1 1,1 3,1
misdrawn 'a lost label of a row' ',0,1,2\n0,0,1,0\n2,0,0,0\n' '1:1: .*counts up' --blocked 1 1,1 3,1
misdrawn 'a corner that is not empty' 'y,0,1,2\n0,0,1,0\n1,0,0,0\n' '1:1: .*counts up' --blocked 1 1,1 3,1
misdrawn 'an indent that is no corner' ' 0 1 2\n 0 1 0\n 1 0 0\n' '1:1: .*counts up' --blocked 1 0,1 2,1

# ---- 6. Holes, with no list ----

for wall in '*' @ X x; do drawn "$wall for walls" ".$wall..\n.$wall.$wall\n....\n"; done
drawn 'blanks for floor' 'a#  \n # #\n   b\n'
apart 'a cell that the command names' '@.#.E\n.....\n' 6 @ E
apart 'a cell that --hole names' 'S?E\n...\n' 4 --hole '?' S E
apart 'walls that the command names stay walls' 'S.X.E\n..X..\n..X..\n' 1 --closest S X
apart 'a second kind of wall that the command names' 'S.X\n##X\n' 2 S X
misdrawn 'a letter for walls' 'SwE\n.w.\n...\n' "1:2: 'w' may be a hole or floor" S E
misdrawn 'a third letter' 'S.E\n.a.\n...\n' "2:2: 'a' may be" S E
# shellcheck disable=SC2035 # The star is a cell.
misdrawn 'stars with no floor beside them' 'S*B\n**E\n' "1:2: '[*]'" S E
misdrawn 'one at sign' 'a.@.b\n.....\n' "1:3: '@'" a b
misdrawn 'two kinds of wall' '.XX\n.#.\n' "2:2: '#'" 0,0 0,1
misdrawn 'digits' '010\n000\n' "1:1: '0' may be" 0,0 2,0

# ---- 8. Margins ----

drawn 'an indent' '  .#..\n  .#.#\n  ....\n'
drawn 'an indent of tabs' '\t.\t#\t.\t.\n\t.\t#\t.\t#\n\t.\t.\t.\t.\n'
drawn 'stray blanks' '  \n .#.. \n .#.#\n ....\t\n   \n'
drawn 'separators at the ends' ',,,,\n0,1,0,0,\n0,1,0,1,\n0,0,0,0\n,,,,\n' --blocked 1
drawn 'blanks for holes' '. ..\n. . \n....\n' --blocked ' '
apart 'a last row of blanks' 'S#E\n # \n   \n' 6 S E
apart 'a first row of blanks' '     \nA ##B\n  ## \n' 6 A B
apart 'blanks after a wall' '#####\n#P  # \n#####  \n' 2 P 3,1
apart 'Sokoban' '####\n#@ ###\n# $ .#\n######\n' 4 --blocked '#' @ .
apart 'a short row with a hole' 'S#E\n #\n   \n' 6 S E
apart 'a blank row beside named squares' '@,#,$\n,#,\n,,\n' 6 @ '$'
apart 'a blank row beside named digits' '1,#,2\n#,#,#\n,,\n' -1 --blocked '#' 1 2
apart 'named exits beside a blank row' 'S,#,E\n,#,E\n,,E\n' 4 --blocked '#' S E
apart 'a named floor between blanks' 'o # o\no o o\n' 0 --blocked '#' 1,1 o
drawn 'stray blanks beside other floor' '_#__ \n_#_#\n____\n' --blocked '#'
drawn 'margins round dots and a few other cells' ' .#..\n .#$#\n ..$.\n' --blocked '#'
apart 'blanks after a wall, beside other floor' '__# \n__# \n' 2 --blocked '#' 0,0 1,1
misdrawn 'a blank last row beside other floor' 'S,#,E\n$,#,$\n,,\n' "3:1: the last row, ',,', is blank" \
    --blocked '#' S E
misdrawn 'a blank first row beside other floor' '   \n_#_\n_#_\n' '1:1: the first row' --blocked '#' 0,0 2,0
misdrawn 'a blank first column beside other floor' ',a,a\n,#,#\n,a,a\n' '1:1: the first column is blank' \
    --blocked '#' 1,0 1,2
misdrawn 'a blank last column beside other floor' 'a,a,\n#,#,\na,a,\n' '1:1: the last column is blank' \
    --blocked '#' 0,0 0,2
misdrawn 'a blank row beside as many other cells as dots' '.,#,.\n$,#,$\n,,\n' '3:1: the last row' \
    --blocked '#' 0,0 2,0
misdrawn 'a blank row beside two digits' '1,#,2\n#,#,#\n,,\n' '3:1: the last row' --blocked '#' 0,0 2,0
misdrawn 'rows that have lost their blanks' '#A \n## \n#B \n##\n' '4:1: ' --blocked '#' A B
misdrawn 'a short row with no hole' 'S#E\n # \n \n' '3:1: .*1 cell,' S E
misdrawn 'a short row, and no blank' '...\n...\n..\n' '3:1: .*2 cells, but line 1.* has 3' 0,0 1,0
misdrawn 'a long row' '. .\n. . .\n. .\n. .\n. .\n' '2:1: .*3 cells, but line 1.* has 2' 0,0 1,0
misdrawn 'a first column of blanks' ' S#E\n  # \n' '1:1: the first column is blank' S E
misdrawn 'a tab among blanks' 'S# E\n\t#  \n' '2:1: a tab' S E
misdrawn 'no floor between blanks' '# # #\n# S #\n# E #\n' '1:1: no cell .*is floor' S E
misdrawn 'runs of walls between blanks' '11 11\n1   1\n' '1:1: no cell .*is floor' --blocked 1 2,0 2,1

# ---- 9. One row or column ----

apart 'one packed row' 'S..E\n' 3 S E
apart 'one row, with its size' '3 1\n0,0,0\n' 2 --blocked 1 0,0 2,0
apart 'one column, with its size' '1 3\n.\n.\n.\n' 2 0,0 0,2
misdrawn 'one row between commas' '0,1,0,0\n' '1:1: .*one row' --blocked 1 0,0 2,0
misdrawn 'one column' '.\n#\n.\n' '1:1: .*one column' 0,0 0,2
misdrawn 'a size that counts the separators' '5 2\n0,1,0\n0,0,0\n' '1:1: .*3x2' --blocked 1 0,0 2,0
misdrawn 'too wide' "$(repeat 4097 .)" '1:1: .*4096' 0,0 1,0
misdrawn 'far too wide' "$(repeat 9000 .)" '1:8193: .*4096' 0,0 1,0
misdrawn 'too high' "$(repeat 4097 '..\n')" '4097:1: .*4096' 0,0 1,0
misdrawn 'far too high' "$(repeat 9000 '..\n')" '4097:1: .*4096' 0,0 1,0
apart 'the widest row, with a margin' " $(repeat 4096 .) " 4095 0,0 4095,0

# ---- 10. The edge ----

apart 'a start and a goal at the edge' '2,0,0\n0,1,0\n0,0,3\n' 4 --blocked 1 0,0 2,2
apart 'a last row of tiles that counts up' '0,0,0\n0,2,0\n0,1,2\n' 2 --blocked 1 0,0 2,0
apart 'three marks at the edge' '5,0,0\n0,1,0\n7,0,3\n' 4 --blocked 1 0,0 2,2
apart 'several exits' 'S#..E\n.....\n.#E..\n' 6 --blocked '#' 0,0 4,0
apart 'exits in half of a side' 'E.E.E.\n..#...\n......\n' 5 --blocked '#' 0,0 5,0
apart 'two exits among blanks' 'E   E\n ### \n     \n' 4 --blocked '#' 0,0 4,0
apart 'marks at the ends of one row' 'S..E\n' 3 0,0 3,0
apart 'marks at the ends of one column' '1 4\nS\n.\n.\nE\n' 3 0,0 0,3
apart 'a side that the command names' '0,0,0\n0,1,0\n7,7,7\n' 2 --blocked 1 0,0 7
apart 'a side that --open lists' '7,7,7\n0,1,0\n0,0,0\n' 4 --open 0,7 0,1 2,1
misdrawn 'three marks in one row' 'S..E..F\n' '1:1: the first row' --blocked '#' 0,0 3,0
misdrawn 'exits in most of a side' '.....\n..#..\nE.E.E\n' '3:1: the last row' --blocked '#' 0,0 4,0
misdrawn 'a header of two cells' 'x,y\n0,1\n1,0\n0,0\n' "1:1: the first row, 'x,y'," --blocked 1 0,1 1,2
misdrawn 'a title' 'Maze\nS#.E\n.#..\n' "1:1: 'M' may be" S E
misdrawn 'a title that blanks fill' 'Maze     \nS   #   E\n    #    \n' '1:1: the first row' --blocked '#' S E
misdrawn "a spreadsheet's title" 'Level one,,\nS,#,E\n#,,#\n' "1:1: the first row, 'Level one,,'," \
    --blocked '#' S E
apart 'a word among blanks, in a maze of words' 'start,,\nwall,,wall\n,,\n' 2 --blocked wall 0,0 2,0
misdrawn 'a frame' '+---+\n|s#e|\n| # |\n+---+\n' '1:1: .*only at the edge' --blocked '#' s e
misdrawn "R's header" 'V1,V2,V3\n0,1,0\n0,1,0\n' '1:1: the first row' --blocked 1 0,1 2,1
misdrawn "pandas' header" '0,1,2,3\n0,1,0,0\n0,1,0,0\n' '1:1: .*counts up' --blocked 1 0,1 2,1
misdrawn 'numbered rows' '1 0 1\n2 0 0\n3 0 0\n' '1:1: .*first column counts up' --blocked 1 1,0 2,1
misdrawn 'labels below' '0,1,0,0\n0,0,0,1\n0,1,2,3\n' '3:1: .*last row.*counts up' --blocked 1 0,0 2,0
misdrawn 'tags' 'v,0,1,0\nv,1,1,0\nv,0,0,0\n' '1:1: .*first column' --blocked 1 1,0 3,0
misdrawn 'rows on one line' 'S.#/..#/..E\n' "1:1: .*'/' .2." --blocked '#' S E
misdrawn 'a title as holes' 'Maze\n#..#\n####\n' '1:1: the first row' --open . 1,1 2,1

# ---- A small stack ----

# shellcheck disable=SC3045 # Every shell in use has ulimit -s.
with_small_stack() { (ulimit -s 128 && "$@"); }
printf '2 3\n0,1,0\n0,0,0\n' >in
gives 'a small stack' '4\n' with_small_stack dist --blocked 1 0,0 2,0
printf 'Maze\nS#.E\n.#..\n' >in
refuses 'a refusal, with a small stack' 1 '' 'only at the edge' with_small_stack dist --blocked '#' S E

# ---- knight-gen reads drawings in the same way ----

printf '# walls\r\n1 1\r\n\r\n3,1\r\n' >holes
drawn 'holes added by --holes and --hole' '....\n....\n....\n' --holes holes --hole 1,0 --hole 1,1
printf '0100\n0101\n0000\n' >ones.txt
knight-gen --quiet --piece wazir --maze ones.txt --blocked 1 -o ones.ktb
gives 'knight-gen --blocked' '0 # 6 7\n1 # 5 #\n2 3 4 5\n' knight-lookup map --tables ones.ktb 0,0
refuses 'knight-gen asks for --blocked in a drawing of digits' 1 '' '^ones.txt:1:1: .*--blocked' \
    knight-gen --maze ones.txt -o unasked.ktb
