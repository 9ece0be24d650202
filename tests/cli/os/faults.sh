#!/bin/sh
# Failed calls, signals and races. The old table stays whole, and no temporary file is left.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
export FAULT_MARK=struck ASAN_OPTIONS=detect_leaks=0 # a run that fails does not tidy up

mkdir safe
knight-gen --quiet --sizes 5 -o old.ktb
knight-gen --quiet --sizes 4-6 -o new.ktb

# reset: leaves the old table alone in the folder `safe`, and forgets the last fault.
reset() { rm -f struck safe/* && cp old.ktb safe/t.ktb; }

# holds TABLE: whether the folder `safe` holds a copy of TABLE, and no other file.
holds() { cmp -s "$1" safe/t.ktb && [ "$(ls -A safe)" = t.ktb ]; }

# refused: whether the last command exited with status 1 and a message.
refused() { [ "$status" -eq 1 ] && [ -s err ]; }

# each_fault KIND CHECK COMMAND...: runs the command once for each call of KIND that it makes, with
# that call failing. The function CHECK must pass after each run. A fault leaves the file `struck`.
each_fault() {
    kind=$1 check=$2 call=0
    shift 2
    while reset && { run env FAULT="$kind $call" "$@"; [ -f struck ]; }; do
        $check || return
        call=$((call + 1))
    done
    [ $call -gt 0 ] && [ "$status" -eq 0 ]
}
old_or_new() {
    if [ "$status" -eq 0 ]; then holds new.ktb; else refused && holds old.ktb; fi
}
for kind in memory thread write fsync rename; do
    each_fault $kind old_or_new faulty-gen --quiet --threads 2 --sizes 4-6 -o safe/t.ktb
    verdict "knight-gen with each failed $kind call"
done

knight-gen --quiet --maze "$SOURCE/docs/maze.txt" -o new.ktb
each_fault memory old_or_new \
    faulty-gen --quiet --threads 2 --maze "$SOURCE/docs/maze.txt" -o safe/t.ktb
verdict 'knight-gen on a maze with each failed memory call'
knight-lookup map --live --maze "$SOURCE/docs/maze.txt" K >whole
whole_or_refused() {
    if [ "$status" -eq 0 ]; then cmp -s out whole; else refused; fi
}
each_fault memory whole_or_refused faulty-lookup map --tables new.ktb K
verdict "a maze's map with each failed memory call"
knight-lookup reach --board 70 --moves 99 a1 >whole
each_fault memory whole_or_refused faulty-lookup reach --board 70 --moves 99 a1
verdict 'reach with each failed memory call'
faulty-terrain >whole && each_fault memory whole_or_refused faulty-terrain
verdict "a terrain's calls with each failed memory call"
knight-gen --quiet --sizes 4-6 -o new.ktb

{ echo 'n,x1,y1,x2,y2' && repeat 100000 '8,0,0,7,7\n'; } >queries
repeat 100000 '6\n' >answers
right_or_refused() {
    if [ "$status" -eq 0 ]; then cmp -s out answers; else refused; fi
}
for kind in memory thread write; do
    each_fault $kind right_or_refused \
        faulty-lookup batch --threads 2 --tables "$KNIGHT_TABLES/knight.ktb.gz" queries
    verdict "knight-lookup with each failed $kind call"
done

head -n 200 queries >few && head -n 199 answers >expected && mv expected answers
each_fault memory right_or_refused faulty-lookup batch --threads 2 --hole a8 few
verdict 'knight-lookup making a table with each failed memory call'

# A signal that this shell ignores is skipped, because the program must then ignore it too.
number_of() { n=1 && while [ "$(kill -l $n)" != "$1" ]; do n=$((n + 1)); done && echo $n; }
for name in HUP INT TERM XCPU ALRM USR1 PIPE; do
    signal=$(number_of "$name")
    for moment in 'memory 9' 'write 0' 'fsync 1'; do
        if sh -c "ulimit -c 0; kill -$signal \$\$" 2>/dev/null; then
            skip "signal $signal, which is ignored here"
            break
        fi
        reset && run env FAULT="$moment $signal" \
            faulty-gen --sizes 4-6 -o safe/t.ktb -o safe/t.ktb.gz 2>/dev/null
        [ "$status" -eq $((128 + signal)) ] && holds old.ktb
        verdict "signal $signal at $moment"
    done
done 2>/dev/null
# The first write of bench is that of the table whose loading it times.
mkdir temporary && printf '...\n.#.\n...\n' >ring
reset && run env TMPDIR=temporary FAULT="write 0 $(number_of TERM)" \
    faulty-lookup bench --maze ring 2>/dev/null
[ "$status" -eq $((128 + $(number_of TERM))) ] && [ ! -s out ] && rmdir temporary
verdict 'a signal while bench times loading leaves no file'
reset && run env FAULT="fsync 1 $(number_of KILL)" \
    faulty-gen --sizes 4-6 -o safe/t.ktb -o safe/t.ktb.gz 2>/dev/null
cmp -s old.ktb safe/t.ktb
verdict 'SIGKILL leaves the old table whole'
rm -f safe/.knight-*
reset && run env FAULT='write 1' faulty-gen --sizes 4-6 -o safe/t.ktb -o safe/t.ktb.gz
[ "$status" -eq 1 ] && said 't.ktb.gz: No space' && holds old.ktb
verdict 'a full disk at the second file spares the first'
reset && run sh -c 'ulimit -f 1 && knight-gen --sizes 40 -o safe/t.ktb'
[ "$status" -eq 1 ] && holds old.ktb
verdict 'a limit on file size'

# The search asked for here would take years, so a bad path must be refused before the search.
mkfifo pipe
for path in no/such/t.ktb safe pipe old.ktb/t.ktb; do
    refuses "$path is refused at once" 1 '' "cannot write $path: " \
        knight-gen --sizes 1-4096x4000-4096 -o $path
done

reset && ln -s safe/t.ktb link.ktb && knight-gen --quiet --sizes 4-6 -o link.ktb &&
    [ -h link.ktb ] && holds new.ktb
verdict 'a link is followed'
(umask 027 && knight-gen --quiet --sizes 4 -o masked.ktb) && [ -n "$(find masked.ktb -perm 640)" ]
verdict 'the umask is applied'
chmod 604 masked.ktb && knight-gen --quiet --sizes 5 -o masked.ktb &&
    [ -n "$(find masked.ktb -perm 604)" ]
verdict 'an old table keeps its mode'

cp "$SOURCE/docs/maze.txt" drawing && ln -s drawing also && echo 1,1 >holes
# spares FILE COMMAND...: tests that the command refuses to write over FILE, which it also reads.
spares() {
    file=$1
    shift
    cp "$file" before && run "$@" <drawing
    [ "$status" -eq 2 ] && said "cannot write .*the same file" && cmp -s "$file" before
    verdict "$file is not overwritten by $*"
}
spares drawing knight-gen --maze drawing -o drawing
spares drawing knight-gen --maze - -o also
spares holes knight-gen --sizes 8 --holes holes -o ./holes
spares drawing knight-lookup map --maze drawing K --svg drawing
ln -s new.ktb table.svg
spares new.ktb knight-lookup path --tables new.ktb a1 b3 --svg table.svg
echo 'a1 h8' >in
refuses 'queries are not appended to' 1 '' 'both the file of queries and the output' \
    sh -c 'knight-lookup batch in >>in'
refuses 'a closed standard input' 1 '' 'standard input is closed' sh -c 'knight-lookup batch <&-'
refuses 'standard input for two things' 2 '' 'both a drawing and a file of queries' \
    knight-lookup batch --maze - <drawing
refuses 'a table for a drawing' 1 '' 'this is a table, not a drawing$' knight-gen --maze new.ktb

knight-lookup map a1 --svg - >new.svg
ln -s safe/t.ktb old.svg
for kind in write fsync rename; do
    reset && run env FAULT="$kind 0" faulty-lookup map a1 --svg old.svg
    [ "$status" -eq 1 ] && said 'cannot write old.svg' && holds old.ktb
    verdict "a picture spares the old file when $kind fails"
done
knight-lookup map a1 --svg /dev/stdout | cmp -s - new.svg
verdict 'a picture is written to /dev/stdout'

reset
for _ in 1 2 3 4; do
    { knight-gen --quiet --sizes 4-6 -o safe/t.ktb; echo $? >>statuses; } &
done
wait
[ "$(sort -u statuses)" = 0 ] && holds new.ktb
verdict 'several generators on one path'

mkfifo ask tell
knight-lookup batch --tables safe/t.ktb <ask >tell &
exec 3>ask 4<tell
echo '4 0 0 3 0' >&3 && read -r first <&4
knight-gen --quiet --sizes 9 --piece camel -o safe/t.ktb
echo '6 0 0 1 1' >&3 && read -r second <&4
exec 3>&- 4<&-
wait $! && [ "$first $second" = '5 4' ]
verdict 'batch keeps its table when knight-gen replaces the file'

cp "$KNIGHT_TABLES/knight.ktb" safe/t.ktb
knight-lookup batch --tables safe/t.ktb <ask >tell 2>err &
exec 3>ask 4<tell
echo '4 0 0 3 0' >&3 && read -r first <&4
touch -t 200001010000 safe/t.ktb
echo '6 0 0 1 1' >&3 && read -r second <&4
printf x | dd of=safe/t.ktb bs=1 seek=9000 conv=notrunc 2>/dev/null
echo '6 0 0 1 1' >&3
exec 3>&- && cat <&4 >out && exec 4<&-
wait $!
[ $? -eq 1 ] && [ "$first $second" = '5 4' ] && [ ! -s out ] && said 'while it was in use'
verdict 'a table in use may be touched, but a changed byte stops batch'

knight-gen --quiet --piece zebra -o zebra.ktb
for other in /dev/null zebra.ktb old.ktb; do
    cp "$KNIGHT_TABLES/knight.ktb" safe/t.ktb
    knight-lookup batch --tables safe/t.ktb <ask >tell 2>err &
    exec 3>ask 4<tell
    echo '4 0 0 3 0' >&3 && read -r first <&4
    cp $other safe/t.ktb
    echo '300 0 0 299 299' >&3
    exec 3>&- && cat <&4 >out && exec 4<&-
    wait $!
    [ $? -eq 1 ] && [ ! -s out ] && said 'while it was in use'
    verdict "$other copied over a table in use"
done
