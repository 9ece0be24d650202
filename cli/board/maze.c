#include "maze.h"
#include "util/envelope.h"

static int row_by_row(const void *first, const void *second) {
    const knight_square *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

struct text map_name(struct text path) {
    const char *const end = end_of(path), *at = end;
    while (at > path.at && at[-1] != '/' && at[-1] != '\\')
        at--;
    return text_between(at, end - at > 3 && memcmp(end - 3, ".gz", 3) == 0 ? end - 3 : end);
}

void name_maze(struct maze *maze, const char *path) {
    /* A shell's <(...) is a path such as /dev/fd/63 or /proc/self/fd/11. */
    const struct text whole = text_of(path), name = map_name(whole);
    if (is_text_of(whole, "-") || is_text_of(whole, "/dev/stdin") ||
        begins_with(whole, "/dev/fd/") || begins_with(whole, "/proc/self/fd/"))
        return;
    maze->name = phrase("%.*s", (int)name.size, name.at);
}

size_t hole_count(const struct maze *maze) {
    if (!maze->table) return squares_in(&maze->holes).count;
    return board_area(maze->board) -
           (size_t)knight_table_property(maze->table, KNIGHT_OPEN_SQUARES);
}

static bool is_hole_in_table(const knight_table *table, knight_board board, knight_square square) {
    return knight_distance(table, &(knight_query){board, square, square}, &(int32_t){0}) ==
           KNIGHT_BAD_HOLE;
}

bool is_hole(const struct maze *maze, knight_square square) {
    if (maze->table) return is_hole_in_table(maze->table, maze->board, square);
    return maze->holes.size > 0 &&
           bsearch(&square, maze->holes.data, hole_count(maze), sizeof square, row_by_row);
}

bool is_table_of(const knight_table *table, const struct maze *maze) {
    const struct squares holes = squares_in(&maze->holes);
    bool same =
        is_maze_format(knight_table_property(table, KNIGHT_FORMAT)) &&
        knight_table_covers(table, maze->board) == KNIGHT_OK &&
        knight_table_property(table, KNIGHT_OPEN_SQUARES) + holes.count == board_area(maze->board);
    for (size_t i = 0; i < holes.count && same; i++)
        same = is_hole_in_table(table, maze->board, holes.at[i]);
    return same;
}

void maze_list_holes(struct maze *maze) {
    for (knight_square at = {0, 0}; maze->table && at.y < maze->board.height; at.y++)
        for (at.x = 0; at.x < maze->board.width; at.x++)
            if (is_hole(maze, at)) append(&maze->holes, &at, sizeof at);
    maze->table = NULL;
}

void sort_squares(struct buffer *squares) {
    knight_square *at = squares->data;
    const size_t count = squares_in(squares).count;
    size_t kept = 1;
    qsort(at, count, sizeof *at, row_by_row);
    for (size_t i = 1; i < count; i++)
        if (!same_square(at[i], at[kept - 1])) at[kept++] = at[i];
    squares->size = kept * sizeof *at;
}

void maze_free(struct maze *maze) {
    buffer_free(&maze->holes);
    for (size_t name = 0; name < COUNT_OF(maze->named); name++)
        buffer_free(&maze->named[name]);
}
