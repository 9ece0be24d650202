#!/bin/sh
# The lists of --blocked and --open, which are step 7 of the grammar of drawings.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

# ---- Sets of characters ----

apart 'a letter' 'SwE\n.w.\n...\n' 6 --blocked w S E
apart 'a range of digits' '020\n040\n' 4 --blocked 1-3 0,0 2,0
apart 'a range of capitals' 'SBE\n.B.\n...\n' 6 --blocked A-C S E
apart 'the ends of a range' 'SaE\n.c.\n.d.\n...\n' 6 --blocked a-c S E
apart 'a minus that is a cell' 'S-E\n.+.\n...\n' 6 --blocked '+-|' S E
apart 'a minus after a digit' 'S-E\n.1.\n...\n' 6 --blocked 1- S E
apart 'several numbers are digits in packed rows' '010\n030\n000\n' 6 --blocked 12,3 0,0 2,0
apart 'lists add up' 'S#E\n.T.\n...\n' 6 --blocked '#' --blocked T S E
apart 'open lists add up' 'S#E\n._.\n' 4 --open SE. --open _ S E
apart 'a set, where every cell is one character' 'S,#,E\n.,@,.\n.,.,.\n' 6 --blocked '#@' S E
apart 'a set, with --cells' 'S,#,E\n.,@,.\n.,.,.\n' 6 --cells commas --blocked '#@' S E
apart 'a blank alone names empty cells' 'sand,,sand\nsand,sand,sand\n' 4 --blocked ' ' 0,0 2,0
apart 'a blank within a set' 'S#E\n. .\n' 4 --open 'S .E' S E
apart 'a blank between numbers only joins them' 'S1 E\n 22 \n    \n' 7 --blocked '1 2' S E
apart 'a blank after a comma only joins' 'S#E\n X \n   \n' 6 --blocked '#, X' S E
apart 'a semicolon between numbers only joins them' '0;1;0\n0;2;0\n0;0;0\n' 6 --blocked '1;2' 0,0 2,0
apart 'Sokoban, by its floor' '  ###\n###@#\n#. $#\n####\n' 3 --open ' @$.' @ .
apart 'the last byte as a cell' 'S\0377E\n...\n' 4 --open SE. S E
apart 'a letter for walls, as a goal' 'S.TT\n' 1 --closest --blocked T S T

# ---- Numbers ----

apart 'a range' '13,60,13\n13,4,13\n' 4 --blocked 54-83 0,0 2,0
apart 'the ends of a range of numbers' '53,54,84\n9,83,9\n9,9,9\n' 6 --blocked 54-83 0,0 2,0
apart 'a range among others' '0,1,0\n0,60,0\n0,-1,0\n0,0,0\n' 8 --blocked 1,54-83,-1 0,0 2,0
apart 'a negative range' '0,-3,0\n0,-1,0\n' 4 --blocked -5--2 0,0 2,0
apart 'a very wide range' '0,77,0\n0,0,0\n' 4 --blocked 1-999999999999999999 0,0 2,0
apart 'the open cells' '-1,1,-1\n-1,1,-1\n-1,1,-1\n' -1 --open -1 0,0 2,0
apart 'a number is not cut' '0,12,0\n0,1,0\n' 4 --blocked 12 0,0 2,0
apart 'a number with a point' '0,1,0\n0,0,0\n' 4 --blocked 1.0 0,0 2,0
apart 'a fraction by its value' '0,0.50,0\n0,1,0\n0,0,0\n' 6 --blocked 1,0.5 0,0 2,0
apart 'decimal commas' '0;0,5;0\n0;-2.5e-01;0\n0;0.75;0\n' 6 --cells semicolons \
    --blocked .5,-0.25 0,0 2,0
for flipped in 2147483649 -2147483647 -268435455 268435457; do
    apart "the flipped tile $flipped" "0,$flipped,0\n0,0,0\n" 4 --blocked 1 0,0 2,0
done
apart 'the greatest flipped tile' '9,4294967295,9\n9,9,9\n' 4 --blocked 268435455 0,0 2,0
apart 'a flipped tile by its whole number' '1,2147483649,1\n1,1,1\n' 4 --blocked 2147483649 0,0 2,0
apart 'a small negative number is no flipped tile' '9,-2,9\n9,7,9\n' 2 --blocked 7,268435454 0,0 2,0
apart 'numbers that name no cell, beside one that does' '-1,1,-1\n-1,5,-1\n-1,-1,-1\n' 2 \
    --blocked 5,12,48 0,0 2,0

