/* Splitting a command line into options and operands, which may come in any order. */
#ifndef OS_OPTIONS_H
#define OS_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct option {
    const char *name; /* without the dashes */
    char letter;      /* or 0 */
    bool has_value;
};

struct option_parser {
    char **rest; /* ends with NULL, as argv does */
    const struct option *options;
    size_t option_count;
    bool operands_only; /* after -- */
};

enum { OPERAND = -1 };

struct argument {
    int32_t option; /* an index into the options, or OPERAND */
    const char *value;
};

/* False at the end. An unknown option or a missing value ends the run. */
bool next_argument(struct option_parser *parser, struct argument *argument);

/* For a second use of an option that a user may expect to add to the first. */
void warn_of_repeat(const struct option *option, const char *value);

/* The value of --threads. */
size_t parse_threads(const char *text);

#endif
