/* What a command's questions are about: the piece, the board, its holes, and any table that
 * has the answers. The options, a drawing and a table each give some of that. Any failure ends the
 * run. */
#ifndef LOOKUP_SETTING_H
#define LOOKUP_SETTING_H

#include "found_table.h"

struct setting {
    struct tables tables; /* Its table is NULL, or is for this piece and these holes. */
    struct maze maze;     /* The holes of a maze's table are listed only on demand. */
    bool is_maze;         /* Otherwise the board is only that of queries that name none. */
    struct notation notation;
};

void open_setting(struct setting *setting, const struct arguments *arguments, enum need need);
void close_setting(struct setting *setting);

/* The need of a command that makes do without a table, unless --tables names one. */
static inline enum need need_if_named(const struct arguments *arguments) {
    return arguments->tables ? REQUIRED : IF_FOUND;
}

/* A square on the command line, which must be open. Sets how it was written in `notation`. */
knight_square square_argument(const struct setting *setting, const char *what, const char *text,
                              struct notation *notation);

#endif
