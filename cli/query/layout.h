/* What the command line says about queries, and how one file lays them out. */
#ifndef QUERY_LAYOUT_H
#define QUERY_LAYOUT_H

#include "cli/board/maze.h"
#include "cli/board/queries.h"
#include "cli/fields/record.h"

enum format { ANY_FORMAT, JUDGE_FORMAT, ROWS_FORMAT, CHESS_FORMAT };

/* What a value is for. The board comes first, since the rest is checked against it. */
enum role { SIDE, WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, HOLE_X, HOLE_Y, FROM, TO, ROLE_COUNT };

enum { ABSENT = -1, JUDGE_FIELDS = 5, KING_FIELDS = 6, CHESSBOARD = 8 };

struct columns {
    int32_t count;
    int32_t of[ROLE_COUNT]; /* each role's column, or ABSENT */
};

/* What --columns asks for. */
struct wanted_columns {
    bool given;
    struct text name[ROLE_COUNT]; /* of a header's cell; empty for a role that has none */
    struct columns numbered;
    bool any_name;
};

struct dialect {
    enum format format;
    enum query_kind kind;
    int32_t base, max_side;
    knight_board board; /* for queries that name none */
    bool board_given;
    bool only_board;         /* It is a maze's, and no other is allowed. */
    const struct maze *maze; /* for its letters and for hints; or NULL */
    struct wanted_columns wanted;
    bool list_of_holes; /* The goals are not queries but holes, which changes only the messages. */
    bool goals_only;    /* All queries begin at `from`, which is a chess name if `chess_from`. */
    bool chess_from;
    knight_square from;
    bool appending; /* Answers are appended to the rows, so empty ones are reported too. */
};

static inline bool for_king(const struct dialect *dialect) { return dialect->kind == KING_QUERY; }

/* How many numbers give the squares of one query. */
static inline int32_t coordinate_count(const struct dialect *dialect) {
    return for_king(dialect) ? KING_FIELDS : dialect->goals_only ? 2 : 4;
}

static inline struct notation dialect_notation(const struct dialect *dialect) {
    return (struct notation){.base = dialect->base, .maze = dialect->maze};
}

enum layout_kind {
    UNDECIDED,
    TOKENS, /* tokens in any white space */
    ROWS    /* a query in each record */
};

struct layout {
    enum layout_kind kind;
    bool counted;         /* it begins with the number of queries */
    char separator;       /* GUESS_SEPARATOR, unless a header or a sep= line has set it */
    bool has_header;      /* A header or --columns has named the columns. */
    bool bordered;        /* The header begins and ends with a bar. */
    uint64_t header_line; /* or 0 */
    struct columns columns;
    bool fixed;          /* the columns are known for good */
    bool width_unknown;  /* The first line was too short for --columns, and no good row has come. */
    bool proven;         /* a good query has been read, and these are set: */
    char row_separator;  /* its separator */
    int32_t first_cells; /* its cells */
    bool chess;          /* whether its start was a chess name */
    int32_t least_cells; /* with a header: a shorter row has lost a number */
};

static inline bool has_role(const struct columns *columns, enum role role) {
    return columns->of[role] != ABSENT;
}

struct columns no_columns(int32_t count);

enum square_form { LEAPER_NUMBERS, KING_NUMBERS, WHOLE_SQUARES, GOAL_NUMBERS, GOAL_SQUARE };

/* No side, one, or a width and a height; then the squares. */
struct columns usual_columns(int32_t sides, enum square_form squares);

/* The columns that `count` numbers are, with no header to name them. False if there are none. */
bool number_columns(const struct dialect *dialect, int32_t count, struct columns *columns);

/* The same for any record, whose last two fields may be whole squares. */
bool record_columns(const struct dialect *dialect, const struct record *record,
                    struct columns *columns);

/* Whether it is a chess name such as e4, a letter of the drawing, or a pair in brackets. */
bool is_square_name(const struct dialect *dialect, struct text text);
bool names_a_square(const struct dialect *dialect, const struct record *record);
int32_t count_numbers(const struct record *record);

/* Makes two fields of a1-h8, a1h8 or a1 to h8, where that is all of a record. */
void split_move(struct record *record);

/* ROLE_COUNT if the column has no role. */
enum role role_of_column(const struct columns *columns, int32_t column);

/* As the manual, messages and CSV output have it. */
const char *role_name(enum role role, enum query_kind kind);

/* The same for messages about this dialect, and their advice to use --columns if that can help. */
const char *value_name(const struct dialect *dialect, enum role role);
const char *columns_hint(const struct dialect *dialect);

/* Those of all the columns that have a role, in order, with `separator` between them. */
struct phrase role_names(const struct columns *columns, enum query_kind kind,
                         const char *separator);

#endif
