/* Many distances or routes of a terrain. Each query is listed under one of its ends, whichever more
 * queries have. One search from that end then serves the whole list, and goes only as far as the
 * list needs. A route is always listed under its goal, since it is walked by the goal's distances.
 */
#include "search.h"
#include "util/buffer.h"

/* A search from one end costs about as much as this many searches from both ends. */
enum { LEAST_SHARING = 4 };

#define END_OF_LIST SIZE_MAX

/* A square on which some queries start or end. */
struct shared_end {
    size_t uses; /* how many queries have this end; 0 in a free slot */
    knight_square square;
    enum direction direction; /* of a search from this end */
    size_t listed, first;     /* the length of the end's list, and its first query */
};

struct end_lists {
    const knight_terrain *terrain;
    const knight_query *queries;
    size_t count;
    struct shared_end *ends; /* a hash table with 2^bits slots */
    uint32_t bits;
    size_t *next; /* for each query, the next query of its list */
};

static struct shared_end *find_end(const struct end_lists *lists, knight_square square,
                                   enum direction direction) {
    /* If every leap can be taken back, one search serves a square as a start and as a goal. */
    if (lists->terrain->piece.symmetry != ONE_WAY) direction = BACKWARDS;
    const uint32_t key = (uint32_t)square_index(lists->terrain->board, square);
    for (uint32_t slot = key * 0x9e3779b1U >> (32 - lists->bits);; slot++) {
        struct shared_end *const end = &lists->ends[slot & ((1U << lists->bits) - 1)];
        if (end->uses == 0) *end = (struct shared_end){0, square, direction, 0, END_OF_LIST};
        if (same_square(end->square, square) && end->direction == direction) return end;
    }
}

static void fill_lists(const struct end_lists *lists, bool goals_only) {
    for (size_t i = 0; i < lists->count; i++) {
        find_end(lists, lists->queries[i].to, BACKWARDS)->uses++;
        if (!goals_only) find_end(lists, lists->queries[i].from, FORWARDS)->uses++;
    }
    for (size_t i = 0; i < lists->count; i++) {
        struct shared_end *const goal = find_end(lists, lists->queries[i].to, BACKWARDS);
        struct shared_end *const start =
            goals_only ? goal : find_end(lists, lists->queries[i].from, FORWARDS);
        struct shared_end *const end = start->uses > goal->uses ? start : goal;
        lists->next[i] = end->first;
        end->first = i;
        end->listed++;
    }
}

/* Answers the queries of one list. Returns false if memory runs out. */
typedef bool list_answerer(const struct end_lists *lists, const struct shared_end *end,
                           void *results);

/* The queries must be good. Returns false if memory runs out. */
static bool answer_lists(struct end_lists lists, bool goals_only, list_answerer *answer,
                         void *results) {
    if (lists.count == 0) return true;
    const size_t most_ends = 2 * min_size(lists.count, board_area(lists.terrain->board));
    for (lists.bits = 1; (size_t)1 << lists.bits < most_ends + most_ends / 2;)
        lists.bits++;
    lists.ends = calloc((size_t)1 << lists.bits, sizeof *lists.ends);
    lists.next = calloc(lists.count, sizeof *lists.next);
    bool done = lists.ends && lists.next;
    if (done) fill_lists(&lists, goals_only);
    for (size_t slot = 0; done && slot < (size_t)1 << lists.bits; slot++)
        if (lists.ends[slot].listed > 0) done = answer(&lists, &lists.ends[slot], results);
    free(lists.ends);
    free(lists.next);
    return done;
}

/* Sets lists->count to the number of queries before the first bad one, and gives that one's status.
 */
static knight_status keep_good_queries(struct end_lists *lists, size_t count) {
    for (lists->count = 0; lists->count < count; lists->count++) {
        const knight_status status = check_ends(lists->terrain, &lists->queries[lists->count]);
        if (status != KNIGHT_OK) return status;
    }
    return KNIGHT_OK;
}

/* ---- Distances ---- */

