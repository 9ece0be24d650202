#include "tables.h"
#include "cli/os/cpus.h"
#include "cli/os/system.h"
#include "notation.h"

#include <ctype.h>

void require_ok(knight_status status) {
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
}

struct piece piece_of(const knight_table *table) {
    knight_leaps leaps;
    struct piece piece;
    require_ok(knight_table_leaps(table, &leaps));
    require_ok(knight__piece_of_leaps(&leaps, &piece));
    return piece;
}

bool is_table_of(const knight_table *table, const struct maze *maze) {
    if (!is_maze_table(table) || !covers(table, maze->board)) return false;
    knight_terrain *stored = NULL;
    require_ok(knight_terrain_of_table(table, maze->board, &stored));
    bool same = true;
    for (knight_square at = {0, 0}; same && at.y < maze->board.height; at.y++)
        for (at.x = 0; at.x < maze->board.width; at.x++)
            same &= knight_terrain_is_open(stored, at) == knight_terrain_is_open(maze->terrain, at);
    knight_terrain_free(stored);
    return same;
}

struct table_size table_size(const knight_table *table) {
    struct table_size size = {0, 0};
    for (knight_board board = {0, 0}; next_board(table, &board); size.boards++)
        size.pairs += (uint64_t)board_area(board) * board_area(board);
    const uint64_t open = knight_table_property(table, KNIGHT_OPEN_SQUARES);
    if (is_maze_table(table)) size.pairs = open * open;
    return size;
}

struct buffer gzip_table(const knight_table *table) {
    struct buffer packed = {0};
    if (knight_table_gzip(table, NULL, 0, &packed.size) != KNIGHT_NO_ROOM ||
        !buffer_reserve(&packed, packed.size) ||
        knight_table_gzip(table, packed.data, packed.capacity, &packed.size) != KNIGHT_OK)
        fail("out of memory");
    return packed;
}

/* ---- What a table remembers of a drawing ---- */

#define DRAWN_NOTE "drawing"
#define FILE_KEY "file="

struct long_phrase maze_origin(const struct maze *maze) {
    struct long_phrase origin = long_phrase("%s", maze->drawn ? DRAWN_NOTE : "");
    for (char c = ' '; is_printable(c); c++) {
        const struct squares named = squares_named(maze, c);
        if (is_letter(c) && named.count == 1)
            origin = long_phrase("%s %c=%d,%d", origin.text, c, named.at->x, named.at->y);
    }
    return origin;
}

/* Appends a name with all its squares, as in " E=1,0;4,2". */
static void append_name(struct buffer *note, char name, struct squares named) {
    for (size_t i = 0; i < named.count; i++) {
        const struct phrase part = phrase("%s%d,%d", i == 0 ? phrase(" %c=", name).text : ";",
                                          named.at[i].x, named.at[i].y);
        append(note, part.text, strlen(part.text));
    }
}

/* Whether a name is floor, which a table's note leaves out. The floor is the blank, any name that
 * stands more than 256 times and, without blanks, the commonest name that is no letter. */
static bool is_floor(const struct maze *maze, char name) {
    const size_t count = squares_named(maze, name).count;
    bool commonest = count > 1 && squares_named(maze, ' ').count == 0;
    for (char c = ' '; is_printable(c); c++)
        commonest &= is_letter(c) || squares_named(maze, c).count <= count;
    return name == ' ' || commonest || count > 256;
}

static bool is_wall(const struct maze *maze, struct squares named) {
    for (size_t i = 0; i < named.count; i++)
        if (!is_hole(maze, named.at[i])) return false;
    return named.count > 1;
}

/* Appends the name of the drawing's file as one word of ASCII: "my hall.map" is my%20hall.map. */
static void append_file_name(struct buffer *note, const char *name) {
    append(note, " " FILE_KEY, strlen(" " FILE_KEY));
    for (; *name; name++) {
        const bool plain = is_printable(*name) && !is_one_of(*name, " %");
        const struct phrase part = plain ? phrase("%c", *name) : phrase("%%%02X", (uint8_t)*name);
        append(note, part.text, strlen(part.text));
    }
}

/* A drawing's note lists the names of its squares, but for those of the floor and the walls. The
 * file's name comes last, since older readers stop at a word that they do not know. Other mazes
 * have an empty note. The caller frees the text. */
