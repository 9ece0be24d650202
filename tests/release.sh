#!/bin/sh
# release.sh BUILD FOLDER COMMIT SUITE...: builds the release at COMMIT in FOLDER, and runs the suites
# with a knight-lookup that asks both programs. It prints each call that the release answered with
# status 0 and whose output or status now differs, and fails unless release-changes.txt explains it.
set -eu
build=$(cd "$1" && pwd)
folder=$(mkdir -p "$2" && cd "$2" && pwd)
release=$folder/release-$3
if [ ! -x "$release/build/knight-lookup" ]; then
    mkdir -p "$release"
    git archive "$3" | tar -x -C "$release"
    ${MAKE:-make} -s -C "$release" BUILD=build all tables
fi
shift 3

both=$folder/both
rm -rf "$both" && mkdir "$both"
for program in knight-gen faulty-gen faulty-lookup faulty-terrain helper unit; do
    ln -s "$build/$program" "$both"
done
cp tests/support/ask_both.sh "$both/knight-lookup"
chmod +x "$both/knight-lookup"
: >"$both/compared"
: >"$both/differences"
if ! OLD=$release/build/knight-lookup NEW=$build/knight-lookup LOG=$both \
    sh tests/run.sh "$both" "$@" >"$both/log"; then
    cat "$both/log"
    exit 1
fi

"$build/knight-gen" --quiet -o "$both/knight.ktb"
cmp "$both/knight.ktb" "$release/tables/knight.ktb"
# Today's program must open and verify the release's tables of mazes.
for piece in knight king wazir grid8; do
    "$release/build/knight-gen" --quiet --sizes 40x30 --hole c3 --hole d9 --piece $piece \
        -o "$both/maze.ktb"
    "$build/knight-lookup" verify --full --tables "$both/maze.ktb" >/dev/null
done
LC_ALL=C tr '\200-\377' '[?*]' <"$both/differences" | sort -u >"$both/changed"
echo "$(wc -l <"$both/compared") calls compared, $(wc -l <"$both/changed") changed"
! grep -Fvx -f tests/release-changes.txt "$both/changed"
