#include "plan.h"
#include "cli/board/tables.h"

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
static void read_maze_drawing(struct plan *plan, const struct arguments *arguments,
                              enum purpose purpose) {
    const bool in_operands = purpose == ONE_QUESTION || purpose == ONE_SEARCH;
    maze_read_drawing(&plan->maze, &plan->piece, &arguments->maze,
                      in_operands ? arguments->operands : &arguments->from,
                      in_operands ? arguments->operand_count : arguments->from != NULL);
}

/* Takes the maze from the drawing, the plan's table or --board, and adds any further holes. */
static void load_maze(struct plan *plan, const struct arguments *arguments, enum purpose purpose) {
    const struct maze_options *options = &arguments->maze;
    const bool has_table = is_maze_table(plan->found.table);
    struct maze *maze = &plan->maze;
    plan->is_maze = has_table || asks_for_maze(options);
    if (options->drawing)
        read_maze_drawing(plan, arguments, purpose);
    else if (has_table)
        maze_from_table(maze, plan->found.table);
    else
        lay_out_maze(maze, &plan->piece, arguments->board, NULL);
    if (has_option(arguments, OPTION_BOARD) && !same_board(maze->board, arguments->board))
        fail_usage("the maze is %s, not %s; leave out --board", board_name(maze->board).text,
                   board_name(arguments->board).text);
    maze_add_holes(maze, options, arguments->base);
    if (has_table && options->drawing && !is_table_of(plan->found.table, maze))
        fail("%s is not a table of the maze in %s; make it anew, or leave out one of them",
             shown_path(plan->found.path.text).text, shown_path(options->drawing).text);
    /* With --live, or with more holes than the table has, the table has given only the maze. */
    if (has_option(arguments, OPTION_LIVE) || (!options->drawing && has_more_holes(options)))
        close_found_table(&plan->found);
}

/* --tables names a file. The file's table gives the maze, if any, and the default piece. */
static void open_named_file(struct plan *plan, const struct arguments *arguments,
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

    /* The king's steps have a closed form, so they need the table only in a table-only command. */
    const bool required = !has_option(arguments, OPTION_LIVE) &&
                          (!has_kings_steps(&plan->piece) || is_table_only(arguments, purpose));
    const bool holds_maze = is_maze_table(found->table);
    if (found->table && !gives_piece(arguments)) plan->piece = piece_of(found->table);
    if (found->table && (required || holds_maze)) require_piece(found, &plan->piece);
    if (!holds_maze && (!required || asks_for_maze(&arguments->maze))) close_found_table(found);
}

static void search_folders(struct plan *plan, const struct arguments *arguments,
                           enum purpose purpose) {
    const struct piece *const piece = &plan->piece;
    if (arguments->maze.drawing) find_maze_table(&plan->found, arguments, &plan->maze);
    if (plan->is_maze) return;
    if (purpose == THE_TABLE) require_plain_tables(piece);
    if (purpose == THE_TABLE || (piece->symmetry == SYMMETRIC && !has_kings_steps(piece)))
        find_plain_table(&plan->found, arguments, is_table_only(arguments, purpose));
}

static enum policy choose_policy(const struct plan *plan, const struct arguments *arguments,
                                 enum purpose purpose) {
    if (has_option(arguments, OPTION_LIVE)) return SEARCH_ONLY;
    const bool table_only = plan->is_maze || is_table_only(arguments, purpose);
    return plan->found.table && table_only ? TABLE_ONLY : ANY_SOURCE;
}

static enum closed_form choose_closed_form(const struct plan *plan) {
    const struct piece *const piece = &plan->piece;
    const size_t holes = hole_count(&plan->maze);
    if (plan->policy == SEARCH_ONLY) return NO_CLOSED_FORM;
    /* The king's closed form allows one hole. With none, it serves both grid8 pieces too. */
    if (has_kings_steps(piece) && holes <= (piece->leaps.open_sides == 0 ? 1 : 0))
        return KINGS_FORM;
    return is_knight(piece) && holes == 0 ? KNIGHTS_FORM : NO_CLOSED_FORM;
}

void make_plan(struct plan *plan, const struct arguments *arguments, enum purpose purpose) {
    check_maze_options(&arguments->maze);
    *plan = (struct plan){purpose == KING_QUERIES ? piece_of_kind(THE_KING) : arguments->piece,
                          .kind = purpose == KING_QUERIES ? KING_QUERY : PLAIN_QUERY,
                          .notation = {.base = arguments->base, .maze = &plan->maze},
                          .threads = arguments->threads};
    const bool names_file = names_table_file(arguments);
    if (names_file) open_named_file(plan, arguments, purpose);
    load_maze(plan, arguments, purpose);
    if (!names_file && may_use_table(arguments, purpose)) search_folders(plan, arguments, purpose);
    plan->policy = choose_policy(plan, arguments, purpose);
    plan->closed_form = choose_closed_form(plan);
    if (plan->closed_form == KINGS_FORM && hole_count(&plan->maze) > 0)
        plan->kings_hole = only_hole(&plan->maze);
}

void free_plan(struct plan *plan) {
    close_found_table(&plan->found);
    maze_free(&plan->maze);
}
