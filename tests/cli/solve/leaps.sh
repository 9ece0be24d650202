#!/bin/sh
# Seeded random sets of moves: every command, from every source, against the tests' own search.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
mkdir none
export KNIGHT_TABLES=none

# ask SOURCE ARGUMENT...: runs knight-lookup for the moves $leaps on the board $board, whose holes
# are in the file `level`. SOURCE is `table`, `no-table` or `live`. A table gives the piece itself.
ask() {
    origin=$1
    shift
    [ "$origin" != live ] || set -- "$@" --live
    if [ "$origin" = table ]; then
        knight-lookup "$@" --board "$board" --tables table.ktb
    elif [ "$percent" -eq 0 ]; then
        knight-lookup "$@" --board "$board" --leaps "$leaps"
    else
        knight-lookup "$@" --maze level --cells packed --leaps "$leaps"
    fi
}

# agrees ARGUMENT...: tests that each source gives the output and the status of the tests' search.
agrees() {
    helper expect "$leaps" level "$@" <queries >expected
    expected_status=$?
    for origin in $sources; do
        case $origin-$1 in live-reach | live-stats) continue ;; esac
        run ask "$origin" "$@" <queries
        [ "$status" -eq $expected_status ] && [ "$status" -le 1 ] && cmp -s out expected
        verdict "$* by $origin, $setting"
    done
}

# Makes table.ktb if the piece can have a table of this board, and sets $sources.
make_table() {
    sources='no-table live'
    case $kind-$percent in
    one-way-*) return ;;
    symmetric-0) set -- --sizes "$board" ;;
    *) set -- --maze level --cells packed ;;
    esac
    sources="table $sources"
    run knight-gen --quiet --leaps "$leaps" "$@" -o table.ktb &&
        run knight-lookup verify --full --tables table.ktb --leaps "$leaps"
    verdict "a table is made and verified, $setting"
}

# Prints each word on a line, once and in order.
as_set() { tr ' ' '\n' | sort -u; }

check_info() {
    run knight-lookup info --tables table.ktb || return
    if [ "$kind" = symmetric ]; then
        # The table is refused unless the name that info gives stands for the same moves.
        run knight-lookup info --tables table.ktb --piece "$(sed -n 's/^piece: //p' out)"
    else
        [ "$(sed -n 's/^leaps: //p' out | as_set)" = "$(echo "$leaps" | as_set)" ]
    fi
}

# check_farthest DIAMETER: whether stats --farthest names two squares at that distance.
check_farthest() {
    run ask no-table stats --farthest && read -r from to moves <out && [ "$moves" = "$1" ] &&
        [ "$(helper expect "$leaps" level dist "$from" "$to")" = "$1" ]
}

check_commands() {
    setting="for '$leaps' on $board with $percent% of holes"
    helper drawing "${board%x*}" "${board#*x}" "$percent" "$seed" >level
    make_table
    run ask no-table sample 400 --traps --seed "$seed" && cp out queries &&
        [ "$(sort -u queries | wc -l)" -eq 400 ]
    verdict "sample gives distinct queries, $setting"

    # shellcheck disable=SC2046
    set -- $(ask no-table sample 2 --seed "$seed" | awk '{ print $1 "," $2, $3 "," $4 }')
    # Random goals are often out of reach, so the square farthest from the start is a goal too.
    farthest=$(helper expect "$leaps" level reach --moves 200 "$1" | sed -n '$s/ .*//p')
    agrees dist "$1" "$farthest"
    agrees dist "$farthest" "$1"
    agrees dist "$@"
    agrees dist --closest "$1" 0,0
    agrees path "$1" "$farthest"
    agrees path "$@" "$farthest"
    agrees path --closest "$1" 0,0 "$2"
    agrees path --count "$1" "$farthest"
    agrees path --count "$@"
    agrees map "$1"
    agrees map "$@"
    agrees reach --moves 3 "$1"
    agrees batch
    agrees batch --output route
    # Queries that share a goal or a start are answered from that square's map.
    awk -v square="${1%,*} ${1#*,}" '{ print $1, $2, square; print square, $3, $4 }' queries >shared
    mv shared queries
    agrees batch
    agrees batch --output route
    [ "$kind" != one-way ] || return 0
    agrees stats
    check_farthest "$(sed -n 's/^diameter: //p' expected)"
    verdict "the farthest pair is a diameter apart, $setting"
    check_info
    verdict "info gives the moves, $setting"
}

# Some sides pass 64, which is the width of a word in the search by bits.
seed=0
for kind in symmetric reversible one-way; do
    for trial in '2 5x67 0' '3 70x6 20' '4 13x11 20' '9 17x19 0'; do
        # shellcheck disable=SC2086
        set -- $trial
        seed=$((seed + 1)) reach=$1 board=$2 percent=$3
        leaps=$(helper leaps $kind "$reach" $seed)
        check_commands
    done
done

# Each kind also gets a piece with the most moves that a piece may have.
board=21x12
for kind in symmetric reversible one-way; do
    leaps=$(awk -v kind=$kind 'BEGIN { for (a = 2; a <= 5; a++) for (image = 0; image < 8; image++) {
        x = image % 2 ? -a : a; y = image % 4 < 2 ? 1 : -1
        if (image >= 4) { leg = x; x = kind == "symmetric" ? y : 6 * y; y = leg }
        printf "%s%d,%d", (a > 2 || image ? " " : ""), (kind == "one-way" && x == 6 ? 7 : x), y } }')
    for percent in 30 0; do check_commands; done
    run ask no-table bench && grep -q 'all answers agree' out
    verdict "bench, $setting"
done

# One file has many boards, which a table of plain boards holds in either orientation.
knight-lookup sample 3000 --hard --sizes 1-16x1-16 >boards
for kind in symmetric reversible one-way; do
    leaps=$(helper leaps $kind 3 20)
    sed 1d boards | helper expect-plain "$leaps" >expected
    set -- --threads=1 --threads=3 --live
    if [ $kind = symmetric ]; then
        knight-gen --quiet --leaps "$leaps" --sizes 1-16x1-16 -o table.ktb
        set -- "$@" --tables=table.ktb
    fi
    for option; do
        run knight-lookup batch --leaps "$leaps" "$option" boards && cmp -s out expected
        verdict "many boards with $option, for '$leaps'"
    done
done
