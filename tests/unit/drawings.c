/* A random maze, written in a random form, is read as that very maze. With a slip in it, it is
 * refused. Where the text has two readings, it may get a note or a refusal instead. */
#include "check.h"
#include "cli/drawing/drawing.h"
#include "cli/os/source.h"

#include <stdio.h>
#include <unistd.h>

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

static bool same_maze(const struct maze *a, const struct maze *b) {
    return same_board(a->board, b->board) && a->holes.size == b->holes.size &&
           (a->holes.size == 0 || memcmp(a->holes.data, b->holes.data, a->holes.size) == 0);
}

static const struct palette {
    const char *floor[2], *hole[2], *blocked;
    bool letters; /* S and E stand in it. */
    enum { ANY_ROWS, PACKED_ROWS, SEPARATED_ROWS } rows;
} palettes[] = {
    {{".", "."}, {"#", "X"}, NULL, true, ANY_ROWS},
    {{".", "."}, {"#", "#"}, "#", true, ANY_ROWS},
    {{"0", "0"}, {"1", "1"}, "1", false, ANY_ROWS},
    {{"1", "1"}, {"0", "0"}, "0", true, ANY_ROWS},
    {{"0", "0"}, {"1", "2"}, "12", false, ANY_ROWS},
    {{"0", "3"}, {"1", "2"}, "1,2", false, ANY_ROWS},
    {{" ", " "}, {"#", "#"}, "#", true, PACKED_ROWS},
    {{" ", "."}, {"#", "\xe2\x96\x88"}, "#\xe2\x96\x88", true, PACKED_ROWS},
    {{"\xe2\x97\xbb\xef\xb8\x8f", "."},
     {"\xe2\x97\xbc\xef\xb8\x8f", "#"},
     "#\xe2\x97\xbc",
     false,
     ANY_ROWS},
    {{"0", "1"}, {"-1", "10"}, "-1,10", false, SEPARATED_ROWS},
    {{"0.0", "0.5"}, {"1.0", "1.000e+00"}, "1", false, SEPARATED_ROWS},
    {{"open", "open"}, {"wall", "wall"}, "wall", false, SEPARATED_ROWS},
};

struct style {
    const struct palette *palette;
    const char *separator, *quote, *line_end;
    enum { BARE, EACH_ROW, NESTED, ONE_LINE } brackets;
    int32_t lines_above;
};

static struct style random_style(struct random *random) {
    static const char *const separators[] = {" ", "  ", "\t",  ",",       ", ",
                                             ";", "|",  " | ", "\xc2\xa0"};
    static const char *const quotes[] = {"", "", "\"", "'"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    struct style style = {&PICK(random, palettes), "", "", .line_end = NULL};
    style.line_end = PICK(random, line_ends);
    style.lines_above = random_below(random, 4);
    if (style.palette->rows == PACKED_ROWS ||
        (style.palette->rows == ANY_ROWS && random_below(random, 3) == 0))
        return style;
    style.separator = PICK(random, separators);
    style.quote = PICK(random, quotes);
    if (random_below(random, 2)) style.brackets = (uint32_t)random_below(random, 4);
    return style;
}

static void put(struct buffer *text, const char *words) { append(text, words, strlen(words)); }

/* The first four squares show each kind of cell, and two that touch, as any real drawing does. */
static const char *draw_cell(struct random *random, const struct palette *palette, size_t index,
                             int32_t percent, bool *hole) {
    *hole = index < 4 ? index < 2 : random_below(random, 100) < percent;
    if (palette->letters && (index == 4 || index == 5)) {
        *hole = false;
        return index == 4 ? "S" : "E";
    }
    return (*hole ? palette->hole
                  : palette->floor)[index < 4 ? index % 2 : (size_t)random_below(random, 2)];
}

/* A slip leaves out a cell of that row, or is -1. */
static struct buffer draw(struct random *random, struct style style, struct maze *maze,
                          int32_t slip) {
    const knight_board board = maze->board;
    const int32_t percent = random_below(random, 100);
    struct buffer text = {0};
    if (style.lines_above > 0)
        put(&text, phrase("%d %d%s", board.height, board.width, style.line_end).text);
    for (int32_t i = 1; i < style.lines_above; i++)
        put(&text, phrase("%d %d%s", i, random_below(random, 12), style.line_end).text);
    put(&text, style.brackets >= NESTED ? "[" : "");
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        put(&text, style.brackets == BARE ? "" : "[");
        for (at.x = 0; at.x < board.width - (at.y == slip); at.x++) {
            bool hole = false;
            const char *cell =
                draw_cell(random, style.palette, square_index(board, at), percent, &hole);
            if (hole) append(&maze->holes, &at, sizeof at);
            put(&text,
                phrase("%s%s%s%s", at.x > 0 ? style.separator : "", style.quote, cell, style.quote)
                    .text);
        }
        put(&text, style.brackets == BARE                                 ? ""
                   : style.brackets >= NESTED && at.y + 1 == board.height ? "]]"
                                                                          : "],");
        put(&text, style.brackets == ONE_LINE ? " " : style.line_end);
    }
    return text;
}

