/* Draws a scene as SVG: the board as a heat map, with a title, axis labels and a legend. */
#include "cli/os/writer.h"
#include "scene.h"

#define INK "#1a1a1a"
#define MARK_COLOUR "#e8402a"
#define UNREACHABLE_COLOUR "#e2e2e2"
#define LEFT_ALIGNED "text-anchor=\"start\""

/* Lengths in pixels. A cell is one square of the board, and a swatch one colour of the legend. */
static const int32_t BOARD_LEFT = 64, BOARD_TOP = 68, BOARD_PIXELS = 720, BOTTOM_MARGIN = 60;
static const int32_t LARGEST_CELL = 64, LEAST_RULED_CELL = 10, LEAST_MARK = 16, LEAST_HOLE = 5,
                     LEAST_FONT = 8;
static const int32_t LEGEND_GAP = 32, LEGEND_WIDTH = 150, SWATCH = 24, LEGEND_ROW = 34;

enum { MAX_SHADES = 256, HOLE_SHADE = MAX_SHADES };
enum { MOST_MARKED_HOLES = 64 }; /* More holes than this are plain dark squares, with no cross. */
enum { MOST_SWATCHES = 14 };     /* With more distances, the legend shows a gradient. */

struct point {
    double x, y;
};

struct canvas {
    struct writer *out;
    const struct scene *scene;
    double cell;       /* the side of a square, in pixels */
    struct point size; /* the board's width and height, in pixels */
};

static struct point centre_of(const struct canvas *canvas, knight_square square) {
    return (struct point){BOARD_LEFT + (square.x + 0.5) * canvas->cell,
                          BOARD_TOP + (scene_row(canvas->scene, square.y) + 0.5) * canvas->cell};
}

static struct phrase hex_colour(struct colour colour) {
    return phrase("#%02x%02x%02x", colour.red, colour.green, colour.blue);
}

/* Outlines and routes are drawn in two layers: a white edge, and then a red line on top. */
enum layer { EDGE_LAYER, LINE_LAYER, LAYER_COUNT };
enum mark { START_MARK, GOAL_MARK, HOLE_MARK, UNREACHABLE_MARK };

/* The text is centred above `baseline`, unless `attributes` give another anchor. */
static void draw_text(const struct canvas *canvas, struct point baseline, const char *attributes,
                      const char *text) {
    write_format(canvas->out, "<text x=\"%.1f\" y=\"%.1f\"%s%s>%s</text>\n", baseline.x, baseline.y,
                 *attributes ? " " : "", attributes, text);
}

static void draw_square(const struct canvas *canvas, struct point centre, double side,
                        const char *attributes) {
    write_format(canvas->out, "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" %s/>\n",
                 centre.x - side / 2, centre.y - side / 2, side, side, attributes);
}

static struct phrase pen_attributes(enum layer layer, double size) {
    const bool edge = layer == EDGE_LAYER;
    return phrase("fill=\"none\" stroke=\"%s\" stroke-width=\"%.2f\"", edge ? "#fff" : MARK_COLOUR,
                  1.5 + size * 0.04 + (edge ? 2.5 : 0));
}

/* Marks differ in shape, so that none relies on its colour. `size` is the side of the cell. */
static void draw_mark(const struct canvas *canvas, enum mark mark, struct point centre,
                      double size) {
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
            const struct phrase pen = pen_attributes(layer, size);
            if (mark == GOAL_MARK)
                draw_square(canvas, centre, size * 0.76, pen.text);
            else
                write_format(canvas->out, "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" %s/>\n",
                             centre.x, centre.y, size * 0.39, pen.text);
        }
    }
}

/* ---- The title, the axes and the legend ---- */

