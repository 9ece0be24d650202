#include "workload.h"
#include "cli/input/reader.h"
#include "cli/random.h"
#include "cli/source.h"
#include "cli/table_facts.h"

static struct workload maze_workload(const struct setting *setting) {
    const knight_board board = setting->maze.board;
    struct buffer list = {0};
    for (size_t i = 0; i < board_area(board); i++) {
        const knight_square square = square_at(board, i);
        if (!is_hole(setting, square)) append(&list, &square, sizeof square);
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

struct workload random_workload(const struct arguments *arguments, const struct setting *setting) {
    if (setting->is_maze) return maze_workload(setting);
    const struct tables *tables = &setting->tables;
    struct buffer list = {0};
    const bool named = has_option(arguments, OPTION_BOARD);
    if (named && !covers(tables->table, arguments->board))
        fail("%s", not_covered(tables, arguments->board).text);
    for (knight_board board = {0, 0}; next_board(tables->table, &board);)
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

_Noreturn static void refuse(const struct source *source, uint64_t line, const char *fault) {
    print_fault(stderr, source->name.text, line, fault);
    _Exit(EXIT_FAULT);
}

static void refill(struct reader *reader, struct source *source) {
    char text[MAX_LINE / 2];
    const struct read_result got = source_read(source, text, sizeof text, WAIT);
    if (got.state == BROKEN) refuse(source, reader->parser.cursor.line, source->bytes.problem.text);
    reader_push(reader, (struct text){text, got.size});
    if (got.state == ENDED) reader_push_end(reader);
}

struct workload read_workload(const struct dialect *dialect, const struct solver *solver,
                              const char *path) {
    const knight_table *table = solver->setting->tables.table;
    knight_status status = KNIGHT_OK;
    int32_t moves = 0;
    struct source source;
    if (!source_open(&source, path, QUERIES)) exit(EXIT_FAULT);
    struct reader *reader = reader_new(dialect);
    const knight_query *query = &reader->parser.entry.asked.query;

    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (enum event event;
         workload.count < MAX_WORKLOAD && (event = reader_pull(reader)) != FINISHED;) {
        if (event == NEED_INPUT)
            refill(reader, &source);
        else if (event != QUERY)
            refuse(&source, reader->parser.fault.line, reader->parser.fault.text);
        else if ((status = knight_distance(table, query, &moves)) != KNIGHT_OK)
            refuse(&source, reader->parser.entry.line,
                   solver_complaint(solver, query, status).text);
        else
            workload.queries[workload.count++] = *query;
    }
    if (workload.count == 0) fail("%s holds no queries", source.name.text);
    reader_free(reader);
    source_close(&source);
    return workload;
}
