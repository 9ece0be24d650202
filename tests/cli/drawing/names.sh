#!/bin/sh
# The characters of a drawing as names of squares, in the drawing and in its table.
# shellcheck source=tests/support/drawings.sh
. "$SOURCE/tests/support/drawings.sh"

apart 'digits name squares' '#0.1#\n' 2 --blocked '#' 0 1
apart 'a character names all its squares' '$  @.$\n' 2 --open ' @.$' @ '$'
printf 'S#..\n' >in
refuses 'a hole has no name' 2 '' "the goal '#' stands on no open square" dist --blocked '#' S '#'
refuses 'a goal that the drawing lacks' 2 '' "'@' stands on no open square of the drawing; write" \
    dist S @
refuses 'a start that stands twice' 2 '' 'exactly once' dist . S

printf '#######\n#@ S;.#\n#E$ =.#\n#E#####\n' >in
knight-gen --quiet --maze in --open ' @$.;=SE' --piece grid4 -o level.ktb
for query in 'S E 3' '@ . 4' '$ ; 3' '= @ 4'; do
    # shellcheck disable=SC2086 # The query is three words.
    set -- $query
    gives "names in a drawing: $1 $2" "$3\n" dist --cells packed --blocked '#' "$1" "$2"
    gives "names in a table: $1 $2" "$3\n" knight-lookup dist --tables level.ktb "$1" "$2"
done
gives 'info shows only the letters' 'drawing S=3,1\n' \
    filtered "sed -n 's/^made from:* *//p'" knight-lookup info --tables level.ktb

# note_is NAME DRAWING NOTE: tests that the table of DRAWING holds NOTE, up to its final NUL.
note_is() {
    printf '%b' "$2" >in
    knight-gen --quiet --maze in --cells packed --blocked '#' --piece grid4 -o note.ktb &&
        tail -c +57 note.ktb | tr '\0' '\n' | head -n 1 >out && printed "$3 file=in\n"
    verdict "the note: $1"
}
note_is 'no floor of dots' 'S..\n.#E\n' 'drawing E=2,1 S=0,0'
note_is 'names that are no letters' '0010\nEE#2\n' 'drawing 1=2,0 2=3,1 E=0,1;1,1'
note_is 'dots among blanks are no floor' '#@ ..#\n' 'drawing .=3,0;4,0 @=1,0'
printf 'SXXE\nE...\n' >in
knight-gen --quiet --maze in --cells packed --blocked X --piece grid4 -o note.ktb && ! grep -q 'X=' note.ktb
verdict 'a table does not name its walls'
note_is 'no second floor' "S#$(repeat 300 .,.)\n" 'drawing S=0,0'
refuses 'a table does not name its floor' 2 '' 'floor' knight-lookup dist --tables note.ktb S .

# ---- The command line ----

refuses 'a second goal after --hole' 2 '' "'c2' follows --hole" knight-lookup dist a1 h8 --hole b3 c2
refuses 'a second start after --hole' 2 '' "'c1' follows --hole" \
    knight-lookup map --board 3x1 a1 --hole b1 c1
gives 'a second goal after --' '1\n' knight-lookup dist --hole b3 -- a1 h8 c2
gives 'the only goal may follow --hole' '1\n' knight-lookup dist a1 --hole b3 c2
refuses 'knight-gen names --maze' 2 '' 'knight-gen --maze level.map' knight-gen level.map
{ repeat 30000 '1,2\n' && echo 2,1 && repeat 30000 '1,2\n'; } >holes
gives 'repeated holes' '-1\n' knight-lookup dist --holes holes 0,0 1,0
