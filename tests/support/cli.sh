# shellcheck shell=sh
# What the scripts in tests/cli share. Each runs in an empty folder, with the programs on its PATH.

# run COMMAND...: keeps its output in `out`, its messages in `err`, and its status in $status.
run() {
    "$@" >out 2>err
    status=$?
}

# verdict NAME: passes if the command just before it did.
verdict() {
    if [ $? -eq 0 ]; then
        echo "ok $1"
    else
        echo "FAIL $1 (status ${status:-none})"
        for file in out err; do [ ! -f $file ] || head -n 8 $file | cut -c 1-300 | sed "s/^/    $file: /"; done
    fi
}

skip() { echo "skipped $1"; }

# printed TEXT: whether the output was exactly TEXT, in which \n and the like are escapes.
printed() { printf '%b' "$1" | cmp -s - out; }

# said PATTERN: whether a message matched it.
said() { grep -Eq -- "$1" err; }

# gives NAME OUTPUT COMMAND...
gives() {
    name=$1 expected=$2
    shift 2
    run "$@"
    [ "$status" -eq 0 ] && printed "$expected" && [ ! -s err ]
    verdict "$name"
}

# refuses NAME STATUS OUTPUT PATTERN COMMAND...
refuses() {
    name=$1 code=$2 expected=$3 pattern=$4
    shift 4
    run "$@"
    [ "$status" -eq "$code" ] && printed "$expected" && said "$pattern" && ! said 'Sanitizer|runtime error'
    verdict "$name"
}

# reads NAME INPUT OUTPUT ARGUMENT...: knight-lookup on INPUT, from a file and then byte by byte.
reads() {
    name=$1 expected=$3
    printf '%b' "$2" >in
    shift 3
    gives "$name" "$expected" knight-lookup "$@" in
    gives "$name, dripped" "$expected" dripped knight-lookup "$@"
}

dripped() { helper drip <in | "$@"; }

# rejects NAME INPUT OUTPUT PATTERN ARGUMENT...: PATTERN follows the file's name and a colon.
rejects() {
    name=$1 expected=$3 pattern=$4
    printf '%b' "$2" >in
    shift 4
    refuses "$name" 1 "$expected" "^in:$pattern" knight-lookup "$@" in
}

# repeat COUNT TEXT
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }
