/* The lines of routes on small boards. Such a board has few routes, so each line is kept the first
 * time that it is made, and copied from then on. Any thread may call these functions. */
#ifndef BATCH_ROUTE_LINES_H
#define BATCH_ROUTE_LINES_H

#include "cli/board/queries.h"
#include "cli/os/text.h"

enum { ROUTE_LINE_ROOM = 32 };

struct route_lines;

/* Returns NULL if memory runs out. The caller frees the result with free. */
struct route_lines *route_lines_new(void);

/* Whether the query's board is small enough for its line to be kept. */
bool is_small_query(const knight_query *query);

/* The query must be small. A line that is too long is not kept. */
void keep_route_line(struct route_lines *lines, const knight_query *query, struct text line);

/* Copies the lines of the queries before the first that has none, and returns how many. *out needs
 * ROUTE_LINE_ROOM for each query, and is moved to the end of the lines. */
size_t copy_route_lines(const struct route_lines *lines, struct queries queries, char **out);

#endif
