#include "files.h"
#include "batch/stream.h"

#include <stdlib.h>

enum exit_status answer_files(const struct arguments *arguments, struct solver solver,
                              const struct tables *tables, enum output_kind format) {
    const struct batch batch = {.dialect = dialect_for(arguments, solver.piece),
                                .solver = solver,
                                .tables = tables,
                                .output = allocate(1, sizeof *batch.output),
                                .complaints = stderr,
                                .threads = arguments->threads,
                                .keep_going = has_option(arguments, OPTION_KEEP_GOING)};
    batch.output->writer = standard_output();
    answer_format_init(&batch.output->format, format, solver.piece, batch.dialect.base);

    bool all_well = arguments->operand_count > 0 || stream_file(&batch, "-");
    for (size_t i = 0; i < arguments->operand_count && (all_well || batch.keep_going); i++)
        all_well &= stream_file(&batch, arguments->operands[i]);
    free(batch.output);
    return all_well ? EXIT_DONE : EXIT_FAULT;
}
