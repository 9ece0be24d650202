/* A dialect is what the command line says about queries. A layout is how one file arranges them. */
#ifndef QUERY_LAYOUT_H
#define QUERY_LAYOUT_H

#include "cli/board/queries.h"
#include "cli/fields/cursor.h"
#include "cli/fields/number.h"

enum format {
    ANY_FORMAT,
    JUDGE_FORMAT,
    LINES_FORMAT, /* only for the command `sample` */
    ROWS_FORMAT,
    CHESS_FORMAT,
    KING_FORMAT /* only for the command `sample` */
};

/* A role is what a value means. The board comes first, since squares are checked against it. */
enum role { SIDE, WIDTH, HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, HOLE_X, HOLE_Y, FROM, TO, ROLE_COUNT };

enum { ABSENT = -1, JUDGE_FIELDS = 5, KING_FIELDS = 6, CHESSBOARD = 8 };
enum { MAP_COLUMN = 1 }; /* where a scenario's row names its map */

struct columns {
    int32_t count;
    int32_t of[ROLE_COUNT]; /* each role's column, or ABSENT */
};

/* The columns that --columns asks for, by a header's text or by number. */
struct wanted_columns {
    bool given;
    struct text name[ROLE_COUNT]; /* each role's text in the header, or an empty text */
    struct columns numbered;
    bool any_name; /* Some role is given by a name, and not by a number. */
};

struct dialect {
    enum format format;
    enum query_kind kind;
    int32_t base, max_side;
    knight_board board;      /* the board of queries that name none */
    bool board_given;        /* --board or a maze gives `board`, and no other board is allowed. */
    bool has_maze;           /* A drawing, a maze's table, --hole or --holes gives the holes. */
    bool piece_given;        /* --piece, a table or the command has set the piece. */
    const struct maze *maze; /* the maze, for its letters and for hints, or NULL */
    const char *drawing;     /* the path that --maze gives, or NULL */
    struct wanted_columns wanted;
    bool list_of_holes; /* The file lists holes, which are read as goals. Only messages differ. */
    bool goals_only;    /* A row holds only a goal, and every query starts at `from`. */
    bool chess_from;    /* `from` was written as a chess name. */
    knight_square from;
    bool appending; /* Answers are appended to the rows, so the parser reports empty rows too. */
    /* A layout is being tried. Doubtful queries then count as good, so that a refusal of the right
     * layout's queries cannot make a wrong layout seem better. */
    bool on_trial;
};

static inline bool for_king(const struct dialect *dialect) { return dialect->kind == KING_QUERY; }

/* Returns the number of coordinates in one query. */
static inline int32_t coordinate_count(const struct dialect *dialect) {
    return for_king(dialect) ? KING_FIELDS : dialect->goals_only ? 2 : 4;
}

static inline struct notation dialect_notation(const struct dialect *dialect) {
    return (struct notation){.base = dialect->base, .maze = dialect->maze};
}

enum layout_kind {
    UNDECIDED,
    TOKENS, /* Numbers stand in any white space, as in a judge file. */
    ROWS    /* Each record holds one query. */
};

struct layout {
    enum layout_kind kind;
    bool counted;         /* The file begins with the number of queries. */
    char separator;       /* GUESS_SEPARATOR, unless a header or a sep= line has set it */
    bool has_header;      /* A header or --columns has named the columns. */
    bool bordered;        /* The header begins and ends with a bar. */
    bool scenario;        /* The file is a Moving AI scenario. */
    uint64_t header_line; /* the line of the header, or 0 */
    struct columns columns;
    bool fixed;          /* `columns` will not change any more. */
    bool width_unknown;  /* The first line was too short for --columns, and no good row has come. */
    bool proven;         /* A good query has been read. */
    char row_separator;  /* the separator of the first good row */
    int32_t first_cells; /* the number of cells in the first good row */
    bool chess;          /* The start of the first good row is a chess name. */
    int32_t least_cells; /* Under a header, a row with fewer cells has lost a value. */
    struct phrase first_map; /* the map that a scenario's first good row names */
};

static inline bool has_role(const struct columns *columns, enum role role) {
    return columns->of[role] != ABSENT;
}

struct columns no_columns(int32_t count);

enum square_form { LEAPER_NUMBERS, KING_NUMBERS, WHOLE_SQUARES, GOAL_NUMBERS, GOAL_SQUARE };

/* Returns the columns of a row without a header: 0, 1 or 2 sides of the board, then the squares. */
struct columns usual_columns(int32_t sides, enum square_form squares);

/* Sets the columns of `count` numbers without a header. Returns false if no query has that many. */
bool number_columns(const struct dialect *dialect, int32_t count, struct columns *columns);

/* Sets the columns of a record without a header, whose last two fields may be whole squares.
 * Returns false if no query has the record's shape. */
bool record_columns(const struct dialect *dialect, const struct record *record,
                    struct columns *columns);

/* Tells whether `text` is a chess name such as e4, a drawing's letter, or a pair in brackets. */
bool is_square_name(const struct dialect *dialect, struct text text);
bool names_a_square(const struct dialect *dialect, const struct record *record);
int32_t count_numbers(const struct record *record);

/* Tells whether a field is written like a value of this role, in range or not. */
bool has_form_of(const struct dialect *dialect, enum role role, struct text field);

/* Cuts a record that is just a1-h8, a1h8 or a1 to h8 into two fields. */
void split_move(struct record *record);

/* Returns ROLE_COUNT if the column has no role. */
enum role role_of_column(const struct columns *columns, int32_t column);

/* Returns the name that the manual and CSV output give to a role, such as x1. */
const char *role_name(enum role role, enum query_kind kind);

/* Returns the name that messages give to a role, such as x1, "start" or "hole". */
const char *value_name(const struct dialect *dialect, enum role role);

/* Returns advice to use --columns if that option can help, or else "". */
const char *columns_hint(const struct dialect *dialect);

/* Returns the names of the columns that have a role, in order, with `separator` between them. */
struct phrase role_names(const struct columns *columns, enum query_kind kind,
                         const char *separator);

#endif
