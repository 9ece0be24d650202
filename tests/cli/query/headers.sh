#!/bin/sh
# Headers in comments, row names, tables as text, and --columns.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

reads "NumPy's header" '# n,x1,x2,y1,y2\n8,0,7,0,7\n' '6\n' batch
reads "NumPy's header, with blanks over commas" '# n x1 x2 y1 y2\n8,0,7,0,7\n' '6\n' batch
e=.000000000000000000e+00
reads "NumPy's numbers" "# n x1 x2 y1 y2\n8$e 0$e 7$e 0$e 7$e\n" '6\n' batch
reads 'a header in a comment, with an id' '# ID,From,To\n11,g7,h8\n' '4\n' batch
reads 'a header in a comment, with a name' \
    '# made today\n# name,n,x1,x2,y1,y2\n# good luck\nAnn,8,0,7,0,7\n' '6\n' batch
reads 'a header in a comment, after some words' '# columns: n, x1, x2, y1, y2\n8,0,7,0,7\n' '6\n' \
    batch
reads 'a header in a comment, over a count' '# rows of n x1 x2 y1 y2\n1\n8 0 7 0 7\n' '6\n' batch
reads "the king's header in a comment" '# r3 c3 r1 c1 r2 c2\n2 2 1 1 3 3\n' 'Case 1: 3\n' king
reads 'a comment that fits no row is no header' '# n x1 y1 x2 y2\n1\n8\n0 0\n7 7\n' '6\n' batch
reads 'a comment that names only some columns' '# n x1 y1 col row\n8 0 0 7 7\n' '6\n' batch
reads 'prose in a comment' '# from here to there\n8 0 0 7 7\n' '6\n' batch
reads 'a comment that names the board its own way' '# dim from to\n11 g7 h8\n' '2\n' batch
rejects 'a header in a comment that lacks the board' \
    '# id,x1,x2,y1,y2\n8,0,7,0,7\n' '' '1: .*board' batch
reads 'a comment that begins with a word in capitals' '#TODO, check\n8,0,0,7,7\n' '6\n' batch
rejects 'a failed formula among tokens' \
    '1 1\n3 3\n2 2\n#N/A 3\n1 1\n8 8\n4 5\n' 'Case 1: 3\n' "4: .*'#N/A'" king
rejects 'a failed formula alone' 'a1 h8\n#REF!\n' '6\n' '2: ' batch

reads "R's write.table, with commas" \
    '"x1","y1","x2","y2","note"\n"1",0,0,7,7,\n"2",1,2,3,5,\n' '6\n3\n' batch --board 8
reads "R's write.table" '"n" "x1" "y1" "x2" "y2"\n"1" 8 0 0 7 7\n' '6\n' batch
reads "R's write.table of squares" '"from" "to"\n"1" "a1" "h8"\n' '6\n' batch
reads "R's write.csv" '"","n","x1","y1","x2","y2"\n"1",8,0,0,7,7\n' '6\n' batch
reads "R's write.csv2" '"";"n";"x1";"y1";"x2";"y2";"p"\n"1";8;0;0;7;7;0,5\n' '6\n' batch
rejects "R's row names with no quotes" 'n x1 y1 x2 y2\n1 8 0 0 7 7\n' '' '2: .*row names' batch
reads 'quoted cells and a separator too many' \
    '"n","x1","y1","x2","y2"\n"8","0","0","7","7",\n' '6\n' batch
reads "pandas' to_csv" ',n,x1,y1,x2,y2\n0,8,0,0,7,7\n' '6\n' batch
reads "pandas' to_string" \
    '   n  x1  y1  x2  y2\n0  8   0   0   7   7\n1  4   0   0   3   0\n' '6\n5\n' batch
reads "pandas' pairs" '     from      to\n0  (0, 0)  (7, 7)\n' '6\n' batch
reads "sqlite3's list" '8|0|0|7|7\n' '6\n' batch
reads "sqlite3's columns" 'n  x1  y1  x2  y2\n-  --  --  --  --\n8  0   0   7   7 \n' '6\n' batch
reads 'a short row whose blanks meet the gaps' \
    'label   n   x1  y1  x2  y2\n------- --- --- --- --- ---\nAnn 8 0 0 7 7\n' '6\n' batch
reads 'a label with a blank between bars' \
    '| name | from | to |\n| ---- | ---- | -- |\n| A. L | a1   | h8 |\n' '6\n' batch
reads 'a note with a blank after the values' 'from  to  a    b\n----  --  ---  -\na1    h8  x y\n' '6\n' batch
reads "sqlite3's table" \
    '+------+----+\n| from | to |\n+------+----+\n| a1   | h8 |\n+------+----+\n' '6\n' batch
reads 'Markdown' \
    '| n | x1 | y1 | x2 | y2 |\n|---|:--:|---:|----|----|\n| 8 | 0 | 0 | 7 | 7 |\n' '6\n' batch
reads 'psql' \
    ' n | x1 | y1 | x2 | y2 \n---+----+----+----+----\n 8 |  0 |  0 |  7 |  7\n(1 row)\n\n' '6\n' \
    batch
rejects 'dashes for values are no ruler' 'from|to\na1|h8\n-|-\n' '6\n' '3: ' batch
reads 'moves in one word' 'a1-h8\na1h8\nA1 to H8\na1 -> h8\n' '6\n6\n6\n6\n' batch
reads 'squares in brackets' '(0,0) (7,7)\n[0, 0] [7, 7]\n(0, 0), (7, 7)\n' '6\n6\n6\n' \
    batch --board 8
