#include "solver.h"
#include "cli/board/tables.h"
#include "cli/os/cpus.h"
#include "cli/os/system.h"
#include "plan/table_watch.h"
#include "util/pipeline.h"
#include "util/route.h"

#include <pthread.h>
#include <stdatomic.h>

enum { NEEDS_SEARCH = INT32_MIN }; /* in place of a number of moves */

struct solver solver_begin(const struct plan *plan) {
    enum { MANY_HOLES = 128 }; /* Each search lays out fewer holes for itself in next to no time. */
    const bool caches = plan->fallback == KNIGHT_CLOSED_FORM || plan->fallback == SEARCH_THEN_TABLE;
    /* If memory is out already, each search lays out the holes for itself, or fails. */
    knight_terrain *terrain = NULL;
    if (plan->rules.hole_count >= MANY_HOLES && (caches || plan->fallback == SEARCH_ONLY))
        knight_terrain_new(&plan->rules, plan->maze.board, &terrain);
    struct cache *cache =
        caches ? cache_new(plan->rules, terrain, plan->threads, CACHE_BYTES) : NULL;
    return (struct solver){plan, cache, terrain};
}

void solver_end(struct solver *solver) {
    cache_free(solver->cache);
    knight_terrain_free(solver->terrain);
}

static bool has_closed_form(const struct plan *plan, knight_board board) {
    return plan->fallback == KING_CLOSED_FORM ||
           (plan->fallback == KNIGHT_CLOSED_FORM && has_knight_closed_form(board));
}

bool needs_search(const struct plan *plan, knight_board board) {
    return plan->fallback != TABLE_ONLY && !has_closed_form(plan, board) &&
           !covers(plan->found.table, board);
}

/* Checks a query's board and that its squares are on the board, but not that they are open. */
static knight_status check_board(const struct plan *plan, const knight_query *query) {
    if (plan->is_maze && !same_board(query->board, plan->maze.board)) return KNIGHT_NOT_COVERED;
    const knight_status status =
        check_query(query, has_closed_form(plan, query->board) ? KNIGHT_INFINITE : KNIGHT_MAX_SIDE);
    const bool refused = plan->fallback == TABLE_ONLY && !covers(plan->found.table, query->board);
    return status == KNIGHT_OK && refused ? KNIGHT_NOT_COVERED : status;
}

static knight_rules rules_of(const struct plan *plan, struct queries asked) {
    return asked.king ? (knight_rules){plan->rules.piece, &asked.king->hole, 1} : plan->rules;
}

/* A start or a goal that is refused gives KNIGHT_HOLE. */
static int32_t read_closed_form(const knight_rules *rules, const knight_query *query) {
    const knight_square *hole = rules->hole_count > 0 ? rules->holes : NULL;
    int32_t moves = 0;
    const knight_status status = steps_as_king(rules->piece)
                                     ? knight_king_distance(query, hole, &moves)
                                     : knight_huge_distance(query, &moves);
    return status == KNIGHT_OK ? moves : KNIGHT_HOLE;
}

/* Returns the board's table, or NULL. The caller holds the cache. */
static const knight_table *table_for(const struct solver *solver, knight_board board) {
    if (covers(solver->plan->found.table, board)) return solver->plan->found.table;
    return solver->cache && !is_huge(board) ? cached_table(solver->cache, board) : NULL;
}

/* In a file of many small boards, counting the ends of queries would cost more than maps save. */
static bool may_have_maps(const struct solver *solver, knight_board board) {
    return solver->cache &&
           (board_area(board) >= 64 * 64 || same_board(board, solver->plan->maze.board));
}

/* ---- One search ---- */

/* Searches run side by side. One that runs out of memory is tried again when it can run alone. */
static pthread_rwlock_t searching = PTHREAD_RWLOCK_INITIALIZER;

struct search_turn {
    bool alone;
};

static struct search_turn begin_search(void) {
    pthread_rwlock_rdlock(&searching);
    return (struct search_turn){.alone = false};
}

/* Ends a search's turn, and returns false; or begins a new turn with more memory to be had. */
static bool should_search_again(const struct solver *solver, struct search_turn *turn,
                                knight_status status) {
    if (status == KNIGHT_NO_MEMORY && cache_give_back(solver->cache)) return true;
    pthread_rwlock_unlock(&searching);
    if (status != KNIGHT_NO_MEMORY || turn->alone) return false;
    pthread_rwlock_wrlock(&searching);
    turn->alone = true;
    return true;
}

