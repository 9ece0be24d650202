#!/bin/sh
# Input that is easy to blame for the wrong thing.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

for level in 1 2 3 4 5 6 7 8 9; do
    rejects "bzip2 of level $level" "BZh${level}1AY&SY" '' '1: .*bzip2 -dc' batch
done
rejects 'bzip2 of an empty file' 'BZh5\0027rE8P\0220' '' '1: .*bzip2 -dc' batch
reads 'a title that begins like bzip2' 'BZh5\nfrom,to\na1,h8\n' '6\n' batch

reads 'a judge case without a count' '7\n1 1\n3 2\n' '1\n' batch --base 1
reads 'a case without a count or a last line end' '8\r\n0 0\r\n7 7' '6\n' batch
reads 'a count and a case that begin like a lone case' '1\n8 0\n0 7\n7\n' '6\n' batch
rejects 'a bad case without a count' '7\n1 1\n3 9\n' '' "3: y2 is '9'.* 7x7 " batch --base 1
rejects 'a count and a cut case' '9\n8\n0 0\n7\n' '' '4: the count is 9' batch
rejects 'a count and no side, with --board' '2\n0 0\n1 1\n' '' '2: the side' batch --board 8
for first in '7\n1 1\n3 2\n' '7\n1 3\n3 2\n'; do
    rejects 'cases without a count' "${first}8\n1 1\n8 8\n" '' '.*add a count' batch --base 1
done

for line in 'b3 c2' 'b3,c2' 'b3-c2' '1,2 2,1' '(1, 2) (2, 1)' 'b3 c2 d4'; do
    printf 'e5\n%s\n' "$line" >holes
    refuses "the line $line in --holes" 1 '' '^holes:2: .*a line holds one square' \
        knight-lookup dist --holes holes a1 h8
done
rejects 'two squares with --from' 'b3 c2\n' '' '1: .*a line holds one square' batch --from a1
rejects 'a bad y with --from' '3 c2\n' '' "1: y2 is 'c2'" batch --from a1

ln -s nowhere dangling
refuses '--svg onto a dangling link' 1 '' 'cannot write dangling: .*link to a missing file' \
    knight-lookup map a1 --svg dangling
refuses '-o onto a dangling link' 1 '' 'cannot write dangling: .*link to a missing file' \
    knight-gen --quiet --sizes 8 -o dangling
[ -L dangling ] && [ ! -e nowhere ]
verdict 'nothing is written through a dangling link'
: >nowhere
knight-lookup map a1 --svg dangling && [ -L dangling ] &&
    knight-lookup map a1 --svg /dev/stdout | cmp -s - nowhere
verdict '--svg follows a link to a file, and writes to a pipe'
