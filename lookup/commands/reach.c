/* The command reach, which lists the squares within a number of moves. */
#include "cli/board/tables.h"
#include "cli/os/writer.h"
#include "picture/scene.h"
#include "plan/dialect.h"

static int by_moves_and_rows(const void *first, const void *second) {
    const knight_reached *a = first, *b = second;
    if (a->moves != b->moves) return a->moves - b->moves;
    return a->square.y != b->square.y ? a->square.y - b->square.y : a->square.x - b->square.x;
}

static enum exit_status run(const struct arguments *arguments) {
    struct text digits = text_of(arguments->moves ? arguments->moves : "");
    int32_t most_moves = 0;
    if (!take_digits(&digits, &most_moves) || digits.size > 0)
        fail_usage(
            "reach needs a number of moves, 0 or more, as in `knight-lookup reach --moves 3 %s`",
            shell_word(*arguments->operands).text);
    struct plan plan;
    make_plan(&plan, arguments, ONE_SEARCH);
    const knight_board board = plan.maze.board;
    require_searchable(board);
    struct notation notation;
    const knight_square from =
        square_argument(&plan, "start", *arguments->operands, true, &notation);

    knight_reached *reached = NULL;
    knight_status status = KNIGHT_NO_ROOM;
    size_t count = 1024; /* If this is too few, the first search tells how many there are. */
    while (status == KNIGHT_NO_ROOM) {
        free(reached);
        reached = allocate(count, sizeof *reached);
        status =
            knight_terrain_within(plan.maze.terrain, &from, 1, most_moves, reached, count, &count);
    }
    require_ok(status);

    if (arguments->svg) {
        int32_t *map = allocate(board_area(board), sizeof *map);
        require_ok(knight_terrain_map(plan.maze.terrain, NULL, 0, map, board_area(board)));
        for (size_t i = 0; i < count; i++)
            map[square_index(board, reached[i].square)] = reached[i].moves;
        struct scene scene =
            scene_of_map(&plan.piece, board, (struct squares){&from, 1}, notation, map);
        scene.most_moves = most_moves;
        write_svg(&scene, arguments->svg);
        free(map);
    } else {
        qsort(reached, count, sizeof *reached, by_moves_and_rows);
        for (size_t i = 0; i < count; i++)
            print("%s %d\n", square_name(reached[i].square, notation).text, reached[i].moves);
    }
    free(reached);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command reach_command = {
    .name = "reach",
    .run = run,
    .least_operands = 1,
    .most_operands = 1,
    .options =
        OPTION_BIT(OPTION_MOVES) | OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_SVG) | MAZE_OPTIONS,
    .usage = "reach --moves K [--board 8] FROM [--svg FILE]",
    .summary = "the squares within a number of moves",
    .help =
        "Prints SQUARE MOVES for each square at most K moves from FROM, by moves, then y, then x.\n"
        "FROM may be a hole, as a unit's own square often is, and then counts as open.\n"
        "\n"
        "Options:\n"
        "  --moves K        the most moves, 0 or more\n"
        "  --board BOARD    N or WxH; 8 by default\n" MAZE_HELP
        "  --svg FILE       draw those squares instead\n"
        "\n"
        "Examples:\n"
        "  knight-lookup reach --moves 2 g1\n"
        "  knight-lookup reach --moves 6 --piece grid4 --maze field.txt K --svg range.svg\n",
};
