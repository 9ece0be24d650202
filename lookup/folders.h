/* Where tables are looked for. */
#ifndef LOOKUP_FOLDERS_H
#define LOOKUP_FOLDERS_H

#include "arguments.h"

enum { MAX_FOLDERS = 3 };

struct folders {
    struct long_phrase paths[MAX_FOLDERS];
    size_t count;
};

/* The folder named with --tables; or else that in KNIGHT_TABLES, and the executable's own. */
void list_folders(const struct arguments *arguments, struct folders *folders);

bool is_folder(const char *path);
bool is_regular_file(const char *path);

#endif
