/* Where tables are looked for. */
#include "found_table.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

const char *named_folder(const struct arguments *arguments) {
    const char *named = arguments->tables ? arguments->tables : getenv("KNIGHT_TABLES");
    return named && *named ? named : NULL;
}

/* Where there is no /proc, this finds the program as the shell did. */
static bool find_executable(const char *program, char path[PATH_MAX]) {
    const ssize_t size = readlink("/proc/self/exe", path, PATH_MAX - 1);
    if (size > 0) {
        path[size] = '\0';
        return true;
    }
    if (strchr(program, '/')) return realpath(program, path) != NULL;
    for (const char *at = getenv("PATH"); at && *at; at += *at == ':') {
        const size_t length = strcspn(at, ":");
        const struct long_phrase candidate = long_phrase("%.*s/%s", (int)length, at, program);
        if (access(candidate.text, X_OK) == 0) return realpath(candidate.text, path) != NULL;
        at += length;
    }
    return false;
}

static void drop_last_name(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
}

void list_folders(const struct arguments *arguments, struct folders *folders) {
    const char *named = named_folder(arguments);
    if (named && !is_folder(named) && access(named, F_OK) == 0)
        fail("KNIGHT_TABLES must name a folder, not the file %s; name that with --tables",
             shown_path(named).text);
    folders->count = 0;
    if (named) folders->paths[folders->count++] = long_phrase("%s", named);

    char top[PATH_MAX];
    if (arguments->tables) return;
    if (find_executable(arguments->program, top)) {
        drop_last_name(top); /* the program */
        drop_last_name(top); /* build/ or bin/ */
        folders->paths[folders->count++] = long_phrase("%s/tables", top);
        folders->paths[folders->count++] = long_phrase("%s/share/knight", top);
    }
#ifdef INSTALLED_TABLES
    folders->paths[folders->count++] = long_phrase("%s", INSTALLED_TABLES);
#endif
}
