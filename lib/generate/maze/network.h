/* The least cut of a network, by Dinic's algorithm for the greatest flow. */
#ifndef MAZE_NETWORK_H
#define MAZE_NETWORK_H

#include "util/buffer.h"

#include <stdint.h>

/* Every network has these two nodes. */
enum { SOURCE_NODE, SINK_NODE, FIRST_FREE_NODE };

/* A network begins all zero. Once memory has run out, its results mean nothing. */
struct network {
    struct buffer nodes; /* struct network_node */
    struct buffer arcs;  /* struct arc; arcs 2n and 2n + 1 join two nodes in opposite directions */
    struct buffer list;  /* uint32_t: a queue of nodes, or a path of arcs */
    uint64_t flow;
    bool failed;
};

/* Empties the network, and gives it the nodes from 0 up to `count`. */
void knight__clear_network(struct network *network, uint32_t count);

/* Adds an arc from `a` to `b`, and one back, with those capacities. */
void knight__join_nodes(struct network *network, uint32_t a, uint32_t b, uint32_t forth,
                        uint32_t back);

/* Finds the least cut, whose capacity is then network->flow. Returns false if that takes more than
 * about `most_work` visits to arcs. */
bool knight__cut_network(struct network *network, uint64_t most_work);

/* Whether a node lies on the source's side of the least cut. */
bool knight__is_with_source(const struct network *network, uint32_t node);

void knight__free_network(struct network *network);

#endif
