#include "arguments.h"
#include "cli/os/files.h"

#include <strings.h>

static const struct option options[KNOWN_OPTIONS] = {
    [OPTION_HELP] = {"help", 'h', NO_VALUE},
    [OPTION_VERSION] = {"version", 0, NO_VALUE},
    [OPTION_TABLES] = {"tables", 0, ONE_VALUE},
    [OPTION_PIECE] = {"piece", 0, ONE_VALUE},
    [OPTION_LEAPS] = {"leaps", 0, MANY_VALUES},
    [OPTION_THREADS] = {"threads", 0, ONE_VALUE},
    [OPTION_BASE] = {"base", 0, ONE_VALUE},
    [OPTION_BOARD] = {"board", 0, ONE_VALUE},
    [OPTION_LIVE] = {"live", 0, NO_VALUE},
    [OPTION_FORMAT] = {"format", 0, ONE_VALUE},
    [OPTION_OUTPUT] = {"output", 0, ONE_VALUE},
    [OPTION_KEEP_GOING] = {"keep-going", 0, NO_VALUE},
    [OPTION_VERBATIM] = {"verbatim", 0, NO_VALUE},
    [OPTION_ROUTES] = {"routes", 0, NO_VALUE},
    [OPTION_COLUMNS] = {"columns", 0, MANY_VALUES},
    [OPTION_FROM] = {"from", 0, ONE_VALUE},
    MAZE_OPTIONS_AT(OPTION_MAZE),
    [OPTION_COUNT_ROUTES] = {"count", 0, NO_VALUE},
    [OPTION_CLOSEST] = {"closest", 0, NO_VALUE},
    [OPTION_FARTHEST] = {"farthest", 0, NO_VALUE},
    [OPTION_JSON] = {"json", 0, NO_VALUE},
    [OPTION_SVG] = {"svg", 0, ONE_VALUE},
    [OPTION_MOVES] = {"moves", 0, ONE_VALUE},
    [OPTION_FULL] = {"full", 0, NO_VALUE},
    [OPTION_SEED] = {"seed", 0, ONE_VALUE},
    [OPTION_HARD] = {"hard", 0, NO_VALUE},
    [OPTION_TRAPS] = {"traps", 0, NO_VALUE},
    [OPTION_SIZES] = {"sizes", 0, MANY_VALUES},
    [OPTION_DISTINCT] = {"distinct", 0, NO_VALUE},
};

static const char *const output_names[] = {[PLAIN_OUTPUT] = "plain",
                                           [CSV_OUTPUT] = "csv",
                                           [UVA_OUTPUT] = "uva",
                                           [ROUTE_OUTPUT] = "route",
                                           [APPEND_OUTPUT] = "append"};

static const char *const format_names[] = {[JUDGE_FORMAT] = "judge",
                                           [LINES_FORMAT] = "lines",
                                           [ROWS_FORMAT] = "rows",
                                           [CHESS_FORMAT] = "chess",
                                           [KING_FORMAT] = "king"};

static knight_board board_option(const char *text) {
    knight_board board = {KNIGHT_INFINITE, KNIGHT_INFINITE};
    if (strcmp(text, "infinite") == 0) return board;
    if (!parse_board(text_of(text), &board))
        fail_usage("--board takes N or WxH, or infinite, not %s", quoted(text).text);
    if (!board_is_valid(board, KNIGHT_MAX_KING_SIDE))
        fail_usage("bad board %s: %s", quoted(text).text, knight_strerror(KNIGHT_BAD_BOARD));
    return board;
}

/* A name such as slide.png would promise another format than the file has. */
static const char *svg_option(const char *path) {
    const char *const slash = strrchr(path, '/');
    const char *const name = slash ? slash + 1 : path, *const dot = strrchr(name, '.');
    if (dot && dot > name && dot[1] && strcasecmp(dot, ".svg") != 0)
        fail_usage("--svg writes only SVG, so end the name %s with .svg", shown_path(path).text);
    return path;
}

/* A chess name never equals x,y here, since answers write their squares as --from was written. */
static bool same_start(const char *first, const char *second) {
    struct notation notations[2] = {{0}};
    knight_square squares[2];
    return parse_square(text_of(first), &notations[0], &squares[0]) &&
           parse_square(text_of(second), &notations[1], &squares[1]) &&
           notations[0].chess == notations[1].chess && same_square(squares[0], squares[1]);
}

static bool same_value(int32_t option, const char *first, const char *second) {
    switch (option) {
    case OPTION_PIECE: return same_piece_text(first, second);
    case OPTION_BOARD: return same_board(board_option(first), board_option(second));
    case OPTION_FROM: return same_start(first, second);
    case OPTION_THREADS:
    case OPTION_MOVES:
    case OPTION_SEED: return same_number(first, second);
    case OPTION_TABLES:
    case OPTION_MAZE:
    case OPTION_SVG: return same_path(first, second);
    default: return false;
    }
}

