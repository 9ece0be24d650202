/* Linked into copies of the programs, this makes one call fail.
 *
 * FAULT="KIND N" fails the Nth call of that kind, counting from 0, and creates the file FAULT_MARK
 * to show that it came to that. With a third number the call raises that signal instead. */
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool strikes(const char *kind, int cause) {
    static atomic_long calls;
    const char *fault = getenv("FAULT"), *mark = getenv("FAULT_MARK");
    char *rest = NULL;
    if (!fault || strncmp(fault, kind, strlen(kind)) != 0) return false;
    if (calls++ != strtol(fault + strlen(kind), &rest, 10)) return false;
    if (mark) close(creat(mark, 0600));
    if (*rest) kill(getpid(), (int)strtol(rest, NULL, 10));
    errno = cause;
    return !*rest;
}

#ifdef __APPLE__
/* Its linker has no --wrap. But there a program's own definition serves only its own calls. */
#include <dlfcn.h>
#include <stdio.h>

#define WRAP(type, name, parameters, arguments, kind, cause, failure)                              \
    type name parameters {                                                                         \
        type(*real) parameters = NULL;                                                             \
        const void *found = dlsym(RTLD_NEXT, #name);                                               \
        memcpy(&real, &found, sizeof real);                                                        \
        return strikes(kind, cause) ? (failure) : real arguments;                                  \
    }
#else
#define WRAP(type, name, parameters, arguments, kind, cause, failure)                              \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters {                                                                \
        return strikes(kind, cause) ? (failure) : __real_##name arguments;                         \
    }
#endif

/* clang-format off */
/* NOLINTBEGIN */
WRAP(void *, malloc, (size_t size), (size), "memory", ENOMEM, NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), "memory", ENOMEM, NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), "memory", ENOMEM, NULL)
WRAP(ssize_t, write, (int file, const void *at, size_t size), (file, at, size), "write", ENOSPC, -1)
WRAP(int, fsync, (int file), (file), "fsync", EIO, -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), "rename", EIO, -1)
WRAP(int, pthread_create, (pthread_t *id, const pthread_attr_t *how, void *(*run)(void *), void *on),
     (id, how, run, on), "thread", EAGAIN, EAGAIN)
/* NOLINTEND */
/* clang-format on */
