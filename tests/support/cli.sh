# shellcheck shell=sh
# The functions that the scripts in tests/cli share. Each script runs in an empty folder, with the
# programs on its PATH. In an INPUT or an OUTPUT, \n and the other escapes of printf's %b count.
# A PATTERN is an extended regular expression.

# run COMMAND...: keeps the command's output in the file `out`, its messages in the file `err`, and
# its exit status in $status. The function returns that status too.
run() {
    "$@" >out 2>err
    status=$?
    return $status
}

# verdict NAME: reports the test NAME, which passes if the command just before the call succeeded.
verdict() {
    if [ $? -eq 0 ]; then
        echo "ok $1"
    else
        echo "FAIL $1 (status ${status:-none})"
        for file in out err; do
            [ ! -f $file ] || head -n 8 $file | cut -c 1-300 | sed "s/^/    $file: /"
        done
    fi
}

skip() { echo "skipped $1"; }

# printed OUTPUT: whether the file `out` holds exactly OUTPUT.
printed() { printf '%b' "$1" | cmp -s - out; }

# said PATTERN: whether a message in the file `err` matches PATTERN.
said() { grep -Eq -- "$1" err; }

# gives NAME OUTPUT COMMAND...: tests that the command succeeds and prints OUTPUT, with no message.
gives() {
    name=$1 expected=$2
    shift 2
    run "$@"
    [ "$status" -eq 0 ] && printed "$expected" && [ ! -s err ]
    verdict "$name"
}

# refuses NAME STATUS OUTPUT PATTERN COMMAND...: tests that the command exits with STATUS, prints
# OUTPUT, and gives a message that matches PATTERN. With a STATUS of 0, the message is a warning.
refuses() {
    name=$1 code=$2 expected=$3 pattern=$4
    shift 4
    run "$@"
    [ "$status" -eq "$code" ] && printed "$expected" && said "$pattern" &&
        ! said 'Sanitizer|runtime error'
    verdict "$name"
}

# reads NAME INPUT OUTPUT ARGUMENT...: tests that knight-lookup answers INPUT with OUTPUT, first
# from the file `in` and then from a pipe. The file `in` stays, for the tests that follow.
reads() {
    name=$1 expected=$3
    printf '%b' "$2" >in
    shift 3
    gives "$name" "$expected" knight-lookup "$@" in
    gives "$name, dripped" "$expected" dripped knight-lookup "$@"
}

# dripped COMMAND...: feeds the file `in` to the command through a pipe, a byte at a time.
dripped() { helper drip <in | "$@"; }

# rejects NAME INPUT OUTPUT PATTERN ARGUMENT...: tests that knight-lookup, given INPUT as the file
# `in`, prints OUTPUT and exits with status 1. A message must begin with "in:" and then PATTERN.
rejects() {
    name=$1 expected=$3 pattern=$4
    printf '%b' "$2" >in
    shift 4
    refuses "$name" 1 "$expected" "^in:$pattern" knight-lookup "$@" in
}

# filtered FILTER COMMAND...: prints the command's output through FILTER, a line of shell. Unlike a
# pipeline, the function fails if the command fails.
filtered() {
    filter=$1
    shift
    "$@" >unfiltered && eval "$filter" <unfiltered
}

# repeat COUNT TEXT: prints TEXT, COUNT times over.
repeat() { awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }
