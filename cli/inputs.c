#include "inputs.h"

#include <fcntl.h>
#include <unistd.h>

struct input {
    struct stat file;
    enum content content;
    bool standard;
};

static struct buffer inputs; /* struct input */

const char *content_name(enum content content) {
    static const char *const names[] = {[QUERIES] = "a file of queries",
                                        [DRAWING] = "a drawing",
                                        [HOLE_LIST] = "a list of holes",
                                        [DISTANCE_TABLE] = "a table"};
    return names[content];
}

struct long_phrase input_name(const char *path) {
    return shown_path(strcmp(path, "-") == 0 ? "<stdin>" : path);
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool is_standard_output(const struct stat *file) {
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && same_file(file, &output);
}

static void require_standard_input(enum content content) {
    if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_WRONLY)
        fail("standard input is closed, so it cannot give %s", content_name(content));
    const struct input *earlier = inputs.data;
    for (size_t i = 0; i < inputs.size / sizeof *earlier; i++)
        if (earlier[i].standard && earlier[i].content != content && !isatty(STDIN_FILENO))
            fail_usage("standard input cannot be both %s and %s; name a file for one of them",
                       content_name(earlier[i].content), content_name(content));
}

void note_input(const char *path, enum content content) {
    struct input input = {.content = content,
                          .standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdin") == 0};
    if (input.standard) require_standard_input(content);
    if ((input.standard ? fstat(STDIN_FILENO, &input.file) : stat(path, &input.file)) != 0) return;
    /* A run that appended to its own queries would go on to read its answers. */
    if (content == QUERIES && S_ISREG(input.file.st_mode) && input.file.st_size > 0 &&
        is_standard_output(&input.file))
        fail("%s is both the file of queries and the output", input_name(path).text);
    append(&inputs, &input, sizeof input);
}

void require_no_input(const char *output_path) {
    struct stat output;
    const struct input *input = inputs.data;
    if (stat(output_path, &output) != 0 || !S_ISREG(output.st_mode)) return;
    for (size_t i = 0; i < inputs.size / sizeof *input; i++)
        if (same_file(&input[i].file, &output))
            fail_usage("cannot write %s: it is the same file as %s that this run reads",
                       shown_path(output_path).text, content_name(input[i].content));
}
