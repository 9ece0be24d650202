#!/bin/sh
# --cells, which states how a drawing is written.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

# stated FORM DRAWING MAP OPTION...: tests that the wazir's map from 0,0 is MAP, with no message.
stated() {
    form=$1 map=$3
    printf '%b' "$2" >in
    name="--cells $form $(printf %s "$2" | tr '\134' /)"
    shift 3
    gives "$name" "$map" knight-lookup map --maze in --piece grid4 --cells "$form" "$@" 0,0
}
stated packed 'S  \n #\n\n  \n\r\n\n' '0 1 2\n1 # 3\n2 3 4\n3 4 5\n' --blocked '#'
stated packed '\n.# \n' '0 1 2\n1 # 3\n'
stated packed '2 3\n[,]\n' '0 1 2\n1 # 3\n' --blocked ,
stated packed 'S.\n.\n' '0 1\n1 #\n' --open S.
stated packed '0-2\n' '0 1 #\n' --blocked 1-3
stated packed '012\n' '0 # #\n' --blocked 12
stated packed '#o\n##\n' '0 #\n1 2\n' --blocked o
stated spaced 'S #   \n  #\n\n# . .\n' '0 # 6\n1 # 5\n2 3 4\n# 4 5\n'
stated commas 'S,#,\n,#, \n,,\n' '0 # 6\n1 # 5\n2 3 4\n'
stated commas 'a,,a\na, "a" ,""\n' '0 # -1\n1 2 #\n' --open a
stated commas '0,1,2,12\n' '0 1 2 #\n' --blocked 12
stated commas 'w,"a,b",x.png,wall' '0 1 2 #\n' --blocked wall
stated commas '.\n\n#\n' '0\n1\n#\n'
stated semicolons '\0357\0273\0277.;,;#\r\n.;"";.\r\n' '0 1 #\n1 2 3\n' --blocked '#'
stated tabs '\t#\t\n \t\t\n' '0 # 4\n1 2 3\n'
stated blanks ' S  |  #\n". ."\t, .\n' '0 1 #\n1 2 3\n' --blocked '#'
printf '0,1,2\n' >in
refuses 'an item is never cut' 0 '2\n' "warning: '12' in --blocked names no cell" \
    knight-lookup dist --maze in --piece grid4 --cells commas --blocked 12 0,0 2,0
printf 'S,,E\n' >in
gives 'knight-gen takes --cells' '' knight-gen -q --maze in --piece grid4 --cells commas -o in.ktb
gives 'the table of a stated drawing' '2\n' knight-lookup dist --tables in.ktb S E

misdrawn 'a short row' '.,.\n.\n' '2:1: .*1 cell, but line 1 has 2' --cells commas 0,0 0,0
misdrawn 'an empty line among the rows' '. .\n\n. .\n' '2:1: .*0 cells' --cells blanks 0,0 0,0
misdrawn 'a cell in a gap' '. .\n.#.\n' "2:2: '#' stands in a gap" --cells spaced 0,0 0,0
misdrawn 'only empty lines' '\n\n' '1:1: .*no rows' --cells packed 0,0 0,0
misdrawn 'digits with no list' '01\n' "1:1: '0'.*--blocked" --cells packed 0,0 0,0
refuses 'an unknown form' 2 '' "takes packed[|]spaced[|]blanks.*[|]tabs, not 'bars'" \
    knight-lookup dist --maze in --cells bars 0,0 0,0
refuses 'no drawing' 2 '' 'cells goes with --maze' knight-lookup dist --cells packed a1 h8
