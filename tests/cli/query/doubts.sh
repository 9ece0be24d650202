#!/bin/sh
# Query files that fit a layout but may mean something else. Each is refused, and its mend gives the
# answer that was meant. Ordinary files that look much the same are answered.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# ---- Six numbers ----

rejects 'an id first' '1133,4,0,3,3,3\n' '' '1: six numbers.*--format rows.*--columns.*king' batch
gives 'an id first, by the advice' '5\n' knight-lookup batch --columns n=2,x1=3,y1=4,x2=5,y2=6 in
gives 'a rectangle, by the advice' '3\n' knight-lookup batch --format rows in
rejects 'king queries' '8 7 1 1 5 6\n' '' '1: six numbers' batch --piece king
gives 'king queries, by the advice' 'Case 1: 7\n' knight-lookup king in
rejects 'six numbers under a count' '2\n9 9 0 0 7 7\n4 4 0 0 3 0\n' '' '2: six numbers' batch
rejects 'six numbers after a bad row' 'x\n9 9 0 0 7 7\n' 'error\nerror\n' '2: six' batch --keep-going
reads 'six numbers under a comment' '# w h x1 y1 x2 y2\n5 4 0 0 3 0\n' '3\n' batch
for format in '' '--format rows'; do
    # shellcheck disable=SC2086 # The format is two words, or none.
    knight-lookup sample 5 --sizes 5x6-9 $format >in && run knight-lookup batch in &&
        [ "$(wc -l <out)" -eq 5 ]
    verdict "batch reads the rectangles of sample $format"
done

# ---- Another board than --board ----

rejects 'an id for a board' '4,0,0,3,0\n' '' '1: .*4x4 board, but --board is 8x8' batch --board 8
gives 'the id, by the advice' '3\n' knight-lookup batch --board 8 --columns x1=2,y1=3,x2=4,y2=5 in
rejects 'an id that a comment names' '# id,x1,y1,x2,y2\n9,0,0,7,7\n' '' '1: .*no column for the board' batch
sixes=$(repeat 3000 '6\n')
for threads in 1 3; do
    set -- --board 8 --threads $threads
    rejects "a late row, on $threads threads" "$(repeat 3000 '8,0,0,7,7\n')\n$(repeat 99 '9,0,0,1,2\n')\n" \
        "$sixes\n" '3001: .*9x9' batch "$@"
    rejects "a late judge case, on $threads threads" \
        "3099\n$(repeat 3000 '8 0 0 7 7\n')\n$(repeat 99 '9 0 0 1 2\n')\n" "$sixes\n" '3002: .*9x9' batch "$@"
    rejects "a late king, on $threads threads" \
        "n r1 c1 r2 c2 r3 c3\n$(repeat 3000 '8 1 1 7 1 2 2\n')\n$(repeat 99 '9 1 1 7 1 2 2\n')\n" \
        "$sixes\n" '3002: .*9x9' king --output plain "$@"
done
reads 'the same board as --board' 'n,x1,y1,x2,y2\n8,0,0,7,7\n' '6\n' batch --board 8

# ---- Ignored columns ----

rejects 'a size' 'Grid size,from,to\n4,a1,d1\n' '' "1: .*'Grid size'.*--board.*--columns" batch
gives 'a size, by --columns' '5\n' knight-lookup batch --columns 'n=grid size' --columns from=from,to=3 in
gives 'a size, by --board' '5\n' knight-lookup batch --board 4 in
rejects 'a second side' 'n,m,x1,y1,x2,y2\n8,2,0,0,1,1\n' '' "1: .*'m'" batch
gives 'a second side, by --columns' '-1\n' knight-lookup batch --columns w=n,h=m,x1=3,y1=4,x2=5,y2=6 in
rejects 'a piece' 'from,to,piece\na1,h8,king\n' '' "1: .*'piece'.*--piece" batch
gives 'a piece, by --piece' '7\n' knight-lookup batch --piece king in
rejects 'a missing square' 'x1,y1,x2,y2,x3,y3\n0,0,2,2,1,1\n' '' "1: .*'y3'.*knight-lookup king" \
    batch --board 8 --piece king
gives 'a missing square, for king' 'Case 1: 3\n' knight-lookup king --base 0 in
rejects 'holes' 'from,to,holes\na1,c2,b3\n' '' "1: .*'holes'.*--hole" batch
gives 'holes, by --hole' '1\n' knight-lookup batch --hole b3 in
for name in rows NumFiles chess_piece GRID-SIZE Hole1 'wall count'; do
    rejects "the column $name" "$name,from,to\n4,a1,d1\n" '' '1: the column' batch
done
for name in Profiles Outside keyboard time_m masterpiece Wallet; do
    reads "the column $name" "$name,from,to\n4,a1,d1\n" '3\n' batch