static struct phrase title(const struct scene *scene) {
    const struct phrase piece = piece_in_title(scene->piece);
    struct phrase from = square_name(*scene->starts.at, scene->notation);
    if (scene->starts.count > 1)
        from = phrase("the nearest of %s starts", grouped(scene->starts.count).text);
    const struct phrase board = phrase("%d&#215;%d", scene->board.width, scene->board.height);
    if (scene->most_moves != NO_LIMIT)
        return phrase("%s moves from %s on %s: up to %d", piece.text, from.text, board.text,
                      scene->most_moves);
    if (scene->route.count == 0)
        return phrase("%s moves from %s on %s", piece.text, from.text, board.text);
    const size_t moves = scene->route.count - 1;
    struct phrase to = square_name(scene->route.at[moves], scene->notation);
    if (scene->goals.count > 1)
        to = phrase("%s, the nearest of %s goals,", to.text, grouped(scene->goals.count).text);
    if (scene->falls_short) to = phrase("%s, short of the goal,", to.text);
    return phrase("%s from %s to %s on %s: %zu move%s", piece.text, from.text, to.text, board.text,
                  moves, plural(moves));
}

/* Returns the first of 1, 2, 5, 10, 20, 50... that, multiplied by `pixels`, reaches `least`. */
static int32_t label_step(double pixels, double least) {
    static const int32_t first_digits[] = {1, 2, 5};
    for (int32_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(first_digits); i++)
            if (first_digits[i] * power * pixels >= least) return first_digits[i] * power;
}

static void draw_axes(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    const struct notation notation = scene->notation;
    const int32_t step = label_step(canvas->cell, canvas->cell >= 26 ? 0 : 44);
    const int32_t base = first_number(notation);
    const double bottom = BOARD_TOP + canvas->size.y;
    for (int32_t x = 0; x < scene->board.width; x++) {
        const struct point at = {centre_of(canvas, (knight_square){x, 0}).x, bottom + 22};
        if (x == 0 || ((x + base) % step == 0 && 2 * x >= step))
            draw_text(canvas, at, "", column_label(x, notation).text);
    }
    for (int32_t y = 0; y < scene->board.height; y++) {
        const struct point at = {BOARD_LEFT - 9, centre_of(canvas, (knight_square){0, y}).y + 5};
        if (y == 0 || ((y + base) % step == 0 && 2 * y >= step))
            draw_text(canvas, at, "text-anchor=\"end\"", row_label(y, notation).text);
    }
    if (notation.chess) return;
    const char *italic = "font-style=\"italic\"";
    draw_text(canvas, (struct point){BOARD_LEFT + canvas->size.x / 2, bottom + 46}, italic, "x");
    draw_text(canvas, (struct point){12, BOARD_TOP + canvas->size.y / 2 + 5}, italic, "y");
}

static int32_t scale_height(const struct scene *scene) {
    return min32(scene->farthest + 1, MOST_SWATCHES) * SWATCH;
}

static void draw_scale(const struct canvas *canvas, struct point corner) {
    const struct scene *scene = canvas->scene;
    const int32_t bands = min32(scene->farthest + 1, MAX_SHADES);
    const double height = scale_height(scene), per_move = height / (scene->farthest + 1);
    /* Each band runs to the bottom of the scale, under the later bands, so that no seam shows. */
    for (int32_t band = 0; band < bands; band++)
        write_format(
            canvas->out, "<rect x=\"%.1f\" y=\"%.2f\" width=\"%d\" height=\"%.2f\" fill=\"%s\"/>\n",
            corner.x, corner.y + height * band / bands, SWATCH, height - height * band / bands,
            hex_colour(scale_colour(band, bands - 1)).text);

    const int32_t step = label_step(per_move, SWATCH), last = scene->farthest;
    for (int32_t moves = 0; moves <= last; moves++) {
        const struct point at = {corner.x + SWATCH + 9, corner.y + (moves + 0.5) * per_move + 5};
        if (moves == last || (moves % step == 0 && (last - moves) * per_move >= 16))
            draw_text(canvas, at, LEFT_ALIGNED, phrase("%d", moves).text);
    }
}

static bool in_legend(const struct scene *scene, enum mark mark) {
    return mark == START_MARK || (mark == GOAL_MARK && scene->route.count > 0) ||
           (mark == HOLE_MARK && scene->holes > 0) ||
           (mark == UNREACHABLE_MARK && scene->any_unreachable);
}

