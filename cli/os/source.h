/* The text of an input file or pipe: inflated if it is gzip, with no byte-order mark, and with
 * UTF-16 turned into UTF-8. */
#ifndef OS_SOURCE_H
#define OS_SOURCE_H

#include "files.h"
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

/* What looks like a bad query may be damage that only the end of a gzip file shows. This reads on
 * to there, in a regular file. */
bool bytes_end_broken(struct bytes *bytes);

#define UTF8_MARK "\xef\xbb\xbf"

enum encoding { EIGHT_BIT, MARKED_UTF8, UTF16_LITTLE, UTF16_BIG };

struct source {
    struct long_phrase name; /* for messages */
    struct bytes bytes;
    enum encoding encoding;
    bool has_odd_byte; /* half of a UTF-16 unit */
    char odd_byte;
    uint32_t first_half; /* of a surrogate pair, or 0 */
};

/* `-` is standard input. If the file cannot be opened, this says why and returns false. */
bool source_open(struct source *source, const char *path, enum content content);
void source_close(struct source *source);

/* `room` is at least 16. */
struct read_result source_read(struct source *source, char *out, size_t room, enum wait_mode wait);

/* Gives the whole text, less any final Ctrl-Z, for the caller to free. A failure ends the run. */
struct buffer read_whole_text(const char *path, enum content content);

/* Where the text is just the bytes of a regular file, any thread can fetch any part of it. */
struct extent {
    off_t begin, end;
};

/* What is yet to be read, or an empty extent if the text cannot be fetched. */
struct extent source_extent(const struct source *source);

/* Returns the number of bytes read, which is short only if the file has changed or failed. */
size_t source_fetch(const struct source *source, char *out, struct extent part);

/* Makes source_read go on from `offset`. */
void source_resume(struct source *source, off_t offset);

#endif
