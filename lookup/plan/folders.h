/* Where tables are looked for. */
#ifndef LOOKUP_FOLDERS_H
#define LOOKUP_FOLDERS_H

#include "arguments.h"

enum { MAX_FOLDERS = 4 };

struct folders {
    struct long_phrase paths[MAX_FOLDERS];
    size_t count;
};

/* The folder named with --tables; or else that in KNIGHT_TABLES, the executable's own, and
 * any other that it was installed with. */
void list_folders(const struct arguments *arguments, struct folders *folders);

bool is_folder(const char *path);
bool is_regular_file(const char *path);

#endif
