/* A random maze in an ordinary form is read as that very maze. With a slip in it,
 * or with other text round it, the maze is read rightly or is refused. */
#include "check.h"
#include "cli/drawing/read_drawing.h"

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

enum { MOST_SIDE = 12 };

enum separation { EITHER_WAY, ONLY_PACKED, ONLY_SEPARATED };

static const struct palette {
    const char *floor[2], *hole[2];
    const char *list;
    enum list_kind list_kind;
    bool has_letters; /* S and E stand in the maze. */
    enum separation separation;
} palettes[] = {
    {{".", "."}, {"#", "#"}, NULL, NO_LIST, true, EITHER_WAY},
    {{".", "."}, {"@", "@"}, NULL, NO_LIST, false, EITHER_WAY},
    {{".", "."}, {"#", "T"}, "#T", BLOCKED_LIST, true, EITHER_WAY},
    {{"0", "0"}, {"1", "1"}, "1", BLOCKED_LIST, false, EITHER_WAY},
    {{"1", "1"}, {"0", "0"}, "0", BLOCKED_LIST, true, EITHER_WAY},
    {{"0", "0"}, {"8", "9"}, "0", OPEN_LIST, false, EITHER_WAY},
    {{"0", "9"}, {"7", "8"}, "7-8", BLOCKED_LIST, false, EITHER_WAY},
    {{" ", " "}, {"#", "#"}, NULL, NO_LIST, true, ONLY_PACKED},
    {{" ", "."}, {"#", "\xe2\x96\x88"}, "#\xe2\x96\x88", BLOCKED_LIST, true, ONLY_PACKED},
    {{"\xe2\x97\xbb\xef\xb8\x8f", "."},
     {"\xe2\x97\xbc\xef\xb8\x8f", "#"},
     "#\xe2\x97\xbc",
     BLOCKED_LIST,
     false,
     EITHER_WAY},
    {{"0", "48"}, {"-1", "2147483708"}, "-1,54-83", BLOCKED_LIST, false, ONLY_SEPARATED},
    {{"0.0", "0.5"}, {"1.0", "1.000e+00"}, "1", BLOCKED_LIST, false, ONLY_SEPARATED},
    {{"open", "sand"}, {"wall", "wall"}, "wall", BLOCKED_LIST, false, ONLY_SEPARATED},
};

enum brackets { NO_BRACKETS, ROUND_EACH_ROW, NESTED, NESTED_ON_ONE_LINE, BRACKET_STYLES };

enum oddity {
    ORDINARY,
    LOST_CELL,
    FRAME,
    TITLE,
    LEGEND,
    LABELS_ABOVE,
    LABELS_BELOW,
    LABELS_LEFT,
    LABELS_RIGHT,
    ON_ONE_LINE,
    TWO_MAZES,
    ODDITIES
};

struct picture {
    const struct palette *palette;
    const char *separator, *quote, *line_end;
    enum brackets brackets;
    int32_t lines_above;
    enum oddity oddity;
    bool has_letter_labels;

    knight_board board;
    const char *cells[MOST_SIDE][MOST_SIDE];
    struct buffer holes, text;
};

