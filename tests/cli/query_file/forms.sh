#!/bin/sh
# Files as people save them. Each file holds two queries: a1 to h8 on 8x8, and a1 to d1 on 4x4.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# form NAME INPUT: tests that batch finds the two queries in INPUT.
form() { reads "$1" "$2" '6\n5\n' batch; }

form CRLF '2\r\n8\r\n0 0\r\n7 7\r\n4\r\n0 0\r\n3 0\r\n'
form CR '8 0 0 7 7\r4 0 0 3 0\r'
form 'mixed line ends' '2\r8\n0 0\r\n7 7\n\r4 0 0 3 0\n'
form 'no last line end' '8 0 0 7 7\n4 0 0 3 0'
form 'blank lines and stray blanks' '\n \n  8  0 0 7 7 \n\t\n\t4 0\t 0 3 0\t\n\n'
form tabs '8\t0\t0\t7\t7\n4\t0\t0\t3\t0\n'
form 'tabs that align' '8\t\t0\t\t0\t\t7\t\t7\n4\t\t0\t\t0\t\t3\t\t0\n'
form 'no-break spaces' '8\0302\02400 0 7 7\0302\0240\n4\0302\02400 0 3\0342\0200\02570\n'
form 'no-break spaces in judge' '2\n8\n0\0302\02400\n7 7\n4 0 0 3 0\0302\0240'
form 'a byte-order mark' '\0357\0273\02772\n8 0 0 7 7 4 0 0 3 0\n'
form 'a final Ctrl-Z' '8 0 0 7 7\r\n4 0 0 3 0\r\n\0032'
form 'Ctrl-Z after a number' '2 8 0 0 7 7 4 0 0 3 0\0032'
form 'comments in judge' '# two\n2\n# 1 2 3\n8\n0 0\n  # "\n7 7\n4 0 0 3 0\n# end'
form 'comments in rows' '# n x1 y1 x2 y2\n8 0 0 7 7\n#5 0 0 1 1, "\n4 0 0 3 0\n'
form 'spellings of numbers' '008 +0 0.0 7e0 7.\n4.00 0 -0 30e-1 0\n'
form 'spellings in judge' '+2.0\n008 +0 0.0 7e0 7 4 0 0 3 0\n'
form 'three decimals' '8 0.000 0.000 7.000 7.000\n4 0.000 0.000 3.000 0.000\n'

form commas '8,0,0,7,7\n4, 0 , 0, 3, 0\n'
form semicolons '8;0;0;7;7\n4;0;0;3;0\n'
form 'decimal commas' '8,0;0,0;0,0;7,0;7,0\n4;0;0;3,00;0\n'
form 'a sep line' 'sep=;\r\nn;x1;y1;x2;y2\r\n8;0;0;7;7\r\n4;0;0;3;0\r\n'
form 'a sep line that names a bar' 'sep=|\n8|0|0|7|7\n4|0|0|3|0\n'
form 'a header with blanks' 'n x1 y1 x2 y2\n8 0 0 7 7\n4 0 0 3 0\n'
form 'any order and case' 'To Y,SX,Size,start_y,to-x\n7,0,8,0,7\n0,0,4,0,3\n'
form 'width and height' 'Width\tH\tx1\ty1\tx2\ty2\n8\t8\t0\t0\t7\t7\n4\t4\t0\t0\t3\t0\n'
form 'whole squares' 'board,from,to\n8x8,A1,H8\n4,"0,0","3,0"\n'
form 'unknown and unnamed columns' \
    ',l,who,x1,y1,,x2,y2,start\n0,8,Zo\0303\0253,0,0,,7,7,9:00\n1,4,,0,0,?,3,0,\n'
form 'a column named #' '#,n,x1,y1,x2,y2\n9,8,0,0,7,7\n10,4,0,0,3,0\n'
first='"8","1,""2"";\r\n3,0,0,0,9,1\n"," 0 ",0,7,7\n'
form 'quoted fields' '"n","a,b","x1","y1","x2","y2"\n'"$first"'4,5" disk,0,0,3,"0"'
headed='n,x1,y1,x2,y2\n8,0,0,7,7\n4,0,0,3,0\n'
form 'a title' "Knight moves\nExported,2026-01-02 10:00\nRows: 2\n2026\n\n,,,,\n$headed"
form 'a title that looks like a header' \
    'Routes from here to there\nby me\nn x1 y1 x2 y2\n8 0 0 7 7\n4 0 0 3 0\n'
