/* knight-gen: has the library search every board, and writes the table. */
#include "arguments.h"
#include "cli/board/tables.h"
#include "cli/os/files.h"
#include "cli/os/system.h"
#include "cli/os/writer.h"

static void read_maze(struct maze *maze, const struct gen_arguments *arguments) {
    if (arguments->maze.drawing)
        maze_read_drawing(maze, &arguments->piece, &arguments->maze, NULL, 0);
    else
        lay_out_maze(maze, &arguments->piece, arguments->sizes.boards[0], NULL);
    maze_add_holes(maze, &arguments->maze, arguments->base);
}

/* A name that ends in .gz gets the table's gzip, which is made once and kept in `packed`. */
static void choose_content(struct destination *destination, const knight_table *table,
                           struct buffer *packed) {
    const char *extension = strrchr(destination->name, '.');
    if (!extension || strcmp(extension, ".gz") != 0) {
        knight_table_bytes(table, &destination->bytes, &destination->size);
        return;
    }
    if (packed->size == 0) *packed = gzip_table(table);
    destination->bytes = packed->data;
    destination->size = packed->size;
}

static void summarise(const knight_table *table, uint64_t searches,
                      const struct destination *destinations, size_t count, double seconds) {
    const struct table_size size = table_size(table);
    fprintf(stderr, "%" PRIu64 " board%s, %" PRIu64 " search%s, %" PRIu64 " pair%s, ", size.boards,
            plural(size.boards), searches, searches == 1 ? "" : "es", size.pairs,
            plural(size.pairs));
    for (size_t i = 0; i < count; i++)
        fprintf(stderr, "%zu bytes in %s, ", destinations[i].size,
                shown_path(destinations[i].name).text);
    fprintf(stderr, "%.2f seconds\n", seconds);
}

int main(int argc, char **argv) {
    program_start("knight-gen");
    const double started = seconds_now();
    struct gen_arguments arguments;
    parse_arguments(&arguments, argc, argv);

    struct maze maze = {0};
    const bool is_maze = asks_for_maze(&arguments.maze);
    if (is_maze) read_maze(&maze, &arguments);

    const size_t count = arguments.output_count;
    struct destination *destinations = allocate(count, sizeof *destinations);
    for (size_t i = 0; i < count; i++)
        prepare_destination(&destinations[i], arguments.outputs[i]);

    struct making making = {arguments.threads, .quiet = arguments.quiet};
    knight_table *table =
        generate_table(&making, &arguments.piece, is_maze ? &maze : NULL, arguments.sizes);
    maze_free(&maze);

    struct buffer packed = {0};
    for (size_t i = 0; i < count; i++)
        choose_content(&destinations[i], table, &packed);
    atomic_write(destinations, count);
    if (!arguments.quiet)
        summarise(table, making.last.searches, destinations, count, seconds_now() - started);
    if (!arguments.quiet && arguments.outputs[0] == arguments.default_output.text)
        fprintf(stderr, "knight-lookup does not search the current folder: give it --tables %s\n",
                shell_word(arguments.outputs[0]).text);

    buffer_free(&packed);
    knight_close(table);
    free(destinations);
    free_arguments(&arguments);
    return program_finish(EXIT_DONE);
}
