#!/bin/sh
# Each limit is refused within a cap on memory and CPU time, and input of any size fits the cap.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

caps='ulimit -v 65536 && ulimit -t 30'
if ! sh -c "$caps && knight-lookup --version" >/dev/null 2>&1; then
    skip 'the limits: no cap can be set'
    exit 0
fi

# capped SCRIPT: runs a line of shell under the caps.
capped() { sh -c "$caps && $1" 2>err; }

# past NAME STATUS PATTERN SCRIPT: tests that SCRIPT, under the caps, is refused with PATTERN.
past() { refuses "past the limit: $1" "$2" '' "$3" capped "$4"; }
endless='awk "BEGIN { for (;;) printf \"0000000000000000\" }" 2>/dev/null'

past 'a side of a table' 2 4096 'knight-gen --sizes 1-99999999999'
past 'a side for live search' 2 4096 'knight-lookup map --board 1000000000 a1'
past 'a side in a file' 1 4096 'echo 2000000000 0 0 1 1 | knight-lookup --live'
past "the king's side" 2 1000000000 'knight-lookup king --board 1000000001'
past 'a leap' 2 64 'knight-gen --piece 1,99999999999'
past 'a line' 1 '64 KiB' "$endless | knight-lookup --format rows"
past 'a token' 1 '64 KiB' "{ echo 1 && $endless; } | knight-lookup"
past 'a quoted field' 1 '64 KiB' "{ printf '8,\"\\n' && $endless; } | knight-lookup"

dd if=/dev/null of=huge.ktb bs=1048576 seek=2048 2>/dev/null
past 'a table' 1 '1 GiB' 'knight-lookup info --tables huge.ktb'
helper poke 15 127 <"$KNIGHT_TABLES/knight.ktb" | helper gzip >huge.ktb
past 'a table, inflated' 1 '1 GiB' 'knight-lookup info --tables huge.ktb'
past 'an endless table' 1 'not a table' "$endless | knight-lookup info --tables /dev/stdin"
past 'memory' 1 'out of memory' 'knight-gen --sizes 4096 -o big.ktb'

gives 'reach takes no room for squares out of reach' 'a1 0\nc2 1\nb3 1\n' \
    capped 'knight-lookup reach --moves 1 --board 4096 a1'

repeat 100000 '300 0 0 299 299\n' >part
many_parts="for _ in $(repeat 60 'x '); do cat part; done"
gives 'more input than memory' '200\n' \
    filtered 'tail -n 1' capped "$many_parts | knight-lookup --threads 64"

# The maps of these 40 goals would take 80 MB, so the cache must leave room for the searches.
awk 'BEGIN { for (y = 0; y < 700; y++) { for (x = 0; x < 714; x++)
    printf "%s", (5 * x + 3 * y) % 17 ? "." : "#"; print "" } }' >wide.txt
awk 'BEGIN { for (i = 0; i < 480; i++)
    print 1 + 17 * (i % 40), 17 * int(i / 40), 1 + 17 * (i % 40), 680 }' >goals
for output in plain route; do
    ask="knight-lookup batch goals --maze wide.txt --piece grid8 --output $output"
    $ask >expected && capped "$ask" >out && cmp -s out expected
    verdict "kept maps give way to searches, for $output"
done

gives 'a route takes no room for the whole board' '0,0 2,1 4,2 6,3 5,5\n' \
    capped 'knight-lookup path --board 4096 0,0 5,5'
knight-lookup sample 60 --board 1300 >pairs
for piece in zebra grid4; do
    ask="knight-lookup batch pairs --board 1300 --piece $piece"
    $ask >expected && capped "ulimit -v 48000 && $ask --threads 16" >out && cmp -s out expected
    verdict "sixteen threads answer where one does, for $piece"
done
