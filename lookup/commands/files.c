#include "files.h"
#include "batch/stream.h"

#include <stdlib.h>
#include <unistd.h>

enum exit_status answer_files(const struct request *request, struct oracle oracle,
                              const struct tables *tables, enum style_kind style) {
    oracle.avx2 = knight_cpu_has_avx2();
    const struct batch batch = {.dialect = request_dialect(request, oracle.piece),
                                .oracle = oracle,
                                .tables = tables,
                                .output = allocate(1, sizeof *batch.output),
                                .complaints = stderr,
                                .threads = request->threads,
                                .keep_going = has_option(request, OPTION_KEEP_GOING)};
    batch.output->file = STDOUT_FILENO;
    style_init(&batch.output->style, style, oracle.piece, batch.dialect.base);

    bool all_well = request->operand_count > 0 || stream_file(&batch, "-");
    for (size_t i = 0; i < request->operand_count && (all_well || batch.keep_going); i++)
        all_well &= stream_file(&batch, request->operands[i]);
    free(batch.output);
    return all_well ? EXIT_DONE : EXIT_FAULT;
}
