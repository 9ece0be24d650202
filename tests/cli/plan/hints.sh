#!/bin/sh
# Where a message advises a command, that command works, and mends what was refused.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# follow: runs the first command that the last message has in backquotes. DRAWING is a real file.
follow() {
    # shellcheck disable=SC2016 # The backquotes are text.
    advice=$(sed -n 's/^[^`]*`\([^`]*\)`.*/\1/p' err | head -n 1)
    [ -n "$advice" ] && run sh -c "$advice" <query
}

# advises NAME OUTPUT COMMAND...: COMMAND is refused, and gives OUTPUT once the advice is followed.
advises() {
    name=$1 expected=$2
    shift 2
    ! run "$@" && follow && run "$@" && printed "$expected"
    verdict "$name"
}

printf '...\n.#.\n...\n' >DRAWING
echo '3 0 0 2 2' >query
mkdir empty "it's here"
advises 'a missing table' '6\n' knight-lookup dist --tables "it's here/k.ktb" a1 h8
echo '8 0 0 2 3' >rows
advises 'a folder without the table' '1\n' knight-lookup batch --tables empty --piece zebra rows
advises "a missing table of the king" '3\n' knight-lookup batch --piece king --tables king.ktb query
head -c 100 "$KNIGHT_TABLES/knight.ktb" >cut.ktb
advises 'a table that is cut short' '6\n' knight-lookup dist --tables cut.ktb a1 h8

cp rows precious
! run knight-lookup dist --tables precious a1 h8 && follow && cmp -s rows precious &&
    run knight-lookup dist --tables knight.ktb a1 h8
verdict 'a file that is no table is spared'
for command in verify info; do
    mkdir "for-$command" && ! run knight-lookup $command --piece king --tables "for-$command" &&
        follow && run knight-lookup $command --piece king --tables "for-$command"
    verdict "$command for the king"
done
! run knight-lookup batch --tables "$KNIGHT_TABLES" query && follow &&
    run knight-lookup batch --tables my-boards.ktb query && printed '4\n'
verdict 'a board that the table lacks'

! run knight-lookup king 1 1 3 3 2 2 && said 'cannot open 1' && follow && printed 'Case 1: 3\n'
verdict "a king's query in place of files"
! run knight-lookup batch a1 '(7, 7)' && follow && printed '6\n'
verdict 'two squares in place of files'

# answers_by_advice OUTPUT ARGUMENT...: knight-lookup refuses, and its advice gives OUTPUT.
answers_by_advice() {
    expected=$1
    shift
    ! run knight-lookup "$@" && follow && printed "$expected"
    verdict "the advice for: $*"
}

answers_by_advice '7\n' king a1 h8
answers_by_advice '10\n' king --board 10 --output plain a1 j10 d4
answers_by_advice 'Case 1: 3\n' king 1,1 8,8
answers_by_advice '3\n' king --base 0 --output plain 0 0 2 2 1 1
answers_by_advice '14\n' batch --piece wazir --board 8 0 0 7 7
answers_by_advice '6\n' batch 0 0 7
answers_by_advice '6\n' a1 h8
answers_by_advice '4\n' --maze DRAWING --piece grid4 --keep-going 0,0 2,2
! run knight-lookup a1 queries.txt && ! said dist
verdict 'a name that is no square gets no advice of dist'
for command in '' batch king; do
    # shellcheck disable=SC2086 # No command is no word.
    knight-lookup $command --help >expected && run knight-lookup help $command && cmp -s out expected
    verdict "help $command"
done
knight-gen --help >expected && run knight-gen help && cmp -s out expected
verdict 'help for knight-gen'
echo 'a1 h8' >help
gives 'a file may be named help' '6\n' knight-lookup help
! run knight-lookup batch one.txt two.txt && ! said 'standard input'
verdict 'missing files get no such advice'
echo '1 1 3 3 2 2' >query
! run knight-lookup batch query && follow && printed 'Case 1: 3\n'
verdict "the king's queries given to batch"
! run knight-lookup batch --format king query && follow && printed 'Case 1: 3\n'
verdict '--format king given to batch'
echo '8 0 0 7 7' >query
! run knight-lookup king query && follow && printed '6\n'
verdict "the knight's queries given to king"
! run knight-gen DRAWING && follow && run knight-lookup info --tables DRAWING.knight.ktb.gz
verdict 'a drawing given to knight-gen without --maze'
for packer in bzip2 xz zstd; do
    command -v $packer >/dev/null || { skip "the advice for the missing $packer" && continue; }
    echo '8 0 0 7 7' | $packer >query
    ! run knight-lookup batch query && follow && printed '8 0 0 7 7\n'
    verdict "a file that $packer compressed"
done
echo '8 0 0 7 7' >query

gives 'a file in place of a command' '3\n6\n' knight-lookup rows query
gives 'standard input before such a file' '6\n3\n3\n' knight-lookup - rows rows <query
cp rows info
run knight-lookup info && grep -q '^boards: 297' out
verdict 'a command wins over a file of its name'
