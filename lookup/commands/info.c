#include "arguments.h"
#include "cli/board/tables.h"
#include "output/report.h"
#include "plan/plan.h"
#include "plan/table_hints.h"

static void report_boards(struct report *report, const knight_table *table) {
    const struct table_size size = table_size(table);
    char *sizes = list_sizes(table);
    report_count(report, "boards", size.boards);
    report_text(report, "sizes", sizes);
    report_count(report, "pairs", size.pairs);
    report_count(report, "grids", knight_table_property(table, KNIGHT_GRIDS));
    report_count(report, "patches", knight_table_property(table, KNIGHT_PATCHES));
    free(sizes);
}

static void report_maze(struct report *report, const knight_table *table, const struct maze *maze) {
    report_text(report, "board", board_name(maze->board).text);
    report_count(report, "open squares", knight_table_property(table, KNIGHT_OPEN_SQUARES));
    report_count(report, "holes", hole_count(maze));
    if (maze->drawn) report_text(report, "made from", maze_origin(maze).text);
    report_count(report, "pairs", table_size(table).pairs);
    report_count(report, "groups", knight_table_property(table, KNIGHT_GROUPS));
    report_count(report, "rows", knight_table_property(table, KNIGHT_ROWS));
}

static enum exit_status run(const struct arguments *arguments) {
    static const char *const loaded[] = {
        [KNIGHT_MAPPED] = "mapped", [KNIGHT_READ] = "read", [KNIGHT_INFLATED] = "inflated"};
    struct plan plan;
    make_plan(&plan, arguments, THE_TABLE);
    const knight_table *table = plan.found.table;
    const struct piece *const piece = &plan.piece;
    size_t size = 0;
    knight_table_bytes(table, &(const void *){NULL}, &size);

    struct report report = report_begin(has_option(arguments, OPTION_JSON));
    report_text(&report, "file", shown_path(plan.found.path.text).text);
    report_text(&report, "loaded", loaded[knight_table_property(table, KNIGHT_STORAGE)]);
    report_count(&report, "format version", knight_table_property(table, KNIGHT_FORMAT));
    report_text(&report, "piece", has_name(piece) ? piece_name(piece).text : "custom");
    if (is_leaper(piece))
        report_text(&report, "leap",
                    phrase("%d,%d", piece->leaps.by[0].y, piece->leaps.by[0].x).text);
    else if (!has_kings_steps(piece))
        report_text(&report, "leaps", leap_list(piece).text);
    if (plan.is_maze)
        report_maze(&report, table, &plan.maze);
    else
        report_boards(&report, table);
    report_count(&report, "file bytes", knight_table_property(table, KNIGHT_STORED_BYTES));
    report_count(&report, "table bytes", size);
    report_end(&report);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command info_command = {
    .name = "info",
    .run = run,
    .options = OPTION_BIT(OPTION_JSON),
    .usage = "info",
    .summary = "which table is in use, and what it holds",
    .help =
        "Prints the table's file, how it was loaded, its format version, piece, boards and size.\n"
        "\n"
        "Options:\n"
        "  --json           print one JSON object\n"
        "\n"
        "Example:\n"
        "  knight-lookup info --tables zebra.ktb.gz\n",
};
