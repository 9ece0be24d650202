/* Named values on standard output: as lines of `name: value`, or as one JSON object. */
#ifndef OUTPUT_REPORT_H
#define OUTPUT_REPORT_H

#include "cli/os/message.h"

struct report {
    bool json;
    bool any; /* Something stands in the innermost object already. */
};

struct report report_begin(bool json);
void report_end(struct report *report);

void report_text(struct report *report, const char *name, const char *text);
void report_count(struct report *report, const char *name, uint64_t count);
void report_real(struct report *report, const char *name, double value, int decimals);

/* The values between these two are an inner object in JSON, and just more lines otherwise. */
void report_enter(struct report *report, const char *name);
void report_leave(struct report *report);

#endif
