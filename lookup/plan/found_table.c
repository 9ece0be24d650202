#include "found_table.h"
#include "cli/board/tables.h"
#include "cli/os/files.h"
#include "table_hints.h"
#include "table_watch.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

knight_status open_table(struct found_table *found, const char *path) {
    found->path = long_phrase("%s", path);
    note_input(path, DISTANCE_TABLE);
    return open_watched(path, &found->table);
}

void close_found_table(struct found_table *found) {
    close_watched(found->table);
    found->table = NULL;
}

struct phrase cause_of(knight_status status) {
    /* The library's phrase also speaks of a map, which a user would take for a drawing. */
    if (status == KNIGHT_DAMAGED) return phrase("the table is damaged");
    return phrase("%s", status == KNIGHT_IO_ERROR ? strerror(errno) : knight_strerror(status));
}

void refuse_table(const struct found_table *found, const struct arguments *arguments,
                  knight_status status) {
    const struct phrase cause = cause_of(status);
    const struct long_phrase path = shown_path(found->path.text);
    const struct piece *const piece = &arguments->piece;
    if (status == KNIGHT_NO_MEMORY || piece->symmetry == ONE_WAY)
        fail("%s: %s", path.text, cause.text);
    /* A file that is no table may be precious, so the advice must not overwrite that file. */
    const bool foreign = status == KNIGHT_NOT_A_TABLE || status == KNIGHT_TOO_LARGE;
    const bool plain = piece->symmetry == SYMMETRIC && !has_kings_steps(piece);
    const struct phrase spare = phrase("%s.ktb", piece_spellings(piece).names[0].text);
    fail("%s: %s; %s%s with `%s`%s", path.text, cause.text,
         status == KNIGHT_NEWER_FORMAT ? "upgrade, or " : "",
         !plain    ? "leave out --tables, or make a maze's table"
         : foreign ? "make one"
                   : "make it anew",
         making_command(piece, plain ? NULL : "--maze DRAWING",
                        foreign ? spare.text : found->path.text)
             .text,
         plain ? ", adding any --piece, --sizes or --maze that it should have" : "");
}

void require_piece(const struct found_table *found, const struct piece *piece) {
    const struct piece stored = piece_of(found->table);
    if (!same_piece(&stored, piece))
        fail("%s is a table for the %s, not the %s", shown_path(found->path.text).text,
             piece_name(&stored).text, piece_name(piece).text);
}

static bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool names_table_file(const struct arguments *arguments) {
    return arguments->tables && !is_folder(arguments->tables);
}

/* ---- Folders of tables ---- */

struct folders {
    struct long_phrase paths[4];
    size_t count;
};

/* The folder of --tables, or else of KNIGHT_TABLES; or NULL. */
static const char *named_folder(const struct arguments *arguments) {
    const char *named = arguments->tables ? arguments->tables : getenv("KNIGHT_TABLES");
    return named && *named ? named : NULL;
}

/* `program` is the name by which the program was called, which serves if it is a path. */
static bool find_executable(const char *program, char path[PATH_MAX]) {
#ifdef __APPLE__
    char own[PATH_MAX];
    if (_NSGetExecutablePath(own, &(uint32_t){sizeof own}) != 0) return false;
#else
    const char *const own = "/proc/self/exe";
#endif
    return realpath(own, path) || (strchr(program, '/') && realpath(program, path));
}

static void drop_last_name(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) *slash = '\0';
}

/* Lists the named folder. Without --tables, the folders that came with the program follow. */
static void list_folders(const struct arguments *arguments, struct folders *folders) {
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

/* Opens the first of the piece's tables whose name begins with `prefix`. If there is none, the
 * status is KNIGHT_OK and the table is NULL. */
static knight_status open_first(struct found_table *found, struct long_phrase prefix,
                                const struct piece *piece) {
    static const char *const extensions[] = {"ktb", "ktb.gz"};
    const struct piece_spellings spellings = piece_spellings(piece);
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        for (size_t which = 0; which < spellings.count; which++) {
            const struct phrase name = spellings.names[which];
            const knight_status status = open_table(
                found, long_phrase("%s%s.%s", prefix.text, name.text, extensions[i]).text);
            if (status != KNIGHT_IO_ERROR || (errno != ENOENT && errno != ENOTDIR)) return status;
        }
    }
    return KNIGHT_OK;
}

_Noreturn static void refuse_absence(const struct piece *piece, const struct folders *folders) {
    const struct phrase name = piece_name(piece);
    struct long_phrase places = {""};
    const char *home = ".";
    for (size_t i = folders->count; i-- > 0;) {
        const char *folder = folders->paths[i].text;
        places = long_phrase("\n  %s%s", shown_path(folder).text, places.text);
        if (is_folder(folder)) home = folder;
    }
    const struct long_phrase command =
        making_command(piece, NULL, long_phrase("%s/%s.ktb", home, name.text).text);
    fail("no table found: neither %s.ktb nor %s.ktb.gz is in%s\nMake it with `%s`%s%s.", name.text,
         name.text, places.text, command.text,
         strcmp(home, ".") == 0 ? " and name it with --tables" : "",
         is_knight(piece) ? " (in the source tree: `make tables`)" : "");
}

void find_plain_table(struct found_table *found, const struct arguments *arguments, bool required) {
    struct folders folders;
    list_folders(arguments, &folders);
    for (size_t i = 0; i < folders.count && !found->table; i++) {
        const knight_status status =
            open_first(found, long_phrase("%s/", folders.paths[i].text), &arguments->piece);
        if (status != KNIGHT_OK) refuse_table(found, arguments, status);
    }
    if (!found->table && required) refuse_absence(&arguments->piece, &folders);
    if (found->table) require_piece(found, &arguments->piece);
    if (is_maze_table(found->table))
        fail(
            "%s is a maze's table, where one of plain boards should be; name the file itself with "
            "--tables",
            shown_path(found->path.text).text);
}

void find_maze_table(struct found_table *found, const struct arguments *arguments,
                     const struct maze *maze) {
    const char *folder = named_folder(arguments);
    if (!folder) return;
    const struct long_phrase prefix =
        long_phrase("%s/%s.", folder, drawing_name(arguments->maze.drawing).text);
    const knight_status status = open_first(found, prefix, &arguments->piece);
    if (status == KNIGHT_OK && !found->table) return;
    const struct phrase cause = cause_of(status);
    const struct piece stored = found->table ? piece_of(found->table) : arguments->piece;
    const bool suits_piece = found->table && same_piece(&stored, &arguments->piece);
    if (suits_piece && is_table_of(found->table, maze)) return;
    const char *why = !found->table ? cause.text
                      : suits_piece ? "it is not a table of this maze"
                                    : "it is for another piece";
    complain("warning: %s is passed over: %s", shown_path(found->path.text).text, why);
    close_found_table(found);
}