/* ---- Distances in constant time ---- */

/* Answers the first query and perhaps more, or marks the first as NEEDS_SEARCH. Sets *done to the
 * number answered or marked, which is 0 if the first is bad. The caller has called cache_hold. */
static knight_status look_up(const struct solver *solver, struct queries queries, int32_t *moves,
                             size_t *done) {
    const struct plan *plan = solver->plan;
    const knight_query *query = query_at(queries, 0);
    const knight_board board = query->board;
    *done = 0;
    const knight_status status = check_board(plan, query);
    if (status != KNIGHT_OK) return status;
    const knight_table *table = table_for(solver, board);
    if (table) {
        /* Most files have one board, and a table is quicker when it is given many queries. */
        size_t run = 1;
        while (run < queries.count && same_board(query[run].board, board))
            run++;
        *done = 1;
        if (run == 1 && knight_distance(table, query, moves) == KNIGHT_OK) return KNIGHT_OK;
        return knight_distances(table, query, run, moves, done);
    }
    const bool by_form = has_closed_form(plan, board),
               by_map = !by_form && may_have_maps(solver, board);
    const int32_t *map = NULL;
    if (by_map && (map = cached_map(solver->cache, board, query->from)))
        *moves = map[square_index(board, query->to)];
    else if (by_map && (map = cached_map(solver->cache, board, query->to)))
        *moves = map[square_index(board, query->from)];
    else if (is_hole(&plan->maze, query->from) || is_hole(&plan->maze, query->to))
        *moves = KNIGHT_HOLE;
    else
        *moves = by_form ? read_closed_form(&plan->rules, query) : NEEDS_SEARCH;
    *done = *moves != KNIGHT_HOLE;
    return *done ? KNIGHT_OK : KNIGHT_BAD_HOLE;
}

/* ---- Distances by search, on threads ---- */

enum {
    MOST_SEARCHERS = 64,
    JOB_SQUARES = 1 << 15,   /* Searches on small boards are taken several at a time. */
    MEMORY_SQUARES = 1 << 25 /* Searches may cover this many squares at once, at 8 bytes each. */
};

/* A query that needs a search. `end` is its start or its goal, whichever more queries share. */
struct search {
    size_t index;
    knight_square end;
    bool shared;
};

struct search_run {
    const struct solver *solver;
    struct queries queries;
    int32_t *moves;
    struct search *searches, *untaken, *limit; /* Searches that share an end stand together. */
    struct job {
        const struct search *first, *limit;
    } jobs[MOST_SEARCHERS * SLOTS_PER_WORKER];
};

static int by_end(const void *first, const void *second) {
    const struct search *a = first, *b = second;
    return a->end.y != b->end.y ? a->end.y - b->end.y : a->end.x - b->end.x;
}

/* Sorts the searches by their ends, so that all the queries that one map answers come together. */
static void group_by_end(struct search_run *run) {
    struct cache *cache = run->solver->cache;
    bool any_shared = false;
    /* The first pass counts every end, so that the second chooses by the totals. */
    for (uint32_t pass = 0; pass < (any_shared ? 2 : 1); pass++) {
        for (struct search *search = run->searches; search < run->limit; search++) {
            const knight_query *query = query_at(run->queries, search->index);
            if (!may_have_maps(run->solver, query->board)) continue;
            const uint32_t starts = cache_count_end(cache, query->board, query->from, pass == 0),
                           goals = cache_count_end(cache, query->board, query->to, pass == 0);
            search->end = starts > goals ? query->from : query->to;
            any_shared |= search->shared = starts > 1 || goals > 1;
        }
    }
    if (any_shared)
        qsort(run->searches, (size_t)(run->limit - run->searches), sizeof *run->searches, by_end);
}

static bool take_searches(void *context, size_t slot) {
    struct search_run *run = context;
    const struct search *begin = run->jobs[slot].first = run->untaken;
    for (size_t squares = 0; run->untaken < run->limit; run->untaken++) {
        const struct search *next = run->untaken;
        if (squares >= JOB_SQUARES && !(next->shared && by_end(next - 1, next) == 0)) break;
        squares += board_area(query_at(run->queries, next->index)->board);
    }
    run->jobs[slot].limit = run->untaken;
    return begin < run->untaken;
}

