/* The board of the picture: its squares, route, marks and numbers. */
#include "canvas.h"
#include "scene.h"

#include <stdlib.h>

#define BOARD_PIXELS 720
#define LARGEST_CELL 64
#define LEAST_RULED_CELL 10
#define LEAST_MARK 16
#define LEAST_HOLE 5
#define LEAST_FONT 8
enum { MOST_MARKED_HOLES = 64 };

/* The distance itself, unless there are too many to tell apart. Holes and the like keep theirs. */
static int32_t shade_of(const struct scene *scene, int32_t moves) {
    if (moves < 0 || scene->farthest < MAX_SHADES) return moves;
    return (int32_t)((uint32_t)moves * (MAX_SHADES - 1) / (uint32_t)scene->farthest);
}

/* One path for each shade, of runs along rows, which keeps a large board's file small. */
struct shade_path {
    struct buffer runs;
    knight_square pen;
};

enum { HOLE_SHADE = MAX_SHADES };

static void add_run(struct shade_path *path, knight_square first, int32_t length) {
    enum { LONGEST_RUN = sizeof "\nm-4096 4096h4096" };
    if (!buffer_reserve(&path->runs, path->runs.size + LONGEST_RUN)) fail("out of memory");
    char *const begin = (char *)path->runs.data + path->runs.size, *out = begin;
    if (first.y != path->pen.y) *out++ = '\n';
    *out++ = 'm';
    out = put_number(out, first.x - path->pen.x);
    *out++ = ' ';
    out = put_number(out, first.y - path->pen.y);
    *out++ = 'h';
    path->runs.size += (size_t)(put_number(out, length) - begin);
    path->pen = (knight_square){first.x + length, first.y};
}

static void find_runs(const struct scene *scene, struct shade_path *paths) {
    const knight_board board = scene->board;
    for (int32_t row = 0; row < board.height; row++) {
        const int32_t *line =
            scene->map + square_index(board, (knight_square){0, scene_row(scene, row)});
        for (int32_t x = 0, end; x < board.width; x = end) {
            const int32_t shade = shade_of(scene, line[x]);
            for (end = x + 1; end < board.width && shade_of(scene, line[end]) == shade;)
                end++;
            if (shade != KNIGHT_UNREACHABLE)
                add_run(&paths[shade == KNIGHT_HOLE ? HOLE_SHADE : shade], (knight_square){x, row},
                        end - x);
        }
    }
}

static void draw_runs(const struct canvas *canvas, const struct shade_path *path,
                      const char *colour) {
    write_format(canvas->out, "<path stroke=\"%s\" d=\"M0 .5", colour);
    write_text(canvas->out, (struct text){path->runs.data, path->runs.size});
    write_format(canvas->out, "\"/>\n");
}

/* A few holes get a mark each. More are drawn as walls. */
static bool marks_holes(const struct scene *scene) { return scene->holes <= MOST_MARKED_HOLES; }

static void draw_shades(const struct canvas *canvas) {
    struct shade_path paths[HOLE_SHADE + 1] = {0};
    const int32_t last = shade_of(canvas->scene, canvas->scene->farthest);
    find_runs(canvas->scene, paths);
    for (int32_t shade = 0; shade <= last; shade++)
        draw_runs(canvas, &paths[shade], hex_colour(scale_colour(shade, last)).text);
    if (!marks_holes(canvas->scene)) draw_runs(canvas, &paths[HOLE_SHADE], INK);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        buffer_free(&paths[i].runs);
}

static void draw_squares(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    const knight_board board = scene->board;
    write_format(canvas->out,
                 "<g transform=\"translate(%d %d) scale(%g)\" fill=\"none\" "
                 "shape-rendering=\"crispEdges\">\n"
                 "<rect width=\"%d\" height=\"%d\" fill=\"" UNREACHABLE_COLOUR "\"/>\n",
                 BOARD_LEFT, BOARD_TOP, canvas->cell, board.width, board.height);
    draw_shades(canvas);
    if (canvas->cell >= LEAST_RULED_CELL) {
        write_format(canvas->out,
                     "<path stroke=\"#fff\" stroke-opacity=\".6\" stroke-width=\"%g\" d=\"",
                     1 / canvas->cell);
        for (int32_t x = 0; x <= board.width; x++)
            write_format(canvas->out, "M%d 0v%d", x, board.height);
        for (int32_t y = 0; y <= board.height; y++)
            write_format(canvas->out, "M0 %dh%d", y, board.width);
        write_format(canvas->out, "\"/>\n");
    }
    write_format(canvas->out, "</g>\n");
}

