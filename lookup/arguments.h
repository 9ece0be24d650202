/* knight-lookup's command line. */
#ifndef LOOKUP_ARGUMENTS_H
#define LOOKUP_ARGUMENTS_H

#include "cli/drawing/load_maze.h"
#include "cli/os/options.h"
#include "output/answer_format.h"

enum option_id {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_TABLES,
    OPTION_PIECE,
    OPTION_LEAPS,
    OPTION_THREADS,
    OPTION_BASE,
    OPTION_BOARD, /* The options from here on are for some commands only. */
    OPTION_LIVE,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_KEEP_GOING,
    OPTION_VERBATIM,
    OPTION_ROUTES,
    OPTION_COLUMNS,
    OPTION_FROM,
    OPTION_MAZE, /* The options of enum maze_option begin here. */
    OPTION_HOLE = OPTION_MAZE + MAZE_HOLE,
    OPTION_SVG = OPTION_MAZE + MAZE_OPTION_COUNT,
    OPTION_MOVES,
    OPTION_FULL,
    OPTION_COUNT_ROUTES,
    OPTION_CLOSEST,
    OPTION_FARTHEST,
    OPTION_JSON,
    OPTION_SEED,
    OPTION_TRAPS,
    OPTION_HARD,
    OPTION_SIZES,
    OPTION_DISTINCT,
    KNOWN_OPTIONS
};

#define OPTION_BIT(id) (UINT64_C(1) << (id))

#define MAZE_OPTIONS ((OPTION_BIT(MAZE_OPTION_COUNT) - 1) << OPTION_MAZE)

struct arguments {
    const char *program; /* as it was called */
    const char *command; /* NULL if none was named */
    const char **operands;
    size_t operand_count;
    size_t before_command;  /* how many operands, each of them `-`, stand before the command */
    const char *after_hole; /* the last operand that follows --hole SQUARE, or NULL */
    const char *after_leap; /* an operand that may be a move which lacks the quotes of --leaps */
    uint64_t given;         /* an OPTION_BIT for each option that was given */
    struct buffer options;  /* struct argument: each option as it was given */

    const char *tables, *svg, *from, *columns, *seed, *sizes, *moves; /* each NULL if not given */
    struct buffer column_list, size_list; /* the memory of `columns` and `sizes` */
    struct piece_options piece_options;
    struct piece piece;
    size_t threads; /* 0 if not given, which means every CPU */
    int32_t base;
    knight_board board;                    /* This board may be huge, or infinite. */
    const char *format_name, *output_name; /* as given, or NULL */
    enum format format;                    /* fit_arguments sets these two from their names. */
    enum output_kind output;
    struct maze_options maze;
};

static inline bool has_option(const struct arguments *arguments, enum option_id id) {
    return arguments->given & OPTION_BIT(id);
}

static inline bool gives_piece(const struct arguments *arguments) {
    return has_option(arguments, OPTION_PIECE) || has_option(arguments, OPTION_LEAPS);
}

static inline bool wants_routes(const struct arguments *arguments) {
    return arguments->output == ROUTE_OUTPUT || has_option(arguments, OPTION_ROUTES);
}

/* A wrong command line ends the run. */
struct arguments parse_arguments(int argc, char **argv);

/* Ends the run if the board is past the limit of tables and live search. */
void require_searchable(knight_board board);

void free_arguments(struct arguments *arguments);

#define ANY_OPERANDS SIZE_MAX
#define QUERY_FORMATS (CHOICE(JUDGE_FORMAT) | CHOICE(ROWS_FORMAT) | CHOICE(CHESS_FORMAT))

/* Each command is defined in commands/. */
struct command {
    const char *name;
    enum exit_status (*run)(const struct arguments *arguments);
    size_t least_operands, most_operands;
    uint64_t options;          /* an OPTION_BIT for each option beyond the common ones */
    uint32_t formats, outputs; /* a CHOICE for each value that --format and --output take */
    const char *usage, *summary, *help;
};

/* Ends the run unless the command takes these options, their values, and this many operands. */
void fit_arguments(struct arguments *arguments, const struct command *command);

/* Spells the command for a shell, with those of the given options that the command takes. */
struct long_phrase command_with_options(const struct arguments *arguments,
                                        const struct command *command);

extern const struct command batch_command, king_command, dist_command, path_command, map_command,
    reach_command, stats_command, info_command, verify_command, bench_command, sample_command;

#endif
