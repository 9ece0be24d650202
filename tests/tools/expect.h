/* What knight-lookup must print for any list of leaps, by the tests' own search. */
#ifndef TOOLS_EXPECT_H
#define TOOLS_EXPECT_H

#include "../support/reference.h"

/* Reads rows of . and #, all of one length. The caller frees ground.holes. */
struct ground ground_of_drawing(knight_leaps leaps, const char *cells, size_t size);

/* Reads moves dx,dy with blanks between them. */
knight_leaps leaps_of_list(const char *list);

/* Prints the answer to a question, and returns the exit status that knight-lookup must have.
 * `words` ends with NULL, and is one of these, with squares as x,y:
 *
 *     dist [--closest] FROM TO...
 *     path [--closest] [--count] FROM TO...
 *     map FROM...
 *     reach --moves K FROM
 *     stats
 *     batch [--output route]     with rows of x1 y1 x2 y2 on standard input */
int print_expected(const struct ground *ground, char **words);

/* Prints the distance for each row of w h x1 y1 x2 y2 on standard input. */
void print_plain_distances(knight_leaps leaps);

#endif
