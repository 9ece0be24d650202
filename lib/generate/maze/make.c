/* Making a maze's table. Each group is a job: a worker searches from it and finds its blocks, and
 * those then go to the writer in the order of the groups. */
#include "generate/make.h"
#include "table/table.h"
#include "writer.h"

struct group_job {
    uint32_t group;
    bool done; /* or else memory ran out */
    struct found_blocks found;
};

struct maze_worker {
    struct maze_search search;
    struct group_job jobs[SLOTS_PER_WORKER];
    char apart[128]; /* keeps two workers off one cache line */
};

struct maze_maker {
    const knight_make_options *options;
    struct maze_graph graph;
    struct maze_groups groups;
    struct maze_worker *workers;
    struct maze_writer writer;
    uint32_t taken;
    knight_progress progress;
    knight_status status;
};

static struct group_job *group_job(const struct maze_maker *maker, size_t slot) {
    return &maker->workers[worker_of_slot(slot)].jobs[slot % SLOTS_PER_WORKER];
}

static bool take_group(void *context, size_t slot) {
    struct maze_maker *maker = context;
    if (maker->taken == maker->groups.count) return false;
    group_job(maker, slot)->group = maker->taken++;
    return true;
}

static void search_group(void *context, size_t slot) {
    const struct maze_maker *maker = context;
    const struct maze_groups *groups = &maker->groups;
    struct maze_search *search = &maker->workers[worker_of_slot(slot)].search;
    struct group_job *job = group_job(maker, slot);
    knight__maze_search(search, group_members(groups, job->group), groups->groups[job->group].size);
    job->done = knight__find_blocks(&job->found, search, groups, job->group);
}

static bool write_group(void *context, size_t slot) {
    struct maze_maker *maker = context;
    const struct group_job *job = group_job(maker, slot);
    const knight_status status =
        job->done ? knight__maze_writer_add(&maker->writer, &job->found) : KNIGHT_NO_MEMORY;
    maker->progress.searches += maker->groups.groups[job->group].size;
    maker->progress.share = (double)(job->group + 1) / maker->groups.count;
    maker->progress.bytes = 2 * (maker->writer.bytes.size + maker->writer.rows.bytes.size +
                                 maker->writer.blocks.bytes.size);
    maker->status = report_progress(maker->options, &maker->progress, status);
    return maker->status == KNIGHT_OK;
}

static void free_maze_worker(struct maze_worker *worker) {
    knight__maze_search_free(&worker->search);
    for (size_t i = 0; i < SLOTS_PER_WORKER; i++) {
        knight__distinct_free(&worker->jobs[i].found.rows);
        buffer_free(&worker->jobs[i].found.blocks);
        buffer_free(&worker->jobs[i].found.last_class);
    }
}

static knight_status search_groups(struct maze_maker *maker) {
    const size_t threads = threads_for(maker->options, maker->groups.count);
    maker->workers = calloc(threads, sizeof *maker->workers);
    if (!maker->workers) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < threads; i++)
        if (!knight__maze_search_begin(&maker->workers[i].search, &maker->graph))
            maker->status = KNIGHT_NO_MEMORY;
    if (maker->status == KNIGHT_OK)
        knight__pipeline_run(
            &(struct pipeline){maker, take_group, search_group, write_group, .threads = threads});
    for (size_t i = 0; i < threads; i++)
        free_maze_worker(&maker->workers[i]);
    free(maker->workers);
    return maker->status;
}

knight_status knight__make_maze_within(size_t table_bytes, const knight_rules *rules,
                                       knight_board board, const char *note,
                                       const knight_make_options *options, knight_table **table) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    *table = NULL;
    struct maze_maker maker = {options, .writer.limit = table_bytes, .progress.board = board};
    knight_status status = knight__maze_graph(&maker.graph, rules, board);
    if (status == KNIGHT_OK && !knight__maze_groups(&maker.groups, &maker.graph))
        status = KNIGHT_NO_MEMORY;
    if (status == KNIGHT_OK)
        status = knight__maze_writer_begin(&maker.writer, normal_piece(rules->piece),
                                           note ? note : "", &maker.graph, &maker.groups);
    if (status == KNIGHT_OK) status = search_groups(&maker);
    knight__maze_groups_free(&maker.groups);
    knight__maze_graph_free(&maker.graph);
    if (status == KNIGHT_OK) status = knight__maze_writer_finish(&maker.writer);
    if (status == KNIGHT_OK) status = knight__open_made(&maker.writer.bytes, table);
    knight__maze_writer_free(&maker.writer);
    return status;
}

knight_status knight_make_maze(const knight_rules *rules, knight_board board, const char *note,
                               const knight_make_options *options, knight_table **table) {
    return knight__make_maze_within(MAX_TABLE_SIZE, rules, board, note, options, table);
}
