/* The commands of knight-lookup. Each is defined by a file in commands/. */
#ifndef LOOKUP_COMMAND_H
#define LOOKUP_COMMAND_H

#include "arguments.h"

#define ANY_OPERANDS SIZE_MAX

struct command {
    const char *name;
    enum exit_status (*run)(const struct arguments *arguments);
    size_t least_operands, most_operands;
    uint32_t options; /* beyond the common ones */
    const char *usage, *summary, *help;
};

extern const struct command batch_command, king_command, dist_command, path_command, map_command,
    stats_command, info_command, verify_command, bench_command;

#endif
