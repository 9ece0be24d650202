#!/bin/sh
# run.sh BUILD SUITE...: runs the named suites. A suite is `unit`, `threads` (the unit tests that use
# threads), a script in tests/cli such as `drawing/lists`, or a whole folder there such as `drawing`.
# RUNNER, if set, is an emulator for the built programs.
# A suite that takes more than SUITE_SECONDS is stopped, and fails.
set -u
SOURCE=$(pwd)
BUILD=$(cd "$1" && pwd)
shift
scratch=$(mktemp -d) || exit
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

mkdir "$scratch/bin" "$scratch/standard"
for program in knight-gen knight-lookup faulty-gen faulty-lookup faulty-terrain helper unit; do
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "${RUNNER:-}" "$BUILD/$program" >"$scratch/bin/$program"
    chmod +x "$scratch/bin/$program"
done
PATH=$scratch/bin:$PATH
KNIGHT_TABLES=$scratch/standard
export RUNNER SOURCE BUILD PATH KNIGHT_TABLES LC_ALL=C TERM=xterm
unset KNIGHT_CPU NO_COLOR COLORTERM
limited() { helper within "${SUITE_SECONDS:-300}" "$@"; }
limited knight-gen --quiet -o "$KNIGHT_TABLES/knight.ktb" -o "$KNIGHT_TABLES/knight.ktb.gz" || exit

run_suite() {
    mkdir -p "$scratch/suites/$1" && cd "$scratch/suites/$1" || return
    case $1 in
    unit) set -- unit ;;
    threads) set -- unit threads ;;
    *) set -- sh "$SOURCE/tests/cli/$1.sh" ;;
    esac
    limited "$@"
}

# Each folder among the arguments is replaced by its scripts.
for name; do
    shift
    if [ -d "tests/cli/$name" ]; then
        for script in "tests/cli/$name"/*.sh; do set -- "$@" "$name/$(basename "$script" .sh)"; done
    else
        set -- "$@" "$name"
    fi
done
for suite; do
    (run_suite "$suite") </dev/null >"$scratch/log" 2>&1 ||
        echo "FAIL $suite as a whole" >>"$scratch/log"
    grep -v '^ok ' "$scratch/log"
    echo "$suite: $(grep -c '^ok ' "$scratch/log") ok"
    cat "$scratch/log" >>"$scratch/all"
done

passed=$(grep -c '^ok ' "$scratch/all")
failed=$(grep -c '^FAIL ' "$scratch/all")
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