static char *maze_note(const struct maze *maze) {
    struct buffer note = {0};
    if (maze->drawn) append(&note, DRAWN_NOTE, strlen(DRAWN_NOTE));
    for (char c = ' '; is_printable(c); c++) {
        const struct squares named = squares_named(maze, c);
        if (is_letter(c) ? !is_wall(maze, named) : !is_floor(maze, c)) append_name(&note, c, named);
    }
    if (*maze->name.text) append_file_name(&note, maze->name.text);
    append(&note, "", 1);
    return note.data;
}

static struct phrase read_file_name(struct text word) {
    struct phrase name = {""};
    for (size_t size = 0; word.size > 0 && size < sizeof name.text - 1; size++) {
        const bool escaped = word.size >= 3 && *word.at == '%' && isxdigit((uint8_t)word.at[1]) &&
                             isxdigit((uint8_t)word.at[2]);
        name.text[size] =
            (char)(escaped ? strtol(phrase("%.2s", word.at + 1).text, NULL, 16) : *word.at);
        word = text_after(word, escaped ? 3 : 1);
    }
    return name;
}

/* Reads a word of the note such as "E=1,0;4,2". */
static void read_named_squares(struct maze *maze, struct text word) {
    for (const char *at = word.at + 1; at < end_of(word);) {
        const struct text name = {at + 1, strcspn(at + 1, "; ")};
        knight_square square;
        if (parse_square(name, &(struct notation){0}, &square) && on_board(maze->board, square))
            append(&maze->named[(size_t)*word.at], &square, sizeof square);
        at = end_of(name);
    }
}

static void read_note(struct maze *maze, const char *note) {
    maze->drawn = is_text_of((struct text){note, strcspn(note, " ")}, DRAWN_NOTE);
    for (const char *blank = note; maze->drawn && (blank = strchr(blank, ' ')); blank++) {
        const struct text word = {blank + 1, strcspn(blank + 1, " ")};
        if (begins_with(word, FILE_KEY))
            maze->name = read_file_name(text_after(word, strlen(FILE_KEY)));
        else if (word.size > 2 && is_printable(*word.at) && word.at[1] == '=')
            read_named_squares(maze, word);
    }
}

void maze_from_table(struct maze *maze, const knight_table *table) {
    *maze = (struct maze){.from_table = true};
    knight_table_next_board(table, &maze->board);
    require_ok(knight_terrain_of_table(table, maze->board, &maze->terrain));
    read_note(maze, knight_table_note(table));
}

/* ---- Making ---- */

static int follow_progress(void *context, const knight_progress *progress) {
    struct making *making = context;
    making->last = *progress;
    progress_show(&making->bar, progress->share);
    return making->most_seconds > 0 && progress->share > 0 && progress->share < 1 &&
           seconds_now() - making->bar.started > making->most_seconds;
}

knight_make_options begin_making(struct making *making) {
    making->bar = progress_start("searching", making->quiet);
    return (knight_make_options){(int32_t)thread_count(making->threads), follow_progress, making};
}

knight_table *generate_table(struct making *making, const struct piece *piece,
                             const struct maze *maze, struct sizes sizes) {
    const knight_make_options options = begin_making(making);
    char *note = maze ? maze_note(maze) : NULL;
    knight_table *table = NULL;
    const knight_status status =
        maze ? knight_terrain_table(maze->terrain, note, &options, &table)
             : knight_make_leaps(&piece->leaps, sizes.boards, sizes.count, &options, &table);
    free(note);
    progress_clear(&making->bar);
    const struct phrase board = board_name(making->last.board);
    if (status == KNIGHT_TOO_FAR)
        fail("the %s board has a distance past the limit of 32766 moves", board.text);
    if (status == KNIGHT_TOO_LARGE && !maze)
        fail(
            "the %s board takes the table past the limit of 1 GiB; ask for fewer or smaller boards",
            board.text);
    if (status == KNIGHT_TOO_LARGE)
        fail(
            "the maze's table is on course to pass the limit of 1 GiB; dist, path, map and batch "
            "still "
            "answer "
            "for the maze by search");
    if (status == KNIGHT_TOO_MANY_SQUARES && maze)
        fail(
            "the maze has %s open squares, past a table's limit of %s; dist, path, map and batch "
            "still answer for it by search",
            grouped(board_area(maze->board) - hole_count(maze)).text,
            grouped(KNIGHT_MAX_OPEN_SQUARES).text);
    if (status != KNIGHT_CANCELLED) require_ok(status);
    return table;
}
