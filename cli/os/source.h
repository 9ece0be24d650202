/* The text of an input file or pipe. The lower layer, struct bytes, reads the file and inflates
 * gzip. The upper layer, struct source, drops a byte-order mark and turns UTF-16 into UTF-8. */
#ifndef OS_SOURCE_H
#define OS_SOURCE_H

#include "files.h"
#include "util/geometry.h"

#include <iconv.h>

enum input_state { READABLE, WOULD_WAIT, ENDED, BROKEN };
enum wait_mode { NO_WAIT, WAIT };

/* The size is above 0 if the state is READABLE, and is otherwise 0. */
struct read_result {
    enum input_state state;
    size_t size;
};

enum { MAX_PEEK = 7 }; /* the size of the longest signature of a kind of file */

struct bytes {
    int file;
    bool regular;
    off_t size;            /* a regular file's size when it was opened, or 0 */
    off_t offset;          /* how much of the file has been read */
    struct gunzip *gunzip; /* the state of inflation, or NULL if the file is not gzip */
    char peeked[MAX_PEEK];
    size_t peeked_size;
    enum input_state state; /* ENDED and BROKEN are permanent. */
    struct phrase problem;  /* the message for the state BROKEN */
};

/* Reads a regular gzip file to its end, and tells whether the file is damaged. A bad query may come
 * from damage that only the checksum at the end reveals. Other inputs give false at once. */
bool gzip_proves_damaged(struct bytes *bytes);

#define UTF8_MARK "\xef\xbb\xbf"

enum encoding { EIGHT_BIT, MARKED_UTF8, UTF16_LITTLE, UTF16_BIG };

struct source {
    struct long_phrase name; /* the file's name in messages */
    struct bytes bytes;
    enum encoding encoding;
    iconv_t decoder;    /* only for UTF-16 */
    char unfinished[3]; /* the bytes of a UTF-16 character whose last byte has not yet come */
    size_t unfinished_size;
};

/* The path `-` is standard input. Prints why and returns false if the file cannot be opened. */
bool source_open(struct source *source, const char *path, enum content content);
void source_close(struct source *source);

/* Reads at most `room` bytes of UTF-8 or 8-bit text. `room` must be at least 32. */
struct read_result source_read(struct source *source, char *out, size_t room, enum wait_mode wait);

/* Returns the size of a final Ctrl-Z with the line ends after it, looking back `longest` bytes. */
size_t control_z_tail(struct text text, size_t longest);

/* Returns a file's text, less any final Ctrl-Z, for the caller to free. A failure ends the run. */
struct buffer read_whole_text(const char *path, enum content content);

/* An extent is a part of a regular file that needs no decoding, so any thread can fetch it. */
struct extent {
    off_t begin, end;
};

/* Returns the unread part of the file, or an empty extent if the text cannot be fetched. */
struct extent source_extent(const struct source *source);

/* Returns the number of bytes read, which is short only if the file has changed or failed. */
size_t source_fetch(const struct source *source, char *out, struct extent part);

/* Makes source_read go on from `offset`. */
void source_resume(struct source *source, off_t offset);

#endif
