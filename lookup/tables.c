#include "tables.h"
#include "folders.h"
#include "table_hints.h"
#include "util/piece.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define OR_LIVE ", or add --live to search for each query"

static void on_cut_table(int signal_number) {
    static const char message[] = "knight-lookup: the table was cut short while it was in use\n";
    const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    (void)signal_number;
    _Exit(EXIT_FAULT);
}

_Noreturn static void refuse(const struct tables *tables, knight_status status, enum need need) {
    const char *cause = status == KNIGHT_IO_ERROR ? strerror(errno) : knight_strerror(status);
    const struct long_phrase path = shown_path(tables->path.text);
    if (status == KNIGHT_NO_MEMORY) fail("%s: %s", path.text, cause);
    /* What is no table may be precious, so the advice must not overwrite it. */
    const bool foreign = status == KNIGHT_NOT_A_TABLE || status == KNIGHT_TOO_LARGE;
    const struct long_phrase command = making_command(
        tables->piece, NULL,
        foreign ? phrase("%s.ktb", piece_name(tables->piece).text).text : tables->path.text);
    fail("%s: %s; %smake %s with `%s`, adding any --piece and --sizes that it should have%s",
         path.text, cause, status == KNIGHT_NEWER_FORMAT ? "upgrade, or " : "",
         foreign ? "one" : "it anew", command.text,
         status == KNIGHT_IO_ERROR && need == REQUIRED_OR_LIVE ? OR_LIVE : "");
}

/* False if there is no such file, and it may be missing. */
static bool try_open(struct tables *tables, enum need need, bool may_be_missing) {
    const knight_status status = knight_open(tables->path.text, &tables->table);
    if (status == KNIGHT_IO_ERROR && may_be_missing && (errno == ENOENT || errno == ENOTDIR))
        return false;
    if (status != KNIGHT_OK) refuse(tables, status, need);
    signal(SIGBUS, on_cut_table);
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

_Noreturn static void refuse_absence(const struct tables *tables, const struct folders *folders,
                                     enum need need) {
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
    fail("no table found: neither %s.ktb nor %s.ktb.gz is in%s\nMake it with `%s`%s%s%s.",
         name.text, name.text, places.text, command.text,
         strcmp(home, ".") == 0 ? " and name it with --tables" : "",
         same_piece(tables->piece, THE_KNIGHT) ? " (in the source tree: `make tables`)" : "",
         need == REQUIRED_OR_LIVE ? OR_LIVE : "");
}

static void search_folders(struct tables *tables, const struct arguments *arguments,
                           enum need need) {
    static const char *const extensions[] = {"ktb", "ktb.gz"};
    struct folders folders;
    list_folders(arguments, &folders);
    for (size_t i = 0; i < folders.count; i++) {
        for (size_t j = 0; j < COUNT_OF(extensions); j++) {
            tables->path = long_phrase("%s/%s.%s", folders.paths[i].text,
                                       piece_name(tables->piece).text, extensions[j]);
            if (!try_open(tables, need, true)) continue;
            adopt_piece(tables, false);
            return;
        }
    }
    if (need != IF_FOUND) refuse_absence(tables, &folders, need);
}

static void peek_at_piece(struct tables *tables) {
    if (knight_open(tables->path.text, &tables->table) == KNIGHT_OK)
        adopt_piece(tables, true);
    else
        complain("warning: cannot read the piece from %s, so these are the knight's answers",
                 shown_path(tables->path.text).text);
    knight_close(tables->table);
    tables->table = NULL;
}

void open_tables(struct tables *tables, const struct arguments *arguments, enum need need) {
    *tables = (struct tables){.piece = arguments->piece};
    const bool piece_given = has_option(arguments, OPTION_PIECE);
    if (!arguments->tables || is_folder(arguments->tables)) {
        if (need != PIECE_ONLY) search_folders(tables, arguments, need);
        return;
    }
    tables->path = long_phrase("%s", arguments->tables);
    if (need != PIECE_ONLY) {
        try_open(tables, need, false);
        adopt_piece(tables, !piece_given);
    } else if (!piece_given) {
        peek_at_piece(tables);
    }
}

/* The command keeps the table's boards, unless they are too many to list. */
struct long_phrase not_covered(const struct tables *tables, knight_board board, enum need need) {
    enum { LONGEST_LIST = 100 };
    const struct phrase size =
        board.width == board.height ? phrase("%d", board.width) : board_name(board);
    char *sizes = list_sizes(tables->table);
    const char *or_live = need == REQUIRED_OR_LIVE ? OR_LIVE : "";
    struct long_phrase message =
        long_phrase("the %s board is not in the table", board_name(board).text);
    if (strlen(sizes) <= LONGEST_LIST)
        message = long_phrase(
            "%s, which holds %s; make it with `%s`%s", message.text, sizes,
            making_command(tables->piece, phrase("%s,%s", sizes, size.text).text, tables->path.text)
                .text,
            or_live);
    else
        message = long_phrase("%s; make one with `%s` and name it with --tables%s", message.text,
                              making_command(tables->piece, size.text, "more.ktb").text, or_live);
    free(sizes);
    return message;
}
