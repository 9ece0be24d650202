/* The one choice of where an answer comes from. */
#ifndef SOLVE_ANSWER_SOURCE_H
#define SOLVE_ANSWER_SOURCE_H

#include "solver.h"

enum source_kind { NO_SOURCE, TABLE_SOURCE, FORM_SOURCE, MAP_SOURCE, SEARCH_SOURCE };

struct answer_source {
    enum source_kind kind;
    knight_status refusal; /* why there is NO_SOURCE */
    const knight_table
        *table;         /* A table checks each query itself, so this query may still be bad. */
    bool may_keep_runs; /* The table may take the memory that many routes at once need. */
    const int32_t *map; /* the distances to the query's goal, or else from its start */
    bool is_to_goal;
};

/* What a caller wants to know of a query. For ITS_BOARD, the query's squares do not matter. */
enum wanted_answer { ITS_DISTANCE, ITS_ROUTE, ITS_BOARD };

/* A chooser holds the cache from the first choice that needs it, so that the sources stay valid. It
 * belongs to one thread, and begins as {solver}. */
struct chooser {
    const struct solver *solver;
    bool holds_cache;
};

/* Chooses for the first of the queries. */
struct answer_source choose_source(struct chooser *chooser, struct queries asked,
                                   enum wanted_answer wanted);

/* Call this when the chosen sources are no longer in use, and before any search. */
void release_sources(struct chooser *chooser);

/* Chooses for a whole board, from what the plan alone offers. */
struct answer_source source_of_board(const struct plan *plan, knight_board board);

/* A FORM_SOURCE, as the data of a source of distances to the goal of one query. */
struct form_view {
    enum closed_form form;
    const knight_square *hole; /* or NULL */
    knight_query query;
};

struct form_view view_closed_form(const struct plan *plan, struct queries asked);

/* `view` is a struct form_view. The hole's distance is KNIGHT_HOLE. */
int32_t read_closed_form(void *view, knight_square from);

#endif