/* A query whose search runs out of memory stays NEEDS_SEARCH. */
static void do_searches(void *context, struct job_id id) {
    const struct search_run *run = context;
    const struct solver *solver = run->solver;
    const struct job job = run->jobs[id.slot];
    for (const struct search *search = job.first; search < job.limit; search++) {
        const struct queries asked = part_of(run->queries, search->index, 1);
        const knight_query *query = query_at(asked, 0);
        int32_t *moves = &run->moves[search->index];
        if (search->shared) cache_consider_map(solver->cache, query->board, search->end);
        cache_hold(solver->cache);
        look_up(solver, asked, moves, &(size_t){0});
        cache_release(solver->cache);
        if (*moves != NEEDS_SEARCH) continue;
        const knight_rules rules = rules_of(solver->plan, asked);
        const double started = seconds_now();
        struct search_turn turn = begin_search();
        knight_status status = KNIGHT_OK;
        do
            status = solver->terrain ? knight_terrain_distance(solver->terrain, query, moves)
                                     : knight_search_distance(&rules, query, moves);
        while (should_search_again(solver, &turn, status));
        if (status != KNIGHT_OK) *moves = NEEDS_SEARCH;
        cache_charge(solver->cache, query->board, seconds_now() - started);
    }
}

static void run_searches(const struct solver *solver, struct queries queries, int32_t *moves) {
    enum { SOLO_JOBS = 2 };
    /* The callers may be threads themselves, so only one caller at a time starts more threads. */
    static atomic_flag threads_taken = ATOMIC_FLAG_INIT;
    struct search_run run = {solver, queries,
                             .searches = calloc(queries.count, sizeof *run.searches)};
    if (!run.searches) return;
    run.moves = moves;
    run.untaken = run.limit = run.searches;
    size_t threads =
        queries.count > 1 ? min_size(thread_count(solver->plan->threads), MOST_SEARCHERS) : 1;
    for (size_t i = 0; i < queries.count; i++) {
        if (moves[i] != NEEDS_SEARCH) continue;
        *run.limit++ = (struct search){.index = i};
        threads = min_size(threads, MEMORY_SQUARES / board_area(query_at(queries, i)->board));
    }
    if (solver->cache) group_by_end(&run);
    const bool may_start = !atomic_flag_test_and_set(&threads_taken);
    knight__pipeline_run(&(struct pipeline){&run, take_searches, do_searches,
                                            .threads = may_start ? threads : 1,
                                            .solo_jobs = SOLO_JOBS, .stack_size = WORKER_STACK});
    if (may_start) atomic_flag_clear(&threads_taken);
    free(run.searches);
}

knight_status solver_distances(const struct solver *solver, struct queries queries, int32_t *moves,
                               size_t *answered) {
    const size_t count = queries.count;
    if (queries.king && solver->plan->fallback == KING_CLOSED_FORM)
        return knight_king_distances(queries.king, count, moves, answered);
    knight_distances(solver->plan->found.table, queries.plain, count, moves, answered);
    if (*answered == count) return KNIGHT_OK;

    knight_status status = KNIGHT_OK;
    bool any_search = false;
    cache_hold(solver->cache);
    for (size_t done = 0; status == KNIGHT_OK && *answered < count; *answered += done) {
        const struct queries rest = part_of(queries, *answered, count - *answered);
        status = look_up(solver, rest, moves + *answered, &done);
        any_search |= done > 0 && moves[*answered] == NEEDS_SEARCH;
    }
    cache_release(solver->cache);
    if (any_search) run_searches(solver, part_of(queries, 0, *answered), moves);
    for (size_t i = 0; any_search && i < *answered; i++) {
        if (moves[i] != NEEDS_SEARCH) continue;
        *answered = i;
        return KNIGHT_NO_MEMORY;
    }
    return status;
}

/* ---- Routes and maps ---- */

/* A closed form, as the data of a source of distances. */
struct form_view {
    knight_rules rules;
    knight_query query;
};

static bool is_open_in_form(void *data, knight_square square) {
    const struct form_view *view = data;
    return view->rules.hole_count == 0 || !same_square(square, *view->rules.holes);
}

static int32_t read_form(void *data, knight_square square) {
    struct form_view *view = data;
    view->query.from = square;
    return read_closed_form(&view->rules, &view->query);
}

