#!/bin/sh
# Joined pieces and lists of leaps: how they are written, named and refused, and their tables.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

one_way='2,1 2,-1 1,2 1,-2'
hexagons='1,0 -1,0 0,1 0,-1 1,-1 -1,1'
knight='-1,-2 -1,2 1,-2 1,2 -2,-1 -2,1 2,-1 2,1'
cp "$SOURCE/docs/maze.txt" .

# ---- Writing a piece ----

gives 'the ferz' '0 -1 2\n-1 1 -1\n2 -1 2\n' knight-lookup map --board 3 --piece ferz a1
gives 'the dabbaba' '0 -1 1\n-1 -1 -1\n1 -1 2\n' knight-lookup map --board 3 --piece dabbaba a1
gives 'the alfil' '0 -1 -1\n-1 -1 -1\n-1 -1 1\n' knight-lookup map --board 3 --piece alfil a1
gives 'leapers joined by their legs' '0,0 0\n5,0 1\n4,3 1\n3,4 1\n0,5 1\n' \
    knight-lookup reach --moves 1 --piece 0,5+3,4 0,0
gives 'a move has a direction' '-1\n' knight-lookup dist --leaps 1,2 b3 a1
gives 'a list may begin with a minus' '1\n' knight-lookup dist --leaps -1,-2 b3 a1
gives 'lists add up' '2\n' knight-lookup dist --leaps 1,2 --leaps 2,1 a1 d4
gives 'moves in brackets' '2\n' knight-lookup dist --leaps '(1, 2) (+2, 1)' a1 d4
gives 'the longest move' '1\n' knight-lookup dist --board 65 --leaps 64,-64 0,64 64,0
most=$(awk 'BEGIN { for (x = 1; x <= 32; x++) printf "%d,1 ", x }')
gives 'a repeated move counts once' '1\n' \
    knight-lookup dist --board 33 --leaps "$most 1,1" 0,0 32,1

# both_refuse NAME PATTERN OPTION...: tests that both programs refuse the piece with status 2.
both_refuse() {
    what=$1 message=$2
    shift 2
    refuses "knight-gen refuses $what" 2 '' "$message" knight-gen "$@"
    refuses "knight-lookup refuses $what" 2 '' "$message" knight-lookup dist a1 b3 "$@"
}
both_refuse 'a move of 0,0' "'0,0'.*not 0,0" --leaps '1,2 0,0'
both_refuse 'a part of 0,0' 'not both 0' --piece knight+0,0
both_refuse 'a long move' "'1,-65'.*64" --leaps 1,-65
both_refuse 'a move past 32 bits' "'4294967297,1'.*64" --leaps 4294967297,1
both_refuse 'a long part' '0 to 64' --piece knight+1,65
both_refuse 'a 33rd move' "'33,1'.*32 moves" --leaps "$most" --leaps 33,1
both_refuse 'parts with 36 moves' '32 moves' --piece knight+camel+zebra+giraffe+wazir
both_refuse 'an empty list' 'has none' --leaps ''
both_refuse 'half a move' "has '3'" --leaps '1,2 3'
both_refuse 'moves joined by commas' 'blanks between' --leaps 1,2,2,1
both_refuse '--leaps with --piece' 'not go with --piece' --piece knight --leaps 1,2
both_refuse 'grid8 as a part' 'cannot be parts' --piece knight+grid8
both_refuse 'grid8-loose as a part' 'cannot be parts' --piece grid8-loose+knight
both_refuse 'a missing part' "unknown piece 'knight\+'" --piece knight+
both_refuse 'a direction in --piece' 'use --leaps' --piece -1,2
both_refuse 'a list in --piece' 'use --leaps' --piece '1,2 2,1'
both_refuse 'a list without quotes' "'-2,1' follows --leaps.*quotes" --leaps 1,2 -2,1
refuses 'a move without quotes is not taken for the start' 2 '' "'2,1' follows --leaps" \
    knight-lookup dist --leaps 1,2 2,1 0,0 3,3
