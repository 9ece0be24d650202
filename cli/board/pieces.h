/* How pieces are given on a command line, and named in messages and files. */
#ifndef BOARD_PIECES_H
#define BOARD_PIECES_H

#include "cli/os/message.h"
#include "util/piece.h"

#define THE_KNIGHT ((knight_piece){KNIGHT_LEAPER, 1, 2})
#define THE_WAZIR ((knight_piece){KNIGHT_LEAPER, 0, 1})
#define THE_KING ((knight_piece){KNIGHT_KING, 0, 0})

/* What --piece and --leaps have given so far. It begins all zero. */
struct piece_options {
    const char *name; /* the value of --piece, or NULL */
    knight_leaps leaps;
};

/* Each of these three ends the run if the piece is not valid. */
struct piece parse_piece(const char *text);
void take_leaps_option(struct piece_options *options, const char *text);
/* The default is the knight. */
struct piece piece_of_options(const struct piece_options *options);

/* Whether an operand that follows a value of --leaps may be the next move of a list that lacks its
 * quotes, as in --leaps 2,1 1,2. */
bool may_continue_leaps(const char *value, const char *operand);
_Noreturn void refuse_unquoted_leaps(const char *operand);

/* Whether two values of --piece name one piece. */
bool same_piece_text(const char *first, const char *second);

/* Only a piece with the eight symmetries of a square has a name. */
static inline bool has_name(const struct piece *piece) { return piece->symmetry == SYMMETRIC; }

/* The one name that answers and messages give a piece: wazir, and not 0,1 or grid4. A piece with no
 * name is called by its leaps, as in leaps '1,0 0,1'. */
struct phrase piece_name(const struct piece *piece);

/* The piece as the first words of a title: Knight, (2,5)-leaper, or 6-leap piece. */
struct phrase piece_in_title(const struct piece *piece);

/* The leaps as --leaps takes them. */
struct long_phrase leap_list(const struct piece *piece);

/* The option that gives the piece, ready for a shell. */
struct long_phrase piece_option(const struct piece *piece);

/* The names that a piece may have in the name of its table's file, the usual one first. */
struct piece_spellings {
    struct phrase names[3];
    size_t count;
};

struct piece_spellings piece_spellings(const struct piece *piece);

/* The spelling that --piece gave, in lower case, or else the usual one. */
struct phrase piece_as_given(const struct piece_options *options);

/* Each of these ends the run, with status 2, unless the piece can have such a table. */
void require_plain_tables(const struct piece *piece);
void require_maze_tables(const struct piece *piece);

/* Ends the run, with status 2, unless every leap can be taken back. `who` needs that. */
void require_reversible(const struct piece *piece, const char *who);

#define PIECE_HELP                                                                                 \
    "  --piece PIECE    knight (the default), camel, zebra, giraffe, wazir, ferz, dabbaba,\n"      \
    "                   alfil, king, any leaper A,B, or several joined: knight+camel.\n"           \
    "                   For games: grid4 (the wazir), grid8 (the king, but cutting no\n"           \
    "                   corner) and grid8-loose (not squeezing between two holes).\n"              \
    "  --leaps LIST     instead, exactly these moves, each dx,dy: '2,1 2,-1 1,2 1,-2'\n"

#endif
