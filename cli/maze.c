#include "maze.h"
#include "drawing.h"
#include "source.h"

#include <stdio.h>

#define DRAWN_NOTE "drawing"

void check_maze_options(const struct maze_options *options) {
    if (options->blocked && !options->drawing) fail_usage("--blocked goes with --maze");
}

void maze_options_free(struct maze_options *options) {
    buffer_free(&options->holes);
    buffer_free(&options->hole_files);
}

_Noreturn static void refuse_file(const char *path, struct phrase place, struct long_phrase why) {
    fprintf(stderr, "%s:%s: %s\n", shown_path(strcmp(path, "-") == 0 ? "<stdin>" : path).text,
            place.text, why.text);
    exit(EXIT_FAULT);
}

void maze_read_drawing(struct maze *maze, const struct maze_options *options) {
    struct buffer text = read_whole_text(options->drawing, DRAWING);
    struct drawing_fault fault;
    const bool read =
        parse_drawing((struct text){text.data, text.size}, options->blocked, maze, &fault);
    buffer_free(&text);
    if (!read)
        refuse_file(options->drawing, phrase("%zu:%zu", fault.line, fault.column), fault.why);
}

static int row_by_row(const void *first, const void *second) {
    const knight_square *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

static bool add_hole(struct maze *maze, struct text text, int32_t base,
                     struct long_phrase *problem) {
    struct notation notation = maze_notation(maze, base);
    knight_square hole;
    struct phrase why;
    const bool good = parse_square_on(maze->board, text, &notation, &hole, &why);
    if (good)
        append(&maze->holes, &hole, sizeof hole);
    else
        *problem = long_phrase("the hole %s %s", quoted_bytes(text.at, text.size).text, why.text);
    return good;
}

static void add_hole_file(struct maze *maze, const char *path, int32_t base) {
    struct buffer file = read_whole_text(path, HOLE_LIST);
    struct text rest = {file.data, file.size};
    struct long_phrase problem;
    for (size_t number = 1; rest.size > 0; number++) {
        const struct text line = trimmed(take_line(&rest));
        if (line.size > 0 && *line.at != '#' && !add_hole(maze, line, base, &problem))
            refuse_file(path, phrase("%zu", number), problem);
    }
    buffer_free(&file);
}

void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base) {
    const char *const *named = options->holes.data, *const *files = options->hole_files.data;
    const size_t before = hole_count(maze);
    struct long_phrase problem;
    for (size_t i = 0; i < options->holes.size / sizeof *named; i++)
        if (!add_hole(maze, text_of(named[i]), base, &problem)) fail_usage("%s", problem.text);
    for (size_t i = 0; i < options->hole_files.size / sizeof *files; i++)
        add_hole_file(maze, files[i], base);
    if (hole_count(maze) == before) return;

    knight_square *holes = maze->holes.data;
    size_t kept = 1;
    qsort(holes, hole_count(maze), sizeof *holes, row_by_row);
    for (size_t i = 1; i < hole_count(maze); i++)
        if (!same_square(holes[i], holes[kept - 1])) holes[kept++] = holes[i];
    maze->holes.size = kept * sizeof *holes;
}

bool maze_has_hole(const struct maze *maze, knight_square square) {
    return hole_count(maze) > 0 &&
           bsearch(&square, maze->holes.data, hole_count(maze), sizeof square, row_by_row);
}

struct long_phrase maze_note(const struct maze *maze) {
    struct long_phrase note = long_phrase("%s", maze->drawn ? DRAWN_NOTE : "");
    for (size_t letter = 0; letter < COUNT_OF(maze->letters.known); letter++)
        if (maze->letters.known[letter])
            note = long_phrase("%s %c=%s", note.text, (char)letter,
                               square_name(maze->letters.of[letter], (struct notation){0}).text);
    return note;
}

void maze_from_table(struct maze *maze, const knight_table *table) {
    const char *note = knight_table_note(table);
    *maze = (struct maze){.drawn = strcspn(note, " ") == strlen(DRAWN_NOTE) &&
                                   strstr(note, DRAWN_NOTE) == note};
    knight_table_next_board(table, &maze->board);
    while (maze->drawn && (note = strchr(note, ' ')) && is_letter(*++note) && note[1] == '=') {
        const size_t letter = (size_t)*note;
        maze->letters.known[letter] =
            parse_square((struct text){note + 2, strcspn(note + 2, " ")}, &(struct notation){0},
                         &maze->letters.of[letter]);
    }
}

void maze_holes_from_table(struct maze *maze, const knight_table *table) {
    maze->holes.size = 0;
    int32_t moves = 0;
    for (knight_square at = {0, 0}; at.y < maze->board.height; at.y++)
        for (at.x = 0; at.x < maze->board.width; at.x++)
            if (knight_distance(table, &(knight_query){maze->board, at, at}, &moves) ==
                KNIGHT_BAD_HOLE)
                append(&maze->holes, &at, sizeof at);
}
