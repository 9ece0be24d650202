#!/bin/sh
# Which file of the source may include which.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# Prints a line for each #include "...": the path of the file, and the path that it includes.
list_includes() {
    find lib cli gen lookup -name '*.[ch]' -exec grep '^#include "' {} + | tr ':"' '  ' |
        while read -r file _ name; do
            for path in "${file%/*}/$name" "lookup/$name" "lib/$name" "$name" missing; do
                [ -f "$path" ] && break
            done
            echo "$file $path"
        done
}
(cd "$SOURCE" && list_includes) >includes
grep -q '^lib/generate/plain/' includes && ! grep ' missing$' includes >out
verdict 'every include is found, in every folder'

! grep -v '^lib/' includes | grep ' lib/' | grep -Ev ' lib/(knight\.h|util/)' >out
verdict 'the programs include only knight.h and lib/util/ of the library'
! grep '^lib/' includes | grep -v ' lib/' >out
verdict 'the library includes nothing of the programs'

# has_no_circle: whether the pairs on standard input can be put in order. Some tsorts only warn.
has_no_circle() { tsort >out 2>err && [ ! -s err ]; }

# The public header includes nothing, so it stands below every folder.
grep -v ' lib/knight.h$' includes | sed 's|/[^/ ]* | |; s|/[^/]*$||' >folders
has_no_circle <folders
verdict 'no folder includes one that includes it'
sed 's/\.[ch] / /; s/\.h$//' includes | has_no_circle
verdict 'no file, taken with its header, includes one that includes it'
{
    cat folders
    printf 'cli/%s cli/%s\n' board os fields board query fields query_file query drawing query_file
} | has_no_circle
verdict 'the layers of cli/ are os, board, fields, query, query_file and drawing'
