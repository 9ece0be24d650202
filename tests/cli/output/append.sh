#!/bin/sh
# --output append, which repeats the input with the answer added to each row.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# appends NAME INPUT OUTPUT OPTION...: tests that batch --output append turns INPUT into OUTPUT.
appends() {
    name=$1 input=$2 output=$3
    shift 3
    reads "$name" "$input" "$output" batch --output append "$@"
}
appends 'cells, quotes and line ends' \
    'id,from,to,note\r\n7,a1,h8,"a ""b"",\nc"\r8, b1 ,c3,\n9,a1,a1,x' \
    'id,from,to,note,moves\r\n7,a1,h8,"a ""b"",\nc",6\r8, b1 ,c3,,1\n9,a1,a1,x,0'
appends 'titles, comments and empty rows' 'sep=;\nLesson;\n\nfrom;to\n# x\n;\n\na1;h8\n' \
    'sep=;\nLesson;\n\nfrom;to;moves\n# x\n;;\n\na1;h8;6\n'
appends 'no header' '8 0 0 7 7\n4\t0\t0\t3\t0\n' '8 0 0 7 7 6\n4\t0\t0\t3\t0\t5\n'
appends 'a count' '1\n8 0 0 7 7\n' '1\n8 0 0 7 7 6\n'
appends 'a byte-order mark and a Ctrl-Z' \
    '\0357\0273\0277a1,h8\r\n\0032' '\0357\0273\0277a1,h8,6\r\n\0032'
appends 'a short row is padded' 'from,to,a,b\na1,h8\n' 'from,to,a,b,moves\na1,h8,,,6\n'
appends 'extra separators' \
    'from,to\na1,h8,\na1,h8,"", \na1,h8\n' 'from,to,moves\na1,h8,6\na1,h8,6\na1,h8,6\n'
appends 'extra separators, verbatim' 'from,to\na1,h8,\n' 'from,to,moves\na1,h8,,6\n' --verbatim
appends 'extra separators on every row' \
    "from;to\n$(repeat 99 'a1;h8;\n')\n" "from;to;moves\n$(repeat 99 'a1;h8;6\n')\n"
appends 'with no header, the first row gives the width' \
    'a1,h8,\na1,h8\na1,h8,,\n' 'a1,h8,,6\na1,h8,,6\na1,h8,,6\n'
appends 'rulers and prose are no formulas' '=====\n# n = 8, -1\nfrom,to,a\na1,h8,"x\n- y"\n' \
    '=====\n# n = 8, -1\nfrom,to,a,moves\na1,h8,"x\n- y",6\n'
appends 'Markdown' '| from | to |\n|---|---|\n| a1 | h8 |\n' \
    '| from | to | moves |\n|---|---| --- |\n| a1 | h8 | 6 |\n'
appends 'numbers are no formulas' \
    'from,to,a,b\na1,h8,-5,"+1.5e3"\n' 'from,to,a,b,moves\na1,h8,-5,"+1.5e3",6\n'
appends 'formulas, verbatim' 'from,to,a\na1,h8,=1+1\n' 'from,to,a,moves\na1,h8,=1+1,6\n' --verbatim
reads 'the king' '1,1,3,3,2,2\n' '1,1,3,3,2,2,3\n' king --output append
printf '\377\376a\0001\000,\000h\0008\000\n\000#\000\075\330\064\334' >in
gives 'UTF-16 comes back as UTF-8' '\0357\0273\0277a1,h8,6\n#\0360\0237\0220\0264' \
    knight-lookup batch --output append in
printf 'a1 h8' >in
gives 'two files' 'a1 h8 6\na1 h8 6' knight-lookup batch --output append in in

printf 'from,to,@a,b\na1,h8,=cmd(),"-x"\na1,h8,\tx,+\n' >in
refuses 'formulas get a quote' 0 "from,to,'@a,b,moves\na1,h8,'=cmd(),\"'-x\",6\na1,h8,'\tx,'+,6\n" \
    'note: 5 cells.*--verbatim' knight-lookup batch --output append in
{
    printf '=1+1;@x\n# =1+1\nfrom,to,a\n#,-x\na1,h8,"\n@x"\na1,h8,"x\n=1+1"\n'
    printf 'a1,h8,\357\274\235\na1,h8,\357\274\241\n'
} >in
guarded="'=1+1;'@x\n# '=1+1\nfrom,to,a,moves\n#,'-x\na1,h8,\"'\n@x\",6\na1,h8,\"x\n'=1+1\",6\n"
guarded="${guarded}a1,h8,'\0357\0274\0235,6\na1,h8,\0357\0274\0241,6\n"
refuses 'formulas in titles, comments and quotes, and full-width ones' 0 "$guarded" \
    'note: 7 cells' knight-lookup batch --output append in
{ echo 'from,to,a' && repeat 50000 'a1,h8,ok\na1,h8,=x\n'; } >in
run knight-lookup batch --output append --threads 3 in &&
    [ "$(grep -c "^a1,h8,'=x,6$" out)" -eq 50000 ] && said '50,000 cells'
verdict 'formulas get a quote on threads'
rejects 'a bad row' 'from,to\na1,h9\na1,h8\n' 'from,to,moves\n' '2: ' batch --output append
refuses 'a bad row, kept going' 1 'from,to,moves\na1,h9,error\na1,h8,6\n' '^in:2: ' \
    knight-lookup batch --output append --keep-going in
long=a1,$(repeat 70000 x)
rejects 'a long row, kept going' "a1,h8\n$long\na1,h8\n" "a1,h8,6\n$long,error\na1,h8,6\n" '2: ' \
    batch --output append --keep-going
rejects 'a judge file' '1\n8\n0 0\n7 7\n' '' '1: .*a query on each row' batch --output append
refuses '--verbatim alone' 2 '' 'goes with' knight-lookup batch --verbatim in

reads 'a name that is taken' 'from,to,Moves\na1,b3,9\n' 'from,to,Moves,moves_2\na1,b3,9,1\n' \
    batch --output append
reads 'the next free number' 'route,route_2,from,to\nx,9,a1,b3\n' \
    'route,route_2,from,to,moves,route_3\nx,9,a1,b3,1,"a1 b3"\n' batch --output append --routes
reads 'a column named route does not rename moves' 'route,from,to\nA,a1,b3\n' \
    'route,from,to,moves\nA,a1,b3,1\n' batch --output append
reads 'a column named moves does not rename route' 'moves,from,to\n9,a1,b3\n' \
    'moves,from,to,moves_2,route\n9,a1,b3,1,"a1 b3"\n' batch --output append --routes
reads 'amounts are no formulas' 'a;b;c;from;to\n-12%;"-1,234.50";+49 30 1;a1;b3\n' \
    'a;b;c;from;to;moves\n-12%;"-1,234.50";+49 30 1;a1;b3;1\n' batch --output append
printf 'a,from,to\n-1+2,a1,b3\n' >in
refuses 'a sum is a formula' 0 "a,from,to,moves\n'-1+2,a1,b3,1\n" '1 cell' \
    knight-lookup batch --output append in
