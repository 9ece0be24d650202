/* How a step of making a table ended. */
#ifndef GENERATE_OUTCOME_H
#define GENERATE_OUTCOME_H

enum outcome {
    DONE,
    CROWDED, /* the group needs too many lane sets: search it in halves */
    NO_MEMORY,
    TOO_FAR,  /* a distance reaches MAX_DISTANCE */
    TOO_LARGE /* the table, or what is known of one board, passes MAX_TABLE_SIZE */
};

#endif
