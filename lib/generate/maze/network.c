#include "network.h"

#define NO_ARC UINT32_MAX

struct network_node {
    uint32_t first_arc;
    uint32_t
        untried; /* the first of the node's arcs that may still lead to the sink in this phase */
    uint32_t
        level; /* 1 + the fewest arcs with room from the source, or 0 if there is no such way */
};

struct arc {
    uint32_t to, next; /* `next` is the next arc from the same node, or NO_ARC. */
    uint32_t room;
};

static size_t node_count(const struct network *network) {
    return network->nodes.size / sizeof(struct network_node);
}

void knight__clear_network(struct network *network, uint32_t count) {
    network->nodes.size = network->arcs.size = 0;
    network->flow = 0;
    struct network_node *const nodes = buffer_extend(&network->nodes, count * sizeof *nodes);
    network->failed |= !nodes || !buffer_reserve(&network->list, count * sizeof(uint32_t));
    for (uint32_t i = 0; nodes && i < count; i++)
        nodes[i].first_arc = NO_ARC;
}

void knight__join_nodes(struct network *network, uint32_t a, uint32_t b, uint32_t forth,
                        uint32_t back) {
    const uint32_t number = (uint32_t)(network->arcs.size / sizeof(struct arc));
    struct arc *const pair =
        network->failed ? NULL : buffer_extend(&network->arcs, 2 * sizeof *pair);
    network->failed = !pair;
    if (!pair) return;
    struct network_node *const nodes = network->nodes.data;
    pair[0] = (struct arc){b, nodes[a].first_arc, forth};
    pair[1] = (struct arc){a, nodes[b].first_arc, back};
    nodes[a].first_arc = number;
    nodes[b].first_arc = number + 1;
}

/* Begins a phase. Returns whether more can flow to the sink. */
static bool find_levels(struct network *network) {
    struct network_node *const nodes = network->nodes.data;
    const struct arc *const arcs = network->arcs.data;
    uint32_t *const queue = network->list.data;
    for (size_t i = 0; i < node_count(network); i++)
        nodes[i] = (struct network_node){nodes[i].first_arc, nodes[i].first_arc, .level = 0};
    nodes[queue[0] = SOURCE_NODE].level = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const struct network_node here = nodes[queue[head]];
        for (uint32_t arc = here.first_arc; arc != NO_ARC; arc = arcs[arc].next) {
            const uint32_t to = arcs[arc].to;
            if (arcs[arc].room == 0 || nodes[to].level > 0) continue;
            nodes[to].level = here.level + 1;
            if (to != SINK_NODE) queue[tail++] = to;
        }
    }
    return nodes[SINK_NODE].level > 0;
}

/* Sends all that it can along a path of arcs, and returns how many of its first arcs have room. */
static size_t fill_path(struct network *network, const uint32_t *path, size_t length) {
    struct arc *const arcs = network->arcs.data;
    size_t tightest = 0;
    for (size_t i = 1; i < length; i++)
        if (arcs[path[i]].room < arcs[path[tightest]].room) tightest = i;
    const uint32_t flow = arcs[path[tightest]].room;
    for (size_t i = 0; i < length; i++) {
        arcs[path[i]].room -= flow;
        arcs[path[i] ^ 1].room += flow;
    }
    network->flow += flow;
    return tightest;
}

/* Fills paths whose every arc rises one level, until none is left. An arc into the sink counts as
 * rising from any level, which saves phases. */
static void fill_phase(struct network *network) {
    struct network_node *const nodes = network->nodes.data;
    const struct arc *const arcs = network->arcs.data;
    uint32_t *const path = network->list.data;
    for (size_t length = 0;;) {
        const uint32_t node = length > 0 ? arcs[path[length - 1]].to : SOURCE_NODE;
        if (node == SINK_NODE) {
            length = fill_path(network, path, length);
            continue;
        }
        uint32_t arc = nodes[node].untried;
        while (arc != NO_ARC &&
               (arcs[arc].room == 0 ||
                (arcs[arc].to != SINK_NODE && nodes[arcs[arc].to].level != nodes[node].level + 1)))
            arc = arcs[arc].next;
        nodes[node].untried = arc;
        if (arc != NO_ARC) {
            path[length++] = arc;
        } else if (length > 0) {
            nodes[node].level = 0; /* The node is a dead end. */
            length--;
        } else {
            return;
        }
    }
}

bool knight__cut_network(struct network *network, uint64_t most_work) {
    for (uint64_t work = 0; !network->failed && find_levels(network); fill_phase(network))
        if ((work += network->arcs.size / sizeof(struct arc)) > most_work) return false;
    return true;
}

bool knight__is_with_source(const struct network *network, uint32_t node) {
    return !network->failed && ((const struct network_node *)network->nodes.data)[node].level > 0;
}

void knight__free_network(struct network *network) {
    buffer_free(&network->nodes);
    buffer_free(&network->arcs);
    buffer_free(&network->list);
}
