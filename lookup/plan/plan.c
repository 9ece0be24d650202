#include "plan.h"
#include "cli/board/tables.h"
#include "cli/query/header.h"
#include "table_hints.h"
#include "util/piece.h"

/* Whether the command needs a table, and refuses the boards that the table lacks. */
static bool is_table_only(const struct arguments *arguments, enum purpose purpose) {
    return purpose == THE_TABLE || (purpose == MANY_QUESTIONS && arguments->tables);
}

/* A run that can use no table does not look for one, so that a damaged table cannot stop it. */
static bool may_use_table(const struct arguments *arguments, enum purpose purpose) {
    if (has_option(arguments, OPTION_LIVE) || purpose == ONE_SEARCH) return false;
    if (purpose == NO_ANSWERS) return arguments->tables;
    return !is_huge(arguments->board) || is_table_only(arguments, purpose);
}

/* The operands of a single question are squares. Other commands name a square only by --from. */
static void read_maze_drawing(struct maze *maze, const struct arguments *arguments,
                              enum purpose purpose) {
    if (purpose == ONE_QUESTION || purpose == ONE_SEARCH)
        maze_read_drawing(maze, &arguments->maze, arguments->operands, arguments->operand_count);
    else
        maze_read_drawing(maze, &arguments->maze, &arguments->from, arguments->from ? 1 : 0);
    name_maze(maze, arguments->maze.drawing);
}

/* Takes the maze from the drawing, or else from the plan's table, and adds any further holes. */
static void load_maze(struct plan *plan, const struct arguments *arguments, enum purpose purpose) {
    const struct maze_options *options = &arguments->maze;
    struct maze *maze = &plan->maze;
    plan->is_maze = true;
    if (options->drawing)
        read_maze_drawing(maze, arguments, purpose);
    else if (plan->found.table)
        maze_from_table(maze, plan->found.table);
    if (has_option(arguments, OPTION_BOARD) && !same_board(maze->board, arguments->board))
        fail_usage("the maze is %s, not %s; leave out --board", board_name(maze->board).text,
                   board_name(arguments->board).text);
    const bool must_search =
        has_option(arguments, OPTION_LIVE) || (!options->drawing && has_more_holes(options));
    if (must_search) maze_list_holes(maze);
    maze_add_holes(maze, options, arguments->base);
    if (plan->found.table && options->drawing && !is_table_of(plan->found.table, maze))
        fail("%s is not a table of the maze in %s; make it anew, or leave out one of them",
             shown_path(plan->found.path.text).text, shown_path(options->drawing).text);
    if (must_search) close_found_table(&plan->found);
    plan->rules = maze_rules(maze, plan->rules.piece);
}

/* --tables names a file. The file's table gives the maze, if any, and the default piece. */
static void plan_with_named_file(struct plan *plan, const struct arguments *arguments,
                                 enum purpose purpose) {
    struct found_table *found = &plan->found;
    const knight_status status = open_table(found, arguments->tables);
    if (status != KNIGHT_OK) refuse_table(found, arguments, status);
    if (purpose == KING_QUERIES && is_maze_table(found->table))
        fail_usage(
            "%s is a maze's table, but each king query has its own hole; to answer in the "
            "maze, use batch",
            shown_path(arguments->tables).text);
    if (purpose == KING_QUERIES) close_found_table(found);

    /* The table is used for a leaper or a table-only command, but never with --live. */
    const bool required =
        !has_option(arguments, OPTION_LIVE) &&
        (plan->rules.piece.kind == KNIGHT_LEAPER || is_table_only(arguments, purpose));
    const bool holds_maze = is_maze_table(found->table);
    if (found->table && !has_option(arguments, OPTION_PIECE))
        plan->rules.piece = piece_of(found->table);
    if (found->table && (required || holds_maze)) require_piece(found, plan->rules.piece);
    if (!holds_maze && (!required || asks_for_maze(&arguments->maze))) close_found_table(found);
    if (holds_maze || asks_for_maze(&arguments->maze)) load_maze(plan, arguments, purpose);
}

static enum fallback choose_fallback(const struct plan *plan, const struct arguments *arguments,
                                     enum purpose purpose) {
    const knight_rules *rules = &plan->rules;
    if (has_option(arguments, OPTION_LIVE)) return SEARCH_ONLY;
    if (plan->found.table && (plan->is_maze || is_table_only(arguments, purpose)))
        return TABLE_ONLY;
    /* The king's closed form allows one hole. With none, it serves both grid8 pieces too. */
    if (steps_as_king(rules->piece) &&
        rules->hole_count <= (rules->piece.kind == KNIGHT_KING ? 1 : 0))
        return KING_CLOSED_FORM;
    if (same_piece(rules->piece, THE_KNIGHT) && rules->hole_count == 0) return KNIGHT_CLOSED_FORM;
    return SEARCH_THEN_TABLE;
}

