#include "tables.h"
#include "cli/os/cpus.h"
#include "cli/os/progress.h"
#include "notation.h"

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

struct long_phrase maze_origin(const struct maze *maze) {
    struct long_phrase origin = long_phrase("%s", maze->drawn ? DRAWN_NOTE : "");
    for (size_t letter = 0; letter < COUNT_OF(maze->letters); letter++) {
        const struct squares named = squares_of_letter(maze, (char)letter);
        if (named.count == 1)
            origin =
                long_phrase("%s %c=%d,%d", origin.text, (char)letter, named.at->x, named.at->y);
    }
    return origin;
}

static void append_phrase(struct buffer *text, const char *words) {
    append(text, words, strlen(words));
}

/* What a table must remember beyond the holes: that, and then the letters that stand on several
 * open squares, as in "E=1,0;4,2". The caller frees the text. */
static char *maze_note(const struct maze *maze) {
    struct buffer note = {0};
    append_phrase(&note, maze_origin(maze).text);
    for (size_t letter = 0; letter < COUNT_OF(maze->letters); letter++) {
        const struct squares named = squares_of_letter(maze, (char)letter);
        for (size_t i = 0; named.count > 1 && i < named.count; i++) {
            append_phrase(&note, i == 0 ? phrase(" %c=", (char)letter).text : ";");
            append_phrase(&note, square_name(named.at[i], (struct notation){0}).text);
        }
    }
    append(&note, "", 1);
    return note.data;
}

static void read_note(struct maze *maze, const char *note) {
    maze->drawn = is_text_of((struct text){note, strcspn(note, " ")}, DRAWN_NOTE);
    while (maze->drawn && (note = strchr(note, ' ')) && is_letter(*++note) && note[1] == '=') {
        struct buffer *squares = &maze->letters[(size_t)*note++];
        do {
            const struct text name = {note + 1, strcspn(note + 1, "; ")};
            knight_square square;
            if (parse_square(name, &(struct notation){0}, &square) && on_board(maze->board, square))
                append(squares, &square, sizeof square);
            note = name.at + name.size;
        } while (*note == ';');
    }
}

void maze_from_table(struct maze *maze, const knight_table *table) {
    *maze = (struct maze){.table = table};
    knight_table_next_board(table, &maze->board);
    read_note(maze, knight_table_note(table));
}

/* ---- Making ---- */

struct watch {
    struct progress bar;
    knight_progress latest;
};

static int note_progress(void *context, const knight_progress *progress) {
    struct watch *watch = context;
    watch->latest = *progress;
    progress_show(&watch->bar, progress->share);
    return 0;
}

static knight_make_options begin(const struct making *making, struct watch *watch) {
    *watch = (struct watch){.bar = progress_start("searching", making->quiet)};
    return (knight_make_options){(int32_t)thread_count(making->threads), note_progress, watch};
}

static void end(struct making *making, const struct watch *watch) {
    progress_clear(&watch->bar);
    making->searches = watch->latest.searches;
}

knight_table *make_plain_table(struct making *making, knight_piece piece,
                               const knight_board *boards, size_t count) {
    struct watch watch;
    const knight_make_options options = begin(making, &watch);
    knight_table *table = NULL;
    const knight_status status = knight_make(piece, boards, count, &options, &table);
    end(making, &watch);
    const struct phrase board = board_name(watch.latest.board);
    if (status == KNIGHT_TOO_FAR)
        fail("the %s board has a distance past the limit of 32766 moves", board.text);
    if (status == KNIGHT_TOO_LARGE)
        fail(
            "the %s board takes the table past the limit of 1 GiB; ask for fewer or smaller boards",
            board.text);
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return table;
}

knight_table *make_maze_table(struct making *making, knight_piece piece, const struct maze *maze) {
    struct watch watch;
    const knight_make_options options = begin(making, &watch);
    const knight_rules rules = maze_rules(maze, piece);
    knight_table *table = NULL;
    char *note = maze_note(maze);
    const knight_status status = knight_make_maze(&rules, maze->board, note, &options, &table);
    free(note);
    end(making, &watch);
    if (status == KNIGHT_TOO_MANY_SQUARES)
        fail(
            "the maze has %s open squares, past a table's limit of %s; dist, path, map and batch "
            "still answer for it by search",
            grouped(board_area(maze->board) - hole_count(maze)).text,
            grouped(KNIGHT_MAX_OPEN_SQUARES).text);
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
    return table;
}
