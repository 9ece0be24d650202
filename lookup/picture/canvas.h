/* An SVG picture being drawn: the board, and around it the frame of title, axes and legend. */
#ifndef PICTURE_CANVAS_H
#define PICTURE_CANVAS_H

#include "cli/os/writer.h"
#include "scene.h"

#define INK "#1a1a1a"
#define MARK_COLOUR "#e8402a"
#define UNREACHABLE_COLOUR "#e2e2e2"

#define BOARD_LEFT 64
#define BOARD_TOP 68
enum { MAX_SHADES = 256 };

struct point {
    double x, y;
};

struct canvas {
    struct writer *out;
    const struct scene *scene;
    double cell;       /* the side of a square, in pixels */
    struct point size; /* of the board */
};

static inline struct point centre_of(const struct canvas *canvas, knight_square square) {
    return (struct point){BOARD_LEFT + (square.x + 0.5) * canvas->cell,
                          BOARD_TOP + (scene_row(canvas->scene, square.y) + 0.5) * canvas->cell};
}

static inline struct phrase hex_colour(struct colour colour) {
    return phrase("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

/* Marks and routes are drawn in two layers, a white edge and then the line. */
enum layer { EDGE_LAYER, LINE_LAYER, LAYER_COUNT };

/* The attributes of one layer, for a square of this size. */
struct phrase marking_pen(enum layer layer, double size);

enum mark { START_MARK, GOAL_MARK, HOLE_MARK, UNREACHABLE_MARK };

/* `size` is the side of the square that it fills. */
void draw_mark(const struct canvas *canvas, enum mark mark, struct point centre, double size);

/* `baseline` is the middle of the text's foot, unless `attributes` anchor it otherwise. */
void draw_text(const struct canvas *canvas, struct point baseline, const char *attributes,
               const char *text);

/* Opens the document and draws all but the board; the caller closes it. */
void draw_frame(const struct canvas *canvas);

#endif
