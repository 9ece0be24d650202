#!/bin/sh
# Options that are given twice: lists add up, and any other option must keep its value.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

for twice in 'piece camel king' 'board 8 9' 'base 0 1' 'threads 1 2' 'tables a b' 'maze a b' \
    'from h8 a1' 'from a1 0,0' 'board 8x9 9x8' 'seed 1 10' \
    'format rows chess' 'output csv uva' 'cells packed commas'; do
    # shellcheck disable=SC2086 # These are the option and its two values.
    set -- $twice
    refuses "two values of --$1" 2 '' "--$1 is given twice, as '$2' and as '$3'" \
        knight-lookup batch "--$1" "$2" "--$1=$3"
done
gives 'one value twice' '7\n' knight-lookup dist --piece king --piece king a1 h8
gives 'one board in two spellings' '6\n' knight-lookup dist --board 8 --board 8x8 a1 h8
gives 'one piece in three spellings' '14\n' \
    knight-lookup dist --piece wazir --piece GRID4 --piece 1,0 a1 h8
gives 'one number in two spellings' 'a1 0\n' \
    knight-lookup reach --moves 0 --moves 00 --threads 2 --threads 02 a1
reads 'one start in two spellings' '7 7\n' '6\n' batch --from 0,0 --from '(0, 0)'
printf '...\n.#.\n...\n' | tee level >other
gives 'one file by two paths' '4\n' knight-lookup dist --maze level --maze ./level 0,0 2,2
refuses 'two files with the same content' 2 '' '--maze is given twice' \
    knight-lookup dist --maze level --maze other 0,0 2,2
gives 'two spellings for knight-gen' '' \
    knight-gen --quiet --piece knight --piece 2,1 --threads 1 --threads 01 --maze level --maze ./level
refuses 'two pieces for knight-gen' 2 '' '--piece is given twice' knight-gen --piece 2,5 --piece zebra

knight-gen --quiet --sizes 5 --sizes 7-8 -o first.ktb -o second.ktb && cmp -s first.ktb second.ktb
verdict '-o may be repeated'
gives 'the sizes of knight-gen add up' 'sizes: 5,7-8\n' \
    filtered 'grep ^sizes' knight-lookup info --tables first.ktb
knight-lookup sample 40 --sizes 5,7-8 >expected
run knight-lookup sample 40 --sizes 5 --sizes 7-8 && cmp -s out expected
verdict 'the sizes of sample add up'
