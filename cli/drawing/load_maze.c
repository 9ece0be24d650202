#include "load_maze.h"
#include "cli/query_file/reader.h"
#include "read_drawing.h"

void take_maze_option(struct maze_options *options, enum maze_option option, const char *value) {
    switch (option) {
    case MAZE_FILE: options->drawing = value; break;
    case MAZE_BLOCKED: add_to_list(&options->reading.list, BLOCKED_LIST, value); break;
    case MAZE_OPEN: add_to_list(&options->reading.list, OPEN_LIST, value); break;
    case MAZE_CELLS: options->reading.stated_form = parse_form(value); break;
    case MAZE_HOLE: append(&options->holes, &value, sizeof value); break;
    case MAZE_HOLES: append(&options->hole_files, &value, sizeof value); break;
    default: break;
    }
}

void check_maze_options(const struct maze_options *options) {
    if (options->drawing) return;
    const struct drawing_options *const reading = &options->reading;
    if (reading->list.kind != NO_LIST)
        fail_usage("%s goes with --maze", list_option(reading->list.kind));
    if (reading->stated_form != NO_FORM) fail_usage("--cells goes with --maze");
}

void maze_options_free(struct maze_options *options) {
    buffer_free(&options->reading.list.items);
    buffer_free(&options->holes);
    buffer_free(&options->hole_files);
}

/* The 2 of level.2 tells one level from another, so only an extension of letters is dropped. */
static struct text without_extension(struct text name) {
    size_t stem = name.size;
    while (stem > 0 && is_letter(name.at[stem - 1]))
        stem--;
    const bool has_extension = stem > 1 && stem < name.size && name.at[stem - 1] == '.';
    return has_extension ? (struct text){name.at, stem - 1} : name;
}

struct long_phrase drawing_name(const char *path) {
    const char *const slash = strrchr(path, '/');
    const struct text file = text_of(strcmp(path, "-") == 0 ? "maze" : slash ? slash + 1 : path);
    struct text name = without_extension(file);
    if (is_text_of(text_after(file, name.size), ".gz")) name = without_extension(name);
    return long_phrase("%.*s", (int)name.size, name.at);
}

static void name_squares(struct drawing_options *reading, const char *const *squares,
                         size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strlen(squares[i]) == 1 && is_printable(*squares[i]))
            reading->named[(size_t)*squares[i]] = true;
}

void maze_read_drawing(struct maze *maze, const struct piece *piece,
                       const struct maze_options *options, const char *const *squares,
                       size_t square_count) {
    struct drawing_options with_names = options->reading;
    name_squares(&with_names, squares, square_count);
    name_squares(&with_names, options->holes.data, options->holes.size / sizeof(const char *));

    struct buffer text = read_whole_text(options->drawing, DRAWING);
    const struct reading reading = read_drawing(&text, &with_names, piece, maze);
    buffer_free(&text);
    name_maze(maze, options->drawing);
    if (reading.accepted) return;
    fprintf(stderr, "%s:%s\n", input_name(options->drawing).text, reading.refusal.text);
    exit(EXIT_FAULT);
}

static void read_hole(const struct dialect *dialect, const char *text, struct maze *maze) {
    struct notation notation = dialect_notation(dialect);
    knight_square hole;
    struct phrase why;
    if (!parse_square_on(dialect->board, text_of(text), &notation, &hole, &why))
        fail_usage("the hole %s %s", quoted(text).text, why.text);
    add_hole(maze, hole);
}

static void read_hole_file(const struct dialect *dialect, const char *path, struct maze *maze) {
    struct query_file file;
    query_file_open(&file, dialect, path);
    for (const knight_query *row; (row = next_query(&file));)
        add_hole(maze, row->to);
    query_file_close(&file);
}

void maze_add_holes(struct maze *maze, const struct maze_options *options, int32_t base) {
    const char *const *named = options->holes.data, *const *files = options->hole_files.data;
    const struct dialect dialect = {.base = base,
                                    .board = maze->board,
                                    .board_given = true,
                                    .has_maze = true,
                                    .maze = maze,
                                    .list_of_holes = true,
                                    .goals_only = true};
    for (size_t i = 0; i < options->holes.size / sizeof *named; i++)
        read_hole(&dialect, named[i], maze);
    for (size_t i = 0; i < options->hole_files.size / sizeof *files; i++)
        read_hole_file(&dialect, files[i], maze);
}
