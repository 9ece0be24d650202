#include "generate.h"
#include "cli/progress.h"
#include "draft.h"
#include "fold.h"
#include "symmetry.h"
#include "util/pipeline.h"

#include <stdlib.h>

struct job {
    knight_board board;
    enum outcome outcome;
    uint64_t searches;
    struct buffer grid;
};

struct workbench {
    struct search search;
    struct survey survey;
    struct job jobs[SLOTS_PER_WORKER];
    char apart[128]; /* keeps two workers off one cache line */
};

struct workshop {
    const struct sizes *sizes;
    knight_board last_taken;
    struct workbench *benches; /* one for each worker */
    struct draft draft;
    struct progress progress;
    struct product product;
};

static struct job *job_in(const struct workshop *shop, size_t slot) {
    return &shop->benches[worker_of_slot(slot)].jobs[slot % SLOTS_PER_WORKER];
}

static bool take_board(void *context, size_t slot) {
    struct workshop *shop = context;
    if (!next_size(shop->sizes, &shop->last_taken)) return false;
    job_in(shop, slot)->board = shop->last_taken;
    return true;
}

static void make_grid(void *context, size_t slot) {
    const struct workshop *shop = context;
    struct workbench *bench = &shop->benches[worker_of_slot(slot)];
    struct job *job = job_in(shop, slot);
    job->searches = 0;
    job->outcome = survey_board(&bench->search, job->board, &bench->survey, &job->searches);
    if (job->outcome == DONE) job->outcome = fold(&bench->survey, &job->grid);
}

static bool file_grid(void *context, size_t slot) {
    struct workshop *shop = context;
    const struct job *job = job_in(shop, slot);
    const uint64_t area = board_area(job->board);
    struct product *product = &shop->product;
    product->outcome = job->outcome == DONE ? draft_add(&shop->draft, &job->grid) : job->outcome;
    product->last_board = job->board;
    product->boards++;
    product->searches += job->searches;
    product->pairs += area * area;
    progress_advance(&shop->progress, (double)area);
    return product->outcome == DONE;
}

static void clear_bench(struct workbench *bench) {
    search_free(&bench->search);
    survey_free(&bench->survey);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++)
        buffer_free(&bench->jobs[i].grid);
}

static void fill_draft(struct workshop *shop, const struct order *order) {
    size_t boards = 0;
    double area = 0; /* which a board's time goes by */
    for (knight_board board = {0, 0}; next_size(order->sizes, &board); boards++)
        area += (double)board_area(board);
    const size_t threads = min_size(order->threads, boards);
    shop->benches = threads > 0 ? calloc(threads, sizeof *shop->benches) : NULL;
    if (!shop->benches) {
        shop->product.outcome = NO_MEMORY;
        return;
    }
    for (size_t i = 0; i < threads; i++)
        shop->benches[i].search = (struct search){.leaps = leaps_of(order->piece),
                                                  .move = best_lanes_mover(),
                                                  .lane_budget = order->lane_budget};

    shop->progress = progress_start("searching", area, order->quiet);
    pipeline_run(&(struct pipeline){shop, take_board, make_grid, file_grid, .threads = threads});
    progress_clear(&shop->progress);
    for (size_t i = 0; i < threads; i++)
        clear_bench(&shop->benches[i]);
    free(shop->benches);
}

struct product generate(const struct order *order) {
    struct workshop shop = {.sizes = order->sizes};
    shop.product.outcome = draft_begin(&shop.draft, order->piece, order->sizes);
    if (shop.product.outcome == DONE) fill_draft(&shop, order);
    if (shop.product.outcome == DONE) draft_seal(&shop.draft);
    shop.product.table = shop.draft.bytes;
    return shop.product;
}
