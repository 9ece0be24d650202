/* What a line near the top of a file seems to be, taken by itself. */
#ifndef INPUT_LINE_KIND_H
#define INPUT_LINE_KIND_H

#include "layout.h"

enum line_kind {
    NOTHING_LINE, /* empty */
    COMMENT_LINE,
    SEPARATOR_LINE, /* sep=; */
    RULER_LINE,
    NUMBER_LINE, /* a number alone */
    QUERY_LINE,  /* a query, or a fair try at one */
    TEXT_LINE    /* a header, a title, or a row with labels */
};

enum line_kind kind_of_line(const struct dialect *dialect, const struct record *record);

/* What a sep= line names, or GUESS_SEPARATOR if it is none. */
char stated_separator(struct text line);

/* Whether it is `version 1`, with which a Moving AI scenario begins. */
bool is_scenario_line(const struct dialect *dialect, struct text line);

/* Whether two squares or four numbers stand anywhere among its words. */
bool holds_query(const struct dialect *dialect, struct text line);

#endif
