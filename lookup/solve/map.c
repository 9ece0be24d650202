#include "map.h"
#include "answer_source.h"
#include "cli/board/tables.h"
#include "plan/table_watch.h"

/* The pieces that have a closed form are as far from a square as to it. */
static void map_by_closed_form(const struct plan *plan, knight_square start, int32_t *map) {
    const knight_query query = {plan->maze.board, .to = start};
    struct form_view view = view_closed_form(plan, (struct queries){&query, .count = 1});
    for (knight_square at = {0, 0}; at.y < query.board.height; at.y++)
        for (at.x = 0; at.x < query.board.width; at.x++)
            *map++ = read_closed_form(&view, at);
}

int32_t *solve_map(const struct plan *plan, struct squares starts) {
    const knight_board board = plan->maze.board;
    const size_t area = board_area(board);
    const struct answer_source source = source_of_board(plan, board);
    int32_t *const map = allocate(area, sizeof *map);
    knight_status status = KNIGHT_OK;
    if (starts.count == 1 && source.kind == TABLE_SOURCE)
        status = knight_map(source.table, board, *starts.at, map, area);
    else if (starts.count == 1 && source.kind == FORM_SOURCE)
        map_by_closed_form(plan, *starts.at, map);
    else
        status = knight_terrain_map(plan->maze.terrain, starts.at, starts.count, map, area);
    require_table_unchanged(); /* Callers use the distances as indexes. */
    require_ok(status);
    return map;
}
