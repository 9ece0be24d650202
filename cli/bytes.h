/* The bytes of an input file or pipe, inflated if they are gzip. */
#ifndef CLI_BYTES_H
#define CLI_BYTES_H

#include "message.h"
#include "text.h"
#include "util/geometry.h"

#include <sys/types.h>

enum input_state { READABLE, WOULD_WAIT, ENDED, BROKEN };
enum wait_mode { NO_WAIT, WAIT };

/* Some bytes while READABLE, and otherwise none. */
struct read_result {
    enum input_state state;
    size_t size;
};

enum { MAX_PEEK = 4 };

struct bytes {
    int file;
    bool regular;
    off_t size;            /* of a regular file when it was opened; otherwise 0 */
    off_t offset;          /* how much of the file has been read */
    struct gunzip *gunzip; /* NULL for a plain file */
    char peeked[MAX_PEEK];
    size_t peeked_size;
    enum input_state state; /* an end or a break is for good */
    struct phrase problem;  /* once BROKEN */
};

/* Takes over `file`, and waits for enough of it to tell gzip. */
void bytes_open(struct bytes *bytes, int file);
void bytes_close(struct bytes *bytes);

/* Whether the bytes begin with `mark`. It waits for no byte that could not be part of the mark. */
bool bytes_begin_with(struct bytes *bytes, struct text mark);

/* The same, but if so the mark is dropped. */
bool bytes_take(struct bytes *bytes, struct text mark);

/* `room` is at least MAX_PEEK. */
struct read_result bytes_read(struct bytes *bytes, char *out, size_t room, enum wait_mode wait);

/* What looks like a bad query may be damage that only the end of a gzip file shows. This reads on
 * to there, in a regular file. */
bool bytes_end_broken(struct bytes *bytes);

struct read_result bytes_break(struct bytes *bytes, const char *problem);

#define MARK(literal) ((struct text){literal, sizeof(literal) - 1})

#endif
