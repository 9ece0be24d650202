#include "plan.h"
#include "cli/tables.h"
#include "folders.h"

static void drop_table(struct setting *setting) {
    knight_close(setting->tables.table);
    setting->tables.table = NULL;
}

static void require_same_maze(const struct setting *setting, const char *drawing) {
    struct maze stored;
    maze_from_table(&stored, setting->tables.table);
    const struct buffer *holes = &setting->maze.holes;
    if (!same_board(stored.board, setting->maze.board) || stored.holes.size != holes->size ||
        (holes->size > 0 && memcmp(stored.holes.data, holes->data, holes->size) != 0))
        fail("%s is not a table of the maze in %s; make it anew, or leave out one of them",
             shown_path(setting->tables.path.text).text, shown_path(drawing).text);
    maze_free(&stored);
}

static void find_maze(struct setting *setting, const struct arguments *arguments) {
    const struct maze_options *options = &arguments->maze;
    struct maze *maze = &setting->maze;
    const bool stored = is_maze_table(setting->tables.table);
    if (options->drawing)
        maze_read_drawing(maze, options);
    else if (stored)
        maze_from_table(maze, setting->tables.table);
    if (has_option(arguments, OPTION_BOARD) && !same_board(maze->board, arguments->board))
        fail_usage("the maze is %s, not %s; leave out --board", board_name(maze->board).text,
                   board_name(arguments->board).text);

    const bool unsuited = !stored || has_option(arguments, OPTION_LIVE) ||
                          (!options->drawing && has_more_holes(options));
    maze_add_holes(maze, options, arguments->base);
    if (stored && options->drawing) require_same_maze(setting, options->drawing);
    if (unsuited) drop_table(setting);
}

void open_setting(struct setting *setting, const struct arguments *arguments, enum need need) {
    check_maze_options(&arguments->maze);
    const bool holes = asks_for_maze(&arguments->maze), king = arguments->piece.kind == KNIGHT_KING;
    /* Folders hold only tables of plain boards, for leapers. */
    const bool in_folder = !arguments->tables || is_folder(arguments->tables);
    if (has_option(arguments, OPTION_LIVE) || (in_folder && (king || holes)) ||
        (king && need == IF_FOUND))
        need = NO_NEED;

    *setting = (struct setting){.maze.board = arguments->board};
    open_tables(&setting->tables, arguments, need);
    setting->is_maze = holes || is_maze_table(setting->tables.table);
    if (setting->is_maze) find_maze(setting, arguments);
    setting->notation = (struct notation){.base = arguments->base, .maze = &setting->maze};
}

void close_setting(struct setting *setting) {
    drop_table(setting);
    maze_free(&setting->maze);
}

knight_square square_argument(const struct setting *setting, const char *what, const char *text,
                              struct notation *notation) {
    knight_square square;
    struct phrase why;
    *notation = setting->notation;
    if (!parse_square_on(setting->maze.board, text_of(text), notation, &square, &why))
        fail_usage("the %s %s %s", what, quoted(text).text, why.text);
    if (is_hole(&setting->maze, square))
        fail_usage("a hole is on the %s, %s%s", what, quoted(text).text,
                   is_letter(*text) ? "" : swap_hint(&setting->maze, setting->maze.board, square));
    return square;
}
