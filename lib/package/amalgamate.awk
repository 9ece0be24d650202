# Joins the C files that it is given into one, with each private header in place of its first
# #include. So no two files of the library may use one name for different things.

function copy(path,    line, name, folder, ignored) {
    if (path in copied) return
    copied[path] = 1
    folder = path
    sub(/[^\/]*$/, "", folder)
    print "/* ==== " path " ==== */"
    while ((getline line <path) > 0) {
        if (line !~ /^#include "/) {
            print line
            continue
        }
        name = substr(line, 11, length(line) - 11)
        if (name == "knight.h") continue
        if ((folder name) in copied) continue
        if ((getline ignored <(folder name)) < 0) name = "lib/" name
        else close(name = folder name)
        copy(name)
    }
    close(path)
}

BEGIN {
    print "/* All of libknight, as `make amalgamation` joins it. Compile with -O3, and link with -lz -pthread. */"
    print "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n#define ZLIB_CONST\n#include \"knight.h\""
    for (i = 1; i < ARGC; i++) copy(ARGV[i])
}
