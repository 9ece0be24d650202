/* The plan of a run: what its questions are about, and where their answers come from. The options,
 * a drawing and a table each give some of that. It is made once, and never changes. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "found_table.h"

/* A board that the plan's table holds is answered from that. This says what serves the others. */
enum fallback {
    SEARCH_ONLY, /* There is no table, and none is made. */
    TABLE_ONLY,  /* They are refused. */
    KING_CLOSED_FORM,
    KNIGHT_CLOSED_FORM, /* It serves those past a side of 300, and the rest are as the next. */
    SEARCH_THEN_TABLE   /* They are searched, each until that has paid for a table in memory. */
};

struct plan {
    knight_rules rules;
    struct maze maze;
    bool is_maze; /* Otherwise the maze's board is only that of queries that name none. */
    enum query_kind kind;
    struct notation notation;
    struct found_table found; /* Its table is NULL, or is for these very rules. */
    enum fallback fallback;
    size_t threads;
};

enum purpose {
    ONE_QUESTION,   /* dist, path and map, which answer beyond a table that --tables names */
    MANY_QUESTIONS, /* batch and stats, which keep to it */
    KING_QUERIES,   /* king */
    NO_ANSWERS,     /* sample, which opens only a table that --tables names */
    THE_TABLE       /* info, verify and bench, which need one unless they are given a maze */
};

/* Any failure ends the run. */
void make_plan(struct plan *plan, const struct arguments *arguments, enum purpose purpose);
void free_plan(struct plan *plan);

/* Lists the holes of a maze's table, for a command that searches although it has the table. */
void prepare_for_search(struct plan *plan);

/* Whether a closed form gives distances on boards that are too large to search. */
bool reaches_huge_boards(const struct plan *plan);

/* A square on the command line, which must be open. Sets how it was written in `notation`. */
knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              struct notation *notation);

/* Why a query got this status. */
struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status);

#endif
