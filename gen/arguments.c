#include "arguments.h"
#include "cli/notation.h"
#include "cli/options.h"
#include "cli/writer.h"

#include <stdlib.h>

static const char help[] =
    "Usage: knight-gen [--sizes LIST] [--piece PIECE] [-o FILE]... [--threads N] [--quiet]\n"
    "\n"
    "Searches from every start square of every board, and writes a table of distances\n"
    "for knight-lookup.\n"
    "\n"
    "Options:\n"
    "  --sizes LIST   boards, separated by commas: N, N-M, WxH, or ranges on either side,\n"
    "                 as in 3x4-100. Sides go up to 4096. The default is 4-300.\n"
    "  --piece PIECE  knight (the default), camel, zebra, giraffe, or any leap A,B\n"
    "  -o FILE        where to write: gzip if the name ends in .gz, else ready to map.\n"
    "                 May be repeated. The default is PIECE.ktb.gz.\n"
    "  --threads N    the default is every CPU; the table is the same for any N\n"
    "  --quiet        no progress and no summary\n"
    "  --help, --version\n"
    "\n"
    "Examples:\n"
    "  knight-gen -o tables/knight.ktb -o tables/knight.ktb.gz\n"
    "  knight-gen --piece zebra --sizes 4-100\n"
    "  knight-gen --piece 2,5 --sizes 1-40x1-40,1000 -o leaper.ktb\n";

enum option_id { SIZES, PIECE, OUTPUT, THREADS, QUIET, HELP, VERSION };

static const struct option options[] = {
    [SIZES] = {"sizes", 0, true},      [PIECE] = {"piece", 0, true},
    [OUTPUT] = {"output", 'o', true},  [THREADS] = {"threads", 0, true},
    [QUIET] = {"quiet", 'q', false},   [HELP] = {"help", 'h', false},
    [VERSION] = {"version", 0, false},
};

_Noreturn static void answer(const char *text) {
    print("%s", text);
    exit(program_finish(EXIT_DONE));
}

void parse_arguments(struct gen_arguments *arguments, int argc, char **argv) {
    *arguments =
        (struct gen_arguments){.piece = THE_KNIGHT,
                               .outputs = allocate((size_t)argc, sizeof *arguments->outputs),
                               .threads = default_threads()};
    const char *sizes = "4-300";
    struct option_parser parser = {argv + (argc > 0), options, COUNT_OF(options), false};
    for (struct argument argument; next_argument(&parser, &argument);) {
        switch (argument.option) {
        case SIZES: sizes = argument.value; break;
        case PIECE: arguments->piece = parse_piece(argument.value); break;
        case OUTPUT:
            if (!*argument.value || strcmp(argument.value, "-") == 0)
                fail_usage("-o needs the name of a file");
            arguments->outputs[arguments->output_count++] = argument.value;
            break;
        case THREADS: arguments->threads = parse_threads(argument.value); break;
        case QUIET: arguments->quiet = true; break;
        case HELP: answer(help);
        case VERSION: answer("knight-gen " KNIGHT_VERSION "\n");
        default:
            fail_usage("unexpected %s: give boards with --sizes and files with -o",
                       quoted(argument.value).text);
        }
    }
    if (arguments->piece.kind == KNIGHT_KING)
        fail_usage("the king needs no table: knight-lookup answers for him by closed form");
    arguments->sizes = parse_sizes(sizes);
    arguments->default_output = phrase("%s.ktb.gz", piece_name(arguments->piece).text);
    if (arguments->output_count == 0)
        arguments->outputs[arguments->output_count++] = arguments->default_output.text;
}

void free_arguments(struct gen_arguments *arguments) {
    free(arguments->sizes.boards);
    free(arguments->outputs);
}
