/* The plan of a run says what the run's questions are about, and where their answers come from. The
 * options, a drawing and a table may each supply part of the plan. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "found_table.h"

/* Where answers come from for a board that the plan's table lacks. */
enum fallback {
    SEARCH_ONLY,        /* Each query is searched, as --live asks. */
    TABLE_ONLY,         /* The board is refused. */
    KING_CLOSED_FORM,   /* The king's closed form answers every board. */
    KNIGHT_CLOSED_FORM, /* The closed form answers if it can; otherwise as SEARCH_THEN_TABLE. */
    SEARCH_THEN_TABLE   /* Queries are searched, until a table or a map in memory is quicker. */
};

struct plan {
    knight_rules rules;
    struct maze maze; /* Unless is_maze, only maze.board is set, for queries that name no board. */
    bool is_maze;
    enum query_kind kind;
    struct notation notation;
    struct found_table found; /* Any table that was found is for exactly the plan's rules. */
    enum fallback fallback;
    size_t threads;
};

/* What a command does with a table. */
enum purpose {
    ONE_QUESTION,   /* dist, path and map also answer boards that a table in --tables lacks. */
    ONE_SEARCH,     /* reach, and map from several starts, open only a file that --tables names. */
    MANY_QUESTIONS, /* batch and stats refuse boards that a table in --tables lacks. */
    KING_QUERIES,   /* king uses no table. */
    NO_ANSWERS,     /* sample opens a table only if --tables names one. */
    THE_TABLE       /* info, verify and bench need a table, unless they are given a maze. */
};

/* Any failure ends the run. */
void make_plan(struct plan *plan, const struct arguments *arguments, enum purpose purpose);
void free_plan(struct plan *plan);

/* Lists the holes of a maze's table, for a command that searches although it has the table. */
void prepare_for_search(struct plan *plan);

/* Whether boards too large to search may be asked about, since a closed form serves the piece. */
bool reaches_huge_boards(const struct plan *plan);

/* Reads a square from the command line, and sets `notation` to how the square was written. `what`
 * names the square in a message. A square off the board ends the run, and so does a hole unless
 * `may_be_hole`. */
knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              bool may_be_hole, struct notation *notation);

/* How files of queries are read under this plan. */
struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan);

/* Says why a query got this status. */
struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status);

#endif
