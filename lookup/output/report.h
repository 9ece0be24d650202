/* Prints named values on standard output: as lines of `name: value`, or as one JSON object. */
#ifndef OUTPUT_REPORT_H
#define OUTPUT_REPORT_H

#include "cli/os/message.h"

struct report {
    bool json;
    bool needs_comma; /* The innermost JSON object already has a member. */
};

struct report report_begin(bool json);
void report_end(struct report *report);

/* The text must hold no control characters. */
void report_text(struct report *report, const char *name, const char *text);
void report_count(struct report *report, const char *name, uint64_t count);
void report_real(struct report *report, const char *name, double value, int decimals);
/* Only JSON can say that a member has no value. */
void report_null(struct report *report, const char *name);

/* In JSON, the values between these two calls form an inner object. Plain text is not nested. */
void report_enter(struct report *report, const char *name);
void report_leave(struct report *report);

#endif
