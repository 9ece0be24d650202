#include "workload.h"
#include "cli/input/query_file.h"
#include "cli/random.h"
#include "cli/tables.h"
#include "plan/table_hints.h"

static struct workload maze_workload(const struct plan *plan) {
    const knight_board board = plan->maze.board;
    struct buffer list = {0};
    for (size_t i = 0; i < board_area(board); i++) {
        const knight_square square = square_at(board, i);
        if (!is_hole(&plan->maze, square)) append(&list, &square, sizeof square);
    }
    const knight_square *open = list.data;
    const int32_t choices = (int32_t)(list.size / sizeof *open);
    if (!open) fail("the maze has no open square");
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (struct random random = {1}; workload.count < MAX_WORKLOAD;) {
        const knight_square from = open[random_below(&random, choices)];
        workload.queries[workload.count++] =
            (knight_query){board, from, open[random_below(&random, choices)]};
    }
    buffer_free(&list);
    return workload;
}

struct workload random_workload(const struct arguments *arguments, const struct plan *plan) {
    if (plan->is_maze) return maze_workload(plan);
    const knight_table *table = plan->found.table;
    struct buffer list = {0};
    const bool named = has_option(arguments, OPTION_BOARD);
    if (named && !covers(table, arguments->board))
        fail("%s", not_covered(table, arguments->board).text);
    for (knight_board board = {0, 0}; next_board(table, &board);)
        append(&list, named ? &arguments->board : &board, sizeof board);

    const knight_board *boards = list.data;
    const int32_t choices = (int32_t)(list.size / sizeof *boards);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (struct random random = {1}; boards && workload.count < MAX_WORKLOAD;)
        workload.queries[workload.count++] =
            random_query(&random, boards[random_below(&random, choices)]);
    buffer_free(&list);
    return workload;
}

struct workload read_workload(const struct dialect *dialect, const struct plan *plan,
                              const knight_table *table, const char *path) {
    struct query_file file;
    query_file_open(&file, dialect, path);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (const knight_query *query; workload.count < MAX_WORKLOAD && (query = next_query(&file));) {
        int32_t moves = 0;
        const knight_status status = knight_distance(table, query, &moves);
        if (status != KNIGHT_OK) refuse_last_query(&file, explain_status(plan, query, status).text);
        workload.queries[workload.count++] = *query;
    }
    if (workload.count == 0) fail("%s holds no queries", file.source.name.text);
    query_file_close(&file);
    return workload;
}
