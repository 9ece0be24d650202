#include "arguments.h"
#include "cli/board/notation.h"
#include "cli/os/files.h"
#include "cli/os/options.h"
#include "cli/os/writer.h"

static const char help[] =
    "Usage: knight-gen [--sizes LIST] [--piece PIECE] [-o FILE]... [--threads N] [--quiet]\n"
    "       knight-gen --maze FILE [--piece PIECE] [-o FILE]...\n"
    "\n"
    "Searches from every start square of every board, and writes a table of distances\n"
    "for knight-lookup. With a drawing or holes, the table is for that one maze.\n"
    "With --leaps, a maze's table needs moves that can all be taken back, and a table of\n"
    "plain boards needs moves with the eight symmetries of a square.\n"
    "\n"
    "Options:\n"
    "  --sizes LIST     boards, separated by commas: N, N-M, WxH, or ranges on either side,\n"
    "                   as in 3x4-100. Sides go up to 4096. The default is 4-300.\n" PIECE_HELP
        MAZE_HELP
    "  --base 0|1       the number of the first row and column in --hole and --holes\n"
    "  -o FILE          where to write: gzip if the name ends in .gz, else ready to map.\n"
    "                   May be repeated. The default is PIECE.ktb.gz, or NAME.PIECE.ktb.gz.\n"
    "  --threads N      by default, the CPUs that it may use; the table is the same for any N\n"
    "  --quiet          no progress and no summary\n"
    "  --help, --version\n"
    "\n"
    "Examples:\n"
    "  knight-gen -o tables/knight.ktb -o tables/knight.ktb.gz\n"
    "  knight-gen --piece zebra --sizes 4-100\n"
    "  knight-gen --piece knight+camel\n"
    "  knight-gen --maze level.map --piece king\n"
    "  knight-gen --piece 2,5 --sizes 1-40x1-40,1000 -o leaper.ktb\n";

enum option_id {
    SIZES,
    PIECE,
    LEAPS,
    BASE,
    OUTPUT,
    THREADS,
    QUIET,
    HELP,
    VERSION,
    MAZE /* The options of enum maze_option begin here. */
};

static const struct option options[] = {
    [SIZES] = {"sizes", 0, MANY_VALUES},     [PIECE] = {"piece", 0, ONE_VALUE},
    [LEAPS] = {"leaps", 0, MANY_VALUES},     [BASE] = {"base", 0, ONE_VALUE},
    [OUTPUT] = {"output", 'o', MANY_VALUES}, [THREADS] = {"threads", 0, ONE_VALUE},
    [QUIET] = {"quiet", 'q', NO_VALUE},      [HELP] = {"help", 'h', NO_VALUE},
    [VERSION] = {"version", 0, NO_VALUE},    MAZE_OPTIONS_AT(MAZE),
};

static bool same_value(int32_t option, const char *first, const char *second) {
    switch (option) {
    case PIECE: return same_piece_text(first, second);
    case THREADS: return same_number(first, second);
    case MAZE: return same_path(first, second);
    default: return false;
    }
}

_Noreturn static void print_and_exit(const char *text) {
    print("%s", text);
    exit(program_finish(EXIT_DONE));
}

static void choose_boards(struct gen_arguments *arguments, const char *sizes) {
    const struct maze_options *maze = &arguments->maze;
    check_maze_options(maze);
    if (asks_for_maze(maze))
        require_maze_tables(&arguments->piece);
    else
        require_plain_tables(&arguments->piece);
    if (maze->drawing && sizes)
        fail_usage("the drawing gives the board, so --maze does not go with --sizes");
    if (maze->drawing) return;
    arguments->sizes = parse_sizes(sizes ? sizes : "4-300");
    if (asks_for_maze(maze) && arguments->sizes.count > 1)
        fail_usage("holes are for one board only: name it with --sizes, as in --sizes 8");
    if (asks_for_maze(maze) && arguments->output_count == 0)
        fail_usage("with holes and no drawing, name the table with -o");
}

void parse_arguments(struct gen_arguments *arguments, int argc, char **argv) {
    *arguments =
        (struct gen_arguments){.outputs = allocate((size_t)argc, sizeof *arguments->outputs)};
    struct buffer sizes = {0};
    struct piece_options piece = {0};
    struct option_parser parser = {argv + (argc > 0), options, COUNT_OF(options),
                                   .same_value = same_value};
    for (struct argument argument, last = {0}; next_argument(&parser, &argument); last = argument) {
        switch (argument.option) {
        case SIZES: add_to_comma_list(&sizes, argument.value); break;
        case BASE: arguments->base = parse_base(argument.value); break;
        case PIECE: piece.name = argument.value; break;
        case LEAPS: take_leaps_option(&piece, argument.value); break;
        case OUTPUT:
            if (!*argument.value || strcmp(argument.value, "-") == 0)
                fail_usage("-o needs the name of a file");
            arguments->outputs[arguments->output_count++] = argument.value;
            break;
        case THREADS: arguments->threads = parse_threads(argument.value); break;
        case QUIET: arguments->quiet = true; break;
        case HELP: print_and_exit(help);
        case VERSION: print_and_exit("knight-gen " KNIGHT_VERSION "\n");
        case OPERAND:
            if (strcmp(argument.value, "help") == 0) print_and_exit(help);
            if (last.option == LEAPS && may_continue_leaps(last.value, argument.value))
                refuse_unquoted_leaps(argument.value);
            fail_usage(
                "unexpected %s: for a drawing, use `knight-gen --maze %s`; give boards with "
                "--sizes, and the table's file with -o",
                quoted(argument.value).text, shell_word(argument.value).text);
        default:
            take_maze_option(&arguments->maze, (enum maze_option)(argument.option - MAZE),
                             argument.value);
        }
    }
    arguments->piece = piece_of_options(&piece);
    choose_boards(arguments, sizes.data);
    buffer_free(&sizes);
    const char *drawing = arguments->maze.drawing;
    const struct phrase name = piece_as_given(&piece);
    arguments->default_output =
        drawing ? long_phrase("%s.%s.ktb.gz", drawing_name(drawing).text, name.text)
                : long_phrase("%s.ktb.gz", name.text);
    if (arguments->output_count == 0)
        arguments->outputs[arguments->output_count++] = arguments->default_output.text;
}

void free_arguments(struct gen_arguments *arguments) {
    free(arguments->sizes.boards);
    free(arguments->outputs);
    maze_options_free(&arguments->maze);
}
