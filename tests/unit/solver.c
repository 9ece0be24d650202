/* Boards that are kept in memory, and counting routes. */
#include "solve/solver.h"
#include "check.h"
#include "solve/route_count.h"

#include <inttypes.h>
#include <pthread.h>

static bool is_kept(struct kept_boards *kept, int32_t side) {
    kept_boards_hold(kept);
    const bool found = kept_table(kept, (knight_board){side, side}) != NULL;
    kept_boards_release(kept);
    return found;
}

static void a_board_is_kept_once_it_pays_and_the_least_used_goes(void) {
    /* Two of these boards fit the budget, and three do not. */
    struct kept_boards *kept = kept_boards_new((knight_rules){.piece = THE_KNIGHT}, 1, 50000);
    kept_boards_ask(kept, (knight_board){100, 100}, 1);
    CHECK(!is_kept(kept, 100));
    kept_boards_ask(kept, (knight_board){100, 100}, 50);
    kept_boards_ask(kept, (knight_board){101, 101}, 50);
    CHECK(is_kept(kept, 101) && is_kept(kept, 100));
    kept_boards_ask(kept, (knight_board){102, 102}, 50);
    CHECK(is_kept(kept, 100) && is_kept(kept, 102) && !is_kept(kept, 101));
    kept_boards_free(kept);
}

enum { QUERIES = 3000, AT_ONCE = 100 };

struct asking {
    const struct solver *solver;
    knight_query queries[QUERIES];
    int32_t moves[QUERIES];
};

static void *ask_all(void *argument) {
    struct asking *asking = argument;
    for (size_t done = 0, answered = 1; done < QUERIES && answered > 0; done += answered)
        solver_distances(asking->solver, asking->queries + done, AT_ONCE, asking->moves + done,
                         &answered);
    return NULL;
}

static void threads_get_right_answers_whatever_is_kept(void) {
    static struct asking askings[3];
    const struct setting setting = {.tables.piece = LEAPER(2, 3)};
    struct solver solver = solver_begin(&setting, false, 3);
    kept_boards_free(solver.kept);
    solver.kept = kept_boards_new(solver.rules, 2, 20000);
    struct random random = {8};
    pthread_t threads[COUNT_OF(askings)];
    for (size_t i = 0; i < COUNT_OF(askings); i++) {
        askings[i].solver = &solver;
        for (size_t j = 0; j < QUERIES; j++) {
            const knight_square size = random_square(&random, (knight_board){8, 8});
            askings[i].queries[j] =
                random_query(&random, (knight_board){1 + 5 * size.x, 1 + 5 * size.y});
        }
        if (pthread_create(&threads[i], NULL, ask_all, &askings[i]) != 0) abort();
    }
    for (size_t i = 0; i < COUNT_OF(askings); i++) {
        pthread_join(threads[i], NULL);
        for (size_t j = 0; j < QUERIES; j++)
            CHECK_EQUAL(askings[i].moves[j],
                        reference_distance(&solver.rules, &askings[i].queries[j]));
    }
    solver_end(&solver);
}

/* Counts walks of the shortest length, square by square. */
static uint64_t count_walks(const knight_rules *rules, const knight_query *query) {
    enum { AREA = 100 };
    uint64_t walks[AREA] = {0};
    const size_t area = board_area(query->board);
    const int32_t moves = reference_distance(rules, query);
    walks[square_index(query->board, query->from)] = moves >= 0;
    for (int32_t made = 0; made < moves; made++) {
        uint64_t next[AREA] = {0};
        for (size_t pair = 0; pair < area * area; pair++) {
            const knight_square to = square_at(query->board, pair % area);
            if (is_move(rules->piece, square_at(query->board, pair / area), to) &&
                !is_hole_of(rules, to))
                next[pair % area] += walks[pair / area];
        }
        memcpy(walks, next, sizeof walks);
    }
    return walks[square_index(query->board, query->to)];
}

static void routes_are_counted_exactly(void) {
    struct random random = {9};
    for (int32_t round = 0; round < 300; round++) {
        const knight_query query = random_query(&random, (knight_board){3 + round % 8, 10});
        struct buffer holes = random_holes(&random, query.board, 12);
        const knight_rules rules =
            rules_with(round % 5 ? LEAPER(round % 2, 1 + round % 3) : THE_KING, &holes);
        if (!is_hole_of(&rules, query.from) && !is_hole_of(&rules, query.to)) {
            int32_t *to_goal = reference_map(&rules, query.board, query.to);
            char *count = count_routes(rules.piece, &query, to_goal);
            CHECK(strcmp(count, phrase("%" PRIu64, count_walks(&rules, &query)).text) == 0);
            free(count);
            free(to_goal);
        }
        buffer_free(&holes);
    }
}

void solver_tests(void) {
    RUN(a_board_is_kept_once_it_pays_and_the_least_used_goes);
    RUN(threads_get_right_answers_whatever_is_kept);
    RUN(routes_are_counted_exactly);
}