static double at_least(double value, double least) { return value < least ? least : value; }

static int32_t moves_at(const struct scene *scene, knight_square square) {
    return scene->map[square_index(scene->board, square)];
}

/* The size of the numbers, or 0 where they do not fit. */
static double font_size(const struct canvas *canvas) {
    const double digits = (double)strlen(phrase("%d", canvas->scene->farthest).text);
    const double size = canvas->cell * (digits <= 2 ? 0.44 : 1.2 / digits);
    return size >= LEAST_FONT ? size : 0;
}

static void draw_route(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    for (enum layer layer = EDGE_LAYER; layer < LAYER_COUNT; layer++) {
        write_format(canvas->out, "<polyline %s stroke-linejoin=\"round\" points=\"",
                     marking_pen(layer, canvas->cell).text);
        for (size_t i = 0; i < scene->route_length; i++) {
            const struct point at = centre_of(canvas, scene->route[i]);
            write_format(canvas->out, "%s%.2f,%.2f", i > 0 ? " " : "", at.x, at.y);
        }
        write_format(canvas->out, "\"/>\n");
    }
    /* A disc on each stop keeps the line from under its number. */
    for (size_t i = 0; i < scene->route_length && canvas->cell >= LEAST_RULED_CELL; i++) {
        const struct point at = centre_of(canvas, scene->route[i]);
        const bool end = i == 0 || i + 1 == scene->route_length;
        write_format(canvas->out,
                     "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fill=\"%s\" stroke=\"%s\" "
                     "stroke-width=\"2\"/>\n",
                     at.x, at.y, canvas->cell * (end ? 0.39 : 0.34),
                     hex_colour(distance_colour(scene, (int32_t)i)).text, end ? "none" : "#fff");
    }
}

static void draw_holes(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    for (knight_square at = {0, 0}; at.y < scene->board.height; at.y++)
        for (at.x = 0; at.x < scene->board.width; at.x++)
            if (moves_at(scene, at) == KNIGHT_HOLE)
                draw_mark(canvas, HOLE_MARK, centre_of(canvas, at),
                          at_least(canvas->cell, LEAST_HOLE));
}

static void draw_numbers(const struct canvas *canvas, double size) {
    const struct scene *scene = canvas->scene;
    write_format(canvas->out, "<g font-size=\"%.1f\">\n", size);
    for (knight_square at = {0, 0}; at.y < scene->board.height; at.y++) {
        for (at.x = 0; at.x < scene->board.width; at.x++) {
            const int32_t moves = moves_at(scene, at);
            if (moves < 0) continue;
            const struct point centre = centre_of(canvas, at);
            draw_text(canvas, (struct point){centre.x, centre.y + size * 0.36},
                      is_dark(distance_colour(scene, moves)) ? "fill=\"#fff\"" : "",
                      phrase("%d", moves).text);
        }
    }
    write_format(canvas->out, "</g>\n");
}

void write_svg(const struct scene *scene, const char *path) {
    const int32_t side = max32(scene->board.width, scene->board.height);
    /* Whole pixels, where there are enough, so that no square is wider than its neighbour. */
    const double cell = side > BOARD_PIXELS ? (double)BOARD_PIXELS / side
                                            : min32(BOARD_PIXELS / side, LARGEST_CELL);
    const struct canvas canvas = {
        writer_open(path), scene, cell, {cell * scene->board.width, cell * scene->board.height}};
    const double mark = at_least(cell, LEAST_MARK);

    draw_frame(&canvas);
    draw_squares(&canvas);
    if (scene->holes > 0 && marks_holes(scene)) draw_holes(&canvas);
    if (scene->route) draw_route(&canvas);
    for (size_t i = 0; i < scene->goals.count; i++)
        draw_mark(&canvas, GOAL_MARK, centre_of(&canvas, scene->goals.at[i]), mark);
    for (size_t i = 0; i < scene->starts.count; i++)
        draw_mark(&canvas, START_MARK, centre_of(&canvas, scene->starts.at[i]), mark);
    if (font_size(&canvas) > 0) draw_numbers(&canvas, font_size(&canvas));
    write_format(canvas.out, "</svg>\n");
    writer_close(canvas.out);
}
