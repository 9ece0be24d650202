#include "answer_source.h"
#include "cli/board/tables.h"

static bool has_closed_form(const struct plan *plan, knight_board board) {
    return plan->closed_form == KINGS_FORM ||
           (plan->closed_form == KNIGHTS_FORM && has_knight_closed_form(board));
}

static struct answer_source refused(knight_status status) {
    return (struct answer_source){NO_SOURCE, .refusal = status};
}

static bool is_on_hole(const struct plan *plan, struct queries asked) {
    const knight_query *const query = query_at(asked, 0);
    if (asked.king) return !hole_is_valid(query, asked.king->hole);
    return plan->is_maze && (is_hole(&plan->maze, query->from) || is_hole(&plan->maze, query->to));
}

/* Gives a table or a map of the cache, or else SEARCH_SOURCE. */
static struct answer_source choose_in_cache(struct chooser *chooser, const knight_query *query,
                                            enum wanted_answer wanted) {
    struct cache *const cache = chooser->solver->cache;
    if (!chooser->holds_cache) cache_hold(cache);
    chooser->holds_cache = true;
    const struct cached_table cached = cached_table(cache, query->board);
    if (cached.table)
        return (struct answer_source){TABLE_SOURCE, .table = cached.table,
                                      .may_keep_runs = cached.may_keep_runs};
    const int32_t *map = cached_map(cache, goal_of(query));
    if (map) return (struct answer_source){MAP_SOURCE, .map = map, .is_to_goal = true};
    /* A walk along the start's map would find another route than the goal's map does. */
    if (wanted == ITS_DISTANCE) map = cached_map(cache, start_of(query));
    return (struct answer_source){map ? MAP_SOURCE : SEARCH_SOURCE, .map = map};
}

struct answer_source choose_source(struct chooser *chooser, struct queries asked,
                                   enum wanted_answer wanted) {
    const struct plan *const plan = chooser->solver->plan;
    const knight_query *const query = query_at(asked, 0);
    if (plan->found.table && covers(plan->found.table, query->board))
        return (struct answer_source){TABLE_SOURCE, .table = plan->found.table,
                                      .may_keep_runs = true};
    if (plan->policy == TABLE_ONLY ||
        (plan->is_maze && !same_board(query->board, plan->maze.board)))
        return refused(KNIGHT_NOT_COVERED);

    const bool by_form = has_closed_form(plan, query->board);
    const knight_status status = check_query(query, by_form ? KNIGHT_INFINITE : KNIGHT_MAX_SIDE);
    if (status != KNIGHT_OK) return refused(status);
    if (wanted != ITS_BOARD && is_on_hole(plan, asked)) return refused(KNIGHT_BAD_HOLE);
    if (by_form) return (struct answer_source){.kind = FORM_SOURCE};
    if (chooser->solver->cache) return choose_in_cache(chooser, query, wanted);
    return (struct answer_source){.kind = SEARCH_SOURCE};
}

void release_sources(struct chooser *chooser) {
    if (chooser->holds_cache) cache_release(chooser->solver->cache);
    chooser->holds_cache = false;
}

struct answer_source source_of_board(const struct plan *plan, knight_board board) {
    struct chooser chooser = {.solver = &(struct solver){.plan = plan}};
    return choose_source(&chooser, (struct queries){&(knight_query){.board = board}, .count = 1},
                         ITS_BOARD);
}

struct form_view view_closed_form(const struct plan *plan, struct queries asked) {
    const knight_square *const hole = asked.king                    ? &asked.king->hole
                                      : hole_count(&plan->maze) > 0 ? &plan->kings_hole
                                                                    : NULL;
    return (struct form_view){plan->closed_form, hole, *query_at(asked, 0)};
}

int32_t read_closed_form(void *view, knight_square from) {
    struct form_view *const form = view;
    form->query.from = from;
    int32_t moves = 0;
    const knight_status status = form->form == KINGS_FORM
                                     ? knight_king_distance(&form->query, form->hole, &moves)
                                     : knight_huge_distance(&form->query, &moves);
    return status == KNIGHT_OK ? moves : KNIGHT_HOLE;
}
