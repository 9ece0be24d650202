#include "header.h"

/* Each role's names, in lower case, with nothing between words and no remark in brackets. */
#define BOARD_NAMES                                                                                \
    [SIDE] = " n size l side boardsize ", [WIDTH] = " w width boardwidth ",                        \
    [HEIGHT] = " h height boardheight "

static const char *const leaper_names[ROLE_COUNT] = {
    BOARD_NAMES,
    [FROM_X] = " x1 sx fromx startx sourcex srcx xfrom xstart ",
    [FROM_Y] = " y1 sy fromy starty sourcey srcy yfrom ystart ",
    [TO_X] = " x2 ex gx tx tox endx goalx targetx destx dstx xto xend ",
    [TO_Y] = " y2 ey gy ty toy endy goaly targety desty dsty yto yend ",
    [FROM] = " from ",
    [TO] = " to ",
};

static const char *const king_names[ROLE_COUNT] = {
    [FROM_X] = " c1 col1 x1 fromx startx ",
    [FROM_Y] = " r1 row1 y1 fromy starty ",
    [TO_X] = " c2 col2 x2 tox endx goalx ",
    [TO_Y] = " r2 row2 y2 toy endy goaly ",
    [HOLE_X] = " c3 col3 x3 holex ",
    [HOLE_Y] = " r3 row3 y3 holey ",
    BOARD_NAMES,
};

/* These may as well head a label or a time, so they count only where nothing better does. */
static const char *const spare_names[ROLE_COUNT] = {
    [SIDE] = " board ",
    [FROM] = " start source ",
    [TO] = " end goal target ",
};

static enum role role_named(struct text field, const char *const names[ROLE_COUNT]) {
    char name[16] = " ";
    size_t size = 1;
    for (const char *at = field.at, *end = at + field.size; at < end && *at != '(' && *at != '[';) {
        const size_t blank = blank_size(at, end);
        const char c = lower_case(*at);
        at += blank > 0 ? blank : 1;
        if (blank > 0 || is_line_end(c) || c == '_' || c == '-' || c == (at < end ? '.' : ':'))
            continue;
        if (size == sizeof name - 2 || !(is_letter(c) || is_digit(c))) return ROLE_COUNT;
        name[size++] = c;
    }
    name[size] = ' ';
    enum role role = SIDE;
    while (role < ROLE_COUNT && !(names[role] && strstr(names[role], name)))
        role++;
    return role;
}

static bool has_any(const struct columns *columns, enum role first, enum role last) {
    for (enum role role = first; role <= last; role++)
        if (has_role(columns, role)) return true;
    return false;
}

static void assign(struct header *header, const struct record *record, enum role role,
                   int32_t column) {
    const int32_t rival = header->columns.of[role];
    const struct text field = record->fields[column];
    if (rival != ABSENT)
        header->problem = phrase("columns %d and %d mean the same (%s); rename one", rival + 1,
                                 column + 1, quoted_bytes(field.at, field.size).text);
    header->known += rival == ABSENT;
    header->columns.of[role] = column;
}

static void require(struct header *header, const struct dialect *dialect, enum role first,
                    enum role last) {
    for (enum role role = first; role <= last && !*header->problem.text; role++)
        if (!has_role(&header->columns, role))
            header->problem = phrase("the header has no column %s", role_name(role, dialect->king));
}

static void check(struct header *header, const struct dialect *dialect) {
    const struct columns *columns = &header->columns;
    const bool squares = has_any(columns, FROM, TO), rectangle = has_any(columns, WIDTH, HEIGHT);
    if (squares && has_any(columns, FROM_X, TO_Y))
        header->problem = phrase(
            "the header names both whole squares (from, to) and coordinates "
            "(x1, y1, x2, y2); rename one set");
    if (rectangle && has_role(columns, SIDE))
        header->problem =
            phrase("the header names both a side (n) and a width or height; rename one");
    if (squares)
        require(header, dialect, FROM, TO);
    else
        require(header, dialect, FROM_X, dialect->king ? HOLE_Y : TO_Y);
    if (rectangle) require(header, dialect, WIDTH, HEIGHT);
    if (!*header->problem.text && !squares && !dialect->king && !dialect->board_given &&
        !has_any(columns, SIDE, HEIGHT))
        header->problem =
            phrase("the header has no column for the board: add n, or w and h, or give --board");
}

struct header read_header(const struct dialect *dialect, const struct record *record) {
    struct header header = {.columns = no_columns(record->cells)};
    for (int32_t column = 0; column < record->count; column++) {
        const enum role role =
            role_named(record->fields[column], dialect->king ? king_names : leaper_names);
        if (role != ROLE_COUNT) assign(&header, record, role, column);
    }
    const struct columns named = header.columns;
    for (int32_t column = 0; column < record->count; column++) {
        const enum role role = role_named(record->fields[column], spare_names);
        if (role == ROLE_COUNT || has_role(&named, role)) continue;
        if (role == SIDE ? !has_any(&named, WIDTH, HEIGHT)
                         : !dialect->king && !has_any(&named, FROM_X, TO_Y))
            assign(&header, record, role, column);
    }
    check(&header, dialect);
    return header;
}
