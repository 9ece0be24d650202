/* Splitting a command line into options and operands, which may come in any order. */
#ifndef OS_OPTIONS_H
#define OS_OPTIONS_H

#include "util/buffer.h"

#include <stdint.h>

enum option_value {
    NO_VALUE,
    ONE_VALUE,  /* The option may be repeated only with the same value. */
    MANY_VALUES /* The option's values add up. */
};

struct option {
    const char *name; /* the long name, without the dashes */
    char letter;      /* the short name, or 0 */
    enum option_value value;
};

enum { MOST_OPTIONS = 64 };

struct option_parser {
    char **rest; /* the unread arguments, which end with NULL as argv does */
    const struct option *options;
    size_t option_count;
    /* Tells whether two different texts are one value of an option, as the boards 8 and 8x8 are. */
    bool (*same_value)(int32_t option, const char *first, const char *second);
    bool operands_only;               /* The argument -- has been read. */
    const char *values[MOST_OPTIONS]; /* each option's latest value, or NULL */
};

enum { OPERAND = -1 };

struct argument {
    int32_t option; /* an index into the options, or OPERAND */
    const char *value;
};

/* Returns false after the last argument. An unknown option ends the run, as does a missing value
 * or a second one. */
bool next_argument(struct option_parser *parser, struct argument *argument);

/* Adds a value to those of the same option, with a comma between, and returns the whole text. */
const char *add_to_comma_list(struct buffer *list, const char *value);

/* Tells whether both texts are digits, and spell the same number. */
bool same_number(const char *first, const char *second);

#define CHOICE(index) (UINT64_C(1) << (index))

/* Returns the index of the option's value among `names`. Only the names that have their CHOICE in
 * `allowed` count, and any other value ends the run. */
int32_t parse_choice(const char *option, const char *value, const char *const *names,
                     uint64_t allowed);

/* These read the values of --base and of --threads. A wrong value ends the run. */
int32_t parse_base(const char *text);
size_t parse_threads(const char *text);

#endif
