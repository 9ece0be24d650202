/* knight-gen's command line. */
#ifndef GEN_ARGUMENTS_H
#define GEN_ARGUMENTS_H

#include "cli/board/sizes.h"
#include "cli/drawing/load_maze.h"

struct gen_arguments {
    struct piece piece;
    struct sizes sizes; /* empty if a drawing gives the board */
    struct maze_options maze;
    int32_t base; /* the first coordinate, in --hole and --holes */
    const char **outputs;
    size_t output_count; /* at least 1 */
    size_t threads;      /* 0 if not given, which means every CPU */
    bool quiet;
    struct long_phrase default_output; /* the only output if there is no -o */
};

/* Ends the run after --help or --version, and on a wrong command line. */
void parse_arguments(struct gen_arguments *arguments, int argc, char **argv);
void free_arguments(struct gen_arguments *arguments);

#endif
