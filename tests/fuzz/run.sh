#!/bin/sh
# run.sh BUILD SECONDS: seeds and runs the fuzzers, side by side. Findings are left in BUILD.
set -eu
build=$1
seconds=$2
mkdir -p "$build/corpus/reader" "$build/corpus/table" "$build/corpus/drawing"

# seed NAME OPTION-BYTES HEAD ROW: a file long enough to reach the fast path.
seed() {
    {
        printf '%b%b' "$2" "$3"
        for _ in 1 2 3 4 5 6 7 8 9 10; do printf '%b%b%b%b' "$4" "$4" "$4" "$4"; done
    } >"$build/corpus/reader/$1"
}
seed judge '\0010\0120\0000' '40\n' '100\n0 0\n30 50\n'
seed lines '\0000\0120\0000' '40\n' '100 0 0 30 50\n'
seed mixed '\0010\0120\0000' '160\n' '9\n0 0 3 5\n9 0 0 3 5 9 1 1 2 2\r\n9\n0 0\n3 5 \n'
seed pairs '\0017\0120\0000' '' '1 1\n3 3\n2 2\n'
seed rows '\0010\0120\0000' '' '8 9 0 0 7 7\r\n'
seed csv '\0012\0120\0000' 'Title\nsep=,\nid,n,x1,y1,x2,y2\n' '123456,12,0,1,11,7\n'
seed quoted '\0010\0000\0000' 'from;to;note\n' '"e2";"4,3";"a ""b""\nc"\n'
seed chess '\0014\0000\0000' '# comment\n40\n' 'e2 E4\n'
seed append '\0110\0120\0000' 'id,name,from,to\n' '1,"Lee, A.",a1,h8\r\n'
seed table '\0010\0120\0000' '| from | to |\n|--|--|\n' '| a1 | (1, 2) |\n'
seed goals '\0210\0120\0000' '# x2 y2\n' '3 4\n'
seed king '\0017\0120\0000' '' '1 1 3 3 2 2\n'
seed names '\0110\0120\0003' '' '17,"Lee, ""A"" B",9, 0,1,"7",7,\0303\0253\r\n'
seed blanks '\0010\0000\0003' '' 'Ann "a b" 9 0 1 7 7 \n'
seed single '\0210\0120\0002' '' '3\n4\n'
seed maze '\0110\0120\0020' 'from,to,note\n' 'A,B,x\n"0,0","2,1",y\n'
seed scenario '\0010\0120\0020' 'version 1\n' '0\tm.map\t12\t9\t0\t0\t7\t3\t4.8\n'
for table in tests/format*/*.ktb*; do
    cp "$table" "$build/corpus/table/$(echo "$table" | tr / -)"
done
printf '\0type octile\nheight 2\nwidth 3\nmap\n.@T\nGS.\n' >"$build/corpus/drawing/map"
printf '\0012 3\r\n0, 1, 0\r\n1, K, 0\r\n' >"$build/corpus/drawing/grid"
printf '\004[[0, "-1", 0],\n [10, 1.0, 0]]\n' >"$build/corpus/drawing/brackets"
printf '\0053 3\n1 1\n   \nS#E\n # \n' >"$build/corpus/drawing/blanks"
printf '\0050S #\n\n#E\n' >"$build/corpus/drawing/packed"
printf '\0136S,"#",\n, ,E\n' >"$build/corpus/drawing/commas"

# fuzz NAME MOST-BYTES [DICTIONARY]. libFuzzer cuts a seed that is longer than MOST-BYTES.
fuzz() {
    "$build/fuzz-$1" -max_total_time="$seconds" -max_len="$2" -timeout=10 -entropic=0 \
        -print_final_stats=1 ${3:+"-dict=$3"} \
        -artifact_prefix="$build/$1-" "$build/corpus/$1" >"$build/$1.log" 2>&1 ||
        { tail -n 50 "$build/$1.log" && return 1; }
    echo "$1: $(grep '^Done' "$build/$1.log"), no finding"
}
status=0
fuzz reader 4096 tests/fuzz/reader.dict &
reader=$!
fuzz drawing 4096 &
fuzz table 16384 || status=1
wait $! || status=1
wait $reader || status=1
exit $status
