/* A displacement with findings is painted out in full, a distance for each place where the pair can
 * stand, and then cut down to the narrowest margins that lose nothing. */
#include "fold.h"
#include "table/grid.h"

#include <string.h>

struct canvas {
    int16_t *values;
    knight_board places;
};

struct parts {
    struct buffer canvas, patches, values;
    uint32_t row_patches[KNIGHT_MAX_SIDE];
};

static knight_square cell_of(const struct finding *finding) {
    const knight_square cell = {abs(finding->dx), abs(finding->dy)};
    return finding->transposed ? transposed_square(cell) : cell;
}

static int by_cell(const void *first, const void *second) {
    const knight_square a = cell_of(first), b = cell_of(second);
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Paints the finding, mirrored along an axis where `way` is negative. */
static void paint_image(struct canvas canvas, knight_board board, const struct finding *finding,
                        knight_square way) {
    const struct starts starts = {{finding->x_begin, finding->x_end},
                                  {finding->y_begin, finding->y_end}};
    for (int32_t y = starts.y.begin; y < starts.y.end; y++) {
        const struct range row = starts_in_row(starts, board, y);
        for (int32_t x = row.begin; x < row.end; x++) {
            knight_square place = {way.x < 0 ? board.width - 1 - x : x,
                                   way.y < 0 ? board.height - 1 - y : y};
            if (finding->transposed) place = transposed_square(place);
            canvas.values[square_index(canvas.places, place)] = finding->moves;
        }
    }
}

/* Paints each mirror image that points towards +x and +y. A leg of 0 points both ways. */
static void paint(struct canvas canvas, knight_board board, const struct finding *finding) {
    for (int32_t way_y = -1; way_y <= 1; way_y += 2)
        for (int32_t way_x = -1; way_x <= 1; way_x += 2)
            if (way_x * finding->dx >= 0 && way_y * finding->dy >= 0)
                paint_image(canvas, board, finding, (knight_square){way_x, way_y});
}

static const int16_t *canvas_row(struct canvas canvas, int32_t y) {
    return canvas.values + square_index(canvas.places, (knight_square){0, y});
}

static bool same_values(const int16_t *a, const int16_t *b, int32_t count) {
    return count <= 0 || memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

/* The margins must take in every boundary between two rows, or two columns, that differ. */
static struct patch find_margins(struct canvas canvas) {
    const int32_t width = canvas.places.width, height = canvas.places.height;
    struct patch patch = {0};
    for (int32_t y = 0; y < height; y++) {
        const int16_t *row = canvas_row(canvas, y);
        if (y > 0 && same_values(row, canvas_row(canvas, y - 1), width)) continue;
        patch.margin_y = max32(patch.margin_y, min32(y, height - y));
        while (!same_values(row + patch.margin_x, row + patch.margin_x + 1,
                            width - 2 * patch.margin_x - 1))
            patch.margin_x++;
    }
    return patch;
}

/* A place in the zone, or next to it if the middle zone is empty. */
static int32_t place_in_zone(int32_t zone, int32_t places, int32_t margin) {
    return zone <= margin ? zone : places - 1 - (2 * margin - zone);
}

static enum outcome add_patch(struct parts *parts, struct canvas canvas, struct patch patch) {
    const knight_board zones = patch_zones(patch);
    patch.first_value = (uint32_t)(parts->values.size / CELL_SIZE);
    if (parts->values.size + board_area(zones) * CELL_SIZE > MAX_TABLE_SIZE) return TOO_LARGE;
    uint8_t *record = buffer_extend(&parts->patches, PATCH_SIZE);
    uint8_t *out = buffer_extend(&parts->values, board_area(zones) * CELL_SIZE);
    if (!record || !out) return NO_MEMORY;

    store_patch(record, patch);
    for (int32_t y = 0; y < zones.height; y++) {
        const int16_t *row =
            canvas_row(canvas, place_in_zone(y, canvas.places.height, patch.margin_y));
        for (int32_t x = 0; x < zones.width; x++, out += CELL_SIZE)
            store_16(out, row[place_in_zone(x, canvas.places.width, patch.margin_x)]);
    }
    return DONE;
}

/* Turns the usual distance of one displacement into its cell, given all its findings. */
static enum outcome fold_cell(struct parts *parts, knight_board board, int16_t *cell,
                              const struct finding *first, const struct finding *end) {
    const knight_square displacement = cell_of(first);
    const knight_board places = places_of(board, displacement);
    const size_t area = board_area(places);
    if (!buffer_reserve(&parts->canvas, area * sizeof *cell)) return NO_MEMORY;
    const struct canvas canvas = {parts->canvas.data, places};

    const int16_t ground = (int16_t)(*cell == NOT_SEEN_YET ? first->moves : *cell);
    for (size_t i = 0; i < area; i++)
        canvas.values[i] = ground;
    for (const struct finding *finding = first; finding < end; finding++)
        if (finding->moves != ground) paint(canvas, board, finding);

    const struct patch patch = find_margins(canvas);
    if (patch.margin_x == 0 && patch.margin_y == 0) {
        *cell = *canvas_row(canvas, 0);
        return DONE;
    }
    *cell = cell_of_patch(parts->row_patches[displacement.y]++);
    return add_patch(parts, canvas, patch);
}

static enum outcome fold_findings(struct parts *parts, struct survey *survey) {
    const size_t count = survey->findings.size / sizeof(struct finding);
    if (count == 0) return DONE;
    struct finding *first = survey->findings.data, *const last = first + count;
    qsort(first, count, sizeof *first, by_cell);

    enum outcome outcome = DONE;
    for (struct finding *end = first; first < last && outcome == DONE; first = end) {
        while (end < last && by_cell(first, end) == 0)
            end++;
        int16_t *cell = (int16_t *)survey->usual.data + square_index(survey->board, cell_of(first));
        outcome = fold_cell(parts, survey->board, cell, first, end);
    }
    return outcome;
}

/* Gives each displacement an entry of its own, where it shared one with its transpose. */
static void unshare(struct survey *survey) {
    const knight_board board = survey->board;
    int16_t *cells = survey->usual.data;
    if (board.width != board.height) return;
    for (int32_t dy = 1; dy < board.height; dy++)
        for (int32_t dx = 0; dx < dy; dx++)
            cells[square_index(board, (knight_square){dx, dy})] = *survey_usual(survey, dx, dy);
}

static enum outcome join(const struct parts *parts, const struct survey *survey,
                         struct buffer *grid) {
    const struct grid_head head = {survey->board, (uint32_t)(parts->patches.size / PATCH_SIZE),
                                   (uint32_t)(parts->values.size / CELL_SIZE)};
    const struct grid_offsets at = grid_offsets(head);
    grid->size = 0;
    uint8_t *bytes = buffer_extend(grid, (size_t)at.end);
    if (!bytes) return NO_MEMORY;

    store_grid_head(bytes, head);
    uint32_t patches = 0;
    for (size_t dy = 0; dy < (size_t)head.size.height; patches += parts->row_patches[dy++])
        store_32(bytes + at.rows + dy * ROW_SIZE, patches);
    const int16_t *cells = survey->usual.data;
    for (size_t i = 0; i < board_area(head.size); i++)
        store_16(bytes + at.cells + i * CELL_SIZE, cells[i]);
    if (head.patch_count > 0) {
        memcpy(bytes + at.patches, parts->patches.data, parts->patches.size);
        memcpy(bytes + at.values, parts->values.data, parts->values.size);
    }
    return DONE;
}

enum outcome fold(struct survey *survey, struct buffer *grid) {
    struct parts parts = {0};
    unshare(survey);
    enum outcome outcome = fold_findings(&parts, survey);
    if (outcome == DONE) outcome = join(&parts, survey, grid);
    buffer_free(&parts.canvas);
    buffer_free(&parts.patches);
    buffer_free(&parts.values);
    return outcome;
}