static bool find_distances(const struct end_lists *lists, const struct shared_end *end,
                           void *results) {
    int32_t *const moves = results;
    bool done = true;
    if (end->listed < LEAST_SHARING) {
        for (size_t i = end->first; done && i != END_OF_LIST; i = lists->next[i])
            done =
                knight_terrain_distance(lists->terrain, &lists->queries[i], &moves[i]) == KNIGHT_OK;
        return done;
    }
    struct live_search search;
    if (!knight__begin_search(&search, lists->terrain, end->direction, &end->square, 1))
        return false;
    for (size_t i = end->first; done && i != END_OF_LIST; i = lists->next[i]) {
        const knight_query *const query = &lists->queries[i];
        const knight_square other = same_square(query->to, end->square) ? query->from : query->to;
        done = knight__search_until(&search, &other);
        moves[i] = knight__searched_moves(&search, other);
    }
    knight__end_search(&search);
    return done;
}

knight_status knight_terrain_distances(const knight_terrain *terrain, const knight_query *queries,
                                       size_t count, int32_t *moves, size_t *answered) {
    if (answered) *answered = 0;
    if (!terrain || (count > 0 && (!queries || !moves))) return KNIGHT_BAD_ARGUMENT;
    struct end_lists lists = {terrain, .queries = queries};
    const knight_status status = keep_good_queries(&lists, count);
    if (!answer_lists(lists, false, find_distances, moves)) return KNIGHT_NO_MEMORY;
    if (answered) *answered = lists.count;
    return status;
}

/* ---- Routes ---- */

/* The routes in the order in which they are found. A route's place in the caller's array is known
 * only when all the routes before it are. */
struct found_routes {
    size_t *lengths, *places; /* for each query; a place is an index into `squares` */
    struct buffer squares;
    size_t total, capacity; /* Once the total passes the capacity, routes are only measured. */
};

static bool keep_route(struct found_routes *found, struct live_search *search,
                       const knight_query *query, size_t index) {
    if (!knight__search_until(search, &query->from)) return false;
    const int32_t moves = knight__searched_moves(search, query->from);
    size_t length = moves < 0 ? 0 : (size_t)moves + 1;
    if (length > SIZE_MAX - found->total) return false;
    found->lengths[index] = length;
    found->places[index] = found->total;
    found->total += length;
    if (found->total > found->capacity) return true;
    knight_square *const route = buffer_extend(&found->squares, length * sizeof *route);
    return route && knight__searched_route(search, query, route, length, &length) == KNIGHT_OK;
}

static bool find_routes(const struct end_lists *lists, const struct shared_end *end,
                        void *results) {
    struct live_search search;
    if (!knight__begin_search(&search, lists->terrain, BACKWARDS, &end->square, 1)) return false;
    bool done = true;
    for (size_t i = end->first; done && i != END_OF_LIST; i = lists->next[i])
        done = keep_route(results, &search, &lists->queries[i], i);
    knight__end_search(&search);
    return done;
}

knight_status knight_terrain_routes(const knight_terrain *terrain, const knight_query *queries,
                                    size_t count, knight_square *squares, size_t capacity,
                                    size_t *offsets, size_t *answered) {
    if (answered) *answered = 0;
    if (!terrain || !offsets || (!queries && count > 0) || (!squares && capacity > 0))
        return KNIGHT_BAD_ARGUMENT;
    struct end_lists lists = {terrain, .queries = queries};
    const knight_status status = keep_good_queries(&lists, count);
    struct found_routes found = {offsets + 1, calloc(lists.count + 1, sizeof *found.places),
                                 .capacity = capacity};
    const bool done = found.places && answer_lists(lists, true, find_routes, &found);

    offsets[0] = 0;
    for (size_t i = 0; done && i < lists.count; i++) {
        const size_t length = found.lengths[i];
        offsets[i + 1] = offsets[i] + length;
        if (length > 0 && found.total <= capacity)
            memcpy(squares + offsets[i], (knight_square *)found.squares.data + found.places[i],
                   length * sizeof *squares);
    }
    free(found.places);
    buffer_free(&found.squares);
    if (!done) return KNIGHT_NO_MEMORY;
    if (answered) *answered = lists.count;
    return found.total > capacity ? KNIGHT_NO_ROOM : status;
}
