#include "found_table.h"
#include "cli/inputs.h"
#include "cli/tables.h"
#include "folders.h"
#include "table_hints.h"
#include "table_watch.h"
#include "util/piece.h"

#include <errno.h>
#include <stdlib.h>
#include <zlib.h>

static knight_status open_watched(struct tables *tables) {
    note_input(tables->path.text, DISTANCE_TABLE);
    watch_table(tables->path.text);
    const knight_status status = knight_open(tables->path.text, &tables->table);
    if (knight_table_property(tables->table, KNIGHT_STORAGE) == KNIGHT_MAPPED) arm_table_watch();
    return status;
}

_Noreturn static void refuse(const struct tables *tables, knight_status status) {
    const char *cause = status == KNIGHT_IO_ERROR ? strerror(errno) : knight_strerror(status);
    const struct long_phrase path = shown_path(tables->path.text);
    if (status == KNIGHT_NO_MEMORY) fail("%s: %s", path.text, cause);
    /* What is no table may be precious, so the advice must not overwrite it. */
    const bool foreign = status == KNIGHT_NOT_A_TABLE || status == KNIGHT_TOO_LARGE;
    const struct long_phrase command = making_command(
        tables->piece, NULL,
        foreign ? phrase("%s.ktb", piece_name(tables->piece).text).text : tables->path.text);
    fail("%s: %s; %smake %s with `%s`, adding any --piece, --sizes or --maze that it should have",
         path.text, cause, status == KNIGHT_NEWER_FORMAT ? "upgrade, or " : "",
         foreign ? "one" : "it anew", command.text);
}

/* False if there is no such file, and it may be missing. */
static bool try_open(struct tables *tables, bool may_be_missing) {
    const knight_status status = open_watched(tables);
    if (status == KNIGHT_IO_ERROR && may_be_missing && (errno == ENOENT || errno == ENOTDIR))
        return false;
    if (status != KNIGHT_OK) refuse(tables, status);
    return true;
}

static void adopt_piece(struct tables *tables, bool may_differ) {
    knight_piece piece;
    knight_table_piece(tables->table, &piece);
    if (!may_differ && !same_piece(piece, tables->piece))
        fail("%s is a table for the %s, not the %s", shown_path(tables->path.text).text,
             piece_name(piece).text, piece_name(tables->piece).text);
    tables->piece = piece;
}

_Noreturn static void refuse_absence(const struct tables *tables, const struct folders *folders) {
    const struct phrase name = piece_name(tables->piece);
    struct long_phrase places = {""};
    const char *home = ".";
    for (size_t i = folders->count; i-- > 0;) {
        const char *folder = folders->paths[i].text;
        places = long_phrase("\n  %s%s", shown_path(folder).text, places.text);
        if (is_folder(folder)) home = folder;
    }
    const struct long_phrase command =
        making_command(tables->piece, NULL, long_phrase("%s/%s.ktb", home, name.text).text);
    fail("no table found: neither %s.ktb nor %s.ktb.gz is in%s\nMake it with `%s`%s%s.", name.text,
         name.text, places.text, command.text,
         strcmp(home, ".") == 0 ? " and name it with --tables" : "",
         same_piece(tables->piece, THE_KNIGHT) ? " (in the source tree: `make tables`)" : "");
}

static void search_folders(struct tables *tables, const struct arguments *arguments,
                           enum need need) {
    static const char *const extensions[] = {"ktb", "ktb.gz"};
    const struct phrase names[] = {piece_name(tables->piece), piece_word(tables->piece)};
    struct folders folders;
    list_folders(arguments, &folders);
    for (size_t i = 0; i < folders.count; i++) {
        for (size_t j = 0; j < COUNT_OF(names) * COUNT_OF(extensions); j++) {
            tables->path = long_phrase("%s/%s.%s", folders.paths[i].text, names[j % 2].text,
                                       extensions[j / 2]);
            if (!try_open(tables, true)) continue;
            adopt_piece(tables, false);
            if (is_maze_table(tables->table))
                fail(
                    "%s is a maze's table, where one of plain boards should be; name the file "
                    "itself with --tables",
                    shown_path(tables->path.text).text);
            return;
        }
    }
    if (need != IF_FOUND) refuse_absence(tables, &folders);
}

/* Whether a file that does not open was still meant to be a maze's table. */
static bool claims_maze(const char *path) {
    enum { AT_VERSION = 16, MAZE_FORMAT = 2 };
    unsigned char head[AT_VERSION + 1] = {0};
    gzFile file = is_regular_file(path) ? gzopen(path, "rb") : NULL;
    if (!file) return false;
    gzread(file, head, sizeof head);
    gzclose(file);
    return head[AT_VERSION] == MAZE_FORMAT;
}

/* A table of plain boards is closed again. */
static void peek(struct tables *tables, const struct arguments *arguments) {
    const bool piece_given = has_option(arguments, OPTION_PIECE);
    const knight_status status = open_watched(tables);
    if (status == KNIGHT_OK) {
        if (!piece_given || is_maze_table(tables->table)) adopt_piece(tables, !piece_given);
        if (is_maze_table(tables->table)) return;
    } else if (status != KNIGHT_IO_ERROR && claims_maze(tables->path.text)) {
        refuse(tables, status);
    } else if (status != KNIGHT_IO_ERROR || !piece_given || !has_option(arguments, OPTION_LIVE)) {
        complain(
            "warning: cannot read the piece or any maze from %s, so these are the %s's answers "
            "without it",
            shown_path(tables->path.text).text, piece_name(tables->piece).text);
    }
    knight_close(tables->table);
    tables->table = NULL;
}

void open_tables(struct tables *tables, const struct arguments *arguments, enum need need) {
    *tables = (struct tables){.piece = arguments->piece};
    if (!arguments->tables || is_folder(arguments->tables)) {
        if (need == REQUIRED && tables->piece.kind == KNIGHT_KING)
            fail_usage("the king has no tables of plain boards; name a maze's table with --tables");
        if (need != NO_NEED) search_folders(tables, arguments, need);
        return;
    }
    tables->path = long_phrase("%s", arguments->tables);
    if (need == NO_NEED) {
        peek(tables, arguments);
        return;
    }
    try_open(tables, false);
    adopt_piece(tables, !has_option(arguments, OPTION_PIECE));
}

struct long_phrase not_covered(const struct tables *tables, knight_board board) {
    enum { LONGEST_LIST = 100 };
    const struct phrase lack = phrase("the %s board is not in the table", board_name(board).text);
    if (is_huge(board))
        return long_phrase("%s, and a table's sides are 1 to %d; leave out --tables", lack.text,
                           KNIGHT_MAX_SIDE);
    char *sizes = list_sizes(tables->table);
    const struct phrase holds =
        strlen(sizes) <= LONGEST_LIST ? phrase(", which holds %s", sizes) : phrase("%s", "");
    free(sizes);
    return long_phrase(
        "%s%s; leave out --tables to have it searched, or make a table of your own with `%s`",
        lack.text, holds.text,
        making_command(tables->piece, sizes_that_add(tables->table, board).text, "my-boards.ktb")
            .text);
}