/* Gives the text back through a file: with a byte-order mark, as UTF-16 if it is ASCII, or gzip. */
static struct buffer through_file(struct buffer text, int32_t encoding) {
    struct buffer bytes = encoding == 0 ? gzip_of(text.data, text.size) : (struct buffer){0};
    bool wide = encoding == 1;
    for (size_t i = 0; i < text.size; i++)
        wide &= ((uint8_t *)text.data)[i] < 0x80;
    if (encoding > 0) put(&bytes, wide ? "\xff\xfe" : UTF8_MARK);
    for (size_t i = 0; encoding > 0 && i < text.size; i++)
        append(&bytes, (char[]){((char *)text.data)[i], '\0'}, wide ? 2 : 1);
    char path[] = "drawing-XXXXXX";
    const int file = mkstemp(path);
    CHECK(write(file, bytes.data, bytes.size) == (ssize_t)bytes.size && close(file) == 0);
    buffer_free(&bytes);
    buffer_free(&text);
    text = read_whole_text(path, DRAWING);
    unlink(path);
    return text;
}

static void check_drawings(int32_t rounds, bool slips) {
    for (int32_t round = 0; round < rounds; round++) {
        struct random random = {(uint64_t)round * 104729};
        const struct style style = random_style(&random);
        const knight_square size = random_square(&random, (knight_board){9, 6});
        struct maze expected = {.board = {4 + size.x, 2 + size.y}}, read;
        struct buffer text = draw(&random, style, &expected,
                                  slips ? random_below(&random, expected.board.height) : -1);
        if (round % 50 == 0) text = through_file(text, round % 3);
        struct cell_list list = style.palette->blocked
                                    ? parse_cell_list(BLOCKED_LIST, style.palette->blocked)
                                    : (struct cell_list){0};
        struct drawing drawing = {{text.data, text.size}, .list = &list};
        const bool good = read_drawing(&drawing, &read);
        set_case(phrase("in round %d: %s", round,
                        quoted_text((struct text){text.data, text.size}).text));
        /* A blank that is lost from the end of a row looks like a stray one on the others. */
        if (!slips || *style.palette->floor[0] != ' ')
            CHECK(slips ? !good : good && same_maze(&read, &expected));
        buffer_free(&list.items);
        maze_free(&read);
        maze_free(&expected);
        buffer_free(&text);
    }
}

static void a_maze_in_any_form_is_read_as_itself(void) { check_drawings(20000, false); }
static void a_drawing_that_lacks_a_cell_is_refused(void) { check_drawings(10000, true); }

/* ---- Levels of any size, with their walls or their floor named by a list ---- */

enum level_form {
    TILES,
    PACKED_BLANKS,
    STRIPPED_BLANKS,
    SPACED_BLANKS,
    QUOTED_BLANKS,
    LEVEL_FORMS
};
enum { TILE_KINDS = 6 };

struct level {
    struct maze maze;
    struct buffer text;
    enum list_kind kind;
    struct phrase list;
};

/* Chooses rising tile numbers, the last past 9, and lists some as numbers or within ranges. */
static void choose_tiles(struct random *random, struct level *level, int32_t tiles[],
                         bool listed[]) {
    for (int32_t i = 0, next = -1; i < TILE_KINDS; i++) {
        const int32_t least = next + (i == TILE_KINDS - 1 ? 10 : 0) +
                              random_below(random, 2) * random_below(random, 30),
                      most = least + random_below(random, 2) * random_below(random, 40);
        tiles[i] = least + random_below(random, most - least + 1);
        listed[i] = random_below(random, 2) || (i == TILE_KINDS - 1 && !*level->list.text);
        next = most + 1;
        if (!listed[i]) continue;
        level->list = phrase("%s%s%d%s", level->list.text, *level->list.text ? "," : "", least,
                             most > least ? phrase("-%d", most).text : "");
    }
}

static void draw_tiles(struct random *random, struct level *level) {
    static const char *const separators[] = {",", ", ", ";", "\t", "|", " "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r\r\n"};
    const char *separator = PICK(random, separators), *line_end = PICK(random, line_ends);
    const int32_t flips = random_below(random, 3); /* none, unsigned or signed */
    const knight_board board = level->maze.board;
    const knight_square past_9 = random_square(random, board);
    int32_t tiles[TILE_KINDS];
    bool listed[TILE_KINDS];
    choose_tiles(random, level, tiles, listed);
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        for (at.x = 0; at.x < board.width; at.x++) {
            const int32_t i =
                same_square(at, past_9) ? TILE_KINDS - 1 : random_below(random, TILE_KINDS);
            if (listed[i] == (level->kind == BLOCKED_LIST))
                append(&level->maze.holes, &at, sizeof at);
            long long tile = tiles[i];
            if (flips > 0 && tile >= 0) tile += (long long)random_below(random, 15) << 28;
            if (flips == 2 && tile > INT32_MAX) tile -= 1LL << 32;
            put(&level->text, phrase("%s%lld", at.x > 0 ? separator : "", tile).text);
        }
        put(&level->text, line_end);
    }
}

