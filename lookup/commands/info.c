#include "cli/table_facts.h"
#include "cli/writer.h"
#include "command.h"
#include "table_hints.h"
#include "tables.h"

#include <inttypes.h>

static void print_property(const char *name, const knight_table *table, knight_property property) {
    print("%s: %" PRIu64 "\n", name, knight_table_property(table, property));
}

static void print_contents(const knight_table *table) {
    const struct table_size size = table_size(table);
    char *sizes = list_sizes(table);
    print("boards: %" PRIu64 "\nsizes: %s\npairs: %" PRIu64 "\n", size.boards, sizes, size.pairs);
    free(sizes);
    print_property("grids", table, KNIGHT_GRIDS);
    print_property("patches", table, KNIGHT_PATCHES);
}

static enum exit_status run(const struct arguments *arguments) {
    static const char *const loaded[] = {
        [KNIGHT_MAPPED] = "mapped", [KNIGHT_READ] = "read", [KNIGHT_INFLATED] = "inflated"};
    require_leaper(arguments);
    struct tables tables;
    open_tables(&tables, arguments, REQUIRED);
    const knight_table *table = tables.table;
    const void *bytes = NULL;
    size_t size = 0;
    knight_table_bytes(table, &bytes, &size);

    print("file: %s\n", shown_path(tables.path.text).text);
    print("loaded: %s\n", loaded[knight_table_property(table, KNIGHT_STORAGE)]);
    print_property("format version", table, KNIGHT_FORMAT);
    print("piece: %s\nleap: %d,%d\n", piece_name(tables.piece).text, tables.piece.a,
          tables.piece.b);
    print_contents(table);
    print_property("file bytes", table, KNIGHT_STORED_BYTES);
    print("table bytes: %zu\n", size);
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
