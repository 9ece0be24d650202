/* Checking a table once, when it is opened, so that no lookup has to. The sections lie end to end
 * and none is checked twice, so the time is in proportion to the size, whatever the bytes say. */
#ifndef TABLE_PARSE_H
#define TABLE_PARSE_H

#include "table.h"

/* The bytes of a table that the parser has not yet accounted for. */
struct unparsed {
    const uint8_t *at;
    size_t size;
};

/* Gives the next `size` bytes, or NULL if there are fewer. */
static inline const uint8_t *take_section(struct unparsed *rest, uint64_t size) {
    if (size > rest->size) return NULL;
    const uint8_t *taken = rest->at;
    rest->at += size;
    rest->size -= (size_t)size;
    return taken;
}

/* `rest` is what follows the table's header and its leaps. table->piece has been set. */
knight_status knight__parse_plain(knight_table *table, struct unparsed rest);
knight_status knight__parse_maze(knight_table *table, struct unparsed rest);

#endif
