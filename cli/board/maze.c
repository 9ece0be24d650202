#include "maze.h"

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

void lay_out_maze(struct maze *maze, const struct piece *piece, knight_board board,
                  const uint8_t *holes) {
    maze->board = board;
    if (is_huge(board)) return;
    const knight_status status =
        knight_terrain_of_mask(&piece->leaps, board, holes, &maze->terrain);
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
}

void add_hole(struct maze *maze, knight_square hole) {
    if (maze->terrain) {
        knight_terrain_block(maze->terrain, &hole, 1);
    } else if (!is_hole(maze, hole)) {
        maze->huge_hole = hole;
        maze->huge_hole_count++;
    }
}

knight_square only_hole(const struct maze *maze) {
    for (knight_square at = {0, 0}; maze->terrain && at.y < maze->board.height; at.y++)
        for (at.x = 0; at.x < maze->board.width; at.x++)
            if (!knight_terrain_is_open(maze->terrain, at)) return at;
    return maze->huge_hole;
}

int32_t *unsearched_map(const struct maze *maze) {
    if (hole_count(maze) == 0) return NULL;
    const size_t area = board_area(maze->board);
    int32_t *const map = allocate(area, sizeof *map);
    if (knight_terrain_map(maze->terrain, NULL, 0, map, area) != KNIGHT_OK) fail("out of memory");
    return map;
}

void maze_free(struct maze *maze) {
    knight_terrain_free(maze->terrain);
    maze->terrain = NULL;
    for (size_t name = 0; name < COUNT_OF(maze->named); name++)
        buffer_free(&maze->named[name]);
}