static void choose_style(struct picture *picture, struct random *random) {
    static const char *const separators[] = {" ", "  ", "\t", ",", ", ", ";", "|", " | "};
    static const char *const quotes[] = {"", "", "\"", "'"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\r\r\n"};
    picture->palette = &PICK(random, palettes);
    picture->line_end = PICK(random, line_ends);
    picture->separator = picture->quote = "";
    picture->has_letter_labels = random_below(random, 2);
    if (picture->oddity == ORDINARY) picture->lines_above = random_below(random, 4);
    const enum separation separation = picture->palette->separation;
    if (separation == ONLY_PACKED || (separation == EITHER_WAY && random_below(random, 3) == 0))
        return;
    picture->separator = PICK(random, separators);
    picture->quote = PICK(random, quotes);
    if (picture->oddity == ORDINARY && !strpbrk(picture->separator, "\t;|"))
        picture->brackets = (enum brackets)random_below(random, BRACKET_STYLES);
    if (picture->brackets >= NESTED) picture->lines_above = 0;
}

/* As in any real maze, each kind of cell stands inside, walls touch, and a wall reaches each side
 * while another row goes past it. */
static void choose_cells(struct picture *picture, struct random *random) {
    const struct palette *const palette = picture->palette;
    const knight_board board = picture->board = (knight_board){
        6 + random_below(random, MOST_SIDE - 5), 4 + random_below(random, MOST_SIDE - 3)};
    const int32_t percent = 10 + random_below(random, 50);
    for (knight_square at = {0, 0}; at.y < board.height; at.y++) {
        for (at.x = 0; at.x < board.width; at.x++) {
            const bool is_letter_square = palette->has_letters && at.y == 2 && at.x / 2 == 1;
            bool hole = !is_letter_square && random_below(random, 100) < percent;
            if (at.y == 1) hole = at.x < 3 || at.x == board.width - 1;
            if (at.y == 2 && at.x == board.width - 1) hole = false;
            const int32_t variant = at.y == 1 ? at.x % 2 : random_below(random, 2);
            picture->cells[at.y][at.x] = hole ? palette->hole[variant] : palette->floor[variant];
            if (is_letter_square) picture->cells[at.y][at.x] = at.x == 2 ? "S" : "E";
            if (hole) append(&picture->holes, &at, sizeof at);
        }
    }
}

static void put(struct picture *picture, const char *words) {
    append(&picture->text, words, strlen(words));
}

static void put_cell(struct picture *picture, const char *cell, bool is_first) {
    put(picture,
        phrase("%s%s%s%s", is_first ? "" : picture->separator, picture->quote, cell, picture->quote)
            .text);
}

static struct phrase label(const struct picture *picture, int32_t index) {
    if (picture->has_letter_labels) return phrase("%c", 'a' + index);
    return phrase("%d", *picture->separator ? index : index % 10);
}

static void put_line_above_or_below(struct picture *picture, enum oddity labels) {
    if (picture->oddity != FRAME && picture->oddity != labels) return;
    const int32_t width = picture->board.width + (picture->oddity == FRAME ? 2 : 0);
    for (int32_t x = 0; x < width; x++) {
        const char *const frame = x == 0 || x == width - 1 ? "+" : "-";
        put_cell(picture, picture->oddity == FRAME ? frame : label(picture, x).text, x == 0);
    }
    put(picture, picture->line_end);
}

static void put_row(struct picture *picture, int32_t y) {
    const enum oddity oddity = picture->oddity;
    const bool has_left = oddity == FRAME || oddity == LABELS_LEFT;
    if (has_left) put_cell(picture, oddity == FRAME ? "!" : label(picture, y).text, true);
    const int32_t width = picture->board.width - (oddity == LOST_CELL && y == 3);
    for (int32_t x = 0; x < width; x++)
        put_cell(picture, picture->cells[y][x], x == 0 && !has_left);
    if (oddity == FRAME || oddity == LABELS_RIGHT)
        put_cell(picture, oddity == FRAME ? "!" : label(picture, y).text, false);
}

static void put_rows(struct picture *picture) {
    const enum brackets brackets = picture->brackets;
    if (brackets >= NESTED) put(picture, "maze = [");
    for (int32_t y = 0; y < picture->board.height; y++) {
        const bool is_last = y + 1 == picture->board.height;
        if (brackets != NO_BRACKETS) put(picture, "[");
        put_row(picture, y);
        if (brackets != NO_BRACKETS) put(picture, brackets >= NESTED && is_last ? "]]" : "],");
        if (picture->oddity == ON_ONE_LINE && !is_last)
            put(picture, "/");
        else
            put(picture, brackets == NESTED_ON_ONE_LINE ? " " : picture->line_end);
    }
}

static void write_text(struct picture *picture, struct random *random) {
    static const char *const titles[] = {"Maze", "Level #1", "My maze, again", "; 1. Easy one"};
    const knight_board board = picture->board;
    const char *const end = picture->line_end;
    if (picture->lines_above > 0)
        put(picture, phrase("%d %d%s", board.height, board.width, end).text);
    for (int32_t i = 1; i < picture->lines_above; i++)
        put(picture, phrase("%d %d%s", i, random_below(random, 12), end).text);
    if (picture->oddity == TITLE) put(picture, phrase("%s%s", PICK(random, titles), end).text);
    put_line_above_or_below(picture, LABELS_ABOVE);
    put_rows(picture);
    put_line_above_or_below(picture, LABELS_BELOW);
    if (picture->oddity == LEGEND) put(picture, "# = wall");
    if (picture->oddity == TWO_MAZES) {
        put(picture, end);
        put_rows(picture);
    }
}

static void check_picture(uint64_t seed, enum oddity oddity) {
    struct random random = {seed};
    struct picture picture = {.oddity = oddity};
    choose_style(&picture, &random);
    choose_cells(&picture, &random);
    write_text(&picture, &random);

    struct drawing_options options = {.stated_form = NO_FORM};
    if (picture.palette->list)
        add_to_list(&options.list, picture.palette->list_kind, picture.palette->list);
    struct maze maze;
    const struct piece piece = piece_of_kind(THE_KNIGHT);
    const struct reading reading = read_drawing(&picture.text, &options, &piece, &maze);
    set_case(phrase("with the seed %" PRIu64 ": %.*s", seed, (int)picture.text.size,
                    (const char *)picture.text.data));
    const struct squares holes = squares_in(&picture.holes);
    bool is_right = reading.accepted && same_board(maze.board, picture.board) &&
                    hole_count(&maze) == holes.count;
    for (size_t i = 0; i < holes.count && is_right; i++)
        is_right = is_hole(&maze, holes.at[i]);
    /* Where blanks are floor, a row that has lost its last wall is just a shorter row. */
    const bool is_another_maze = oddity == LOST_CELL && picture.palette->separation == ONLY_PACKED;
    CHECK(is_right || is_another_maze || (oddity != ORDINARY && !reading.accepted));

    maze_free(&maze);
    buffer_free(&options.list.items);
    buffer_free(&picture.holes);
    buffer_free(&picture.text);
}

static void a_maze_in_an_ordinary_form_is_read_as_itself(void) {
    for (uint64_t round = 0; round < 10000; round++)
        check_picture(round * 104729, ORDINARY);
}

static void a_maze_in_an_odd_form_is_read_as_itself_or_refused(void) {
    for (enum oddity oddity = LOST_CELL; oddity < ODDITIES; oddity++)
        for (uint64_t round = 0; round < 1000; round++)
            check_picture(round * 7919 + oddity, oddity);
}

void drawing_tests(void) {
    RUN(a_maze_in_an_ordinary_form_is_read_as_itself);
    RUN(a_maze_in_an_odd_form_is_read_as_itself_or_refused);
}