static void draw_legend(const struct canvas *canvas) {
    const char *const keys[] = {"start", canvas->scene->falls_short ? "closest" : "goal", "hole",
                                canvas->scene->most_moves == NO_LIMIT ? "unreachable"
                                                                      : "out of reach"};
    const double left = BOARD_LEFT + canvas->size.x + LEGEND_GAP;
    draw_text(canvas, (struct point){left, BOARD_TOP + 13}, LEFT_ALIGNED " font-weight=\"bold\"",
              "moves");
    draw_scale(canvas, (struct point){left, BOARD_TOP + SWATCH});

    double y = BOARD_TOP + SWATCH / 2.0 + scale_height(canvas->scene);
    for (enum mark mark = START_MARK; mark <= UNREACHABLE_MARK; mark++) {
        if (!in_legend(canvas->scene, mark)) continue;
        y += LEGEND_ROW;
        draw_mark(canvas, mark, (struct point){left + SWATCH / 2.0, y}, SWATCH);
        draw_text(canvas, (struct point){left + SWATCH + 9, y + 5}, LEFT_ALIGNED, keys[mark]);
    }
}

/* Opens the SVG document, and draws everything but the board. */
static void draw_frame(const struct canvas *canvas) {
    enum { LETTER_WIDTH = 13 };
    const struct phrase heading = title(canvas->scene);
    const int32_t width = BOARD_LEFT + max32((int32_t)canvas->size.x + LEGEND_GAP + LEGEND_WIDTH,
                                             (int32_t)strlen(heading.text) * LETTER_WIDTH);
    int32_t legend_height = SWATCH + scale_height(canvas->scene) + BOTTOM_MARGIN / 3;
    for (enum mark mark = START_MARK; mark <= UNREACHABLE_MARK; mark++)
        legend_height += in_legend(canvas->scene, mark) ? LEGEND_ROW : 0;
    const int32_t height =
        BOARD_TOP + max32((int32_t)canvas->size.y + BOTTOM_MARGIN, legend_height);
    write_format(
        canvas->out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"16\" "
        "text-anchor=\"middle\" fill=\"" INK
        "\">\n<title>%s</title>\n"
        "<rect width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
        width, height, width, height, heading.text, width, height);
    draw_text(canvas, (struct point){BOARD_LEFT, 42},
              LEFT_ALIGNED " font-size=\"22\" font-weight=\"bold\"", heading.text);
    draw_axes(canvas);
    draw_legend(canvas);
}

/* ---- The board ---- */

/* Scales a distance to fit the shades. KNIGHT_HOLE and KNIGHT_UNREACHABLE stay as they are. */
static int32_t shade_of(const struct scene *scene, int32_t moves) {
    if (moves < 0 || scene->farthest < MAX_SHADES) return moves;
    return (int32_t)((uint32_t)moves * (MAX_SHADES - 1) / (uint32_t)scene->farthest);
}

/* All squares of one shade are one SVG path of runs along rows, which keeps the file small. */
struct shade_path {
    struct buffer runs;
    knight_square pen; /* where the last run ended */
};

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
        const int32_t *line = scene->map + (ptrdiff_t)scene_row(scene, row) * board.width;
        for (int32_t x = 0, end; x < board.width; x = end) {
            const int32_t shade = shade_of(scene, line[x]);
            for (end = x + 1; end < board.width && shade_of(scene, line[end]) == shade;)
                end++;
            const int32_t path = shade == KNIGHT_HOLE ? HOLE_SHADE : shade;
            if (path != KNIGHT_UNREACHABLE) add_run(&paths[path], (knight_square){x, row}, end - x);
        }
    }
}

static void draw_runs(const struct canvas *canvas, struct buffer runs, const char *colour) {
    write_format(canvas->out, "<path stroke=\"%s\" d=\"M0 .5", colour);
    write_text(canvas->out, (struct text){runs.data, runs.size});
    write_format(canvas->out, "\"/>\n");
}

