#!/bin/sh
# The Makefile, the tarball, installing, and the library as others use it.
# shellcheck source=tests/support/cli.sh
. "$SOURCE/tests/support/cli.sh"
unset KNIGHT_TABLES MAKEFLAGS MFLAGS MAKELEVEL
here=$(pwd -P)

# make_in FOLDER ARGUMENT...: runs make quietly in FOLDER, without optimising, to save time.
make_in() {
    folder=$1
    shift
    ${MAKE:-make} -s -j 2 -C "$folder" CFLAGS=-O0 "$@"
}

# has PROGRAM TEST: whether PROGRAM is installed. If not, TEST is reported as skipped.
has() { command -v "$1" >/dev/null || { skip "$2, which needs $1" && false; }; }

# with_library FOLDER COMMAND...: runs the command with the shared library of FOLDER.
with_library() { folder=$1 && shift && LD_LIBRARY_PATH=$folder DYLD_LIBRARY_PATH=$folder "$@"; }

# example LABEL: prints the block of code in docs/library.md whose opening fence has LABEL.
example() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$SOURCE/docs/library.md" | sed '1d;$d'; }

# compile_strictly ARGUMENT...: compiles C11, with warnings as errors.
compile_strictly() { ${CC:-cc} -std=c11 -Wall -Wextra -Werror "$@"; }

# installs NAME FOLDER: installs the source in FOLDER into prefix/, removes FOLDER, and tests that
# the installed program finds its tables when it is called through a link.
installs() {
    run make_in "$2" install PREFIX="$here/prefix" || verdict "$1: make install"
    rm -rf "$2" link && ln -s prefix/bin/knight-lookup link
    gives "$1: answers with the source gone" '6\n5\n4\n41\n200\n' \
        sh -c "cd / && '$here/link' batch '$SOURCE/docs/sample.txt'"
}

has tar 'the tests of the package' && has gzip 'the tests of the package' || exit 0
make_in "$SOURCE" dist BUILD="$here/dist" && mkdir unpacked &&
    tar -xzf dist/knight-*.tar.gz -C unpacked
set -- unpacked/*
[ $# -eq 1 ] && [ -f "$1/Makefile" ] && [ ! -e "$1/build" ]
verdict 'the tarball has one top folder'
tree=$1

# listing TARBALL: prints the files of the tarball, without its top folder.
listing() { tar -tzf "$1" | sed -e '/\/$/d' -e 's,^[^/]*/,,' | sort; }

listing dist/knight-*.tar.gz >shipped
if git -C "$SOURCE" ls-files --error-unmatch Makefile >/dev/null 2>&1; then
    git -C "$SOURCE" ls-files | sort | comm -23 - shipped >out && [ ! -s out ]
    verdict 'the tarball has every file of the repository'
fi
cp -R "$tree" used
for product in lib/python/knight/_libknight.so lib/python/knight/__pycache__/a.pyc lib/king.o \
    lib/build/lib/knight/a.py lib/python/knight.egg-info/SOURCES.txt lib/dist/knight.whl \
    tests/python/.pytest_cache/README.md docs/maze.knight.ktb.gz tables/knight.ktb; do
    mkdir -p "used/${product%/*}" && echo made >"used/$product"
done
make_in used dist && listing used/build/knight-*.tar.gz | diff shipped - >out
verdict 'the tarball has nothing that a build or a tool has left'

mkdir no-zlib && echo '#error' >no-zlib/zlib.h
run make_in "$tree" -j 1 CPPFLAGS="-I$here/no-zlib"
[ "$status" -ne 0 ] && [ "$(wc -l <err)" -eq 1 ] && said 'install zlib1g-dev'
verdict 'without zlib, make names the package'
run make_in "$tree" run && grep -qx '300,0,0,299,299,200' out && [ "$(wc -l <out)" -eq 6 ] &&
    [ "$(grep -c ' boards, ' err)" -eq 1 ]
verdict 'make run searches once, and answers the sample'
echo 'a1 h8' >'my queries'
gives 'make run has nothing to make the second time' \
    '6\n' make_in "$tree" run QUERIES="$here/my queries"
${MAKE:-make} -n -C "$tree" CFLAGS=-O0 >same && ! grep -q ' -c ' same &&
    ${MAKE:-make} -n -C "$tree" CFLAGS=-O1 >out && grep -q -- '-O1 .* -c lib/king.c' out
verdict 'a change of flags rebuilds'
touch "$tree/gen/main.c" && ${MAKE:-make} --no-print-directory -C "$tree" CFLAGS=-O0 >out &&
    printed '  CC    gen/main.c\n  LINK  build/knight-gen\n'
verdict 'make prints one short line for each file'

