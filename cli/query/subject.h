/* What the name of a column suggests that the column gives. */
#ifndef QUERY_SUBJECT_H
#define QUERY_SUBJECT_H

#include "cli/os/text.h"

enum subject {
    NO_SUBJECT,
    THE_BOARD,     /* Grid size */
    ONE_DIMENSION, /* m, or rows */
    THE_PIECE,
    THE_HOLES
};

/* Only whole words count: `num_files` and `NumFiles` suggest a dimension, but `Profiles` does not.
 */
enum subject subject_of(struct text name);

#endif