refuses 'a move without quotes is not taken for the command' 2 '' "'2,1' follows --leaps" \
    knight-lookup --leaps 1,2 2,1 dist a1 d4
refuses 'a move without quotes is not taken for a file' 2 '' "'2,1' follows --leaps" \
    knight-lookup batch --leaps 1,2 2,1
gives 'the start may follow a single move' '2\n' knight-lookup dist --leaps 1,2 0,0 2,4
gives 'several goals, with --leaps last' '1\n' knight-lookup dist 0,0 2,4 1,2 --leaps 1,2

# ---- Equal sets are one piece ----

gives 'two spellings of a joined piece' '1\n' \
    knight-lookup dist --piece knight+camel --piece 3,1+1,2+knight a1 b4
gives "wazir+ferz has the king's closed form" '999999999\n' \
    knight-lookup dist --piece wazir+ferz --board 1000000000 0,0 999999999,5
reads 'wazir+ferz is named the king' 'a1 c3\n' 'To get from a1 to c3 takes 2 king moves.\n' \
    batch --piece wazir+ferz --output uva
reads 'the command king takes wazir+ferz' '1 1 3 3 2 2\n' 'Case 1: 3\n' king --piece ferz+wazir
refuses 'the command king takes no other list' 2 '' 'use batch' \
    knight-lookup king --leaps "$one_way"
gives "the knight's leaps have the knight's closed form" '4\n' \
    knight-lookup dist --leaps "$knight" --board infinite 0,0 -5,5
run knight-lookup info --leaps "$knight" && grep -q '/knight.ktb$' out &&
    grep -q '^piece: knight$' out
verdict "the knight's leaps find the knight's table"
knight-gen --quiet --leaps "$knight" && helper gunzip <knight.ktb.gz >made.ktb &&
    cmp -s made.ktb "$KNIGHT_TABLES/knight.ktb"
verdict "the knight's leaps make the knight's table"

# same_routes OPTION OPTION: tests that two ways to give a piece lead to the same routes.
knight-lookup sample 200 --sizes 4-20 >queries
same_routes() {
    knight-lookup batch --output route "$1" queries >expected &&
        run knight-lookup batch --output route "$2" queries && cmp -s out expected
    verdict "$1 and $2 give the same routes"
}
same_routes --piece=knight --leaps="$knight"
same_routes --piece=king --piece=ferz+wazir
same_routes --piece=knight+camel --piece=camel+knight
same_routes --leaps="$hexagons" --leaps='-1,1 0,-1 1,-1 0,1 -1,0 1,0 0,1'
same_routes --leaps="$one_way" --leaps='1,-2 1,2 2,-1 2,1'

# ---- Tables ----

mkdir own
with_own() { KNIGHT_TABLES=own knight-lookup "$@"; }
refuses "a joined piece's missing table" 1 '' \
    'knight-gen --piece knight\+camel -o own/knight\+camel.ktb' with_own info --piece camel+knight
(cd own && knight-gen --quiet --piece camel+knight) && run with_own info --piece knight+camel &&
    grep -q '^file: own/knight+camel.ktb.gz$' out && grep -q '^sizes: 4-300$' out
verdict "a joined piece's table is found by its default name"
gives "a joined piece's table answers" '150\n' \
    with_own dist --piece knight+camel --board 300 0,0 299,299
gives 'a named table gives its joined piece' 'a1 b4\n' \
    knight-lookup path --tables own/knight+camel.ktb.gz a1 b4
for piece in ferz 1,1 king grid8; do
    (cd own && knight-gen --quiet --piece $piece --sizes 8) && run with_own verify --piece $piece &&
        rm own/$piece.ktb.gz
    verdict "the plain table of $piece is found by its default name"
done

(cd own && knight-gen --quiet --leaps "$hexagons" --maze ../maze.txt)
table=own/maze.leaps-9e50eb52.ktb.gz
run knight-lookup info --json --tables $table &&
    grep -Fq '"piece": "custom", "leaps": "1,0 0,1 -1,0 0,-1 -1,1 1,-1", "board"' out
