/* No drawing is misread in silence. A random maze is written in forms that the reader knows and in
 * forms that it does not. Each is read rightly, or refused, or gets a note that is true. */
#include "check.h"
#include "cli/drawing/drawing.h"

enum { MOST_SIDE = 8 };

enum dress {
    BARE,
    FRAMED,
    LABELS_ABOVE,
    LABELS_BELOW,
    LABELS_LEFT,
    LABELS_RIGHT,
    TITLE,
    LEGEND,
    ONE_LINE,
    DRESSES
};

static const struct {
    const char *name;
    char separator;
} forms[] = {{"packed", PACKED}, {"commas", ','}, {"semicolons", ';'},
             {"tabs", '\t'},     {"blanks", ' '}, {"bars", '|'}};

struct level {
    knight_board board;
    char cells[MOST_SIDE][MOST_SIDE];
    char hole;
};

/* The first two squares are a floor and a hole, as every real drawing shows both. */
static struct level random_level(struct random *random, const char floor_and_hole[2]) {
    const knight_square size = random_square(random, (knight_board){MOST_SIDE - 1, MOST_SIDE});
    struct level level = {{2 + size.x, 1 + size.y}, .hole = floor_and_hole[1]};
    for (size_t i = 0; i < board_area(level.board); i++) {
        const knight_square at = square_at(level.board, i);
        level.cells[at.y][at.x] = floor_and_hole[i < 2 ? i : random_below(random, 3) == 0];
        if (i == 2 && random_below(random, 2)) level.cells[at.y][at.x] = 'S';
    }
    return level;
}

static bool is_level(const struct maze *maze, const struct level *level) {
    bool same = same_board(maze->board, level->board);
    for (size_t i = 0; same && i < board_area(level->board); i++) {
        const knight_square at = square_at(level->board, i);
        same = is_hole(maze, at) == (level->cells[at.y][at.x] == level->hole);
    }
    return same;
}

static void put_cell(struct buffer *text, char cell, char separator) {
    append(text, (char[]){cell, separator}, separator == PACKED ? 1 : 2);
}

static void end_row(struct buffer *text, char separator, char end) {
    text->size -= separator != PACKED;
    append(text, &end, 1);
}

static struct buffer write_level(const struct level *level, char separator, enum dress dress,
                                 char first_label) {
    const int32_t width = level->board.width, height = level->board.height;
    struct buffer text = {0};
    if (dress == TITLE) append(&text, "Level 1\n", 8);
    const bool framed = dress == FRAMED;
    for (int32_t y = -(framed || dress == LABELS_ABOVE);
         y < height + (framed || dress == LABELS_BELOW); y++) {
        for (int32_t x = -(framed || dress == LABELS_LEFT);
             x < width + (framed || dress == LABELS_RIGHT); x++) {
            const bool row = y >= 0 && y < height, column = x >= 0 && x < width;
            const int cell = row && column ? level->cells[y][x]
                             : framed      ? "+-|"[2 * row + column]
                                           : first_label + (row ? y : x);
            put_cell(&text, (char)cell, separator);
        }
        end_row(&text, separator, dress == ONE_LINE && y + 1 < height ? '/' : '\n');
    }
    if (dress == LEGEND) append(&text, "\nS = start\n", 11);
    return text;
}

/* Cuts a line as the note's form says, with none of the reader's code. Returns the count of cells.
 */
static int32_t cut_plainly(struct text line, char separator, struct text cells[]) {
    int32_t count = 0;
    if (separator != PACKED && !has_byte(line, separator)) separator = ' '; /* "Level 1" */
    for (size_t i = 0, begin = 0; i <= line.size; i++) {
        if (separator == PACKED && i < line.size) cells[count++] = (struct text){line.at + i, 1};
        if (separator == PACKED || (i < line.size && line.at[i] != separator)) continue;
        const struct text cell = trimmed((struct text){line.at + begin, i - begin});
        if (cell.size > 0) cells[count++] = cell;
        begin = i + 1;
    }
    return count;
}