mkdir made && knight-gen --quiet --sizes 9 -o made/knight.ktb -o made/knight.ktb.gz &&
    make_in "$tree" install-strip prefix="$here/odd" LIBDIR="$here/odd/lib64" \
        bindir="$here/odd/x/y" DATADIR="$here/data" KNIGHT_GEN=false TABLES_FROM="$here/made" &&
    run odd/x/y/knight-lookup info && grep -q '^sizes: 9$' out &&
    grep -qx 'libdir=.{prefix}/lib64' odd/lib64/pkgconfig/knight.pc
verdict 'other folders are honoured, and tables made elsewhere'
rm "$tree"/tables/knight.* && make_in "$tree" tables KNIGHT_GEN="$BUILD/knight-gen" 2>err &&
    [ -f "$tree/tables/knight.ktb" ]
verdict 'another generator makes the tables'

make_in "$tree" amalgamation && example c >example.c && cp "$tree"/build/amalgamation/* . &&
    compile_strictly -I. example.c knight.c -lz -pthread -o example && rm knight.h
shown='6 moves: 0,0 2,1 4,2 6,3 7,5 5,6 7,7\n'
gives 'the amalgamation' "$shown" ./example
for compiler in cc clang; do
    has $compiler "the amalgamation under $compiler" || continue
    gives "$compiler has no warning for the amalgamation" '' \
        $compiler -Wall -Wextra -Werror -c "$tree/build/amalgamation/knight.c" -o knight.o
done
head -n 1 knight.c | grep -q -- '-O3.*-lz -pthread' &&
    grep -q -- 'amalgamation.*-O3.*-lz -pthread' "$SOURCE/docs/install.md"
verdict 'the amalgamation and the manual give the flags for full speed'

run make_in "$tree" install DESTDIR="$here/a stage" PREFIX=/usr &&
    grep -qx prefix=/usr 'a stage/usr/lib/pkgconfig/knight.pc' &&
    [ -f 'a stage/usr/share/man/man3/knight_open.3' ]
verdict 'DESTDIR is honoured'
objects=$tree/build/obj
for program in gen lookup; do
    # shellcheck disable=SC2046
    run "${CC:-cc}" -pthread \
        $(find "$objects/$program" "$objects/cli" "$objects/lib/util" -name '*.o') \
        -L"$tree/build" -lknight -lz -o dynamic &&
        with_library "$tree/build" ./dynamic --version >out
    verdict "knight-$program links against the shared library"
done
mkdir -p kept/bin kept/lib && chmod 700 kept/bin && chmod 2775 kept/lib &&
    (umask 077 && run make_in "$tree" install PREFIX="$here/kept") &&
    [ -n "$(find kept/bin -prune -perm 700)" ] && [ -n "$(find kept/lib -prune -perm 2775)" ] &&
    [ -n "$(find kept/share/man -prune -perm 755)" ]
verdict 'folders that exist keep their modes, and new ones are open to all'
# shellcheck disable=SC2088 # The ~ must reach make as it is.
for setting in 'PREFIX=~/.local' 'DESTDIR=~' 'libdir=~lee/lib'; do
    ! run make_in "$tree" install PREFIX="$here/refused" "$setting" && said 'write ".HOME"' &&
        [ -z "$(find "$tree" -name '~*')" ]
    verdict "make install refuses $setting"
done
if echo 'int main(void) { return 0; }' | ${CC:-cc} -static -x c - -lz -o static 2>/dev/null; then
    run make_in "$tree" LDFLAGS=-static && run "$tree/build/knight-lookup" dist a1 h8 && printed '6\n'
    verdict 'LDFLAGS=-static builds the programs'
else
    skip 'a static build, which needs static libraries'
fi
odd="$here/Lee's R&D #1"
make_in "$tree" install PREFIX="$odd" DATADIR="$odd/a|b" && run "$odd/bin/knight-lookup" info &&
    grep -qF "$odd/a|b/knight/" out
verdict 'folders may have blanks and punctuation in their names'
# shellcheck disable=SC2016
for name in 'a"b' 'a$b' 'a$$b' 'a\b' 'a`b'; do
    for variable in PREFIX DESTDIR LIBDIR datadir fishdir; do
        for target in install uninstall; do
            run make_in "$tree" $target BUILD="$here/refused/build" PREFIX="$here/refused" \
                "$variable=$here/refused/$name"
            [ "$status" -ne 0 ] && said "path of $variable, .* choose a folder" && [ ! -e refused ]
            verdict "make $target refuses a special character in $variable, and writes nothing"
        done
    done
done
# shellcheck disable=SC2016
make_in "$tree" install PREFIX="$here/named" LIBDIR='$(prefix)/l' includedir='${prefix}/i' &&
    [ -f named/l/libknight.a ] && [ -f named/i/knight.h ]
verdict "a folder may be given by way of make's variables"
! run make_in "$tree" install DESTDIR="$here/stage" PREFIX=usr && said 'DESTDIR.*absolute' &&
    [ ! -e stage ] && [ ! -e stageusr ]
verdict 'DESTDIR with a relative PREFIX is refused'

rm -f "$tree"/tables/knight.* && make_in "$tree" && find "$tree" | sort >before && touch stamp &&
    printf '#!/bin/sh\necho "$*" >>"%s/calls" && exec install "$@"\n' "$here" >installer &&
    make_in "$tree" install PREFIX="$here/gnu" INSTALL="sh $here/installer" &&
    find "$tree" | sort | cmp -s - before && [ -z "$(find "$tree" -newer stamp)" ] &&
    [ -f gnu/share/knight/knight.ktb ]
verdict 'after make, make install writes nothing in the tree'
[ "$(wc -l <calls)" -eq "$(find gnu -type f | wc -l)" ]
verdict 'INSTALL installs every file'
make_in "$tree" install PREFIX="$here/apart" BINDIR="$here/opt/bin" &&
    [ -z "$(find "$tree" -newer stamp)" ] && run opt/bin/knight-lookup info &&
    grep -qF "$here/apart/share/knight/" out
verdict 'make install with other folders than make had writes nothing in the tree'

mkdir -p shared/obj/lib && echo mine >shared/notes && echo mine >shared/obj/lib/notes &&
    make_in "$tree" BUILD="$here/shared" "$here/shared/libknight.a" &&
    make_in "$tree" clean BUILD="$here/shared" && find shared -type f | sort >out &&
    printed 'shared/notes\nshared/obj/lib/notes\n'
verdict 'make clean removes only what the build made'

make_in "$tree" install PREFIX="$here/unmoved" LIBDIR="$here/unmoved/lib/x86_64-linux-gnu"
installs 'from the tarball' "$tree"
(cd prefix/share/doc/knight && ls README.md docs/*.md docs/*.svg docs/*.txt) >out &&
    (cd "$SOURCE" && ls README.md docs/*.md docs/*.svg docs/*.txt) | cmp -s - out
verdict 'the manual is installed'

# links FOLDER: prints the path that each relative link of the pages in FOLDER leads to.
links() {
    find "$1" -name '*.md' | while read -r page; do
        grep -o ']([^)]*)' "$page" | sed -e 's/^](//' -e 's/[#)].*//' | grep -Ev '^$|^[a-z]+:' |
            while read -r path; do echo "${page%/*}/$path"; done
    done
}
links prefix/share/doc/knight >paths
while read -r path; do [ -e "$path" ] || echo "$path"; done <paths >out
grep -q '/docs/maze.svg$' paths && [ ! -s out ]
verdict 'every relative link of the installed manual leads to a file'

