/* What batch and king share. */
#ifndef COMMANDS_FILES_H
#define COMMANDS_FILES_H

#include "solve/solver.h"

#define FILE_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_LIVE) | OPTION_BIT(OPTION_FORMAT) |              \
     OPTION_BIT(OPTION_OUTPUT) | OPTION_BIT(OPTION_KEEP_GOING) | OPTION_BIT(OPTION_COLUMNS) |      \
     OPTION_BIT(OPTION_VERBATIM))

/* How to read files of queries under this plan. */
struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan);

/* Answers the files on the command line, or standard input, onto standard output. */
enum exit_status answer_files(const struct arguments *arguments, enum purpose purpose,
                              enum output_kind kind);

#endif
