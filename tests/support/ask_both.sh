#!/bin/sh
# This script stands in for knight-lookup under tests/release.sh. It first compares the programs OLD
# and NEW on its arguments, and then runs NEW for the caller. Some calls are not compared: pipes and
# terminals can be read only once, and help, versions, timings and pictures are free to change.
case " $* " in
*' --help '* | *' --version '* | *' bench '* | *' --svg '* | *' /dev/stdin '*) exec "$NEW" "$@" ;;
esac
if [ ! -p /dev/stdin ] && [ ! -t 0 ] && "$OLD" "$@" </dev/stdin >"$LOG/old" 2>/dev/null; then
    echo >>"$LOG/compared"
    if ! "$NEW" "$@" </dev/stdin >"$LOG/new" 2>/dev/null || ! cmp -s "$LOG/old" "$LOG/new"; then
        case " $* " in
        *' in '*) input=": $(head -c 60 in | tr -c '[:print:]' '~')" ;;
        *) input= ;;
        esac
        printf '%s%s\n' "$*" "$input" >>"$LOG/differences"
    fi
fi
exec "$NEW" "$@"