/* Walks the route by a table or a map of the cache. Gives KNIGHT_NOT_COVERED if it has neither. */
static knight_status walk_in_cache(const struct solver *solver, const knight_query *query,
                                   knight_square *route, size_t capacity, size_t *length) {
    if (!solver->cache) return KNIGHT_NOT_COVERED;
    cache_hold(solver->cache);
    const knight_table *table = cached_table(solver->cache, query->board);
    /* Only the goal's map will do, since a walk along the start's map finds another route. */
    struct map_view map = {table ? NULL : cached_map(solver->cache, query->board, query->to),
                           query->board};
    knight_status status = KNIGHT_NOT_COVERED;
    if (table) status = knight_route(table, query, route, capacity, length);
    const struct piece piece = piece_of_kind(solver->plan->rules.piece);
    if (map.moves) status = walk_route(map_source(&map), &piece, *query, route, capacity, length);
    cache_release(solver->cache);
    return status;
}

/* The arguments and the result are as for knight_route. */
static knight_status find_route(const struct solver *solver, struct queries asked,
                                knight_square *route, size_t capacity, size_t *length) {
    const struct plan *plan = solver->plan;
    const knight_query *query = query_at(asked, 0);
    knight_status status = KNIGHT_NOT_COVERED;
    if (plan->found.table) status = knight_route(plan->found.table, query, route, capacity, length);
    if (status != KNIGHT_NOT_COVERED) return status;
    if ((status = check_board(plan, query)) != KNIGHT_OK) return status;
    if (is_hole(&plan->maze, query->from) || is_hole(&plan->maze, query->to) ||
        (asked.king && !hole_is_valid(query, asked.king->hole)))
        return KNIGHT_BAD_HOLE;
    const knight_rules rules = rules_of(plan, asked);
    if (has_closed_form(plan, query->board)) {
        struct form_view view = {rules, *query};
        const struct piece piece = piece_of_kind(rules.piece);
        return walk_route((struct distance_source){is_open_in_form, read_form, &view}, &piece,
                          *query, route, capacity, length);
    }

    status = walk_in_cache(solver, query, route, capacity, length);
    if (status == KNIGHT_NOT_COVERED && may_have_maps(solver, query->board) &&
        cache_count_end(solver->cache, query->board, query->to, 1) > 1) {
        cache_consider_map(solver->cache, query->board, query->to);
        status = walk_in_cache(solver, query, route, capacity, length);
    }
    if (status != KNIGHT_NOT_COVERED) return status;
    const double started = seconds_now();
    struct search_turn turn = begin_search();
    do
        status = solver->terrain
                     ? knight_terrain_route(solver->terrain, query, route, capacity, length)
                     : knight_search_route(&rules, query, route, capacity, length);
    while (should_search_again(solver, &turn, status));
    cache_charge(solver->cache, query->board, seconds_now() - started);
    return status;
}

knight_status solver_route(const struct solver *solver, struct queries asked, size_t longest,
                           struct buffer *route) {
    const knight_board board = query_at(asked, 0)->board;
    if (!board_is_valid(board, KNIGHT_MAX_SIDE)) return KNIGHT_BAD_BOARD;
    /* Nearly every route fits the first room. A longer one says how much it needs. */
    enum { FIRST_ROOM = 1 << 16 };
    const size_t most = min_size(board_area(board), longest);
    size_t length = min_size(most, FIRST_ROOM);
    knight_status status = KNIGHT_NO_ROOM;
    while (status == KNIGHT_NO_ROOM && length <= most) {
        while (!buffer_reserve(route, length * sizeof(knight_square)))
            if (!cache_give_back(solver->cache)) return KNIGHT_NO_MEMORY;
        const size_t room = min_size(route->capacity / sizeof(knight_square), most);
        status = find_route(solver, asked, route->data, room, &length);
    }
    route->size = status == KNIGHT_OK ? length * sizeof(knight_square) : 0;
    return status == KNIGHT_NO_ROOM && length > board_area(board) ? KNIGHT_DAMAGED : status;
}

int32_t *solve_map(const struct plan *plan, struct squares starts) {
    const knight_board board = plan->maze.board;
    const size_t area = board_area(board);
    int32_t *map = allocate(area, sizeof *map), *out = map;
    knight_status status = KNIGHT_OK;
    if (starts.count == 1 && covers(plan->found.table, board)) {
        status = knight_map(plan->found.table, board, *starts.at, map, area);
    } else if (starts.count == 1 && has_closed_form(plan, board)) {
        for (knight_square to = {0, 0}; to.y < board.height; to.y++)
            for (to.x = 0; to.x < board.width; to.x++)
                *out++ = read_closed_form(&plan->rules, &(knight_query){board, *starts.at, to});
    } else {
        status = knight_search_nearest_map(&plan->rules, board, starts.at, starts.count, map, area);
    }
    require_table_unchanged(); /* Callers use the distances as indexes. */
    require_ok(status);
    return map;
}
