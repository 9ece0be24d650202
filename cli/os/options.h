/* Splitting a command line into options and operands, which may come in any order. */
#ifndef OS_OPTIONS_H
#define OS_OPTIONS_H

#include "util/buffer.h"

#include <stdint.h>

struct option {
    const char *name; /* the long name, without the dashes */
    char letter;      /* the short name, or 0 */
    bool has_value;
};

struct option_parser {
    char **rest; /* the unread arguments, which end with NULL as argv does */
    const struct option *options;
    size_t option_count;
    bool operands_only; /* The argument -- has been read. */
};

enum { OPERAND = -1 };

struct argument {
    int32_t option; /* an index into the options, or OPERAND */
    const char *value;
};

/* Returns false after the last argument. An unknown option or a missing value ends the run. */
bool next_argument(struct option_parser *parser, struct argument *argument);

/* Warns that an option replaces its earlier value, where a user may expect both to count. */
void warn_of_repeat(const struct option *option, const char *value);

/* Adds a value to those of the same option, with a comma between, and returns the whole text. */
const char *add_to_comma_list(struct buffer *list, const char *value);

#define CHOICE(index) (UINT64_C(1) << (index))

/* Returns the index of the option's value among `names`. Only the names that have their CHOICE in
 * `allowed` count, and any other value ends the run. */
int32_t parse_choice(const char *option, const char *value, const char *const *names,
                     uint64_t allowed);

/* Reads the value of --threads. A wrong value ends the run. */
size_t parse_threads(const char *text);

#endif