soname=libknight.so.1 exports=-D mark=
[ "$(uname)" != Darwin ] || soname=libknight.1.dylib exports=-g mark=_
library=prefix/lib/$soname
if has nm 'the list of exports'; then
    nm $exports --defined-only $library |
        awk '$2 ~ /[TDBR]/ && $3 !~ /^_(init|fini)$/ { print $3 }' | sed "s/^$mark//" | sort >out
    [ -s out ] && sed -n 's/^KNIGHT_API [^(]*\(knight_[a-z_]*\)(.*/\1/p' prefix/include/knight.h |
        sort | cmp -s - out
    verdict 'the shared library exports just what the header declares'
    nm -g --defined-only prefix/lib/libknight.a >exported && nm prefix/lib/libknight.a >symbols && {
        awk 'NF == 3 && $3 !~ /^(_?knight_|__)/' exported
        # snprintf writes only to memory.
        grep -E ' [bBdDC] | U .*(printf|puts|exit|abort)' symbols | grep -vE 'known_level|snprintf'
        grep -q knight_open exported
    } >out && [ ! -s out ]
    verdict 'the static library keeps its prefix, has no mutable globals, and never prints or exits'
    grep -q $soname $library && [ -h $library ]
    verdict 'the shared library has a soname'
fi

table=prefix/share/knight/knight.ktb
if has pkg-config 'the C example'; then
    rm -f example && PKG_CONFIG_PATH=$odd/lib/pkgconfig pkg-config --cflags --libs knight |
        xargs "${CC:-cc}" -std=c11 -Wall -Wextra -Werror -o example example.c
    gives 'the C example, through pkg-config' "$shown" with_library "$odd/lib" ./example
    if pkg-config --help | grep -q -- --define-prefix; then
        rm -f example && cp -R prefix 'a copy' &&
            PKG_CONFIG_PATH="$here/a copy/lib/pkgconfig" \
                pkg-config --define-prefix --cflags --libs knight |
            xargs "${CC:-cc}" -o example example.c
        gives 'pkg-config finds a tree that was moved' "$shown" with_library 'a copy/lib' ./example
    fi
    multiarch="$here/multiarch/lib/x86_64-linux-gnu"
    rm -f example && mv unmoved multiarch &&
        PKG_CONFIG_PATH=$multiarch/pkgconfig \
            pkg-config --define-variable=prefix="$here/multiarch" --cflags --libs knight |
        xargs "${CC:-cc}" -o example example.c
    gives 'pkg-config is told where a multiarch tree was moved' \
        "$shown" with_library "$multiarch" ./example
    gives 'pkg-config names the tables' "$odd/a|b/knight\n" \
        env PKG_CONFIG_PATH="$odd/lib/pkgconfig" pkg-config --variable=tablesdir knight
