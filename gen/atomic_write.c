/* A temporary file exists only while signals are held back, so there is no handler to get right:
 * a signal that came meanwhile is noticed, the temporaries go, and then it is let through. */
#include "atomic_write.h"
#include "cli/message.h"
#include "cli/system.h"
#include "util/geometry.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static void hold_signals(sigset_t *before) {
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaddset(&held, stop_signals[i]);
    sigprocmask(SIG_BLOCK, &held, before);
}

static bool told_to_stop(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        struct sigaction action;
        sigaction(stop_signals[i], NULL, &action);
        if (sigismember(&pending, stop_signals[i]) && action.sa_handler != SIG_IGN) return true;
    }
    return false;
}

_Noreturn static void refuse(const struct destination *destination, const char *why) {
    fail("cannot write %s: %s", shown_path(destination->name).text, why);
}

static bool name_in_folder(char out[PATH_MAX], const char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    errno = ENAMETOOLONG;
    return snprintf(out, PATH_MAX, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name) <
           PATH_MAX;
}

static int create_temporary(struct destination *destination) {
    const int file = name_in_folder(destination->temporary, destination->path, ".knight-XXXXXX")
                         ? mkstemp(destination->temporary)
                         : -1;
    if (file < 0) destination->temporary[0] = '\0';
    return file;
}

static void remove_temporary(struct destination *destination) {
    if (destination->temporary[0]) unlink(destination->temporary);
    destination->temporary[0] = '\0';
}

/* An old table keeps its mode, and a link to it stays a link. */
static void find_target(struct destination *destination) {
    const char *name = destination->name;
    struct stat old;
    if (lstat(name, &old) == 0) {
        if (!realpath(name, destination->path) || stat(destination->path, &old) != 0)
            refuse(destination, strerror(errno));
        if (!S_ISREG(old.st_mode)) refuse(destination, "it is not a regular file");
        if (access(destination->path, W_OK) != 0) refuse(destination, strerror(errno));
        destination->mode = old.st_mode & 0777;
        return;
    }
    if (errno != ENOENT || !name_in_folder(destination->path, "", name))
        refuse(destination, strerror(errno));
    const mode_t mask = umask(0);
    umask(mask);
    destination->mode = 0666 & ~mask;
}

void prepare_destination(struct destination *destination, const char *name) {
    *destination = (struct destination){.name = name};
    find_target(destination);
    sigset_t before;
    hold_signals(&before);
    const int file = create_temporary(destination);
    if (file < 0) refuse(destination, strerror(errno));
    close(file);
    remove_temporary(destination);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* This and the next return 0 or an errno. */
static int write_temporary(struct destination *destination) {
    const int file = create_temporary(destination);
    if (file < 0) return errno;
    fchmod(file, destination->mode); /* not every file system has modes */
    const int cause =
        write_all(file, destination->bytes, destination->size) && fsync(file) == 0 ? 0 : errno;
    return close(file) == 0 || cause != 0 ? cause : errno;
}

static int replace(struct destination *destination) {
    if (rename(destination->temporary, destination->path) != 0) return errno;
    destination->temporary[0] = '\0';
    /* The table is whole either way; this only makes its new name outlast a power cut. */
    char name[PATH_MAX];
    const int folder = name_in_folder(name, destination->path, ".") ? open(name, O_RDONLY) : -1;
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
    if (cause == 0 && told_to_stop()) cause = EINTR;
    for (size_t i = 0; i < count && cause == 0; i++)
        cause = replace(last = &destinations[i]);

    for (size_t i = 0; i < count; i++)
        remove_temporary(&destinations[i]);
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (cause != 0) refuse(last, strerror(cause));
}
