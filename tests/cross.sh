#!/bin/sh
# cross.sh BUILD SUITE...: builds for macOS and FreeBSD with zig, then builds for other CPUs and
# runs the suites under qemu-user. docs/design.md lists what must be installed.
set -eu
export SUITE_SECONDS=1800
build=$1
shift

# zig has no zlib for these systems, and no libiconv for macOS. So the programs link against empty
# functions with the same names.
stubs=$build/stubs
mkdir -p "$stubs"
cp /usr/include/zlib.h /usr/include/zconf.h "$stubs"
nm -g --defined-only "$(cc -print-file-name=libz.a)" |
    awk '$2 == "T" { print "void " $3 "(void) {}" }' >"$stubs/z.c"
printf 'void %s(void) {}\n' iconv_open iconv iconv_close >"$stubs/iconv.c"
for target in aarch64-macos x86_64-macos x86_64-freebsd; do
    mkdir -p "$build/$target"
    for library in z iconv; do
        zig cc -target $target -w -c "$stubs/$library.c" -o "$build/$target/$library.o"
        zig ar rcs "$build/$target/lib$library.a" "$build/$target/$library.o"
    done
    # FreeBSD's linker has --wrap, but zig does not pass it on.
    faulty='faulty-gen' && [ $target != x86_64-freebsd ] || faulty=obj/tests/tools/faults.o
    $MAKE BUILD="$build/$target" CC="zig cc -target $target" AR='zig ar' CFLAGS=-Werror \
        CPPFLAGS="-isystem $stubs" LDFLAGS="-L$build/$target" all \
        "$build/$target/unit" "$build/$target/helper" "$build/$target/$faulty" \
        "$build/$target/bench"
    echo "$target: built"
done

# unpack FOLDER PACKAGE...: unpacks Debian's packages in FOLDER, once, and prints its full path.
unpack() (
    mkdir -p "$1"
    cd "$1"
    shift
    if [ ! -d usr ]; then
        apt-get download "$@" >&2
        for package in ./*.deb; do dpkg -x "$package" .; done
    fi
    pwd
)

# Each machine's zlib is unpacked under BUILD, since Debian's builds cannot always be installed side
# by side.
for names in aarch64:arm64:aarch64 s390x:s390x:s390x i686:i386:i386; do
    machine=${names%%:*} emulator=qemu-${names##*:} architecture=${names#*:}
    architecture=${architecture%:*} triplet=$machine-linux-gnu
    zlib=$(unpack "$build/$machine/zlib" "zlib1g:$architecture" "zlib1g-dev:$architecture")
    # The cross compilers' C libraries lack the modules that iconv needs for UTF-16.
    libc=$(unpack "$build/$machine/libc" "libc6:$architecture")
    emulator="$emulator -E GCONV_PATH=$(find "$libc" -type d -name gconv)"
    libraries=$(dirname "$(find "$zlib" -name libz.so.1)")
    ln -sf libz.so.1 "$libraries/libz.so"
    # The cross compiler's C library must match its loader, so it goes before any that the host has.
    $MAKE test BUILD="$build/$machine" CC="$triplet-gcc" AR="$triplet-ar" CFLAGS=-Werror \
        CPPFLAGS="-isystem $zlib/usr/include" LDFLAGS="-L$libraries" SUITES="$*" \
        RUNNER="$emulator -L /usr/$triplet -E LD_LIBRARY_PATH=$libraries:/usr/$triplet/lib"
done
$MAKE test BUILD="$build/nehalem" RUNNER='qemu-x86_64 -cpu Nehalem' SUITES="$*"
