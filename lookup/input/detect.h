/* Telling a file's layout from its first lines. */
#ifndef INPUT_DETECT_H
#define INPUT_DETECT_H

#include "value.h"

enum { MAX_LOOKAHEAD = 2 * MAX_LINE };

enum detection { FOUND, NOT_FOUND, TOO_EARLY, REFUSED };

struct detector {
    const struct dialect *dialect;
    struct cursor *cursor; /* moved past all that comes before the count or the first query */
    struct layout *layout;
    struct record *record; /* to work in */
    struct fault *fault;   /* set when REFUSED */
};

/* Whether to wait for text that a look ahead has run out of. */
static inline bool can_wait(const struct detector *detector) {
    const struct cursor *cursor = detector->cursor;
    return !cursor->final && cursor->end - cursor->at < MAX_LOOKAHEAD;
}

/* Looks for a header, under any title. It takes comments and a sep= line even if it finds none. */
enum detection find_header(const struct detector *detector);

/* Never NOT_FOUND. */
enum detection detect_layout(const struct detector *detector);

#endif
