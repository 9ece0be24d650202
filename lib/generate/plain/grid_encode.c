/* Turning a board's distances into a grid. A displacement with exceptions is first written out in
 * full, with a distance for each place where the pair can stand. Its patch then gets the narrowest
 * margins that lose nothing, so the bytes do not depend on how the board was searched. */
#include "board_distances.h"
#include "table/grid.h"

#include <string.h>

/* One displacement's distance from each of its places. */
struct by_place {
    int16_t *values;
    knight_board places;
};

struct encoder {
    struct board_distances *distances;
    struct buffer by_place, patches, values;
    uint32_t row_patches[KNIGHT_MAX_SIDE];
};

static knight_square cell_of(const struct exception *exception) {
    const knight_square cell = {abs(exception->dx), abs(exception->dy)};
    return exception->transposed ? transposed_square(cell) : cell;
}

static int by_cell(const void *first, const void *second) {
    const knight_square a = cell_of(first), b = cell_of(second);
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Writes the exception's distance at its starts, mirrored along each axis where `way` is -1. */
static void write_image(struct by_place by_place, knight_board board,
                        const struct exception *exception, knight_square way) {
    const struct starts starts = {{exception->x_begin, exception->x_end},
                                  {exception->y_begin, exception->y_end}};
    for (int32_t y = starts.y.begin; y < starts.y.end; y++) {
        const struct range row = starts_in_row(starts, board, y);
        for (int32_t x = row.begin; x < row.end; x++) {
            knight_square place = {way.x < 0 ? board.width - 1 - x : x,
                                   way.y < 0 ? board.height - 1 - y : y};
            if (exception->transposed) place = transposed_square(place);
            by_place.values[square_index(by_place.places, place)] = exception->moves;
        }
    }
}

/* Writes each mirror image that points towards +x and +y. A dx or dy of 0 points both ways. */
static void write_images(struct by_place by_place, knight_board board,
                         const struct exception *exception) {
    for (int32_t way_y = -1; way_y <= 1; way_y += 2)
        for (int32_t way_x = -1; way_x <= 1; way_x += 2)
            if (way_x * exception->dx >= 0 && way_y * exception->dy >= 0)
                write_image(by_place, board, exception, (knight_square){way_x, way_y});
}

static const int16_t *row_of_places(struct by_place by_place, int32_t y) {
    return by_place.values + square_index(by_place.places, (knight_square){0, y});
}

static bool same_values(const int16_t *a, const int16_t *b, int32_t count) {
    return count <= 0 || memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

/* The margins must take in every boundary between two rows, or two columns, that differ. */
static struct patch find_margins(struct by_place by_place) {
    const int32_t width = by_place.places.width, height = by_place.places.height;
    struct patch patch = {0};
    for (int32_t y = 0; y < height; y++) {
        const int16_t *row = row_of_places(by_place, y);
        if (y > 0 && same_values(row, row_of_places(by_place, y - 1), width)) continue;
        patch.margin_y = max32(patch.margin_y, min32(y, height - y));
        while (!same_values(row + patch.margin_x, row + patch.margin_x + 1,
                            width - 2 * patch.margin_x - 1))
            patch.margin_x++;
    }
    return patch;
}

/* Gives a place in the zone, or a place next to the middle zone if that zone is empty. */
static int32_t place_in_zone(int32_t zone, int32_t places, int32_t margin) {
    return zone <= margin ? zone : places - 1 - (2 * margin - zone);
}

static knight_status add_patch(struct encoder *encoder, struct by_place by_place,
                               struct patch patch) {
    const knight_board zones = patch_zones(patch);
    patch.first_value = (uint32_t)(encoder->values.size / CELL_SIZE);
    if (encoder->values.size + board_area(zones) * CELL_SIZE > MAX_TABLE_SIZE)
        return KNIGHT_TOO_LARGE;
    uint8_t *record = buffer_extend(&encoder->patches, PATCH_SIZE);
    uint8_t *out = buffer_extend(&encoder->values, board_area(zones) * CELL_SIZE);
    if (!record || !out) return KNIGHT_NO_MEMORY;

    store_patch(record, patch);
    for (int32_t y = 0; y < zones.height; y++) {
        const int16_t *row =
            row_of_places(by_place, place_in_zone(y, by_place.places.height, patch.margin_y));
        for (int32_t x = 0; x < zones.width; x++, out += CELL_SIZE)
            store_16(out, row[place_in_zone(x, by_place.places.width, patch.margin_x)]);
    }
    return KNIGHT_OK;
}

/* Sets the grid's cell for one displacement. If the displacement takes the same number of moves
 * from every start, the cell holds that number. Otherwise the cell refers to a new patch. */
static knight_status make_cell(struct encoder *encoder, struct by_place by_place, int32_t dy,
                               int16_t *cell) {
    const struct patch patch = find_margins(by_place);
    if (patch.margin_x == 0 && patch.margin_y == 0) {
        *cell = *row_of_places(by_place, 0);
        return KNIGHT_OK;
    }
    *cell = cell_of_patch(encoder->row_patches[dy]++);
    return add_patch(encoder, by_place, patch);
}

/* The greater a row's dy, the fewer its places, so the work that is left falls as a square. */
static knight_status report_encoding(const struct encoder *encoder, int32_t dy) {
    struct board_distances *distances = encoder->distances;
    const double left = 1 - (double)dy / distances->board.height;
    /* Sorting copies the exceptions, and the grid copies the usual distances. Both count twice. */
    uint64_t bytes = 2 * ((uint64_t)distances->usual.capacity + distances->exceptions.size);
    if (distances->all_pairs.moves) bytes += all_pairs_bytes(distances->board);
    return meter_report(&distances->meter, 1 - (1 - distances->meter.search_weight) * left * left,
                        bytes + encoder->by_place.capacity + encoder->values.size);
}

/* Turns the usual distance of one displacement into its cell, given all its exceptions. */
static knight_status encode_cell(struct encoder *encoder, knight_board board,
                                 const struct exception *first, const struct exception *end) {
    const knight_square displacement = cell_of(first);
    int16_t *cell = (int16_t *)encoder->distances->usual.data + square_index(board, displacement);
    const knight_board places = places_of(board, displacement);
    const size_t area = board_area(places);
    if (!buffer_reserve(&encoder->by_place, area * sizeof *cell)) return KNIGHT_NO_MEMORY;
    const struct by_place by_place = {encoder->by_place.data, places};

    const int16_t usual = (int16_t)(*cell == NOT_SEEN_YET ? first->moves : *cell);
    by_place.values[0] = usual; /* The static analyser cannot tell that there is always a place. */
    for (size_t i = 1; i < area; i++)
        by_place.values[i] = usual;
    for (const struct exception *exception = first; exception < end; exception++)
        if (exception->moves != usual) write_images(by_place, board, exception);

    return make_cell(encoder, by_place, displacement.y, cell);
}

/* On a square board, copies each usual distance to the transposed displacement that shared it. */
static void copy_to_transposes(struct board_distances *distances) {
    const knight_board board = distances->board;
    int16_t *cells = distances->usual.data;
    if (board.width != board.height) return;
    for (int32_t dy = 1; dy < board.height; dy++)
        for (int32_t dx = 0; dx < dy; dx++)
            cells[square_index(board, (knight_square){dx, dy})] =
                *usual_distance(distances, dx, dy);
}

static knight_status encode_exceptions(struct encoder *encoder, struct board_distances *distances) {
    copy_to_transposes(distances);
    const size_t count = distances->exceptions.size / sizeof(struct exception);
    if (count == 0) return KNIGHT_OK;
    struct exception *first = distances->exceptions.data, *const last = first + count;
    qsort(first, count, sizeof *first, by_cell);

    knight_status status = KNIGHT_OK;
    for (struct exception *end = first; first < last && status == KNIGHT_OK; first = end) {
        while (end < last && by_cell(first, end) == 0)
            end++;
        status = encode_cell(encoder, distances->board, first, end);
        if (status == KNIGHT_OK && end < last && cell_of(end).y != cell_of(first).y)
            status = report_encoding(encoder, cell_of(end).y);
    }
    return status;
}

static knight_status encode_all_pairs(struct encoder *encoder, struct board_distances *distances) {
    const knight_board board = distances->board;
    int16_t *cell = distances->usual.data;
    const size_t most_places = board_area(board) * (size_t)(board.width + 1) / 2;
    if (!buffer_reserve(&encoder->by_place, most_places * sizeof *cell)) return KNIGHT_NO_MEMORY;
    knight_status status = KNIGHT_OK;
    for (knight_square by = {0, 0}; by.y < board.height && status == KNIGHT_OK; by.y++) {
        struct by_place by_place = {encoder->by_place.data, board};
        knight__pairs_by_place(&distances->all_pairs, by.y, by_place.values);
        status = report_encoding(encoder, by.y);
        for (by.x = 0; by.x < board.width && status == KNIGHT_OK; by.x++) {
            by_place.places = places_of(board, by);
            status = make_cell(encoder, by_place, by.y, cell++);
            by_place.values += board_area(by_place.places);
        }
    }
    return status;
}

/* The patches' values may be nearly all of a large table, so they are not copied. The buffer of the
 * values becomes the grid, and the head, the rows, the cells and the patches are put at its front.
 */
static knight_status assemble_grid(struct encoder *encoder, const struct board_distances *distances,
                                   struct buffer *grid) {
    const struct grid_head head = {distances->board, (uint32_t)(encoder->patches.size / PATCH_SIZE),
                                   (uint32_t)(encoder->values.size / CELL_SIZE)};
    const struct grid_offsets at = grid_offsets(head);
    grid->size = 0;
    if (head.patch_count > 0) buffer_swap(grid, &encoder->values);
    uint8_t *bytes = buffer_extend_front(grid, (size_t)at.values);
    if (!bytes) return KNIGHT_NO_MEMORY;

    store_grid_head(bytes, head);
    uint32_t patches = 0;
    for (size_t dy = 0; dy < (size_t)head.size.height; patches += encoder->row_patches[dy++])
        store_32(bytes + at.rows + dy * ROW_SIZE, patches);
    const int16_t *cells = distances->usual.data;
    for (size_t i = 0; i < board_area(head.size); i++)
        store_16(bytes + at.cells + i * CELL_SIZE, cells[i]);
    if (head.patch_count > 0)
        memcpy(bytes + at.patches, encoder->patches.data, encoder->patches.size);
    return KNIGHT_OK;
}

knight_status knight__grid_encode(struct board_distances *distances, struct buffer *grid) {
    struct encoder encoder = {.distances = distances};
    knight_status status = distances->all_pairs.moves ? encode_all_pairs(&encoder, distances)
                                                      : encode_exceptions(&encoder, distances);
    distances_keep_usual(distances);
    if (status == KNIGHT_OK) status = assemble_grid(&encoder, distances, grid);
    buffer_free(&encoder.by_place);
    buffer_free(&encoder.patches);
    buffer_free(&encoder.values);
    return status;
}
