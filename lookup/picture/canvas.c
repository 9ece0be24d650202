#include "canvas.h"

void draw_text(const struct canvas *canvas, struct point baseline, const char *attributes,
               const char *text) {
    write_format(canvas->out, "<text x=\"%.1f\" y=\"%.1f\"%s%s>%s</text>\n", baseline.x, baseline.y,
                 *attributes ? " " : "", attributes, text);
}

static void draw_square(const struct canvas *canvas, struct point centre, double side,
                        const char *attributes) {
    write_format(canvas->out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n",
                 centre.x - side / 2, centre.y - side / 2, side, side, attributes);
}

struct phrase marking_pen(enum layer layer, double size) {
    const bool edge = layer == EDGE_LAYER;
    return phrase("fill=\"none\" stroke=\"%s\" stroke-width=\"%.2f\"", edge ? "#fff" : MARK_COLOUR,
                  1.5 + size * 0.04 + (edge ? 2.5 : 0));
}

/* Each has a shape of its own, and a white edge, so that none relies on its colour. */
void draw_mark(const struct canvas *canvas, enum mark mark, struct point centre, double size) {
    if (mark == UNREACHABLE_MARK) {
        draw_square(canvas, centre, size, "fill=\"" UNREACHABLE_COLOUR "\"");
    } else if (mark == HOLE_MARK) {
        const double arm = size * 0.18;
        draw_square(canvas, centre, size, "fill=\"" INK "\"");
        write_format(canvas->out,
                     "<path d=\"M%.2f %.2fl%.2f %.2fm0 %.2fl%.2f %.2f\" stroke=\"#fff\" "
                     "stroke-width=\"%.2f\"/>\n",
                     centre.x - arm, centre.y - arm, 2 * arm, 2 * arm, -2 * arm, -2 * arm, 2 * arm,
                     size * 0.06);
    } else {
        for (enum layer layer = EDGE_LAYER; layer < LAYER_COUNT; layer++) {
            const struct phrase pen = marking_pen(layer, size);
            if (mark == GOAL_MARK)
                draw_square(canvas, centre, size * 0.76, pen.text);
            else
                write_format(canvas->out, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" %s/>\n",
                             centre.x, centre.y, size * 0.39, pen.text);
        }
    }
}