verdict 'the table of a piece with no name is named by a checksum, and holds the moves'
cp $table good.ktb.gz && : >$table
refuses 'that table is looked for, with the moves in any order' 0 '26\n' "$table is passed over" \
    with_own dist --leaps '-1,1 1,-1 0,-1 0,1 -1,0 1,0' --maze maze.txt K H

refuses "a joined piece refuses the knight's table" 1 '' 'for the knight, not the knight\+camel' \
    knight-lookup dist --piece knight+camel --tables "$KNIGHT_TABLES/knight.ktb" a1 b3
refuses "a part refuses the joined piece's table" 1 '' 'for the knight\+camel, not the camel' \
    knight-lookup dist --piece camel --tables own/knight+camel.ktb.gz a1 b3
refuses "a list refuses another list's table" 1 '' "for the leaps '1,0 .*', not the leaps '2,1 " \
    knight-lookup dist --leaps "$one_way" --tables good.ktb.gz K H
cp own/knight+camel.ktb.gz own/knight+zebra.ktb.gz
refuses "another piece's table under the default name" 1 '' 'not the knight\+zebra' \
    with_own dist --piece knight+zebra a1 b3

back='2,1 is among the moves and -2,-1 is not'
refuses 'a one-way piece has no plain table' 2 '' "$back" knight-gen --leaps "$one_way" -o no.ktb
refuses "a one-way piece has no maze's table" 2 '' "$back" \
    knight-gen --leaps "$one_way" --maze maze.txt -o no.ktb
refuses 'hexagons have no plain table' 2 '' 'eight symmetries.*--maze' \
    knight-gen --leaps "$hexagons" -o no.ktb
[ ! -e no.ktb ]
verdict 'a refused table leaves no file'
for command in info verify; do
    refuses "$command for a one-way piece" 2 '' "$back" knight-lookup $command --leaps "$one_way"
    refuses "$command for hexagons" 2 '' 'eight symmetries' \
        knight-lookup $command --leaps "$hexagons"
done
refuses 'stats for a one-way piece' 2 '' "stats needs.*$back" knight-lookup stats --leaps "$one_way"
refuses 'a joined piece has no closed form' 2 '' 4096 \
    knight-lookup dist --piece knight+camel --board infinite 0,0 1,3

# ---- Output for a piece with no name ----

reads 'CSV' 'a1 d4\nd4 a1\n' 'from,to,moves,route\na1,d4,2,"a1 c2 d4"\nd4,a1,-1,\n' \
    batch --leaps "$one_way" --output csv --routes
reads 'UVa' 'a1 d4\n' 'To get from a1 to d4 takes 2 moves.\n' batch --leaps "$one_way" --output uva
refuses 'no route' 1 '' "a1 is unreachable for the leaps '2,1 1,2 1,-2 2,-1' from d4" \
    knight-lookup path --leaps "$one_way" d4 a1
gives 'the farthest pair as JSON' '{"from": "0,0", "to": "7,7", "diameter": 14}\n' \
    knight-lookup stats --leaps "$hexagons" --farthest --json
title() { sed -n 's/.*<title>\(.*\)<\/title>.*/\1/p' | head -n 1; }
gives "the title of a route's picture" '4-leap piece from a1 to d4 on 8&#215;8: 2 moves\n' \
    filtered title knight-lookup path --leaps "$one_way" a1 d4 --svg -
gives "the title of a joined piece's picture" 'Knight+camel moves from a1 on 8&#215;8\n' \
    filtered title knight-lookup map --piece camel+knight a1 --svg -
run knight-lookup bench --leaps "$one_way" --board 8 --json &&
    grep -Eq '"ns a query": \{"live search": [0-9.]+, "search by bits": [0-9.]+\}' out
verdict 'bench times only the searches for a one-way piece'