/* Whether the lines, the form and the cells that the note names give just this maze. */
static bool is_true_note(const char *note, struct text text, const struct maze *maze) {
    char *rest = NULL;
    const long first = strtol(note + strlen("read lines "), &rest, 10),
               last = strtol(rest + 1, &rest, 10);
    const char *holes = strstr(note, "; holes "), *floor = strstr(note, "; floor ");
    size_t form = 0;
    while (form < COUNT_OF(forms) &&
           !begins_with(text_of(rest),
                        phrase(" as %s, %s", board_name(maze->board).text, forms[form].name).text))
        form++;
    if (form == COUNT_OF(forms) || !holes || !floor) return false;
    const char separator = forms[form].separator;
    const bool spaced = strstr(note, "every second column"), filled = strstr(note, "rows filled");
    int32_t y = 0;
    for (long number = 1; number <= last; number++) {
        const struct text line = take_line(&text);
        struct text cells[4 * MOST_SIDE * MOST_SIDE];
        const int32_t count = cut_plainly(line, separator, cells);
        if (number < first || (line.size == 0 && separator != PACKED)) continue;
        for (int32_t x = 0; x < maze->board.width; x++) {
            const int32_t column = spaced ? 2 * x : x;
            if (column >= count && !filled) return false;
            const struct phrase cell = column < count ? quoted_text(cells[column]) : quoted(" ");
            const bool hole = is_hole(maze, (knight_square){x, y});
            const char *shown = strstr(hole ? holes : floor, cell.text);
            if (hole ? !shown || shown > floor : !shown && !strstr(floor, " more")) return false;
        }
        y++;
    }
    return y == maze->board.height;
}

static void a_drawing_is_read_rightly_or_refused_or_truly_noted(void) {
    static const char *const palettes[] = {".#", "01", "10", "-X", "oW"};
    size_t right = 0, noted = 0;
    for (int32_t round = 0; round < 30000; round++) {
        struct random random = {(uint64_t)round * 31};
        const struct level level =
            random_level(&random, palettes[random_below(&random, COUNT_OF(palettes))]);
        const char separator = forms[random_below(&random, COUNT_OF(forms))].separator;
        const enum dress dress = (enum dress)(round % DRESSES);
        const char first_label = "a1"[random_below(&random, 2)];
        struct buffer bytes = write_level(&level, separator, dress, first_label);
        const struct text text = {bytes.data, bytes.size};
        const char hole[] = {level.hole, '\0'};
        struct cell_list list = parse_cell_list(BLOCKED_LIST, hole);
        struct drawing drawing = {text, .list = &list};
        struct maze maze;
        const bool read = read_drawing(&drawing, &maze), same = read && is_level(&maze, &level);
        set_case(phrase("in round %d: %s %.99s", round, quoted_text(text).text, drawing.note.text));
        /* A first label of 1 among cells of 0 and 1, or two letters among dots, are good cells. */
        const int32_t labels =
            dress == LABELS_LEFT || dress == LABELS_RIGHT ? level.board.height : level.board.width;
        const bool is_a_maze_too = dress >= LABELS_ABOVE && dress <= LABELS_RIGHT && labels <= 2;
        if (read && *drawing.note.text)
            CHECK(is_true_note(drawing.note.text, text, &maze));
        else
            CHECK(!read || same || is_a_maze_too);
        right += same;
        noted += read && !same;
        maze_free(&maze);
        buffer_free(&list.items);
        buffer_free(&bytes);
    }
    CHECK(right > 3000 && noted > 10000);
}

static void each_stated_form_reads_back_exactly(void) {
    static const char *const palettes[] = {".#", "01", "[]", "|2", "-3", " #", "# "};
    for (int32_t round = 0; round < 10000; round++) {
        struct random random = {(uint64_t)round * 37};
        const char separator = forms[round % 5].separator;
        /* Between separators a blank is an empty cell, which blanks cannot separate. */
        const char *palette =
            palettes[random_below(&random, COUNT_OF(palettes) - (separator == ' ' ? 2 : 0))];
        const struct level level = random_level(&random, palette);
        struct buffer text = write_level(&level, separator, BARE, 0);
        const bool by_floor = level.hole == ' ';
        const char listed[] = {(char)(by_floor ? *palette : level.hole),
                               (char)(by_floor ? ',' : '\0'), 'S', '\0'};
        struct cell_list list = parse_cell_list(by_floor ? OPEN_LIST : BLOCKED_LIST, listed);
        struct drawing drawing = {
            {text.data, text.size}, &list, .form = {.stated = true, .separator = separator}};
        struct maze maze;
        set_case(phrase("in round %d: %s", round, quoted_text(drawing.text).text));
        CHECK(read_drawing(&drawing, &maze) && is_level(&maze, &level) && !*drawing.note.text);
        maze_free(&maze);
        buffer_free(&list.items);
        buffer_free(&text);
    }
}

void note_tests(void) {
    RUN(a_drawing_is_read_rightly_or_refused_or_truly_noted);
    RUN(each_stated_form_reads_back_exactly);
}
