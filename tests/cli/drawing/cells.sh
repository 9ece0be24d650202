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
apart 'a number that names no cell' '0,1,2\n' 2 --cells commas --blocked 12 0,0 2,0
apart 'numbers and ranges that name no cell' '.#.\n' 2 --cells packed --blocked 1,3-5 0,0 2,0
apart 'a word that no other kind can be' 'a,wall,a\na,a,a\n' 4 --cells commas --blocked wall,lava 0,0 2,0
misdrawn 'a letter that names no cell' '.#.\n.#.\n...\n' "1:1: 'X' .*names no cell" \
    --cells packed --blocked X 0,0 2,0
misdrawn 'a letter that names no cell, beside walls alone' 'S#E\n' "1:2: '#' is not in the list" \
    --cells packed --blocked X S E
misdrawn 'a word among numbers that names no cell' '0,1,2\n' "1:1: 'wal' .*names no cell" \
    --cells commas --blocked 1,wal 0,0 2,0
misdrawn 'an error' '0,#N/A,0\n' "1:3: '#N/A' is an error" --cells commas --blocked 1 0,0 2,0
stated commas ',0,1\n0,0,0\n' '0 1 #\n1 2 3\n' --blocked 1
printf 'S,,E\n' >in
gives 'knight-gen takes --cells' '' knight-gen -q --maze in --piece grid4 --cells commas -o in.ktb
gives 'the table of a stated drawing' '2\n' knight-lookup dist --tables in.ktb S E

misdrawn 'a short row' '.,.\n.\n' '2:1: .*1 cell, but line 1.* has 2' --cells commas 0,0 0,0
misdrawn 'an empty line among the rows' '. .\n\n. .\n' '2:1: .*0 cells' --cells blanks 0,0 0,0
misdrawn 'a cell in a gap' '. .\n.#.\n' "2:2: '#' stands in a gap" --cells spaced 0,0 0,0
misdrawn 'only empty lines' '\n\n' '1:1: .*no rows' --cells packed 0,0 0,0
misdrawn 'digits with no list' '01\n' "1:1: '0'.*--blocked" --cells packed 0,0 0,0
refuses 'an unknown form' 2 '' "takes packed[|]spaced[|]blanks.*[|]tabs, not 'bars'" \
    knight-lookup dist --maze in --cells bars 0,0 0,0
refuses 'no drawing' 2 '' 'cells goes with --maze' knight-lookup dist --cells packed a1 h8
