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
    print "/* All of libknight. For full speed, compile with -O3. Link with -lz -pthread. */"
    print "/* `make amalgamation` writes this file. */"
    print "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif"
    print "#define ZLIB_CONST\n#include \"knight.h\""
    # Headers shared with the programs have inline functions that the library does not call.
    # clang warns of those once they are no longer in a header.
    print "#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored \"-Wunused-function\""
    for (i = 1; i < ARGC; i++) copy(ARGV[i])
    print "#pragma GCC diagnostic pop"
}
