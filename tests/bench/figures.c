#include "figures.h"

#include <stdio.h>

void heading(const char *title) { printf("| **%s** | | |\n", title); }

void row(const char *what, struct phrase figure, struct phrase remark) {
    printf("| %s | %s | %s |\n", what, figure.text, remark.text);
    fflush(stdout);
}

struct phrase duration(double seconds) {
    if (seconds >= 2) return phrase("%.1f s", seconds);
    if (seconds >= 0.01) return phrase("%.0f ms", seconds * 1e3);
    return phrase("%.2f ms", seconds * 1e3);
}

struct phrase took(const struct runner *runner) {
    return duration(median_seconds(runner));
}
struct phrase rounded(double number) {
    return grouped((uint64_t)(number + 0.5));
}

struct long_phrase bench_report(const char *options) {
    struct long_phrase report = {{0}};
    run_once(
        &(struct runner){.command = phrase("knight-lookup bench --json %s >report", options).text});
    FILE *file = fopen("report", "r");
    if (!file || fread(report.text, 1, sizeof report.text - 1, file) == 0 || fclose(file) != 0)
        fail("no report");
    return report;
}

double reported(const struct long_phrase *report, const char *key, bool last) {
    const struct phrase start = phrase("\"%s\": ", key);
    const char *found = strstr(report->text, start.text);
    if (!found) fail("knight-lookup bench has no figure for %s", key);
    while (last && strstr(found + 1, start.text))
        found = strstr(found + 1, start.text);
    return strtod(found + strlen(start.text), NULL);
}
