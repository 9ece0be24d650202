/* The plan of a run says what the run's questions are about, and what may answer them. The options,
 * a drawing and a table may each supply part of the plan. */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "found_table.h"

/* Which sources of answers the run may use. */
enum policy {
    ANY_SOURCE,  /* The plan's table, a closed form, tables and maps in memory, and search. */
    SEARCH_ONLY, /* Each query is searched, as --live asks. */
    TABLE_ONLY   /* A board that the plan's table lacks is refused. */
};

enum closed_form {
    NO_CLOSED_FORM,
    KINGS_FORM,  /* It serves every board. */
    KNIGHTS_FORM /* It serves the boards that has_knight_closed_form admits. */
};

struct plan {
    struct piece piece;
    struct maze maze; /* Unless is_maze, this is a plain board, for queries that name none. */
    bool is_maze;
    enum query_kind kind;
    struct notation notation;
    struct found_table found; /* Any table that was found is for exactly this piece and maze. */
    enum policy policy;
    enum closed_form closed_form; /* the one that suits the piece and the holes */
    knight_square kings_hole;     /* If the maze has one hole, KINGS_FORM has it here. */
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

/* Whether boards too large to search may be asked about. With TABLE_ONLY such a board is refused
 * later, with advice to omit --tables. */
static inline bool reaches_huge_boards(const struct plan *plan) {
    return plan->closed_form != NO_CLOSED_FORM;
}

#endif
