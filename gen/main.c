/* knight-gen: has the library search every board, and writes the table. */
#include "arguments.h"
#include "atomic_write.h"
#include "cli/notation.h"
#include "cli/progress.h"
#include "cli/system.h"
#include "cli/table_facts.h"

#include <inttypes.h>
#include <stdio.h>

struct making {
    struct progress bar;
    knight_progress latest;
};

static int note_progress(void *context, const knight_progress *progress) {
    struct making *making = context;
    making->latest = *progress;
    progress_show(&making->bar, progress->share);
    return 0;
}

static void require_made(knight_status status, knight_board at_fault) {
    const struct phrase board = board_name(at_fault);
    if (status == KNIGHT_TOO_FAR)
        fail("the %s board has a distance past the limit of 32766 moves", board.text);
    if (status == KNIGHT_TOO_LARGE)
        fail(
            "the %s board takes the table past the limit of 1 GiB; ask for fewer or smaller boards",
            board.text);
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
}

static knight_table *make_table(const struct gen_arguments *arguments, uint64_t *searches) {
    struct making making = {.bar = progress_start("searching", arguments->quiet)};
    const knight_make_options options = {(int32_t)arguments->threads, note_progress, &making};
    knight_table *table = NULL;
    const knight_status status = knight_make(arguments->piece, arguments->sizes.boards,
                                             arguments->sizes.count, &options, &table);
    progress_clear(&making.bar);
    require_made(status, making.latest.board);
    *searches = making.latest.searches;
    return table;
}

/* `packed` is filled for the first destination that needs it. */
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

    const size_t count = arguments.output_count;
    struct destination *destinations = allocate(count, sizeof *destinations);
    for (size_t i = 0; i < count; i++)
        prepare_destination(&destinations[i], arguments.outputs[i]);

    uint64_t searches = 0;
    knight_table *table = make_table(&arguments, &searches);

    struct buffer packed = {0};
    for (size_t i = 0; i < count; i++)
        choose_content(&destinations[i], table, &packed);
    atomic_write(destinations, count);
    if (!arguments.quiet) summarise(table, searches, destinations, count, seconds_now() - started);

    buffer_free(&packed);
    knight_close(table);
    free(destinations);
    free_arguments(&arguments);
    return program_finish(EXIT_DONE);
}
