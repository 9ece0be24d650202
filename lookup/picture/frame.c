/* All of the picture that is not the board: its title, axis labels and legend. */
#include "canvas.h"

#define LEGEND_GAP 32
#define LEGEND_WIDTH 150
#define SWATCH 24
#define KEY_STEP 34
#define FOOT 60

enum { MOST_SWATCHES = 14 }; /* With more distances than this, the scale is a gradient. */

#define LEFT_ALIGNED "text-anchor=\"start\""

static struct phrase title(const struct scene *scene) {
    const struct phrase name = piece_prose_name(scene->piece);
    const struct phrase piece = is_digit(*name.text)
                                    ? phrase("(%s)-leaper", name.text)
                                    : phrase("%c%s", *name.text - 'a' + 'A', name.text + 1);
    const struct phrase from =
        scene->starts.count > 1
            ? phrase("the nearest of %s starts", grouped(scene->starts.count).text)
            : square_name(*scene->starts.at, scene->notation);
    const struct phrase board = phrase("%d&#215;%d", scene->board.width, scene->board.height);
    if (!scene->route) return phrase("%s moves from %s on %s", piece.text, from.text, board.text);
    const size_t moves = scene->route_length - 1;
    struct phrase to = square_name(scene->route[moves], scene->notation);
    if (scene->goals.count > 1)
        to = phrase("%s, the nearest of %s goals,", to.text, grouped(scene->goals.count).text);
    return phrase("%s from %s to %s on %s: %zu move%s", piece.text, from.text, to.text, board.text,
                  moves, plural(moves));
}

/* The least of 1, 2, 5, 10, 20, 50... steps that together span `least` pixels. */
static int32_t round_step(double pixels, double least) {
    static const int32_t leads[] = {1, 2, 5};
    for (int32_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(leads); i++)
            if (leads[i] * power * pixels >= least) return leads[i] * power;
}

static void draw_axes(const struct canvas *canvas) {
    const struct scene *scene = canvas->scene;
    const struct notation notation = scene->notation;
    const int32_t step = round_step(canvas->cell, canvas->cell >= 26 ? 0 : 44);
    const int32_t base = first_number(notation);
    const double foot = BOARD_TOP + canvas->size.y;
    for (int32_t x = 0; x < scene->board.width; x++)
        if (x == 0 || ((x + base) % step == 0 && 2 * x >= step))
            draw_text(canvas, (struct point){centre_of(canvas, (knight_square){x, 0}).x, foot + 22},
                      "", column_label(x, notation).text);
    for (int32_t y = 0; y < scene->board.height; y++)
        if (y == 0 || ((y + base) % step == 0 && 2 * y >= step))
            draw_text(
                canvas,
                (struct point){BOARD_LEFT - 9, centre_of(canvas, (knight_square){0, y}).y + 5},
                "text-anchor=\"end\"", row_label(y, notation).text);
    if (notation.chess) return;
    const char *italic = "font-style=\"italic\"";
    draw_text(canvas, (struct point){BOARD_LEFT + canvas->size.x / 2, foot + 46}, italic, "x");
    draw_text(canvas, (struct point){12, BOARD_TOP + canvas->size.y / 2 + 5}, italic, "y");
}

static double scale_height(const struct scene *scene) {
    return min32(scene->farthest + 1, MOST_SWATCHES) * SWATCH;
}

static void draw_scale(const struct canvas *canvas, struct point corner) {
    const struct scene *scene = canvas->scene;
    const int32_t bands = min32(scene->farthest + 1, MAX_SHADES);
    const double height = scale_height(scene), each = height / (scene->farthest + 1);
    for (int32_t band = 0; band < bands; band++) /* each runs to the foot, so no seam shows */
        write_format(
            canvas->out, "<rect x=\"%.1f\" y=\"%.2f\" width=\"%d\" height=\"%.2f\" fill=\"%s\"/>\n",
            corner.x, corner.y + height * band / bands, SWATCH, height - height * band / bands,
            hex_colour(scale_colour(band, bands - 1)).text);

    const int32_t step = round_step(each, SWATCH);
    for (int32_t moves = 0; moves <= scene->farthest; moves++)
        if (moves == scene->farthest ||
            (moves % step == 0 && (scene->farthest - moves) * each >= 16))
            draw_text(canvas,
                      (struct point){corner.x + SWATCH + 9, corner.y + (moves + 0.5) * each + 5},
                      LEFT_ALIGNED, phrase("%d", moves).text);
}

static bool has_key(const struct scene *scene, enum mark mark) {
    return mark == START_MARK || (mark == GOAL_MARK && scene->route) ||
           (mark == HOLE_MARK && scene->holes > 0) ||
           (mark == UNREACHABLE_MARK && scene->any_unreachable);
}

static double legend_height(const struct scene *scene) {
    double height = SWATCH + scale_height(scene);
    for (enum mark mark = START_MARK; mark <= UNREACHABLE_MARK; mark++)
        height += has_key(scene, mark) ? KEY_STEP : 0;
    return height;
}

static void draw_legend(const struct canvas *canvas) {
    static const char *const keys[] = {"start", "goal", "hole", "unreachable"};
    const double left = BOARD_LEFT + canvas->size.x + LEGEND_GAP;
    draw_text(canvas, (struct point){left, BOARD_TOP + 13}, LEFT_ALIGNED " font-weight=\"bold\"",
              "moves");
    draw_scale(canvas, (struct point){left, BOARD_TOP + SWATCH});

    double y = BOARD_TOP + SWATCH / 2.0 + scale_height(canvas->scene);
    for (enum mark mark = START_MARK; mark <= UNREACHABLE_MARK; mark++) {
        if (!has_key(canvas->scene, mark)) continue;
        y += KEY_STEP;
        draw_mark(canvas, mark, (struct point){left + SWATCH / 2.0, y}, SWATCH);
        draw_text(canvas, (struct point){left + SWATCH + 9, y + 5}, LEFT_ALIGNED, keys[mark]);
    }
}

void draw_frame(const struct canvas *canvas) {
    enum { TITLE_LETTER = 13 };
    const struct phrase heading = title(canvas->scene);
    const int32_t width = BOARD_LEFT + max32((int32_t)canvas->size.x + LEGEND_GAP + LEGEND_WIDTH,
                                             (int32_t)strlen(heading.text) * TITLE_LETTER);
    const int32_t height = BOARD_TOP + max32((int32_t)canvas->size.y + FOOT,
                                             (int32_t)legend_height(canvas->scene) + FOOT / 3);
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