static void draw_shades(const struct canvas *canvas) {
    struct shade_path paths[HOLE_SHADE + 1] = {0};
    const int32_t last = shade_of(canvas->scene, canvas->scene->farthest);
    find_runs(canvas->scene, paths);
    for (int32_t shade = 0; shade <= last; shade++)
        draw_runs(canvas, paths[shade].runs, hex_colour(scale_colour(shade, last)).text);
    if (canvas->scene->holes > MOST_MARKED_HOLES) draw_runs(canvas, paths[HOLE_SHADE].runs, INK);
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

static void draw_route(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    for (enum layer layer = EDGE_LAYER; layer < LAYER_COUNT; layer++) {
        write_format(canvas->out, "<polyline %s stroke-linejoin=\"round\" points=\"",
                     pen_attributes(layer, canvas->cell).text);
        for (size_t i = 0; i < scene->route.count; i++) {
            const struct point at = centre_of(canvas, scene->route.at[i]);
            write_format(canvas->out, "%s%.2f,%.2f", i > 0 ? " " : "", at.x, at.y);
        }
        write_format(canvas->out, "\"/>\n");
    }
    /* A disc on each square of the route hides the line behind that square's number. */
    for (size_t i = 0; i < scene->route.count && canvas->cell >= LEAST_RULED_CELL; i++) {
        const struct point at = centre_of(canvas, scene->route.at[i]);
        const bool end = i == 0 || i + 1 == scene->route.count;
        write_format(canvas->out,
                     "<circle cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\" fill=\"%s\" stroke=\"%s\" "
                     "stroke-width=\"2\"/>\n",
                     at.x, at.y, canvas->cell * (end ? 0.39 : 0.34),
                     hex_colour(scale_colour((int32_t)i, scene->farthest)).text,
                     end ? "none" : "#fff");
    }
}

static void draw_holes(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    const double size = at_least(canvas->cell, LEAST_HOLE);
    for (size_t i = 0; i < board_area(scene->board); i++)
        if (scene->map[i] == KNIGHT_HOLE)
            draw_mark(canvas, HOLE_MARK, centre_of(canvas, square_at(scene->board, i)), size);
}

/* Writes each distance in its cell, unless the digits would be too small to read. */
static void draw_numbers(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    const double digits = (double)strlen(phrase("%d", scene->farthest).text);
    const double size = canvas->cell * (digits <= 2 ? 0.44 : 1.2 / digits);
    if (size < LEAST_FONT) return;
    write_format(canvas->out, "<g font-size=\"%.1f\">\n", size);
    for (size_t i = 0; i < board_area(scene->board); i++) {
        const int32_t moves = scene->map[i];
        if (moves < 0) continue;
        const struct point centre = centre_of(canvas, square_at(scene->board, i));
        draw_text(canvas, (struct point){centre.x, centre.y + size * 0.36},
                  is_dark(scale_colour(moves, scene->farthest)) ? "fill=\"#fff\"" : "",
                  phrase("%d", moves).text);
    }
    write_format(canvas->out, "</g>\n");
}

void write_svg(const struct scene *scene, const char *path) {
    const int32_t side = max32(scene->board.width, scene->board.height);
    /* A cell is a whole number of pixels if possible, so that all cells look equally wide. */
    const double cell = side > BOARD_PIXELS ? (double)BOARD_PIXELS / side
                                            : min32(BOARD_PIXELS / side, LARGEST_CELL);
    const struct canvas canvas = {
        writer_open(path), scene, cell, {cell * scene->board.width, cell * scene->board.height}};
    const double mark = at_least(cell, LEAST_MARK);

    draw_frame(&canvas);
    draw_squares(&canvas);
    if (scene->holes > 0 && scene->holes <= MOST_MARKED_HOLES) draw_holes(&canvas);
    if (scene->route.count > 0) draw_route(&canvas);
    for (size_t i = 0; i < scene->goals.count; i++)
        draw_mark(&canvas, GOAL_MARK, centre_of(&canvas, scene->goals.at[i]), mark);
    for (size_t i = 0; i < scene->starts.count; i++)
        draw_mark(&canvas, START_MARK, centre_of(&canvas, scene->starts.at[i]), mark);
    draw_numbers(&canvas);
    write_format(canvas.out, "</svg>\n");
    writer_close(canvas.out);
}