static void take_option(struct arguments *arguments, struct argument argument) {
    arguments->given |= OPTION_BIT(argument.option);
    append(&arguments->options, &argument, sizeof argument);
    if (OPTION_BIT(argument.option) & MAZE_OPTIONS)
        take_maze_option(&arguments->maze, (enum maze_option)(argument.option - OPTION_MAZE),
                         argument.value);
    switch (argument.option) {
    case OPTION_TABLES: arguments->tables = argument.value; break;
    case OPTION_PIECE: arguments->piece_options.name = argument.value; break;
    case OPTION_LEAPS: take_leaps_option(&arguments->piece_options, argument.value); break;
    case OPTION_THREADS: arguments->threads = parse_threads(argument.value); break;
    case OPTION_BASE: arguments->base = parse_base(argument.value); break;
    case OPTION_BOARD: arguments->board = board_option(argument.value); break;
    case OPTION_FORMAT: arguments->format_name = argument.value; break;
    case OPTION_OUTPUT: arguments->output_name = argument.value; break;
    case OPTION_COLUMNS:
        arguments->columns = add_to_comma_list(&arguments->column_list, argument.value);
        break;
    case OPTION_FROM: arguments->from = argument.value; break;
    case OPTION_SVG: arguments->svg = svg_option(argument.value); break;
    case OPTION_MOVES: arguments->moves = argument.value; break;
    case OPTION_TRAPS:
        arguments->given |= OPTION_BIT(OPTION_HARD) | OPTION_BIT(OPTION_DISTINCT);
        break;
    case OPTION_SEED: arguments->seed = argument.value; break;
    case OPTION_SIZES:
        arguments->sizes = add_to_comma_list(&arguments->size_list, argument.value);
        break;
    default: break;
    }
}

struct arguments parse_arguments(int argc, char **argv) {
    struct arguments arguments = {.program = argc > 0 ? argv[0] : "",
                                  .operands = allocate((size_t)argc, sizeof *arguments.operands),
                                  .board = {CHESSBOARD, CHESSBOARD}};
    struct option_parser parser = {argv + (argc > 0), options, KNOWN_OPTIONS,
                                   .same_value = same_value};
    for (struct argument argument, last = {0}; next_argument(&parser, &argument); last = argument) {
        if (argument.option == OPERAND && last.option == OPTION_HOLE && arguments.command &&
            !parser.operands_only)
            arguments.after_hole = argument.value;
        if (argument.option == OPERAND && last.option == OPTION_LEAPS && !parser.operands_only &&
            may_continue_leaps(last.value, argument.value)) {
            if (!arguments.command) refuse_unquoted_leaps(argument.value);
            arguments.after_leap = argument.value;
        }
        if (!arguments.command) arguments.before_command = arguments.operand_count;
        if (argument.option != OPERAND)
            take_option(&arguments, argument);
        else if (!arguments.command && strcmp(argument.value, "-") != 0)
            arguments.command = argument.value;
        else
            arguments.operands[arguments.operand_count++] = argument.value;
    }
    arguments.piece = piece_of_options(&arguments.piece_options);
    return arguments;
}

static bool takes_option(const struct command *command, enum option_id id) {
    return id < OPTION_BOARD || command->options & OPTION_BIT(id);
}

struct long_phrase command_with_options(const struct arguments *arguments,
                                        const struct command *command) {
    struct long_phrase line = long_phrase("knight-lookup %s", command->name);
    const struct argument *given = arguments->options.data;
    for (size_t i = 0; i < arguments->options.size / sizeof *given; i++) {
        if (!takes_option(command, (enum option_id)given[i].option)) continue;
        line = long_phrase("%s --%s", line.text, options[given[i].option].name);
        if (given[i].value) line = long_phrase("%s %s", line.text, shell_word(given[i].value).text);
    }
    return line;
}

void fit_arguments(struct arguments *arguments, const struct command *command) {
    for (enum option_id id = OPTION_BOARD; id < KNOWN_OPTIONS; id++)
        if (has_option(arguments, id) && !takes_option(command, id))
            fail_usage("%s does not take --%s", command->name, options[id].name);
    const char *format = arguments->format_name, *output = arguments->output_name;
    if (format && strcmp(format, "king") == 0 && command == &batch_command)
        fail_usage("--format king is for sample; to answer king queries, use `knight-lookup king`");
    if (format)
        arguments->format =
            (enum format)parse_choice("format", format, format_names, command->formats);
    if (output)
        arguments->output =
            (enum output_kind)parse_choice("output", output, output_names, command->outputs);
    if (arguments->after_leap && arguments->operand_count > command->least_operands)
        refuse_unquoted_leaps(arguments->after_leap);
    const bool too_few = arguments->operand_count < command->least_operands;
    if (too_few || arguments->operand_count > command->most_operands)
        fail_usage("too %s operands; the form is: knight-lookup %s", too_few ? "few" : "many",
                   command->usage);
}

void require_searchable(knight_board board) {
    if (is_huge(board))
        fail_usage(
            "the %s board is too large: a table or a search takes sides up to %d. Only the knight "
            "and grid8 with no hole, and the king with at most one, go further: in the distances "
            "of dist and batch, without --live or --closest",
            board_name(board).text, KNIGHT_MAX_SIDE);
}

void free_arguments(struct arguments *arguments) {
    free(arguments->operands);
    buffer_free(&arguments->options);
    buffer_free(&arguments->column_list);
    buffer_free(&arguments->size_list);
    maze_options_free(&arguments->maze);
}