# ---- Words ----

apart 'names with hyphens' 'dirt,wall-n,dirt\ndirt,dirt-2,dirt\n' 4 --blocked wall-n 0,0 2,0
apart 'a name with a blank' 'a,stone wall,a\na,stone,a\n' 4 --blocked 'stone wall' 0,0 2,0
apart 'names with accents' 'sol m\0303\0273r sol\nsol sol sol\n' 4 \
    --blocked "$(printf 'm\303\273r')" 0,0 2,0
apart 'a word that no other kind can be' 'a,wall,a\na,a,a\n' 4 --blocked wall,lava 0,0 2,0
apart 'a list that nothing else can mean' '0,0,0,\n0,0,0,\n' 2 --blocked 1 0,0 2,0

# ---- Errors and missing values ----

for cell in '#N/A' '#REF!' '#DIV/0!' '#NAME?' '#WERT!' '#NV' Err:502 nan -nan NaN NA; do
    for mark in ',' ' '; do
        drawing="0$mark$cell${mark}0\n0$mark$cell${mark}0\n0${mark}0${mark}0\n"
        misdrawn "$(shown "$drawing")" "$drawing" '1:3: .* is an error or a missing value' \
            --blocked 1 0,0 2,0
    done
done
column='0,0,0\n0,1,0\n0,#N/A,0\n0,1,0\n'
misdrawn 'an error in a wall' "$column" "3:3: '#N/A' is an error" --blocked 1 0,2 2,2
misdrawn 'an error that --open omits' "$column" "3:3: '#N/A' is an error" --open 0 0,2 2,2
apart 'an error that is listed as a hole' "$column" 6 --blocked '1,#N/A' 0,2 2,2
apart 'an error that is listed as floor' "$column" 2 --open '0,#N/A' 0,2 2,2
apart 'colours are no errors' '#FFF,#AAA,#FFF\n#FFF,#FFF,#FFF\n' 4 --blocked '#AAA' 0,0 2,0

# ---- Lists that are refused ----

pond='sand,wall,sand\nsand,water,sand\nsand,sand,sand\n'
misdrawn 'a mistyped word' "$pond" "1:1: 'watr' .*names no cell.*'water'" --blocked wall,watr 0,0 2,0
misdrawn 'a capital' "$pond" "1:1: 'Wall' .*names no cell.*'wall'" --blocked Wall 0,0 2,0
misdrawn 'a range with dots' '13,55,13\n13,13,13\n' "1:1: '54..60'" --blocked 54..60 0,0 2,0
misdrawn 'a list in brackets' '13,60,13\n13,55,13\n' "1:1: '\\[54'" --blocked '[54, 55, 60]' 0,0 2,0
misdrawn 'a number that is no cell' '0,1,0\n0,2,0\n' "1:1: '12'" --blocked 12 0,0 2,0
misdrawn 'a flip past 32 bits' '0,4294967297,0\n0,0,0\n' "1:1: '1'" --blocked 1 0,0 2,0
misdrawn 'a leading zero' '2 0 2\n2 1 2\n' "1:1: '01'.*digits" --blocked 01 0,0 2,0
misdrawn 'other walls, round blanks' 'SXE\n X \n   \n' "1:1: '#' .*names no cell" --blocked '#' S E
misdrawn 'no open cell' '00\n00\n' "1:1: '1' in --open" --open 1 0,0 1,0
misdrawn 'a wall that the list omits' '#########\n#S..D..E#\n#...#...#\n#########\n' \
    "1:1: '#' is not in the list" --blocked D S E

refuses 'a falling range' 2 '' "'83-54' .*is no range" dist --blocked 1,83-54 0,0 0,0
refuses 'an empty list' 2 '' 'needs at least one cell' dist --open '' 0,0 0,0
refuses 'both lists' 2 '' 'does not go with' dist --blocked 1 --open 0 0,0 0,0
refuses 'a list with no drawing' 2 '' 'open goes with --maze' knight-lookup dist --open 0 a1 h8
