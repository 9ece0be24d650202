#!/bin/sh
# Which folder of the source may include which.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"

# Prints a line for each #include "...": the folder of the file, and the path that it names.
list_includes() {
    grep '^#include "' cli/*.[ch] cli/*/*.[ch] gen/*.[ch] lookup/*.[ch] lookup/*/*.[ch] | tr ':"' '  ' |
        while read -r file _ name; do
            for path in "${file%/*}/$name" "lookup/$name" "lib/$name" "$name"; do
                [ -f "$path" ] && echo "${file%/*} $path" && break
            done
        done
}
(cd "$SOURCE" && list_includes) >includes

grep ' lib/' includes | grep -Ev ' lib/(knight\.h|util/)' >out
[ -s includes ] && [ ! -s out ]
verdict 'the programs include only knight.h and lib/util/ of the library'

sed 's|/[^/]*$||' includes | tsort >out 2>err && [ ! -s err ]
verdict 'no folder includes one that includes it'
