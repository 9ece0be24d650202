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
    struct maze_table maze;
    uint32_t goal;
    /* The other members describe the group that was read last. A distance is base + bytes[place].
     * In a group before the goal's, the goal's byte in the row of classes[place] is added. */
    uint32_t group;
    struct pair pair;
    int32_t base;
    const uint8_t *bytes, *classes;
};

static inline uint32_t stored_square(const struct maze_view *view, knight_square square) {
    return maze_square(&view->maze, square_index(view->maze.board, square));
}

static inline knight_status view_maze(struct maze_view *view, const knight_table *table,
                                      const knight_query *query) {
    const knight_status status = maze_admit(&table->maze, query, &(struct ends){0});
    *view = (struct maze_view){table->maze, .group = UINT32_MAX, .bytes = table->maze.rows};
    if (status == KNIGHT_OK) view->goal = stored_square(view, query->to);
    return status;
}

static inline bool is_open_in_maze(void *view, knight_square square) {
    return stored_square(view, square) != HOLE_SQUARE;
}

/* Returns false if the goal cannot be reached from the group. */
static bool decode_group(struct maze_view *view, uint32_t group) {
    const struct maze_table *maze = &view->maze;
    const uint8_t *stored = pair_of(maze, ends_of(view->goal, group * PLACES));
    if (!stored) return false;
    const struct pair pair = view->pair = load_pair(stored);
    const uint8_t *offsets = block_row(maze, pair, BLOCK_OFFSETS),
                  *classes = block_row(maze, pair, BLOCK_CLASSES);
    const size_t goal = view->goal % PLACES;
    const bool earlier = group < view->goal / PLACES;
    view->group = group;
    view->base = (int32_t)pair.base + (earlier ? 0 : offsets[goal]);
    view->bytes = earlier ? offsets : block_row(maze, pair, BLOCK_LIST + classes[goal] % PLACES);
    view->classes = earlier ? classes : NULL;
    return true;
}

static inline int32_t read_maze(void *data, knight_square square) {
    struct maze_view *view = data;
    const uint32_t stored = stored_square(view, square), group = stored / PLACES,
                   place = stored % PLACES;
    if (group != view->group && !decode_group(view, group)) return KNIGHT_UNREACHABLE;
    const int32_t moves = view->base + view->bytes[place];
    if (!view->classes) return moves;
    const size_t class = view->classes[place] % PLACES;
    return moves + block_row(&view->maze, view->pair, BLOCK_LIST + class)[view->goal % PLACES];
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
