/* Routes from a table: the next square of a route, or the whole route. */
#include "util/route.h"
#include "table.h"

/* A plain board's grid, as the data of a source of distances. */
struct grid_view {
    const struct grid *grid;
    knight_query query;
    size_t x_stride, y_stride; /* in bytes; an upright board has its x along the grid's columns */
};

static inline knight_status view_grid(struct grid_view *view, const knight_table *table,
                                      const knight_query *query) {
    const struct grid *grid = NULL;
    const knight_status status = table_admit(table, query, &grid);
    if (status != KNIGHT_OK) return status;
    const size_t row = (size_t)grid->head.size.width * CELL_SIZE;
    const bool upright = query->board.width < query->board.height;
    *view = (struct grid_view){grid, *query, upright ? row : CELL_SIZE, upright ? CELL_SIZE : row};
    return KNIGHT_OK;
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

/* A maze's table, as the data of a source of distances. */
struct maze_view {
    const struct maze_table *maze;
    uint32_t goal;
    int32_t least; /* No square that the walk will ask about is nearer to the goal than this. */
};

static inline uint32_t stored_square(const struct maze_view *view, knight_square square) {
    return maze_square(view->maze, square_index(view->maze->board, square));
}

static inline knight_status view_maze(struct maze_view *view, const knight_table *table,
                                      const knight_query *query) {
    const knight_status status = maze_admit(&table->maze, query, &(struct ends){0});
    *view = (struct maze_view){&table->maze, .least = -1};
    if (status == KNIGHT_OK) view->goal = stored_square(view, query->to);
    return status;
}

static inline bool is_open_in_maze(void *view, knight_square square) {
    return stored_square(view, square) != HOLE_SQUARE;
}

/* A walk asks about its start, and then about the neighbours of the nearest square so far. */
static inline int32_t read_maze(void *data, knight_square square) {
    struct maze_view *view = data;
    const struct ends ends = ends_of(stored_square(view, square), view->goal);
    const int32_t moves = distance_between(view->maze, ends, max32(view->least, 0));
    if (view->least < 0 || moves <= view->least) view->least = moves - 1;
    return moves;
}

#define GRID_SOURCE(view) ((struct distance_source){NULL, read_grid, &(view)})
#define MAZE_SOURCE(view) ((struct distance_source){is_open_in_maze, read_maze, &(view)})

knight_status knight_next_square(const knight_table *table, const knight_query *query,
                                 knight_square *next, int32_t *moves) {
    if (!table || !next || !moves) return KNIGHT_BAD_ARGUMENT;
    struct maze_view maze;
    struct grid_view grid;
    const knight_status status =
        is_maze(table) ? view_maze(&maze, table, query) : view_grid(&grid, table, query);
    if (status != KNIGHT_OK) return status;
    if (is_maze(table)) return walk_one_step(MAZE_SOURCE(maze), &table->piece, *query, next, moves);
    return walk_one_step(GRID_SOURCE(grid), &table->piece, *query, next, moves);
}

knight_status knight_route(const knight_table *table, const knight_query *query,
                           knight_square *route, size_t capacity, size_t *length) {
    if (!table) return KNIGHT_BAD_ARGUMENT;
    struct maze_view maze;
    struct grid_view grid;
    const knight_status status =
        is_maze(table) ? view_maze(&maze, table, query) : view_grid(&grid, table, query);
    if (status != KNIGHT_OK) return status;
    if (is_maze(table))
        return walk_route(MAZE_SOURCE(maze), &table->piece, *query, route, capacity, length);
    return walk_route(GRID_SOURCE(grid), &table->piece, *query, route, capacity, length);
}
