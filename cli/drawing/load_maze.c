#include "load_maze.h"
#include "cli/os/options.h"
#include "cli/query_file/reader.h"
#include "drawing.h"

#define STATED_FORMS (CHOICE(PACKED) | CHOICE(',') | CHOICE(';') | CHOICE('\t') | CHOICE(BLANKS))

static void take_list(struct cell_list *list, enum list_kind kind, const char *text) {
    const char *option = list_option(kind);
    if (!*text) fail_usage("%s needs at least one cell, as in '#' or 1,54-83", option);
    if (list->kind != NO_LIST && list->kind != kind)
        fail_usage("--blocked does not go with --open: name either the holes or the open cells");
    if (list->kind == kind)
        complain(
            "warning: %s is given more than once; %s replaces the one before it. To name "
            "both, write %s %s",
            option, quoted(text).text, option,
            shell_word(long_phrase("%s,%s", list->text, text).text).text);
    buffer_free(&list->items);
    *list = parse_cell_list(kind, text);
}

void take_maze_option(struct maze_options *options, enum maze_option option, const char *value) {
    if (option == MAZE_FILE) options->drawing = value;
    if (option == MAZE_BLOCKED) take_list(&options->list, BLOCKED_LIST, value);
    if (option == MAZE_OPEN) take_list(&options->list, OPEN_LIST, value);
    if (option == MAZE_CELLS)
        options->form = (struct form){
            .stated = true,
            .separator = (char)parse_choice("cells", value, form_names, STATED_FORMS)};
    if (option == MAZE_HOLE) append(&options->holes, &value, sizeof value);
    if (option == MAZE_HOLES) append(&options->hole_files, &value, sizeof value);
}

void check_maze_options(const struct maze_options *options) {
    if (options->list.kind != NO_LIST && !options->drawing)
        fail_usage("%s goes with --maze", list_option(options->list.kind));
    if (options->form.stated && !options->drawing) fail_usage("--cells goes with --maze");
}

void maze_options_free(struct maze_options *options) {
    buffer_free(&options->list.items);
    buffer_free(&options->holes);
    buffer_free(&options->hole_files);
}

struct long_phrase drawing_name(const char *path) {
    const char *slash = strrchr(path, '/');
    if (strcmp(path, "-") == 0) path = "maze";
    struct long_phrase name = long_phrase("%s", slash ? slash + 1 : path);
    for (bool gzipped = true; gzipped;) {
        char *dot = strrchr(name.text, '.');
        if (!dot || dot == name.text) break;
        gzipped = strcmp(dot, ".gz") == 0;
        *dot = '\0';
    }
    return name;
}

/* Advice to add --cells, if that would mend a refused drawing. Only a form that the text suggests
 * is offered, since any text could be packed rows. */
static struct phrase cells_advice(const struct drawing *refused) {
    const struct form guess = find_form(refused->text, refused->list);
    const char *separators = guess.separator == PACKED ? ";,\t" : ";,\t ";
    while (*separators && !has_byte(first_line(refused->text), *separators))
        separators++;
    struct drawing stated = {refused->text, refused->list,
                             .form = {.stated = true, .separator = *separators}};
    struct maze maze = {0};
    const bool mends = !refused->form.stated && !guess.opener &&
                       (*separators || guess.separator == PACKED) && read_drawing(&stated, &maze);
    maze_free(&maze);
    if (!mends) return (struct phrase){""};
    return phrase("; or, if every line is a row, add --cells %s", form_names[(size_t)*separators]);
}

void maze_read_drawing(struct maze *maze, const struct maze_options *options) {
    struct buffer text = read_whole_text(options->drawing, DRAWING);
    const struct long_phrase name = input_name(options->drawing);
    struct drawing drawing = {
        {text.data, text.size}, &options->list, options->form, name.text, .warnings = stderr};
    if (!read_drawing(&drawing, maze)) {
        if (drawing.list_at_fault) fail_usage("%s", drawing.fault.text);
        fprintf(stderr, "%s:%s%s\n", name.text, drawing.fault.text, cells_advice(&drawing).text);
        exit(EXIT_FAULT);
    }
    if (*drawing.note.text) fprintf(stderr, "%s: note: %s\n", name.text, drawing.note.text);
    buffer_free(&text);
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
    size_t size_to_sort = MAX_LINE;
    for (const knight_query *row; (row = next_query(&file));) {
        append(holes, &row->to, sizeof row->to);
        if (holes->size < size_to_sort) continue;
        /* Dropping repeats whenever the list doubles keeps it in proportion to the board. */
        sort_squares(holes);
        size_to_sort = 2 * holes->size + MAX_LINE;
    }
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
    sort_squares(&maze->holes);
    buffer_free(&more);
}
