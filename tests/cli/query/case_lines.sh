#!/bin/sh
# A case of a judge file keeps to its lines, so that a lost or extra number shifts no answer.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

rejects 'a lost number, made up for later' '3\n8 0 0 7 7\n100 0 0 7\n50 20 1 2 3 4\n' '6\n' \
    "3: the line ends after 4 of a case's 5 numbers.*--format judge" batch
refuses 'a lost number ends the file' 1 '6\nerror\n' '^in:3: ' knight-lookup batch --keep-going in
gives '--format judge takes any white space' '6\n25\n4\n' knight-lookup batch --format judge in
rejects 'an extra number' '3\n8 0 0 7 7\n100 9 0 0 7 7\n50 1 2 3\n' '6\n' \
    '3: the line has 1 more value after the end of a case' batch
refuses 'an extra number, dripped' 1 '6\n' ':3: .*1 more value' dripped knight-lookup batch
rejects 'an extra number after the last case' '1\n8\n0 0\n7 7 7\n' '' '4: .*1 more value' batch
rejects 'an extra number on the middle line' '2\n8\n0 0\n7 7\n9\n1 0 0\n7 7\n' '6\n' \
    "6: the line goes on after 3 of a case's 5" batch
rejects 'a lost number on a line of several cases' '3 80 0 0 7 70 1 1 2 2 9 0 0 1 2\n' '' \
    '1: .*4 more values' batch
rejects 'a whole case after a broken one' '2\n8\n0 0\n7 7 8 0 0 7 7\n' '' '4: .*5 more values' batch
rejects 'a bad value and then an extra one' '3\n8 0 0 7 7\n8 0 x 7 7 7\n8 0 0 7 7\n' '6\nerror\n' \
    '3: .*1 more value' batch --keep-going
rejects "the king's cases, shifted" '1 1 8 7 5\n1 1 3 3 2 2 4\n' '' '2: .*6 more values' king
gives "--format judge for the king" 'Case 1: 7\nCase 2: 2\n' knight-lookup king --format judge in
rejects "the king's pairs, with a lost number" '1 1\n3 3\n2 2\n1 1\n3\n2 2\n4 4\n' 'Case 1: 3\n' \
    "5: the line ends after 3 of a case's 6" king

reads 'every allowed form' '5\n8\n0 0 7 7\n8 0 0 1 2 8 0 0 1 1\n8\n0 0\n\n# goal\n0 0\n4\n0 0 3 0' \
    '6\n1\n4\n0\n5\n' batch
reads "the king's allowed forms" '1 1 3\n3 2 2\n1 1\n3 3\n2 2\n1 1 3 3 2 2\n1 1 3\n3 2 2\n' '3\n3\n3\n3\n' \
    king --output plain

# Each file loses a number in its case 30001, and has one too many in the case after that.
for gap in ' ' '\n'; do
    good="90${gap}0 0${gap}1 2\n"
    {
        echo 60002 && repeat 30000 "$good" && repeat 1 "90${gap}0 0${gap}7\n50${gap}20 1${gap}2 3 4\n"
        repeat 30000 "$good"
    } >long
    repeat 30000 '1\n' >expected
    for cpu in portable ''; do
        for threads in 1 3; do
            ! run env KNIGHT_CPU=$cpu knight-lookup batch --threads $threads long &&
                cmp -s out expected && said '^long:[39]000[24]: the line ends after 4'
            verdict "a shift deep in a file, with ${cpu:-vector} code on $threads threads"
        done
    done
done