form 'export details that look like a header' \
    "From: Monday,To: Friday\nFrom,2026-01-01,To,2026-02-01\nSaved,2026,12,25,10\n$headed"
for name in 'Board\0302\0240size' '"Board\nsize"' board.size 'Size (squares)' 'n [squares]' \
    'Board size:'; do
    form "a size column named $(printf %s "$name" | tr -c '[:alnum:]' -)" \
        "from,to,$name\na1,h8,8\na1,d1,4\n"
done
form 'comments in a spreadsheet' '"# a, b",,,,\n8,0,0,7,7\n#8,0,0,1,1\n### 2\n4,0,0,3,0\n'
form 'comments in capitals' '#TODO! check\n#N x1 y1 x2 y2\n##### 1\n8 0 0 7 7\n4 0 0 3 0\n'
form 'Ctrl-Z and a line end' '8 0 0 7 7\r\n4 0 0 3 0\r\n\0032\0032\r\n'
form 'empty rows and trailing separators' 'n;x1;y1;x2;y2;;\n;;;;;;\n8;0;0;7;7;;\n"";;\n4;0;0;3;0;\n'
form 'trailing separators and no header' '8,0,0,7,7,\n4,0,0,3,0,,\n'
form 'notes left off' 'n,x1,y1,x2,y2,note\n8,0,0,7,7,far\n4,0,0,3,0\n'

# encoded NAME: tests that batch finds the two queries in the file `in`, and in a pipe of its bytes.
encoded() {
    gives "$1" '6\n5\n' knight-lookup batch in
    gives "$1, dripped" '6\n5\n' dripped knight-lookup batch
}
for order in little big; do
    printf 'n\tx1\ty1\tx2\ty2\tnote\r\n8\t0\t0\t7\t7\t\351\r\n4\t0\t0\t3\t0\240\r\n' |
        helper utf16 $order >in
    encoded "UTF-16, $order-endian"
done
helper gzip <in >packed && mv packed in
encoded 'gzip of UTF-16'
{
    printf '8 0 0 7 7\n4 0' | helper gzip
    printf '' | helper gzip
    printf ' 0 3 0\n' | helper gzip
    printf '\0\0\0'
} >in
encoded 'gzip in several members, and padded'

{ repeat 30000 '# a long preface\n' && printf '8 0 0 7 7\n4 0 0 3 0\n'; } >in
gives 'many comments first' '6\n5\n' knight-lookup batch in
printf '\357\273\277# cases\r\n1;1;3;3;2;2;\r\n\r\n"1";+1;8.0;7;5;6\032' >in
gives "king reads a spreadsheet's forms too" 'Case 1: 3\nCase 2: 7\n' knight-lookup king in

# named HEADER ROW ANSWER COMMAND NAME...: tests that COMMAND answers ROW with ANSWER, with each
# NAME in turn in place of the @ in HEADER.
named() {
    header=$1 row=$2 answer=$3 command=$4
    shift 4
    for column; do
        printf '%s\n' "$header" "$row" | sed "s/@/$column/g" >in
        gives "the column $column, for $command" "$answer\n" \
            knight-lookup "$command" --output plain in
    done
}
named @,from,to 4,a1,d1 5 batch n size l side board_size board
named @,h,from,to 4,4,a1,d1 5 batch w width board_width
named w,@,from,to 4,4,a1,d1 5 batch h height board_height
named @,to a1,h8 6 batch from start source
named from,@ a1,h8 6 batch to end goal target
for axis in x y; do
    other=$(echo $axis | tr xy yx)
    named "n,@,${other}1,${axis}2,${other}2" 4,0,0,3,0 5 batch ${axis}1 s$axis from_$axis \
        start_$axis source_$axis src_$axis ${axis}_from ${axis}_start
    named "n,${axis}1,${other}1,@,${other}2" 4,0,0,3,0 5 batch ${axis}2 e$axis g$axis t$axis \
        to_$axis end_$axis goal_$axis target_$axis dest_$axis dst_$axis ${axis}_to ${axis}_end
done
named @1,c1,@2,c2,@3,c3 1,1,3,3,2,2 3 king r row y
named r1,@1,r2,@2,r3,@3 1,1,3,3,2,2 3 king c col x
named @_y,@_x,r2,c2,hole_y,hole_x 1,1,3,3,2,2 3 king from start
named r1,c1,@_y,@_x,r3,c3 1,1,3,3,2,2 3 king to end goal
