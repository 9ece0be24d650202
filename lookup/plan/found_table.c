#include "found_table.h"
#include "cli/board/tables.h"
#include "cli/os/files.h"
#include "table_hints.h"
#include "table_watch.h"
#include "util/little_endian.h"
#include "util/piece.h"

#include <errno.h>
#include <zlib.h>

static knight_status open_path(struct found_table *found, struct long_phrase path) {
    found->path = path;
    note_input(path.text, DISTANCE_TABLE);
    return open_watched(path.text, &found->table);
}

void close_found_table(struct found_table *found) {
    close_watched(found->table);
    found->table = NULL;
}

static const char *cause_of(knight_status status) {
    return status == KNIGHT_IO_ERROR ? strerror(errno) : knight_strerror(status);
}

_Noreturn static void refuse(const struct found_table *found, knight_piece piece,
                             knight_status status) {
    const char *cause = cause_of(status);
    const struct long_phrase path = shown_path(found->path.text);
    if (status == KNIGHT_NO_MEMORY) fail("%s: %s", path.text, cause);
    /* What is no table may be precious, so the advice must not overwrite it. */
    const bool foreign = status == KNIGHT_NOT_A_TABLE || status == KNIGHT_TOO_LARGE;
    const struct long_phrase command = making_command(
        piece, NULL,
        foreign ? phrase("%s.ktb", piece_script_name(piece).text).text : found->path.text);
    fail("%s: %s; %smake %s with `%s`, adding any --piece, --sizes or --maze that it should have",
         path.text, cause, status == KNIGHT_NEWER_FORMAT ? "upgrade, or " : "",
         foreign ? "one" : "it anew", command.text);
}

void require_piece(const struct found_table *found, knight_piece piece) {
    if (!same_piece(piece_of(found->table), piece))
        fail("%s is a table for the %s, not the %s", shown_path(found->path.text).text,
             piece_script_name(piece_of(found->table)).text, piece_script_name(piece).text);
}

void require_maze(const struct found_table *found, const struct maze *maze, const char *drawing) {
    if (!is_table_of(found->table, maze))
        fail("%s is not a table of the maze in %s; make it anew, or leave out one of them",
             shown_path(found->path.text).text, shown_path(drawing).text);
}

/* ---- A file that is named ---- */

bool names_table_file(const struct arguments *arguments) {
    return arguments->tables && !is_folder(arguments->tables);
}

/* Whether a file that does not open was still meant to be a maze's table. */
static bool claims_maze(const char *path) {
    uint8_t envelope[ENVELOPE_SIZE] = {0};
    struct stat about;
    gzFile file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? gzopen(path, "rb") : NULL;
    if (!file) return false;
    gzread(file, envelope, sizeof envelope);
    gzclose(file);
    return is_maze_format(load_u32(envelope + AT_VERSION));
}

void open_named_table(struct found_table *found, const struct arguments *arguments,
                      enum need need) {
    const knight_status status = open_path(found, long_phrase("%s", arguments->tables));
    if (status == KNIGHT_OK) return;
    if (need == REQUIRED ||
        (need == ONLY_ITS_MAZE && status != KNIGHT_IO_ERROR && claims_maze(arguments->tables)))
        refuse(found, arguments->piece, status);
    const struct phrase cause = phrase("%s", cause_of(status));
    complain("warning: %s: %s; these are the %s's answers without it",
             shown_path(arguments->tables).text, cause.text,
             need == UNUSED ? "king" : piece_script_name(arguments->piece).text);
}

/* ---- Files in folders ---- */

/* Opens the first of the piece's tables whose name begins with `prefix`. If there is none, the
 * status is KNIGHT_OK and the table is NULL. */
static knight_status open_first(struct found_table *found, struct long_phrase prefix,
                                knight_piece piece) {
    static const char *const extensions[] = {"ktb", "ktb.gz"};
    const struct phrase names[] = {piece_script_name(piece), piece_prose_name(piece),
                                   piece_game_name(piece)};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            if (j > 0 && strcmp(names[j].text, names[j - 1].text) == 0) continue;
            const knight_status status =
                open_path(found, long_phrase("%s%s.%s", prefix.text, names[j].text, extensions[i]));
            if (status != KNIGHT_IO_ERROR || (errno != ENOENT && errno != ENOTDIR)) return status;
        }
    }
    return KNIGHT_OK;
}

_Noreturn static void refuse_absence(knight_piece piece, const struct folders *folders) {
    const struct phrase name = piece_script_name(piece);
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
         same_piece(piece, THE_KNIGHT) ? " (in the source tree: `make tables`)" : "");
}

void find_plain_table(struct found_table *found, const struct arguments *arguments, bool required) {
    struct folders folders;
    list_folders(arguments, &folders);
    for (size_t i = 0; i < folders.count && !found->table; i++) {
        const knight_status status =
            open_first(found, long_phrase("%s/", folders.paths[i].text), arguments->piece);
        if (status != KNIGHT_OK) refuse(found, arguments->piece, status);
    }
    if (!found->table && required) refuse_absence(arguments->piece, &folders);
    if (found->table) require_piece(found, arguments->piece);
    if (is_maze_table(found->table))
        fail(
            "%s is a maze's table, where one of plain boards should be; name the file itself with "
            "--tables",
            shown_path(found->path.text).text);
}

void find_maze_table(struct found_table *found, const struct arguments *arguments,
                     const struct maze *maze) {
    if (!named_folder(arguments)) return;
    const knight_status status = open_first(
        found,
        long_phrase("%s/%s.", named_folder(arguments), drawing_name(arguments->maze.drawing).text),
        arguments->piece);
    if (status == KNIGHT_OK && !found->table) return;
    const char *why = status != KNIGHT_OK ? cause_of(status)
                      : !same_piece(piece_of(found->table), arguments->piece)
                          ? "it is for another piece"
                      : !is_table_of(found->table, maze) ? "it is not a table of this maze"
                                                         : NULL;
    if (!why) return;
    complain("warning: %s is passed over: %s", shown_path(found->path.text).text, why);
    close_found_table(found);
}
