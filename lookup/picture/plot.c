#include "plot.h"
#include "cli/board/notation.h"
#include "cli/os/writer.h"

/* Lengths in pixels. Each line has its label at its right end. */
static const double WIDTH = 960, HEIGHT = 540, LEFT = 100, RIGHT = 700, TOP = 70, BOTTOM = 465,
                    LABEL_HEIGHT = 22, TICK_WIDTH = 56;

enum { MOST_MARKED_BOARDS = 32 };

/* The programs do not load the maths library, which would slow the start of every run. Each
 * squaring of a number from 1 to 2 gives one more bit of its logarithm. */
static double logarithm(double number) {
    double result = 0;
    while (number >= 2) {
        number /= 2;
        result++;
    }
    while (number < 1) {
        number *= 2;
        result--;
    }
    for (int32_t bit = 1; bit <= 20; bit++) {
        number *= number;
        if (number < 2) continue;
        number /= 2;
        result += 1.0 / (1 << bit);
    }
    return result;
}

struct range {
    double least, most;
};

struct axes {
    struct writer *out;
    struct range areas, seconds;
};

/* Gives from 0 to 1 how far the value is along a logarithmic range. */
static double share_of(struct range range, double value) {
    return range.least < range.most
               ? logarithm(value / range.least) / logarithm(range.most / range.least)
               : 0.5;
}

/* A logarithmic axis of the area is also one of the side. */
static double x_of(const struct axes *axes, knight_board board) {
    return LEFT + (RIGHT - LEFT) * share_of(axes->areas, (double)board_area(board));
}

static double y_of(const struct axes *axes, double seconds) {
    return BOTTOM - (BOTTOM - TOP) * share_of(axes->seconds, seconds);
}

/* The powers of ten that enclose all the times. */
static struct range range_of_times(const struct plot *plot) {
    struct range range = {1e3, 1e-12};
    for (const struct plot_line *line = plot->lines; line < plot->lines + plot->line_count;
         line++) {
        for (size_t i = 0; i < plot->board_count; i++) {
            while (line->seconds[i] > 0 && range.least > line->seconds[i])
                range.least /= 10;
            while (range.most <= line->seconds[i])
                range.most *= 10;
        }
    }
    return range;
}

static struct phrase time_label(double seconds) {
    static const char *const units[] = {"s", "ms", "&#181;s", "ns"};
    size_t unit = 0;
    for (; seconds < 0.5 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    return phrase("%g %s", seconds, units[unit]);
}

static void draw_time_axis(const struct axes *axes) {
    double seconds = axes->seconds.least;
    while (seconds < 2 * axes->seconds.most) {
        const double y = y_of(axes, seconds);
        write_format(axes->out,
                     "<path d=\"M%.0f %.1fH%.0f\" stroke=\"#ddd\"/>\n"
                     "<text x=\"%.0f\" y=\"%.1f\" text-anchor=\"end\">%s</text>\n",
                     LEFT, y, RIGHT, LEFT - 10, y + 6, time_label(seconds).text);
        seconds *= 10;
    }
}

static void draw_side_axis(const struct axes *axes, const struct plot *plot) {
    bool all_square = true;
    for (size_t i = 0; i < plot->board_count; i++)
        all_square &= plot->boards[i].width == plot->boards[i].height;
    double free_from = 0;
    for (const knight_board *board = plot->boards; board < plot->boards + plot->board_count;
         board++) {
        const double x = x_of(axes, *board);
        if (x < free_from) continue;
        free_from = x + (all_square ? 1 : 1.75) * TICK_WIDTH;
        write_format(axes->out,
                     "<path d=\"M%.1f %.0fv6\" stroke=\"#1a1a1a\"/>\n"
                     "<text x=\"%.1f\" y=\"%.0f\" text-anchor=\"middle\">%s</text>\n",
                     x, BOTTOM, x, BOTTOM + 26,
                     all_square ? phrase("%d", board->width).text : board_name(*board).text);
    }
    write_format(
        axes->out,
        "<path d=\"M%.0f %.0fH%.0f\" stroke=\"#1a1a1a\"/>\n"
        "<text x=\"%.0f\" y=\"%.0f\" text-anchor=\"middle\">%s; both axes are logarithmic</text>\n",
        LEFT, BOTTOM, RIGHT, (LEFT + RIGHT) / 2, BOTTOM + 56,
        all_square ? "side of the board" : "board, placed by its area");
}

static void draw_line(const struct axes *axes, const struct plot *plot,
                      const struct plot_line *line) {
    write_format(axes->out,
                 "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"3\" "
                 "stroke-linejoin=\"round\" points=\"",
                 line->colour);
    for (size_t i = 0; i < plot->board_count; i++)
        if (line->seconds[i] > 0)
            write_format(axes->out, "%.1f,%.1f ", x_of(axes, plot->boards[i]),
                         y_of(axes, line->seconds[i]));
    write_format(axes->out, "\"/>\n");
    for (size_t i = 0; plot->board_count <= MOST_MARKED_BOARDS && i < plot->board_count; i++)
        if (line->seconds[i] > 0)
            write_format(axes->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4.5\" fill=\"%s\"/>\n",
                         x_of(axes, plot->boards[i]), y_of(axes, line->seconds[i]), line->colour);
}

/* Gives 0 if the line has no time. */
static double last_time(const struct plot *plot, const struct plot_line *line) {
    size_t count = plot->board_count;
    while (count > 1 && line->seconds[count - 1] == 0)
        count--;
    return line->seconds[count - 1];
}

struct label {
    const struct plot_line *line;
    double seconds;
};

static int by_time(const void *first, const void *second) {
    const struct label *a = first, *b = second;
    return (a->seconds > b->seconds) - (a->seconds < b->seconds);
}

/* Labels are placed from the bottom up, and each is raised if it would cover the one below. */
static void draw_labelled_lines(const struct axes *axes, const struct plot *plot) {
    struct label *labels = allocate(plot->line_count, sizeof *labels);
    for (size_t i = 0; i < plot->line_count; i++)
        labels[i] = (struct label){&plot->lines[i], last_time(plot, &plot->lines[i])};
    qsort(labels, plot->line_count, sizeof *labels, by_time);
    double lowest = HEIGHT;
    for (const struct label *label = labels; label < labels + plot->line_count; label++) {
        if (label->seconds == 0) continue;
        draw_line(axes, plot, label->line);
        const double wanted = y_of(axes, label->seconds), y = wanted < lowest ? wanted : lowest;
        lowest = y - LABEL_HEIGHT;
        write_format(axes->out,
                     "<text x=\"%.0f\" y=\"%.1f\" font-weight=\"bold\" fill=\"%s\">%s</text>\n",
                     RIGHT + 14, y + 6, label->line->colour, label->line->label);
    }
    free(labels);
}

void write_plot(const struct plot *plot, const char *path) {
    const struct axes axes = {writer_open(path),
                              {(double)board_area(plot->boards[0]),
                               (double)board_area(plot->boards[plot->board_count - 1])},
                              range_of_times(plot)};
    write_format(
        axes.out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
        "viewBox=\"0 0 %.0f %.0f\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"17\" "
        "fill=\"#1a1a1a\">\n"
        "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
        "<text x=\"%.0f\" y=\"40\" font-size=\"22\" font-weight=\"bold\">%s</text>\n",
        WIDTH, HEIGHT, WIDTH, HEIGHT, LEFT, plot->title);
    draw_time_axis(&axes);
    draw_side_axis(&axes, plot);
    draw_labelled_lines(&axes, plot);
    write_format(axes.out, "</svg>\n");
    writer_close(axes.out);
}
