#!/bin/sh
# Options that are given twice: lists add up, and any other option must keep its value.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

for twice in 'piece camel king' 'board 8 9' 'base 0 1' 'threads 1 2' 'tables a b' 'maze a b' \
    'from h8 a1' 'format rows chess' 'output csv uva' 'cells packed commas'; do
    # shellcheck disable=SC2086 # These are the option and its two values.
    set -- $twice
    refuses "two values of --$1" 2 '' "--$1 is given twice, as '$2' and as '$3'" \
        knight-lookup batch "--$1" "$2" "--$1=$3"
done
gives 'one value twice' '7\n' knight-lookup dist --piece king --piece king a1 h8
refuses 'two pieces for knight-gen' 2 '' '--piece is given twice' knight-gen --piece 2,5 --piece zebra

knight-gen --quiet --sizes 5 --sizes 7-8 -o first.ktb -o second.ktb && cmp -s first.ktb second.ktb
verdict '-o may be repeated'
gives 'the sizes of knight-gen add up' 'sizes: 5,7-8\n' \
    filtered 'grep ^sizes' knight-lookup info --tables first.ktb
knight-lookup sample 40 --sizes 5,7-8 >expected
run knight-lookup sample 40 --sizes 5 --sizes 7-8 && cmp -s out expected
verdict 'the sizes of sample add up'
