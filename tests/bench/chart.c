#include "chart.h"
#include "cli/os/message.h"

#include <stdio.h>

#define WIDTH 760
#define LABELS 260
#define LONGEST 410
#define TOP 56
#define STEP 34
#define THICKNESS 22

void write_chart(const char *path, const char *title, const struct bar *bars, size_t count) {
    FILE *file = fopen(path, "w");
    if (!file) fail("cannot write %s", path);
    double slowest = 0;
    for (size_t i = 0; i < count; i++)
        if (bars[i].seconds > slowest) slowest = bars[i].seconds;

    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%zu\" "
            "font-family=\"Helvetica, Arial, sans-serif\" font-size=\"15\" fill=\"#1a1a1a\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"16\" y=\"32\" font-size=\"18\" font-weight=\"bold\">%s</text>\n",
            WIDTH, TOP + count * STEP + 8, title);
    for (size_t i = 0; i < count; i++) {
        const size_t y = TOP + i * STEP;
        const double length = LONGEST * bars[i].seconds / slowest;
        fprintf(file,
                "<text x=\"%d\" y=\"%zu\" text-anchor=\"end\">%s</text>\n"
                "<rect x=\"%d\" y=\"%zu\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/>\n"
                "<text x=\"%.1f\" y=\"%zu\">%.0f ms</text>\n",
                LABELS - 10, y + 16, bars[i].label, LABELS, y, length, THICKNESS,
                bars[i].ours ? "#21918c" : "#b0b0b0", LABELS + length + 8, y + 16,
                bars[i].seconds * 1e3);
    }
    fputs("</svg>\n", file);
    if (fclose(file) != 0) fail("cannot write %s", path);
}
