/* How many pairs of a maze's squares lie at each distance. Places of a group that have the same
 * class and the same offset have the same distances, so each such kind is visited once. */
#include "tally.h"

struct farthest {
    uint32_t from, to; /* as the table stores squares */
};

static void tally_pair(struct tally *tally, const struct maze_table *maze, uint32_t later,
                       uint32_t earlier, struct farthest *farthest) {
    const struct pair pair = load_pair(maze_pair(maze, later, earlier));
    const uint8_t *offsets = block_row(maze, pair, BLOCK_OFFSETS),
                  *classes = block_row(maze, pair, BLOCK_CLASSES);
    const uint32_t starts = maze_group(maze, later).size, goals = maze_group(maze, earlier).size;
    bool counted[PLACES] = {false};
    for (uint32_t goal = 0; goal < goals; goal++) {
        if (counted[goal]) continue;
        uint8_t alike = 0;
        for (uint32_t other = 0; other < PLACES && later != earlier; other++) {
            const bool same = (other < goals) & (offsets[other] == offsets[goal]) &
                              (classes[other] == classes[goal]);
            counted[other] |= same;
            alike = (uint8_t)(alike + same);
        }
        const uint8_t *row = block_row(maze, pair, BLOCK_LIST + (size_t)classes[goal] % PLACES);
        const int32_t least = (int32_t)pair.base + offsets[goal];
        for (uint32_t start = later == earlier ? goal + 1 : 0; start < starts; start++)
            if (tally_pairs(tally, least + row[start], later == earlier ? 1 : alike))
                *farthest = (struct farthest){earlier * PLACES + goal, later * PLACES + start};
    }
}

void knight__maze_tally(struct tally *tally, const struct maze_table *maze) {
    struct farthest farthest = {0, 0};
    uint64_t in_earlier_parts = 0, in_this_part = 0;
    for (uint32_t later = 0; later < maze->group_count; later++) {
        const struct group group = maze_group(maze, later);
        if (group.first_of_part == later) {
            in_earlier_parts += in_this_part;
            in_this_part = 0;
        }
        in_this_part += group.size;
        tally_pairs(tally, KNIGHT_UNREACHABLE, in_earlier_parts * group.size);
        for (uint32_t earlier = group.first_of_part; earlier <= later; earlier++)
            tally_pair(tally, maze, later, earlier, &farthest);
    }
    for (size_t i = 0; i < board_area(maze->board); i++) {
        if (maze_square(maze, i) == farthest.from) tally->summary.from = square_at(maze->board, i);
        if (maze_square(maze, i) == farthest.to) tally->summary.to = square_at(maze->board, i);
    }
}
