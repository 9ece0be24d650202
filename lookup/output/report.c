#include "report.h"
#include "cli/os/writer.h"

struct report report_begin(bool json) {
    if (json) print("{");
    return (struct report){json, false};
}

void report_end(struct report *report) {
    if (report->json) print("}\n");
}

static void print_name(struct report *report, const char *name) {
    if (report->json)
        print("%s\"%s\": ", report->needs_comma ? ", " : "", name);
    else
        print("%s: ", name);
    report->needs_comma = true;
}

void report_text(struct report *report, const char *name, const char *text) {
    print_name(report, name);
    if (report->json) print("\"");
    for (; *text; text++)
        print("%s%c", report->json && (*text == '"' || *text == '\\') ? "\\" : "", *text);
    print("%c", report->json ? '"' : '\n');
}

void report_count(struct report *report, const char *name, uint64_t count) {
    print_name(report, name);
    print("%" PRIu64 "%s", count, report->json ? "" : "\n");
}

void report_real(struct report *report, const char *name, double value, int decimals) {
    print_name(report, name);
    print("%.*f%s", decimals, value, report->json ? "" : "\n");
}

void report_null(struct report *report, const char *name) {
    if (!report->json) return;
    print_name(report, name);
    print("null");
}

void report_enter(struct report *report, const char *name) {
    if (!report->json) return;
    print_name(report, name);
    *report = report_begin(true);
}

void report_leave(struct report *report) {
    if (report->json) print("}");
    report->needs_comma = true;
}
