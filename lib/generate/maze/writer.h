/* Putting blocks together as the bytes of a maze's table. Equal rows and equal blocks are stored
 * once. They are numbered in the order of the gates, so the bytes do not depend on the threads. */
#ifndef GENERATE_MAZE_WRITER_H
#define GENERATE_MAZE_WRITER_H

#include "distinct.h"
#include "search.h"

struct maze_writer {
    const struct dissection *dissection;
    struct buffer bytes;  /* the table up to the end of the pairs */
    size_t at_pairs;      /* the offset of the first pair */
    uint32_t *first_pair; /* for each group */
    struct distinct blocks, rows;
    struct buffer renumbered; /* uint32_t: the table's number for each found row */
};

/* Writes every section before the pairs. Returns false if memory runs out. The caller frees the
 * writer either way. */
bool knight__begin_maze_writer(struct maze_writer *writer, const char *note,
                               const struct maze_graph *graph, const struct dissection *dissection);

/* Adds the pairs of the gates from `first` up to `end`. Returns false if memory runs out. */
bool knight__write_gates(struct maze_writer *writer, size_t first, size_t end,
                         const struct found_blocks *found);

/* The size of the table, and the writer's peak of memory, if the table were finished now. */
uint64_t knight__written_size(const struct maze_writer *writer);
uint64_t knight__writer_memory(const struct maze_writer *writer);

/* Completes the table in writer->bytes. Returns false if memory runs out. */
bool knight__finish_maze_writer(struct maze_writer *writer);
void knight__free_maze_writer(struct maze_writer *writer);

#endif
