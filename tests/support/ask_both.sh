#!/bin/sh
# Stands in for knight-lookup under tests/release.sh. It runs NEW as it was asked, and first compares
# it with OLD. Pipes and terminals can be read only once, and help and timings are free to change.
case " $* " in
*' --help '* | *' --version '* | *' bench '* | *' --svg '* | *' /dev/stdin '*) exec "$NEW" "$@" ;;
esac
if [ ! -p /dev/stdin ] && [ ! -t 0 ] && "$OLD" "$@" </dev/stdin >"$LOG/old" 2>/dev/null; then
    echo >>"$LOG/compared"
    if ! "$NEW" "$@" </dev/stdin >"$LOG/new" 2>/dev/null || ! cmp -s "$LOG/old" "$LOG/new"; then
        printf '%s: %s\n' "$*" "$(head -c 60 in 2>/dev/null | tr -c '[:print:]' '~')" >>"$LOG/differences"
    fi
fi
exec "$NEW" "$@"
