/* knight-gen: searches every board and writes the table. */
#include "arguments.h"
#include "atomic_write.h"
#include "cli/gzip.h"
#include "cli/notation.h"
#include "cli/system.h"
#include "generate/generate.h"
#include "generate/search.h"
#include "table/format.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void require_done(const struct gen_result *result) {
    const struct phrase board = board_name(result->last_board);
    if (result->outcome == TOO_FAR)
        fail("the %s board has a distance past the limit of %d moves", board.text,
             MAX_DISTANCE - 1);
    if (result->outcome == TOO_LARGE)
        fail(
            "the %s board takes the table past the limit of 1 GiB; ask for fewer or smaller "
            "boards",
            board.text);
    if (result->outcome != DONE) fail("out of memory");
}

static const struct buffer *content_for(const char *name, const struct buffer *plain,
                                        struct buffer *packed) {
    const char *extension = strrchr(name, '.');
    if (!extension || strcmp(extension, ".gz") != 0) return plain;
    if (packed->size == 0 && !gzip_append(packed, plain->data, plain->size)) fail("out of memory");
    return packed;
}

static void summarise(const struct gen_result *result, const struct destination *destinations,
                      size_t count, double seconds) {
    fprintf(stderr, "%" PRIu64 " board%s, %" PRIu64 " search%s, %" PRIu64 " pair%s, ",
            result->boards, plural(result->boards), result->searches,
            result->searches == 1 ? "" : "es", result->pairs, plural(result->pairs));
    for (size_t i = 0; i < count; i++)
        fprintf(stderr, "%zu bytes in %s, ", destinations[i].content->size,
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

    struct gen_result result = generate(&(struct gen_options){
        arguments.piece, arguments.sizes, arguments.threads, DEFAULT_LANE_BUDGET, arguments.quiet});
    require_done(&result);

    struct buffer packed = {0};
    for (size_t i = 0; i < count; i++)
        destinations[i].content = content_for(destinations[i].name, &result.table, &packed);
    atomic_write(destinations, count);
    if (!arguments.quiet) summarise(&result, destinations, count, seconds_now() - started);

    buffer_free(&packed);
    buffer_free(&result.table);
    free(destinations);
    free_arguments(&arguments);
    return program_finish(EXIT_DONE);
}
