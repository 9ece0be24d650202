#include "load_maze.h"
#include "cli/query_file/reader.h"
#include "read_drawing.h"

void check_maze_options(const struct maze_options *options) {
    if (options->blocked && !options->drawing) fail_usage("--blocked goes with --maze");
}

void maze_options_free(struct maze_options *options) {
    buffer_free(&options->holes);
    buffer_free(&options->hole_files);
}

struct long_phrase drawing_name(const char *path) {
    const char *slash = strrchr(path, '/');
    struct long_phrase name = long_phrase("%s", slash                    ? slash + 1
                                                : strcmp(path, "-") == 0 ? "maze"
                                                                         : path);
    for (bool packed = true; packed;) {
        char *dot = strrchr(name.text, '.');
        if (!dot || dot == name.text) break;
        packed = strcmp(dot, ".gz") == 0;
        *dot = '\0';
    }
    return name;
}

void maze_read_drawing(struct maze *maze, const struct maze_options *options) {
    struct buffer text = read_whole_text(options->drawing, DRAWING);
    struct drawing drawing = {{text.data, text.size}, .blocked = options->blocked};
    const bool read = read_drawing(&drawing, maze);
    const struct long_phrase name = input_name(options->drawing);
    buffer_free(&text);
    if (!read) {
        fprintf(stderr, "%s:%zu:%zu: %s\n", name.text, drawing.fault.line, drawing.fault.column,
                drawing.fault.words.text);
        exit(EXIT_FAULT);
    }
    for (size_t i = 0; i < drawing.warning_count; i++)
        print_fault(stderr, name.text, drawing.warnings[i].line,
                    long_phrase("warning: %s", drawing.warnings[i].words.text).text);
}

static void read_hole(const struct dialect *dialect, const char *text, struct buffer *holes) {
    struct notation notation = dialect_notation(dialect);
    knight_square hole;
    struct phrase why;
    if (!parse_square_on(dialect->board, text_of(text), &notation, &hole, &why))
        fail_usage("the hole %s %s", quoted(text).text, why.text);
    append(holes, &hole, sizeof hole);
}

static void read_hole_file(const struct dialect *dialect, const char *path, struct buffer *holes) {
    struct query_file file;
    query_file_open(&file, dialect, path);
    for (const knight_query *row; (row = next_query(&file));)
        append(holes, &row->to, sizeof row->to);
    query_file_close(&file);
}

void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base) {
    const char *const *named = options->holes.data, *const *files = options->hole_files.data;
    const struct dialect dialect = {.base = base,
                                    .board = maze->board,
                                    .board_given = true,
                                    .only_board = true,
                                    .maze = maze,
                                    .list_of_holes = true,
                                    .goals_only = true};
    struct buffer more = {0};
    for (size_t i = 0; i < options->holes.size / sizeof *named; i++)
        read_hole(&dialect, named[i], &more);
    for (size_t i = 0; i < options->hole_files.size / sizeof *files; i++)
        read_hole_file(&dialect, files[i], &more);
    if (more.size == 0) return;
    append(&maze->holes, more.data, more.size);
    maze_sort_holes(maze);
    buffer_free(&more);
}
