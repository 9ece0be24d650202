/* Reading the largest drawing, in several forms. */
#include "cli/board/random.h"
#include "figures.h"
#include "util/geometry.h"

#include <stdio.h>

struct drawn_form {
    const char *label, *file, *options;
    char floor, hole, separator; /* The separator is 0 for packed rows. */
};

/* A quarter of the squares are holes, but not the two of the query in the first row. */
static void write_drawing(const struct drawn_form *form) {
    struct random random = {1};
    FILE *file = fopen(form->file, "w");
    if (!file) fail("cannot write %s", form->file);
    for (int32_t y = 0; y < KNIGHT_MAX_SIDE; y++) {
        for (int32_t x = 0; x < KNIGHT_MAX_SIDE; x++) {
            if (x > 0 && form->separator) putc(form->separator, file);
            putc(random_below(&random, 4) == 0 && x + y > 1 ? form->hole : form->floor, file);
        }
        putc('\n', file);
    }
    if (fclose(file) != 0) fail("cannot write %s", form->file);
}

void bench_drawings(void) {
    static const struct drawn_form forms[] = {
        {"packed", "packed.txt", "", '.', '#', '\0'},
        {"numbers between commas", "commas.txt", " --blocked 1", '0', '1', ','}};
    static struct runner runners[COUNT_OF(forms)];
    static struct phrase commands[COUNT_OF(forms)];
    run_once(&(struct runner){.command = "echo 1 >one-move.out"});
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        write_drawing(&forms[i]);
        commands[i] = phrase("knight-lookup dist --piece grid4 --maze %s%s 0,0 1,0", forms[i].file,
                             forms[i].options);
        runners[i] = (struct runner){commands[i].text, .answers = "one-move.out"};
    }
    race(runners, COUNT_OF(runners), FEW_ROUNDS);
    heading("Reading a 4,096 x 4,096 drawing, for a `dist` of one move");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        row(forms[i].label, took(&runners[i]),
            phrase("%.0f MB; peak %.0f MB", file_bytes(forms[i].file) / 1e6,
                   runners[i].peak_megabytes));
}
