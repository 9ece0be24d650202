#!/bin/sh
# cross.sh BUILD SUITE...: builds for other machines, and runs the suites under qemu-user.
# Each machine's zlib is unpacked under BUILD, since Debian's builds cannot always be installed side
# by side. docs/design.md lists what must be installed.
set -eu
export SUITE_SECONDS=1800
build=$1
shift

for pair in aarch64:arm64 s390x:s390x; do
    machine=${pair%:*} architecture=${pair#*:}
    triplet=$machine-linux-gnu
    mkdir -p "$build/$machine/zlib"
    zlib=$(cd "$build/$machine/zlib" && pwd)
    if [ ! -d "$zlib/usr" ]; then
        (cd "$zlib" && apt-get download "zlib1g:$architecture" "zlib1g-dev:$architecture")
        for package in "$zlib"/*.deb; do dpkg -x "$package" "$zlib"; done
    fi
    libraries=$(dirname "$(find "$zlib" -name libz.so.1)")
    ln -sf libz.so.1 "$libraries/libz.so"
    $MAKE test BUILD="$build/$machine" CC="$triplet-gcc" AR="$triplet-ar" CFLAGS=-Werror \
        CPPFLAGS="-isystem $zlib/usr/include" LDFLAGS="-L$libraries" SUITES="$*" \
        RUNNER="qemu-$machine -L /usr/$triplet -E LD_LIBRARY_PATH=$libraries"
done
$MAKE test BUILD="$build" RUNNER='qemu-x86_64 -cpu Nehalem' SUITES="$*"