reads 'a title like two squares' 'Sheet1 2026-12-25\nfrom,to\na1,h8\n' '6\n' batch
reads 'a header and no rows' 'Exported 2026-12-25\nname note from to\n' '' batch

rejects 'a sentence is no header' \
    'Ann,a1,h8\nBob,b1,c3\nAll moves from start to finish\n' '' '1: .*--columns' batch
rejects 'a query in words' 'from a1 to h8\n' '' '1: ' batch
rejects 'a query and then a header' 'Ann: a1 to h8\nfrom,to\n' '' '1: .*something like a query' \
    batch
rejects 'a bad query above the header' \
    'Ann,8,0,0,7,8\nname,n,x1,y1,x2,y2\nBob,8,0,0,7,7\n' '' '1: .*above the header' batch
rejects 'unknown names' 'origin,destination\na1,h8\n' '' '1: .*--columns' batch
rejects 'an xz file' '\03757zXZ\0000' '' '1: .*xz' batch
rejects 'a bzip2 file' 'BZh91AY' '' '1: .*bzip2' batch
rejects 'a zstd file' '(\0265/\0375' '' '1: .*zstd' batch
{ repeat 9000 'a long, long preface\n' && printf 'from,to\na1,h8\n'; } >in
refuses 'a preamble past its limit' 1 '' '^in:1: .*128 KiB' knight-lookup batch in

reads 'columns by name' 'Trips\norigin,destination\na1,h8\n' '6\n' \
    batch --columns from=origin,to=destination
reads 'names that look like squares' 'p1;p2\na1;h8\n' '6\n' batch --columns from=p1,to=p2
reads 'names overrule the known ones' 'from,to,a,b\nAnn,Bob,a1,h8\n' '6\n' \
    batch --columns start=a,goal=b
reads 'names in a comment' '# a b\na1 h8\n' '6\n' batch --columns from=a,to=b
reads 'columns by number' 'Ann Lee,8,0,0,7,7\nBob,4,0,0,3,0\n' '6\n5\n' \
    batch --columns n=2,x1=3,y1=4,x2=5,y2=6
reads 'numbers and a header' 'who\tsize\ta\tb\tc\td\nAnn\t8\t0\t0\t7\t7\n' '6\n' \
    batch --columns n=2,x1=3,y1=4,x2=5,y2=6
reads "the king's columns" 'x 2 2 1 1 3 3\n' 'Case 1: 3\n' \
    king --columns r3=2,c3=3,r1=4,c1=5,r2=6,c2=7
rejects 'a name that is not there' 'origin,end\na1,h8\n' '' "1: .*no column 'destination'" \
    batch --columns from=origin,to=destination
rejects 'names and no header' 'a1,h8\n' '' '1: no header' batch --columns from=origin,to=destination
rejects 'a number past the row' 'a1,h8\n' '' '1: .*2 fields' batch --columns from=1,to=3
rejects 'a short first line' 'my trips\nx,y,a1,h8,z\n' 'error\n6\n' \
    '1: the row has 2 fields, but --columns names column 4$' \
    batch --columns from=3,to=4 --keep-going
for list in from=1 from=1,to= from=0,to=1 from=1,to=2,from=3 whence=1,to=2 x1=1,y1=2,x2=3,y2=4; do
    refuses "--columns $list" 2 '' '--columns' knight-lookup batch --columns $list in
done

reads 'one start' '2\n3 2\n7 7\n' '3\n6\n' batch --from 0,0
reads 'one start and names' 'h8\nb3\n' '6\n1\n' batch --from a1 --live
reads 'one start and a header' 'name,to\nAnn,h8\n' 'from,to,moves\na1,h8,6\n' \
    batch --from a1 --output csv
reads 'one start and routes' '2,1\n' 'a1 c2\n' batch --from a1 --output route
reads 'one start in a maze' '15 8\n1,0\n' '20\n1\n' \
    batch --from K --maze "$SOURCE/docs/maze.txt" --piece king
rejects 'one start and a hole' '6 0\n' '' '1: the goal 6,0 is a hole' \
    batch --from K --maze "$SOURCE/docs/maze.txt"
rejects 'one start and whole queries' '8 0 0 7 7\n' '' '1: .*goal alone' batch --from a1
rejects 'one start and a column of starts' 'from,to\na1,h8\n' '' '1: .*--from' batch --from a1

rejects 'after a short first line, the first good row fixes the separator of --columns' \
    "oops\na,8,0,0,7,7\n$(repeat 40 'b;c d,8,0,0,7,7\n')\n" "error\n$(repeat 41 '6\n')\n" '1: ' \
    batch --keep-going --columns n=2,x1=3,y1=4,x2=5,y2=6

by_rows='y1=1,x1=2,y2=3,x2=4'
reads 'a count above numbered columns' '2\n1 1 1 5\n1 2 1 4\n' '2\n2\n' batch --board 8 --columns $by_rows
reads 'a count of none above numbered columns' '0\n' '' batch --board 8 --columns $by_rows
reads 'a year above the header of numbered columns' '2024\nr,c,r,c\n1,1,1,5\n' '2\n' \
    batch --board 8 --columns $by_rows
rejects 'a wrong count above numbered columns' '3\n1,1,1,5\n' '2\n' '2: the count is 3' \
    batch --board 8 --columns $by_rows
rejects 'no count with --format rows' '1\n1 1 1 5\n' '' '1: the row has 1 field' \
    batch --board 8 --format rows --columns $by_rows