/* Stripping leaves no trace of an outer row or column of floor, so there each of them gets a wall.
 */
static void draw_blanks(struct random *random, struct level *level, enum level_form form) {
    static const char *const walls[] = {"#", "X", "\xe2\x96\x88"};
    const char *wall = PICK(random, walls), *quote = form == QUOTED_BLANKS ? "\"" : "",
               *separator = form == QUOTED_BLANKS   ? ","
                            : form == SPACED_BLANKS ? " "
                                                    : "";
    const knight_board board = level->maze.board;
    const knight_square start = random_square(random, board), edge = random_square(random, board);
    const int32_t percent = 20 + random_below(random, 60);
    level->list = phrase("%s", level->kind == OPEN_LIST ? " S" : wall);
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        size_t visible = level->text.size;
        for (at.x = 0; at.x < board.width; at.x++) {
            const bool on_edge = (at.x == edge.x && (at.y == 0 || at.y == board.height - 1)) ||
                                 (at.y == edge.y && at.x == board.width - 1);
            const bool hole = random_below(random, 100) < percent || same_square(at, edge) ||
                              (on_edge && form == STRIPPED_BLANKS);
            if (hole) append(&level->maze.holes, &at, sizeof at);
            const char *cell = hole ? wall : same_square(at, start) ? "S" : " ";
            put(&level->text,
                phrase("%s%s%s%s", at.x > 0 ? separator : "", quote, cell, quote).text);
            if (*cell != ' ') visible = level->text.size;
        }
        if (form == STRIPPED_BLANKS) level->text.size = visible;
        put(&level->text, "\n");
    }
}

static size_t count_byte(struct buffer text, char byte) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += ((const char *)text.data)[i] == byte;
    return count;
}

/* Whether the level's text is also just how another maze is written, with nothing to tell the two
 * apart: spaced rows of a few cells are packed rows, and a column of numbers is rows of digits. */
static bool has_two_readings(const struct level *level, enum level_form form) {
    const size_t cells = squares_in(&level->maze.holes).count + count_byte(level->text, 'S');
    return (form == SPACED_BLANKS && cells <= 4) || (form == TILES && level->maze.board.width == 1);
}

static void a_level_is_read_as_itself_or_not_in_silence(void) {
    enum { ROUNDS = 10000 };
    /* The most, in 1,000 levels of each form, that may be refused or get a note in place of the
     * right reading: "# #" may be two cells or three, a stripped drawing may have no blank left,
     * and spaced rows with few walls may be packed. */
    static const int32_t allowed[LEVEL_FORMS] = {
        [TILES] = 1, [PACKED_BLANKS] = 5, [STRIPPED_BLANKS] = 90, [SPACED_BLANKS] = 160};
    for (enum level_form form = TILES; form < LEVEL_FORMS; form++) {
        int32_t missed = 0;
        for (int32_t round = 0; round < ROUNDS; round++) {
            struct random random = {(uint64_t)round * 7919 + form};
            const knight_square size = random_square(&random, (knight_board){10, 8});
            struct level level = {.maze.board = {1 + size.x, 1 + size.y},
                                  .kind = random_below(&random, 2) ? OPEN_LIST : BLOCKED_LIST};
            if (form == TILES)
                draw_tiles(&random, &level);
            else
                draw_blanks(&random, &level, form);
            struct cell_list list = parse_cell_list(level.kind, level.list.text);
            struct drawing drawing = {{level.text.data, level.text.size}, .list = &list};
            struct maze read;
            const bool good = read_drawing(&drawing, &read),
                       same = good && same_maze(&read, &level.maze),
                       silent = good && !*drawing.note.text;
            set_case(phrase("in round %d: %s %s", round, quoted(level.list.text).text,
                            quoted_text((struct text){level.text.data, level.text.size}).text));
            CHECK(same || !silent || (form == TILES && level.maze.board.width == 1));
            missed += !same && !has_two_readings(&level, form);
            buffer_free(&list.items);
            buffer_free(&level.text);
            maze_free(&level.maze);
            maze_free(&read);
        }
        set_case(phrase("in form %d: %d missed", form, missed));
        CHECK(missed * 1000 <= allowed[form] * ROUNDS);
    }
}

void drawing_tests(void) {
    RUN(a_maze_in_any_form_is_read_as_itself);
    RUN(a_drawing_that_lacks_a_cell_is_refused);
    RUN(a_level_is_read_as_itself_or_not_in_silence);
}
