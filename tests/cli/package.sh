#!/bin/sh
# The Makefile, the tarball, installing, and the library as others use it.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
unset KNIGHT_TABLES MAKEFLAGS MFLAGS MAKELEVEL
here=$(pwd -P)
make_in() {
    folder=$1
    shift
    ${MAKE:-make} -s -j 2 -C "$folder" CFLAGS=-O0 "$@"
}
has() { command -v "$1" >/dev/null || { skip "$2, which needs $1" && false; }; }
example() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$SOURCE/docs/library.md" | sed '1d;$d'; }

# installs NAME FOLDER: into prefix/, with the source removed.
installs() {
    run make_in "$2" install PREFIX="$here/prefix"
    rm -rf "$2" link && ln -s prefix/bin/knight-lookup link
    gives "$1: answers with the source gone" '6\n5\n4\n41\n200\n' sh -c "cd / && '$here/link' batch '$SOURCE/docs/sample.txt'"
}

has tar 'the tests of the package' && has gzip 'the tests of the package' || exit 0
make_in "$SOURCE" dist BUILD="$here/dist" && mkdir unpacked && tar -xzf dist/knight-*.tar.gz -C unpacked
set -- unpacked/*
[ $# -eq 1 ] && [ -f "$1/Makefile" ] && [ ! -e "$1/build" ]
verdict 'the tarball has one top folder'
tree=$1

mkdir no-zlib && echo '#error' >no-zlib/zlib.h
run make_in "$tree" -j 1 CPPFLAGS="-I$here/no-zlib"
[ "$status" -ne 0 ] && [ "$(wc -l <err)" -eq 1 ] && said 'install zlib1g-dev'
verdict 'without zlib, make names the package'
run make_in "$tree" run
printed '6\n5\n4\n41\n200\n' && [ "$(grep -c ' boards, ' err)" -eq 1 ]
verdict 'make run searches once, and answers the sample'
echo 'a1 h8' >'my queries'
gives 'make run has nothing to make the second time' '6\n' make_in "$tree" run QUERIES="$here/my queries"
run make_in "$tree" install DESTDIR="$here/a stage" PREFIX=/usr
grep -qx prefix=/usr 'a stage/usr/lib/pkgconfig/knight.pc' && [ -f 'a stage/usr/share/man/man3/libknight.3' ]
verdict 'DESTDIR is honoured'
for program in gen lookup; do
    # shellcheck disable=SC2046
    run "${CC:-cc}" -pthread $(find "$tree/build/obj/$program" "$tree/build/obj/cli" "$tree/build/obj/lib/util" -name '*.o') \
        -L"$tree/build" -lknight -lz -o dynamic
    [ "$status" -eq 0 ] && LD_LIBRARY_PATH=$tree/build ./dynamic --version >out
    verdict "knight-$program links against the shared library"
done
installs 'from the tarball' "$tree"

library=prefix/lib/libknight.so
if has nm 'the list of exports'; then
    nm -D --defined-only $library | awk '$2 ~ /[TDBR]/ && $3 !~ /^_(init|fini)$/ { print $3 }' | sort >out
    sed -n 's/^KNIGHT_API [^(]*\(knight_[a-z_]*\)(.*/\1/p' prefix/include/knight.h | sort | cmp -s - out
    verdict 'the shared library exports just what the header declares'
    nm -g --defined-only prefix/lib/libknight.a | awk 'NF == 3 && $3 !~ /^(knight_|__)/' >out
    nm prefix/lib/libknight.a | grep -E ' [bBdDC] | U .*(printf|puts|exit|abort)' >>out
    [ ! -s out ]
    verdict 'the static library keeps its prefix, has no mutable globals, and never prints or exits'
    grep -q 'libknight\.so\.1' $library && [ -h $library.1 ]
    verdict 'the shared library has a soname'
fi

example c >example.c
shown='6 moves: 0,0 2,1 4,2 6,3 7,5 5,6 7,7\n'
table=prefix/share/knight/knight.ktb
if has pkg-config 'the C example'; then
    flags=$(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs knight)
    # shellcheck disable=SC2086
    ${CC:-cc} -std=c11 -Wall -Wextra -Werror example.c $flags -o example
    gives 'the C example, through pkg-config' "$shown" env LD_LIBRARY_PATH=prefix/lib ./example
fi
if has c++ 'the example as C++'; then
    c++ -Wall -Wextra -Wpedantic -Werror -Iprefix/include -x c++ example.c -x none prefix/lib/libknight.a -lz -pthread -o example
    gives 'the example as C++, linked statically' "$shown" ./example
fi
echo '#include <knight.h>
int main(int argc, char **argv) { knight_table *table; return argc != 2 || knight_open(argv[1], &table); }' >reads.c
${CC:-cc} -Iprefix/include reads.c prefix/lib/libknight.a -lz -o reads && ./reads $table.gz && ! grep -q pthread_create reads
verdict 'a program that only reads tables needs no threads'
if has python3 'the Python example'; then
    example python >example.py
    gives 'the Python example' '200\n[0, 3, 2, 5]\n-1\n' env LD_LIBRARY_PATH=prefix/lib python3 example.py $table
fi

make_in "$SOURCE" uninstall PREFIX="$here/prefix" && [ -z "$(find prefix ! -type d)" ]
verdict 'uninstall leaves no file'

if [ -e "$SOURCE/.git" ] && has git 'installing from a clone'; then
    git clone -q "file://$SOURCE" clone 2>err
    installs 'from a clone' clone
fi
