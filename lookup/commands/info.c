#include "command.h"
#include "table/table.h"
#include "table_hints.h"
#include "tables.h"

#include <inttypes.h>
#include <stdio.h>

static void print_contents(const knight_table *table) {
    uint64_t boards = 0, pairs = 0, patches = 0;
    for (knight_board board = {0, 0}; knight_next_board(table, &board); boards++)
        pairs += (uint64_t)board_area(board) * board_area(board);
    for (size_t i = 0; i < table->grid_count; i++)
        patches += table->grids[i].head.patch_count;
    char *sizes = list_sizes(table);
    printf("boards: %" PRIu64 "\nsizes: %s\npairs: %" PRIu64 "\n", boards, sizes, pairs);
    printf("grids: %" PRIu32 "\npatches: %" PRIu64 "\n", table->grid_count, patches);
    free(sizes);
}

static enum exit_status run(const struct arguments *arguments) {
    static const char *const loaded[] = {[STORAGE_BORROWED] = "borrowed",
                                         [STORAGE_MAPPED] = "mapped",
                                         [STORAGE_READ] = "read",
                                         [STORAGE_INFLATED] = "inflated"};
    require_leaper(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    const knight_table *table = tables.table;
    printf("file: %s\n", shown_path(tables.path.text).text);
    printf("loaded: %s\n", loaded[table->content.storage]);
    printf("format version: %" PRIu32 "\n", load_u32(table->content.bytes + AT_VERSION));
    printf("piece: %s\nleap: %d,%d\n", piece_name(tables.piece).text, tables.piece.a,
           tables.piece.b);
    print_contents(table);
    printf("file bytes: %zu\ntable bytes: %zu\n", table->stored_size, table->content.size);
    knight_close(tables.table);
    return EXIT_DONE;
}

const struct command info_command = {
    .name = "info",
    .run = run,
    .usage = "info",
    .summary = "which table is in use, and what it holds",
    .help =
        "Names the table in use, how it was loaded, its format version, piece, boards and sizes.\n"
        "\n"
        "Example:\n"
        "  knight-lookup info --tables zebra.ktb.gz\n",
};
