#include "plan.h"
#include "cli/board/tables.h"
#include "table_hints.h"
#include "util/piece.h"

/* A named file gives the piece, unless --piece does, and any maze. */
static void use_named_table(struct plan *plan, const struct arguments *arguments, enum need need) {
    struct found_table *found = &plan->found;
    open_named_table(found, arguments, need);
    if (!found->table) return;
    const bool holds_maze = is_maze_table(found->table) && need != UNUSED;
    if (!has_option(arguments, OPTION_PIECE) && need != UNUSED)
        plan->rules.piece = piece_of(found->table);
    else if (need == REQUIRED || holds_maze)
        require_piece(found, arguments->piece);
    plan->is_maze |= holds_maze;
    if (!holds_maze && (need != REQUIRED || plan->is_maze)) close_found_table(found);
}

static void read_maze(struct plan *plan, const struct arguments *arguments) {
    const struct maze_options *options = &arguments->maze;
    struct maze *maze = &plan->maze;
    if (options->drawing)
        maze_read_drawing(maze, options);
    else if (plan->found.table)
        maze_from_table(maze, plan->found.table);
    if (has_option(arguments, OPTION_BOARD) && !same_board(maze->board, arguments->board))
        fail_usage("the maze is %s, not %s; leave out --board", board_name(maze->board).text,
                   board_name(arguments->board).text);
    const bool searches =
        has_option(arguments, OPTION_LIVE) || (!options->drawing && has_more_holes(options));
    if (searches) maze_list_holes(maze);
    maze_add_holes(maze, options, arguments->base);
    if (plan->found.table && options->drawing) require_maze(&plan->found, maze, options->drawing);
    if (searches) close_found_table(&plan->found);
    plan->rules = maze_rules(maze, plan->rules.piece);
}

static enum fallback choose_fallback(const struct plan *plan, bool live, bool table_required) {
    const knight_rules *rules = &plan->rules;
    if (live) return SEARCH_ONLY;
    if (plan->found.table && (table_required || plan->is_maze)) return TABLE_ONLY;
    /* With no hole to pass, the grid pieces move as the king does. */
    if (rules->piece.kind != KNIGHT_LEAPER &&
        rules->hole_count <= (rules->piece.kind == KNIGHT_KING ? 1 : 0))
        return KING_CLOSED_FORM;
    if (same_piece(rules->piece, THE_KNIGHT) && rules->hole_count == 0) return KNIGHT_CLOSED_FORM;
    return SEARCH_THEN_TABLE;
}

void make_plan(struct plan *plan, const struct arguments *arguments, enum purpose purpose) {
    check_maze_options(&arguments->maze);
    *plan = (struct plan){.rules.piece = purpose == KING_QUERIES ? THE_KING : arguments->piece,
                          .maze.board = arguments->board,
                          .is_maze = asks_for_maze(&arguments->maze),
                          .kind = purpose == KING_QUERIES ? KING_QUERY : PLAIN_QUERY,
                          .notation = {.base = arguments->base, .maze = &plan->maze},
                          .threads = arguments->threads};

    const bool live = has_option(arguments, OPTION_LIVE), in_file = names_table_file(arguments),
               leaper = plan->rules.piece.kind == KNIGHT_LEAPER,
               required = purpose == THE_TABLE || (purpose == MANY_QUESTIONS && arguments->tables);
    if (in_file)
        use_named_table(plan, arguments,
                        plan->kind == KING_QUERY        ? UNUSED
                        : !live && (leaper || required) ? REQUIRED
                                                        : ONLY_ITS_MAZE);
    if (plan->is_maze) read_maze(plan, arguments);
    const bool in_folder = !in_file && !live && (purpose != NO_ANSWERS || arguments->tables);
    if (in_folder && arguments->maze.drawing)
        find_maze_table(&plan->found, arguments, &plan->maze);
    else if (in_folder && !plan->is_maze && leaper)
        find_plain_table(&plan->found, arguments, required);
    if (purpose == THE_TABLE && !plan->found.table && !plan->is_maze)
        fail_usage(
            "the %s has no tables of plain boards; name a maze, or a maze's table with --tables",
            piece_script_name(plan->rules.piece).text);
    plan->fallback = choose_fallback(plan, live, required);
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
    /* For a table of the knight's, the refusal of such a board says how to have it answered. */
    return plan->fallback == KING_CLOSED_FORM || plan->fallback == KNIGHT_CLOSED_FORM ||
           (plan->fallback == TABLE_ONLY && same_piece(plan->rules.piece, THE_KNIGHT));
}

knight_square square_argument(const struct plan *plan, const char *what, const char *text,
                              struct notation *notation) {
    const struct maze *maze = &plan->maze;
    knight_square square;
    struct phrase why;
    *notation = plan->notation;
    if (!parse_square_on(maze->board, text_of(text), notation, &square, &why))
        fail_usage("the %s %s %s", what, quoted(text).text, why.text);
    if (is_hole(maze, square))
        fail_usage("a hole is on the %s, %s%s", what, quoted(text).text,
                   is_letter(*text) ? "" : swap_hint(maze, maze->board, square));
    return square;
}

struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status) {
    const struct phrase board = board_name(query->board);
    const bool refused_board = status == KNIGHT_NOT_COVERED || status == KNIGHT_BAD_BOARD;
    if (refused_board && plan->is_maze && !same_board(query->board, plan->maze.board))
        return long_phrase("the query names the %s board, but the maze is %s", board.text,
                           board_name(plan->maze.board).text);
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
    if (status == KNIGHT_DAMAGED)
        return long_phrase("%s: %s", shown_path(plan->found.path.text).text,
                           knight_strerror(status));
    return long_phrase("%s", knight_strerror(status));
}