done
reads 'a label beside the side' 'board,n,from,to\n2,4,a1,d1\n' '5\n' batch
reads 'a size beside both sides' 'rows,w,h,from,to\n2,4,4,a1,d1\n' '5\n' batch

# ---- Rows and columns as names ----

for header in r1,c1,r2,c2 start_row,start_col,end_row,end_col 'Row1,Col1,goal row,to_column'; do
    reads "the header $header" "$header\n0,0,1,6\n" '3\n' batch --board 7x2
done
reads 'rows and columns of goals' 'row,col\n1,6\n' '3\n' batch --board 7x2 --from 0,0
reads 'a column that numbers the rows' 'row,x,y\n9,6,1\n' '3\n' batch --board 7x2 --from 0,0
reads 'a goal that is like a name' 'c2\n' '1\n' batch --from a1
reads 'a role by its row' 'a,b,c,d\n0,0,1,6\n' '3\n' batch --board 7x2 --columns r1=a,c1=b,r2=c,c2=d

# ---- A header of numbers ----

rejects "pandas' header" '0,1,2,3\n0,0,7,7\n' '' '1: .*column numbers.*--format rows' batch --board 8
gives 'a query like that header' '4\n6\n' knight-lookup batch --board 8 --format rows in
reads 'such a query later on' '0,0,7,7\n0,1,2,3\n' '6\n4\n' batch --board 8
reads 'such a query between blanks' '0 1 2 3\n' '4\n' batch --board 8

# ---- Ditto marks ----

rejects 'ditto marks' 'from,to,note\na1,b3,"\na1,c2,"\n' '' '2: a quote alone.*line 3' batch
gives 'one cell, by --columns' '1\n' knight-lookup batch --columns from=from,to=to in
rejects 'ditto marks first' 'name,from,to\n",a1,b3\n",a1,h8\n' '' '2: a quote alone' batch
rejects 'ditto marks between blanks' 'from,to,note\na1,b3, " \na1,c2, " \n' '' '2: a quote alone' batch
reads 'a name on two lines' 'name,from,to\n"Bob\nSmith",a1,b2\n' '4\n' batch
reads 'a note that quotes a query' 'from,to,note\na1,b3,"like\na1,c2,\n"\n' '1\n' batch
reads 'a note that begins with a line end' 'from,to,note\na1,b3,"\nlater"\n' '1\n' batch

# ---- Extra cells ----

rejects 'an extra cell in the first row' 'n,x1,y1,x2,y2,note\n8,1,0,0,1,1,\n' '' '2: .*7 cells' batch
rejects 'an extra cell in a later row' 'score,n,x1,y1,x2,y2,note\n3,8,0,0,7,7,\n3,50,8,0,0,7,7,\n' \
    '6\n' '3: .*8 cells' batch
rejects 'a stray separator' 'from,to\na1,h8\na1,b3,\n' '6\n' '3: .*3 cells' batch
reads 'a separator after every row' 'n,x1,y1,x2,y2,note\n8,0,0,7,7,a,\n8,0,0,1,1,b,\n' '6\n4\n' batch

# ---- Three decimals ----

rejects 'thousands' 'n;x1;y1;x2;y2\n5.000;0;0;1.000;2.000\n' '' '2: .*5 or 5000' batch
rejects 'thousands in a judge file' '2\n8.000\n0 0\n7 7\n4\n0 0\n3 0\n' '' '3: .*8 or 8000' batch
rejects 'thousands in a height' 'w h x1 y1 x2 y2\n8 8.000 0.000 0.000 7.000 7.000\n' '' '2: .*8000' batch
rejects 'thousands before squares' '8.000 0,0 7,7\n' '' '1: .*8000' batch
reads 'three decimals throughout' 'n;x1;y1;x2;y2\n4,000;0,000;0,000;3,000;0,000\n' '5\n' batch

# ---- Labels between blanks ----

rejects 'labels on both sides' '    who   n  x1  y1  x2  y2 note\nTeam 12  10   1   1   2   2     \n' '' \
    '1: .*before and after.*CSV' batch
rejects 'named rows and a note' '     n x1 y1 x2 y2 note\nAnn  8  0  0  7  7    a\n' '' '1: .*CSV' batch
reads 'numbered rows and a note' '   n x1 y1 x2 y2 note\n0  8  0  0  7  7    a\n' '6\n' batch
reads 'labels on both sides, between tabs' 'who\tfrom\tto\tnote\nTeam 12\ta1\th8\t\n' '6\n' batch

# ---- A side on a line of its own ----

reads 'a side and then one query' '5\n0 0 1 2\n' '1\n' batch

reads 'numbers that only begin with 0, 1, 2 and 3 are a query' '0,10,20,30\n' '40\n' \
    batch --board 40 --piece wazir
