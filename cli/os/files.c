#include "files.h"
#include "system.h"
#include "util/geometry.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* ---- Inputs ---- */

struct input {
    struct stat file;
    enum content content;
    bool standard;
};

static struct buffer inputs; /* an array of struct input */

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

bool same_path(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && same_file(&a, &b);
}

static bool is_standard_output(const struct stat *file) {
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

static void refuse_if_input(const char *output_path) {
    struct stat output;
    const struct input *input = inputs.data;
    if (stat(output_path, &output) != 0 || !S_ISREG(output.st_mode)) return;
    for (size_t i = 0; i < inputs.size / sizeof *input; i++)
        if (same_file(&input[i].file, &output))
            fail_usage("cannot write %s: it is the same file as %s that this run reads",
                       shown_path(output_path).text, content_name(input[i].content));
}

/* ---- Outputs ---- */

void hold_signals(sigset_t *before) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, before);
}

void release_signals(const sigset_t *before) { sigprocmask(SIG_SETMASK, before, NULL); }

/* Tells whether a pending signal will end the run once the signal mask is `before` again. */
static bool has_fatal_signal(const sigset_t *before) {
    static const int harmless[] = {SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
#ifdef SIGINFO
                                   SIGINFO
#endif
    };
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(harmless); i++)
        sigdelset(&pending, harmless[i]);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigismember(&pending, number) == 1 && sigismember(before, number) == 0 &&
            sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            return true;
    }
    return false;
}

_Noreturn static void refuse(const struct destination *destination, const char *why) {
    fail("cannot write %s: %s", shown_path(destination->name).text, why);
}

/* Writes the path of `name` in the folder of `path`. If that is too long, errno says so. */
static bool path_beside(char out[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    const int folder_size = slash ? (int)(slash + 1 - path) : 0;
    errno = ENAMETOOLONG;
    return snprintf(out, PATH_MAX, "%.*s%s", folder_size, path, name) < PATH_MAX;
}

static bool create_temporary(struct destination *destination) {
    if (path_beside(destination->temporary, destination->path, ".knight-XXXXXX"))
        destination->file = mkstemp(destination->temporary);
    if (destination->file < 0) destination->temporary[0] = '\0';
    return destination->file >= 0;
}

static void remove_temporary(struct destination *destination) {
    if (destination->file >= 0) close(destination->file);
    if (destination->temporary[0]) unlink(destination->temporary);
    destination->file = -1;
    destination->temporary[0] = '\0';
}

/* Sets the destination's path and mode. An old file keeps its mode, and a link stays a link. */
static void find_target(struct destination *destination) {
    const char *name = destination->name;
    struct stat old;
    if (lstat(name, &old) == 0) {
        if (!realpath(name, destination->path) || stat(destination->path, &old) != 0)
            refuse(destination,
                   errno == ENOENT ? "it is a link to a missing file" : strerror(errno));
        if (!S_ISREG(old.st_mode)) refuse(destination, "it is not a regular file");
        if (access(destination->path, W_OK) != 0) refuse(destination, strerror(errno));
        destination->mode = old.st_mode & 0777;
        return;
    }
    if (errno != ENOENT || !path_beside(destination->path, "", name))
        refuse(destination, strerror(errno));
    const mode_t mask = umask(0);
    umask(mask);
    destination->mode = 0666 & ~mask;
}

void prepare_destination(struct destination *destination, const char *name) {
    *destination = (struct destination){.name = name, .file = -1};
    refuse_if_input(name);
    find_target(destination);
    sigset_t before;
    hold_signals(&before);
    if (!create_temporary(destination)) refuse(destination, strerror(errno));
    remove_temporary(destination);
    release_signals(&before);
}

/* Returns 0 or an errno. */
static int write_temporary(struct destination *destination) {
    if (!create_temporary(destination)) return errno;
    const int file = destination->file;
    fchmod(file, destination->mode); /* Not every file system has modes. */
    return write_all(file, destination->bytes, destination->size) && fsync(file) == 0 ? 0 : errno;
}

/* Returns 0 or an errno. */
static int rename_temporary(struct destination *destination) {
    if (rename(destination->temporary, destination->path) != 0) return errno;
    destination->temporary[0] = '\0';
    /* Syncing the folder only makes the new name outlast a power cut, so a failure is ignored. */
    char name[PATH_MAX];
    const int folder = path_beside(name, destination->path, ".") ? open(name, O_RDONLY) : -1;
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return 0;
}

void atomic_write(struct destination *destinations, size_t count) {
    sigset_t before;
    hold_signals(&before);
    int cause = 0;
    struct destination *last = destinations;
    for (size_t i = 0; i < count && cause == 0; i++)
        cause = write_temporary(last = &destinations[i]);
    if (cause == 0 && has_fatal_signal(&before)) cause = EINTR;
    for (size_t i = 0; i < count && cause == 0; i++)
        cause = rename_temporary(last = &destinations[i]);

    for (size_t i = 0; i < count; i++)
        remove_temporary(&destinations[i]);
    release_signals(&before);
    if (cause != 0) refuse(last, strerror(cause));
}

/* A device, a pipe, the program's own output and a file in a read-only folder can be written, but
 * not replaced. A name that leads to no file is left to prepare_destination to accept or refuse. */
static bool can_be_replaced(const char *name) {
    struct stat about;
    char path[PATH_MAX], folder[PATH_MAX];
    if (stat(name, &about) != 0) return true;
    return S_ISREG(about.st_mode) && realpath(name, path) && !is_standard_output(&about) &&
           path_beside(folder, path, ".") && access(folder, W_OK) == 0;
}

void save_file(const char *name, const void *bytes, size_t size) {
    struct destination destination = {.name = name};
    if (can_be_replaced(name)) {
        prepare_destination(&destination, name);
        destination.bytes = bytes;
        destination.size = size;
        atomic_write(&destination, 1);
        return;
    }
    refuse_if_input(name);
    const int file = open(name, O_WRONLY | O_TRUNC);
    if (file < 0 || !write_all(file, bytes, size) || close(file) != 0)
        refuse(&destination, strerror(errno));
}