fi
if has cmake 'find_package'; then
    # shellcheck disable=SC2016
    printf '%s\n' 'cmake_minimum_required(VERSION 3.13)' 'project(example C)' \
        'find_package(knight 1.1 REQUIRED)' \
        'file(READ "${knight_TABLES_DIR}/knight.ktb" table LIMIT 1)' \
        'add_executable(shared example.c)' 'target_link_libraries(shared knight::knight)' \
        'add_executable(static example.c)' 'target_link_libraries(static knight::static)' \
        'file(GENERATE OUTPUT soname CONTENT "$<TARGET_SONAME_FILE_NAME:knight::knight>\n")' \
        >CMakeLists.txt

    # by_cmake PREFIX: builds the example against each of the two libraries in PREFIX, and runs it.
    by_cmake() {
        rm -rf by-cmake && cmake -S . -B by-cmake -DCMAKE_PREFIX_PATH="$1" >log &&
            cmake --build by-cmake >log &&
            with_library "$1/lib" by-cmake/shared && by-cmake/static
    }
    gives 'the C example, through CMake' "$shown$shown" by_cmake "$odd"
    gives "CMake knows the shared library's soname" "$soname\n" sed 's|.*/||' by-cmake/soname
    mv prefix moved
    gives 'CMake finds a tree that was moved' "$shown$shown" by_cmake "$here/moved"
    mv moved prefix && mkdir linked && ln -s ../prefix/lib linked/lib
    gives 'CMake finds the tree through a link to lib' "$shown$shown" by_cmake "$here/linked"

    # accepts VERSIONS [OPTION]: whether CMake finds the installed package when asked for VERSIONS.
    accepts() {
        rm -rf asks && mkdir asks
        printf '%s\n' 'cmake_minimum_required(VERSION 3.13)' 'project(asks NONE)' \
            "find_package(knight $1 REQUIRED)" >asks/CMakeLists.txt
        shift
        cmake -S asks -B asks/build -DCMAKE_PREFIX_PATH="$here/prefix" "$@" >out 2>err
    }
    version=$(knight-gen --version | cut -d ' ' -f 2)
    accepts 1.0 && ! accepts 99 && ! accepts 1.0 -DCMAKE_SIZEOF_VOID_P=2
    verdict 'CMake refuses an older release, and another size of pointer'
    if cmake --version | grep -Eq ' 3\.1[0-8]\.'; then
        skip 'ranges of versions, which need CMake 3.19'
    else
        accepts "1.0...$version" && accepts '1.0...<99' &&
            ! accepts "1.0...<$version" && ! accepts 0.1...1.0
        verdict 'CMake heeds the upper end of a range of versions'
    fi
fi
if has c++ 'the example as C++'; then
    rm -f example
    c++ -Wall -Wextra -Wpedantic -Werror -Iprefix/include -x c++ example.c \
        -x none prefix/lib/libknight.a -lz -pthread -o example
    gives 'the example as C++, linked statically' "$shown" ./example
fi
cat >reads.c <<'END'
#include <knight.h>
int main(int argc, char **argv) {
    knight_table *table;
    return argc != 2 || knight_open(argv[1], &table);
}
END
${CC:-cc} -Iprefix/include reads.c prefix/lib/libknight.a -lz -o reads && ./reads $table.gz &&
    ! grep -q pthread_create reads
verdict 'a program that only reads tables needs no threads'
for name in game astar; do
    example "c $name" >$name.c &&
        compile_strictly -Iprefix/include $name.c prefix/lib/libknight.a -lz -pthread -o $name
done
gives 'the heuristic for A*' '6.83\n' ./astar
gives 'the game' 'closest: 1,2 in 2 moves\nrange: 6 squares; the last, and back: 1,2 1,1 0,0
1,1 0,2\n2,1 1,1\n3,1 2,1\n4,2 3,1\n4,2 4,0\n' ./game

make_in "$SOURCE" uninstall PREFIX="$here/prefix" &&
    [ -z "$(find prefix ! -type d -o -name knight)" ]
verdict 'uninstall leaves no file'

if [ -e "$SOURCE/.git" ] && has git 'installing from a clone'; then
    git clone -q "file://$SOURCE" clone 2>err
    installs 'from a clone' clone
fi
