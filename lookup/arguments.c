#include "arguments.h"
#include "cli/options.h"

#include <stdlib.h>

static const struct option options[OPTION_COUNT] = {
    [OPTION_HELP] = {"help", 'h', false},
    [OPTION_VERSION] = {"version", 0, false},
    [OPTION_TABLES] = {"tables", 0, true},
    [OPTION_PIECE] = {"piece", 0, true},
    [OPTION_THREADS] = {"threads", 0, true},
    [OPTION_BASE] = {"base", 0, true},
    [OPTION_BOARD] = {"board", 0, true},
    [OPTION_LIVE] = {"live", 0, false},
    [OPTION_FORMAT] = {"format", 0, true},
    [OPTION_OUTPUT] = {"output", 0, true},
    [OPTION_KEEP_GOING] = {"keep-going", 0, false},
    [OPTION_HOLE] = {"hole", 0, true},
    [OPTION_SVG] = {"svg", 0, true},
    [OPTION_FULL] = {"full", 0, false},
};

/* The place of the value among `choices`, which are separated by |. */
static int32_t choose(struct argument argument, const char *choices) {
    int32_t place = 0;
    for (const char *at = choices; *at; place++) {
        const size_t size = strcspn(at, "|");
        if (size == strlen(argument.value) && memcmp(at, argument.value, size) == 0) return place;
        at += size + (at[size] == '|');
    }
    fail_usage("--%s takes %s, not %s", options[argument.option].name, choices,
               quoted(argument.value).text);
}

static knight_board board_option(const char *text) {
    knight_board board;
    if (!parse_board(text_of(text), &board))
        fail_usage("--board takes N or WxH, not %s", quoted(text).text);
    if (!board_is_valid(board, KNIGHT_MAX_KING_SIDE))
        fail_usage("bad board %s: %s", quoted(text).text, knight_strerror(KNIGHT_BAD_BOARD));
    return board;
}

static void take_option(struct arguments *arguments, struct argument argument) {
    arguments->given |= OPTION_BIT(argument.option);
    switch (argument.option) {
    case OPTION_TABLES: arguments->tables = argument.value; break;
    case OPTION_PIECE: arguments->piece = parse_piece(argument.value); break;
    case OPTION_THREADS: arguments->threads = parse_threads(argument.value); break;
    case OPTION_BASE: arguments->base = choose(argument, "0|1"); break;
    case OPTION_BOARD: arguments->board = board_option(argument.value); break;
    case OPTION_FORMAT:
        arguments->format = (enum format)(JUDGE_FORMAT + choose(argument, "judge|rows|chess"));
        break;
    case OPTION_OUTPUT:
        arguments->output = (enum output_kind)choose(argument, "plain|csv|uva");
        break;
    case OPTION_HOLE: arguments->holes[arguments->hole_count++] = argument.value; break;
    case OPTION_SVG: arguments->svg = argument.value; break;
    default: break;
    }
}

struct arguments parse_arguments(int argc, char **argv) {
    struct arguments arguments = {.program = argc > 0 ? argv[0] : "",
                                  .operands = allocate((size_t)argc, sizeof *arguments.operands),
                                  .holes = allocate((size_t)argc, sizeof *arguments.holes),
                                  .piece = THE_KNIGHT,
                                  .threads = default_threads(),
                                  .board = {CHESSBOARD, CHESSBOARD}};
    struct option_parser parser = {argv + (argc > 0), options, OPTION_COUNT, false};
    for (struct argument argument; next_argument(&parser, &argument);) {
        if (argument.option != OPERAND)
            take_option(&arguments, argument);
        else if (!arguments.command && strcmp(argument.value, "-") != 0)
            arguments.command = argument.value;
        else
            arguments.operands[arguments.operand_count++] = argument.value;
    }
    return arguments;
}

void require_options(const struct arguments *arguments, const char *command, uint32_t allowed) {
    for (enum option_id id = OPTION_BOARD; id < OPTION_COUNT; id++)
        if (has_option(arguments, id) && !(allowed & OPTION_BIT(id)))
            fail_usage("%s does not take --%s", command, options[id].name);
}

knight_board require_board(const struct arguments *arguments) {
    if (!board_is_valid(arguments->board, KNIGHT_MAX_SIDE))
        fail_usage("the %s board is too large: for tables and live search a side is 1 to %d",
                   board_name(arguments->board).text, KNIGHT_MAX_SIDE);
    return arguments->board;
}

void require_leaper(const struct arguments *arguments) {
    if (arguments->piece.kind == KNIGHT_KING)
        fail_usage("the king has no tables; he goes with the commands king, dist, path and map");
}

struct dialect dialect_for(const struct arguments *arguments, knight_piece piece) {
    const bool king = piece.kind == KNIGHT_KING;
    const bool closed_form = king && !has_option(arguments, OPTION_LIVE);
    return (struct dialect){
        .format = arguments->format,
        .king = king,
        .base = has_option(arguments, OPTION_BASE) ? arguments->base : king,
        .max_side = closed_form ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
        .board = closed_form ? arguments->board : require_board(arguments),
        .board_given = has_option(arguments, OPTION_BOARD),
    };
}

void free_arguments(struct arguments *arguments) {
    free(arguments->operands);
    free(arguments->holes);
}
