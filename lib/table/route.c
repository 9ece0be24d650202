/* Routes from a table: the next square of a route, or the whole route. */
#include "util/route.h"
#include "table.h"

/* A plain board's grid, as the data of a source. */
struct grid_view {
    const struct grid *grid;
    knight_query query;
    size_t x_stride, y_stride; /* An upright board has its x along the grid's columns. */
};

static struct grid_view view_of_grid(const struct grid *grid, const knight_query *query) {
    const size_t row = (size_t)grid->head.size.width * CELL_SIZE;
    const bool upright = query->board.width < query->board.height;
    return (struct grid_view){grid, *query, upright ? row : CELL_SIZE, upright ? CELL_SIZE : row};
}

static inline int32_t read_grid(void *data, knight_square square) {
    const struct grid_view *view = data;
    const knight_square goal = view->query.to;
    const int32_t cell =
        load_i16(view->grid->cells + (size_t)abs(square.x - goal.x) * view->x_stride +
                 (size_t)abs(square.y - goal.y) * view->y_stride);
    if (!cell_is_patch(cell)) return cell;
    return grid_distance(view->grid, (knight_query){view->query.board, square, goal});
}

/* A maze's table, as the data of a source. */
struct maze_view {
    struct maze_table maze;
    uint32_t goal;
};

static inline bool is_open_in_maze(const void *data, knight_square square) {
    const struct maze_view *view = data;
    return maze_square(&view->maze, square_index(view->maze.board, square)) != HOLE_SQUARE;
}

static inline int32_t read_maze(void *data, knight_square square) {
    const struct maze_view *view = data;
    return distance_between(
        &view->maze,
        ends_of(view->goal, maze_square(&view->maze, square_index(view->maze.board, square))));
}

static knight_status next_in_maze(const knight_table *table, const knight_query *query,
                                  knight_square *next, int32_t *moves) {
    const struct leaps leaps = leaps_of(table->piece);
    int32_t around[LEAP_COUNT];
    const knight_status status = knight__maze_around(&table->maze, query, &leaps, moves, around);
    if (status != KNIGHT_OK) return status;
    const uint32_t steps = shortening_steps(&leaps, around, *moves - 1);
    if (*moves > 0 && steps == 0) return KNIGHT_DAMAGED;
    *next = *moves > 0 ? after_move(query->from, leaps.by[lowest_bit(steps)]) : query->from;
    return KNIGHT_OK;
}

knight_status knight_next_square(const knight_table *table, const knight_query *query,
                                 knight_square *next, int32_t *moves) {
    if (!table || !query || !next || !moves) return KNIGHT_BAD_ARGUMENT;
    if (is_maze(table)) return next_in_maze(table, query, next, moves);
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status != KNIGHT_OK) return status;
    struct grid_view view = view_of_grid(grid, query);
    *moves = read_grid(&view, query->from);
    return walk_one_step((struct distance_source){NULL, read_grid, &view}, table->piece,
                         query->board, query->from, *moves, next);
}

static knight_status route_in_maze(const knight_table *table, const knight_query *query,
                                   knight_square *route, size_t capacity, size_t *length) {
    const knight_status status = maze_admit(&table->maze, query, &(struct ends){0});
    if (status != KNIGHT_OK) return status;
    struct maze_view view = {table->maze,
                             maze_square(&table->maze, square_index(query->board, query->to))};
    return walk_route((struct distance_source){is_open_in_maze, read_maze, &view}, table->piece,
                      query, route, capacity, length);
}

knight_status knight_route(const knight_table *table, const knight_query *query,
                           knight_square *route, size_t capacity, size_t *length) {
    if (table && is_maze(table)) return route_in_maze(table, query, route, capacity, length);
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status != KNIGHT_OK) return status;
    struct grid_view view = view_of_grid(grid, query);
    return walk_route((struct distance_source){NULL, read_grid, &view}, table->piece, query, route,
                      capacity, length);
}