void make_plan(struct plan *plan, const struct arguments *arguments, enum purpose purpose) {
    check_maze_options(&arguments->maze);
    *plan = (struct plan){.rules.piece = purpose == KING_QUERIES ? THE_KING : arguments->piece,
                          .maze.board = arguments->board,
                          .kind = purpose == KING_QUERIES ? KING_QUERY : PLAIN_QUERY,
                          .notation = {.base = arguments->base, .maze = &plan->maze},
                          .threads = arguments->threads};
    const bool tries_folders = may_use_table(arguments, purpose);
    if (names_table_file(arguments)) {
        plan_with_named_file(plan, arguments, purpose);
    } else if (asks_for_maze(&arguments->maze)) {
        load_maze(plan, arguments, purpose);
        if (tries_folders && arguments->maze.drawing)
            find_maze_table(&plan->found, arguments, &plan->maze);
    } else if (tries_folders && plan->rules.piece.kind == KNIGHT_LEAPER) {
        find_plain_table(&plan->found, arguments, is_table_only(arguments, purpose));
    }
    if (purpose == THE_TABLE && !plan->found.table && !plan->is_maze)
        fail_usage(
            "the piece %s has no tables of plain boards; make a maze's table with `%s`, and name "
            "it with --tables",
            piece_name(plan->rules.piece).text,
            making_command(plan->rules.piece, "--maze DRAWING", "maze.ktb").text);
    plan->fallback = choose_fallback(plan, arguments, purpose);
}

void prepare_for_search(struct plan *plan) {
    maze_list_holes(&plan->maze);
    plan->rules = maze_rules(&plan->maze, plan->rules.piece);
}

void free_plan(struct plan *plan) {
    close_found_table(&plan->found);
    maze_free(&plan->maze);
}

bool reaches_huge_boards(const struct plan *plan) {
    /* With TABLE_ONLY, a knight's huge board is refused later, with advice to omit --tables. */
    return plan->fallback == KING_CLOSED_FORM || plan->fallback == KNIGHT_CLOSED_FORM ||
           (plan->fallback == TABLE_ONLY && same_piece(plan->rules.piece, THE_KNIGHT));
}

knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              bool may_be_hole, struct notation *notation) {
    const struct maze *maze = &plan->maze;
    knight_square square;
    struct phrase why;
    *notation = plan->notation;
    if (!parse_square_on(maze->board, text_of(text), notation, &square, &why))
        fail_usage("the %s %s %s", what, quoted(text).text, why.text);
    if (!may_be_hole && is_hole(maze, square))
        fail_usage("a hole is on the %s, %s%s", what, quoted(text).text,
                   is_letter(*text) ? "" : swap_hint(maze, maze->board, square));
    return square;
}

struct dialect dialect_for(const struct arguments *arguments, const struct plan *plan) {
    const bool closed_form = reaches_huge_boards(plan) && !wants_routes(arguments);
    if (!closed_form) require_searchable(plan->maze.board);
    struct dialect dialect = {
        .format = arguments->format,
        .kind = plan->kind,
        .base = has_option(arguments, OPTION_BASE) ? arguments->base : plan->kind == KING_QUERY,
        .max_side = closed_form ? KNIGHT_MAX_KING_SIDE : KNIGHT_MAX_SIDE,
        .board = plan->maze.board,
        .board_given = has_option(arguments, OPTION_BOARD) || plan->is_maze,
        .has_maze = plan->is_maze,
        .appending = arguments->output == APPEND_OUTPUT,
        .maze = &plan->maze,
        .drawing = arguments->maze.drawing,
        .piece_given = has_option(arguments, OPTION_PIECE) || names_table_file(arguments) ||
                       plan->kind == KING_QUERY,
    };
    if (arguments->from) {
        struct notation notation;
        dialect.goals_only = true;
        dialect.from = square_argument(plan, "start", arguments->from, false, &notation);
        dialect.chess_from = notation.chess;
    }
    if (arguments->format == JUDGE_FORMAT && (arguments->columns || dialect.appending))
        fail_usage(
            "the judge layout has no columns, so it goes with neither --columns nor "
            "--output append");
    if (arguments->columns) dialect.wanted = parse_wanted_columns(&dialect, arguments->columns);
    return dialect;
}

struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status) {
    const struct phrase board = board_name(query->board);
    const bool refused_board = status == KNIGHT_NOT_COVERED || status == KNIGHT_BAD_BOARD;
    if (refused_board && plan->fallback == TABLE_ONLY)
        return not_covered(plan->found.table, query->board);
    if (refused_board)
        return long_phrase(
            "the %s board is too narrow for its length: past a side of %d, the other must be at "
            "least %d",
            board.text, KNIGHT_MAX_SIDE, KNIGHT_LEAST_HUGE_SIDE);
    if (status == KNIGHT_BAD_HOLE) {
        const bool start = is_hole(&plan->maze, query->from);
        const knight_square hole = start ? query->from : query->to;
        return long_phrase("the %s %s is a hole%s", start ? "start" : "goal",
                           square_name(hole, plan->notation).text,
                           swap_hint(&plan->maze, query->board, hole));
    }
    if (status != KNIGHT_DAMAGED) return long_phrase("%s", knight_strerror(status));
    return long_phrase("%s: %s", shown_path(plan->found.path.text).text, cause_of(status).text);
}
