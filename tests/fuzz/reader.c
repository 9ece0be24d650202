/* The query reader. Two bytes choose the options and the cuts; the rest is a file, which the
 * careful reader and both scanners must read alike. */
#include "../support/feed.h"
#include "../support/fixture.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static knight_table *knight;
    if (!knight) knight = make_table(THE_KNIGHT, "1-12x1-12,13-120");
    if (size < 2) return 0;

    struct feeding feeding = {usual_dialect(data[0] & 1),
                              data[0] & 64
                                  ? APPEND_OUTPUT
                                  : (enum output_kind[]){PLAIN_OUTPUT, CSV_OUTPUT, UVA_OUTPUT,
                                                         CASE_OUTPUT}[data[0] >> 1 & 3],
                              .verbatim = data[0] & 2,
                              .keep_going = data[0] & 8,
                              .seed = size,
                              .longest_cut = (data[1] >> 2) * 16};
    feeding.dialect.base ^= data[0] >> 4 & 1;
    feeding.dialect.board_given = data[0] & 32;
    feeding.dialect.format = (enum format)(data[1] % 4 % (for_king(&feeding.dialect) ? 3 : 4));
    feeding.dialect.goals_only = (data[0] & 129) == 128;
    if (feeding.format == APPEND_OUTPUT && feeding.dialect.format == JUDGE_FORMAT) return 0;
    const struct text text = {(const char *)data + 2, size - 2};

    struct transcript careful = feed(knight, feeding, text);
    feeding.fast = true;
    FOR_EACH_LEVEL (level) {
        struct transcript fast = feed(knight, feeding, text);
        if (!same_transcript(&careful, &fast)) abort();
        buffer_free(&fast.text);
    }
    buffer_free(&careful.text);
    return 0;
}
