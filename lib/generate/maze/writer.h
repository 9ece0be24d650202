/* Putting blocks together as the bytes of a maze's table. Rows and blocks are numbered in the
 * order of the groups, so the bytes do not depend on the threads. */
#ifndef GENERATE_MAZE_WRITER_H
#define GENERATE_MAZE_WRITER_H

#include "blocks.h"

struct maze_writer {
    struct buffer bytes; /* the table up to the end of the pairs */
    size_t at_pairs;     /* the offset of the first pair */
    struct distinct blocks, rows;
    struct buffer renumbered; /* uint32_t: the table's number for each found row and block */
    size_t limit;             /* the most bytes that the table may have */
};

/* Writes every section before the pairs. The caller frees the writer, even after a failure. */
knight_status knight__maze_writer_begin(struct maze_writer *writer, knight_piece piece,
                                        const char *note, const struct maze_graph *graph,
                                        const struct maze_groups *groups);
/* Adds the pairs of the next bundle. */
knight_status knight__maze_writer_add(struct maze_writer *writer, const struct found_blocks *found,
                                      const struct maze_groups *groups, struct bundle bundle);
/* Estimates the writer's peak of memory, if the table were finished now. */
uint64_t knight__maze_writer_memory(const struct maze_writer *writer);
/* Appends the row numbers and the rows to writer->bytes. */
knight_status knight__maze_writer_finish(struct maze_writer *writer);
void knight__maze_writer_free(struct maze_writer *writer);

#endif
