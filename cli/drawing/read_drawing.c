#include "read_drawing.h"
#include "drawing.h"

/* Turns each line end into LF. A line end is CR alone, or LF with any number of CRs before it. */
static void unify_line_ends(struct buffer *text) {
    const char *const end = (char *)text->data + text->size;
    char *out = memchr(text->data, '\r', text->size);
    if (!out) return;
    for (const char *in = out; in < end;) {
        size_t returns = 0;
        for (; in < end && *in == '\r'; in++)
            returns++;
        if (in == end || *in != '\n') out = (char *)memset(out, '\n', returns) + returns;
        const char *const next = memchr(in, '\r', (size_t)(end - in));
        const size_t size = (size_t)((next ? next : end) - in);
        out = (char *)memmove(out, in, size) + size;
        in += size;
    }
    text->size = (size_t)(out - (char *)text->data);
}

/* A letter names its squares even as a hole, for --closest and so that a message can say so. */
static bool names_its_squares(const struct kind *kind) {
    if (is_letter(byte_of(kind))) return !kind->hole || kind->count <= MOST_NAMED_SQUARES;
    return is_printable(byte_of(kind)) && !kind->hole && kind->count <= MOST_NAMED_SQUARES;
}

static void fill_maze(struct maze *maze, const struct piece *piece, const struct drawing *drawing) {
    const knight_board board = {drawing->width, drawing->row_count};
    uint8_t *const holes = allocate(board_area(board), sizeof *holes);
    /* The loop below runs for each square, and is quicker with a small table than with the kinds.
     */
    struct role {
        bool hole;
        char name; /* 0 if the kind names no squares */
    } *const roles = allocate(drawing->kind_count, sizeof *roles);
    for (size_t i = 0; i < drawing->kind_count; i++) {
        const struct kind *const kind = &drawing->kinds[i];
        roles[i].hole = kind->hole;
        if (names_its_squares(kind)) roles[i].name = byte_of(kind);
    }

    for (int32_t y = 0; y < board.height; y++) {
        const struct row row = drawing->rows[y];
        const uint16_t *const cells = cells_of(drawing, &row);
        uint8_t *const row_of_holes = holes + square_index(board, (knight_square){0, y});
        for (int32_t x = 0; x < board.width; x++) {
            const struct role role = roles[x < row.count ? cells[x] : BLANK_KIND];
            if (role.name)
                append(&maze->named[(size_t)role.name], &(knight_square){x, y},
                       sizeof(knight_square));
            row_of_holes[x] = role.hole;
        }
    }
    lay_out_maze(maze, piece, board, holes);
    free(roles);
    free(holes);
}

struct reading read_drawing(struct buffer *text, const struct drawing_options *options,
                            const struct piece *piece, struct maze *maze) {
    *maze = (struct maze){.drawn = true};
    append(text, "", 0); /* An empty buffer has no memory until something is appended. */
    unify_line_ends(text);
    struct drawing drawing = {.text = {text->data, text->size},
                              .options = options,
                              .form = options->stated_form,
                              .rows = allocate(MOST_UNCUT_SIDE, sizeof *drawing.rows),
                              .kinds = allocate(MOST_KINDS, sizeof *drawing.kinds)};
    const bool accepted = follow_grammar(&drawing);
    if (accepted) fill_maze(maze, piece, &drawing);
    free(drawing.rows);
    free(drawing.kinds);
    buffer_free(&drawing.cells);
    return (struct reading){accepted, drawing.refusal};
}
