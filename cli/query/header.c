#include "header.h"
#include "subject.h"

#include <strings.h>

/* ---- The known names, in the form that plain_name gives ---- */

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

/* A column of labels or times may have these names too, so any better name takes precedence. */
static const char *const fallback_names[ROLE_COUNT] = {
    [SIDE] = " board ",
    [FROM] = " start source ",
    [TO] = " end goal target ",
};

/* A list of goals or holes may use these names, if its header has no other name for a square. */
static const char *const list_names[ROLE_COUNT] = {
    [TO_X] = " x holex ",
    [TO_Y] = " y holey ",
    [TO] = " square hole ",
};

/* Turns "Start X (col)" into " startx ": lower case, with a blank at each end. Other blanks, _, -,
 * inner dots, a final colon and a remark in brackets are dropped. Other punctuation becomes ?. */
static struct phrase plain_name(struct text field) {
    struct phrase name;
    size_t size = 1;
    for (const char *at = field.at, *end = at + field.size;
         at < end && *at != '(' && *at != '[' && size < sizeof name.text - 2;) {
        const size_t blank = blank_size(at, end);
        const char c = lower_case(*at);
        at += blank > 0 ? blank : 1;
        if (blank > 0 || is_line_end(c) || c == '_' || c == '-' || c == (at < end ? '.' : ':'))
            continue;
        name.text[size++] = (char)(is_letter(c) || is_digit(c) ? c : '?');
    }
    name.text[0] = name.text[size] = ' ';
    name.text[size + 1] = '\0';
    return name;
}

/* Gives the plain name with y for a row and x for a column: "start_row" becomes " starty ", and
 * "c1" becomes " x1 ". */
static struct phrase name_by_axes(struct text field) {
    static const struct {
        const char *word, *axis;
    } spellings[] = {{"column", "x"},  {"col", "x"},     {"row", "y"},    {" c1 ", " x1 "},
                     {" r1 ", " y1 "}, {" c2 ", " x2 "}, {" r2 ", " y2 "}};
    const struct phrase name = plain_name(field);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *const at = strstr(name.text, spellings[i].word);
        if (at)
            return phrase("%.*s%s%s", (int)(at - name.text), name.text, spellings[i].axis,
                          at + strlen(spellings[i].word));
    }
    return name;
}

static enum role role_of_name(struct phrase name, const char *const names[ROLE_COUNT]) {
    enum role role = SIDE;
    while (role < ROLE_COUNT && !(names[role] && strstr(names[role], name.text)))
        role++;
    return role;
}

static enum role role_among(struct text field, const char *const names[ROLE_COUNT]) {
    return role_of_name(plain_name(field), names);
}

enum role role_named(const struct dialect *dialect, struct text name) {
    const enum role role =
        role_of_name(name_by_axes(name), for_king(dialect) ? king_names : leaper_names);
    if (role != ROLE_COUNT) return role;
    const enum role fallback = role_among(name, fallback_names);
    return for_king(dialect) && fallback != SIDE ? ROLE_COUNT : fallback;
}

/* ---- Reading a header ---- */

static bool has_any(const struct columns *columns, enum role first, enum role last) {
    for (enum role role = first; role <= last; role++)
        if (has_role(columns, role)) return true;
    return false;
}

static void assign(struct header *header, const struct record *record, enum role role,
                   int32_t column) {
    const int32_t earlier = header->columns.of[role];
    const struct text field = record->fields[column];
    if (earlier != ABSENT)
        header->problem = phrase("columns %d and %d mean the same (%s)", earlier + 1, column + 1,
                                 quoted_text(field).text);
    header->known += earlier == ABSENT;
    header->columns.of[role] = column;
}

static void require_roles(struct header *header, const struct dialect *dialect, enum role first,
                          enum role last) {
    for (enum role role = first; role <= last && !*header->problem.text; role++) {
        const char *name =
            dialect->list_of_holes ? value_name(dialect, role) : role_name(role, dialect->kind);
        if (!has_role(&header->columns, role))
            header->problem = phrase("there is no column %s", name);
    }
}

/* Sets header->problem if the header's columns do not make up a query. */
static void check_roles(struct header *header, const struct dialect *dialect) {
    const struct columns *columns = &header->columns;
    const bool squares = has_any(columns, FROM, TO), rectangle = has_any(columns, WIDTH, HEIGHT);
    if (squares && has_any(columns, FROM_X, TO_Y))
        header->problem =
            phrase("there are both whole squares (from, to) and coordinates (x1, y1, x2, y2)");
    if (rectangle && has_role(columns, SIDE))
        header->problem = phrase("there is both a side (n) and a width or height");
    if (dialect->goals_only && (has_role(columns, FROM) || has_any(columns, SIDE, FROM_Y)))
        header->problem = phrase(
            "with --from, a row gives the goal alone, but there is a column for the start or the "
            "board");
    if (squares)
        require_roles(header, dialect, dialect->goals_only ? TO : FROM, TO);
    else
        require_roles(header, dialect, dialect->goals_only ? TO_X : FROM_X,
                      for_king(dialect) ? HOLE_Y : TO_Y);
    if (rectangle) require_roles(header, dialect, WIDTH, HEIGHT);
    if (!*header->problem.text && !squares && !for_king(dialect) && !dialect->goals_only &&
        !dialect->board_given && !has_any(columns, SIDE, HEIGHT))
        header->problem =
            phrase("there is no column for the board: add n, or w and h, or give --board");
}

static void assign_names(struct header *header, const struct record *record,
                         const char *const names[ROLE_COUNT]) {
    for (int32_t column = 0; column < record->count; column++) {
        const enum role role = role_among(record->fields[column], names);
        if (role != ROLE_COUNT) assign(header, record, role, column);
    }
    if (has_any(&header->columns, FROM, TO)) return;

    /* `row` may number the file's rows, and r1 may be a round, so x and y take precedence. */
    struct header by_axes = *header;
    for (int32_t column = 0; column < record->count; column++) {
        const enum role role = role_of_name(name_by_axes(record->fields[column]), names);
        if (role != ROLE_COUNT && !has_role(&header->columns, role))
            assign(&by_axes, record, role, column);
    }
    /* Without r2 beside it, c2 is a chess square and no name. */
    const struct columns *const columns = &by_axes.columns;
    if (has_role(columns, FROM_X) == has_role(columns, FROM_Y) &&
        has_role(columns, TO_X) == has_role(columns, TO_Y))
        *header = by_axes;
}

static void assign_known_names(struct header *header, const struct dialect *dialect,
                               const struct record *record) {
    assign_names(header, record, for_king(dialect) ? king_names : leaper_names);
    const struct columns named = header->columns;
    for (int32_t column = 0; column < record->count; column++) {
        const enum role role = role_among(record->fields[column], fallback_names);
        if (role == ROLE_COUNT || has_role(&named, role)) continue;
        if (role == SIDE ? !has_any(&named, WIDTH, HEIGHT)
                         : !for_king(dialect) && !has_any(&named, FROM_X, TO_Y))
            assign(header, record, role, column);
    }
    if (!dialect->goals_only || has_any(&header->columns, FROM_X, TO)) return;
    assign_names(header, record, list_names);
    /* In the header `hole,x,y` the first column only numbers the holes. */
    if (has_role(&header->columns, TO_X)) header->columns.of[TO] = ABSENT;
}

static void doubt_ignored_column(struct header *header, const struct dialect *dialect,
                                 const struct record *record, int32_t column) {
    const struct text name = record->fields[column];
    const enum subject subject = subject_of(name);
    const bool has_side = has_role(&header->columns, SIDE);
    const bool has_both_sides = has_any(&header->columns, WIDTH, HEIGHT);
    const bool may_be_board =
        !has_both_sides && (subject == ONE_DIMENSION || (subject == THE_BOARD && !has_side));
    header->hints_at_board |= may_be_board;

    const char *what = NULL;
    if (may_be_board && !dialect->board_given)
        what = "the board; if it does, name it n, or name both sides w and h, or give --board";
    if (subject == THE_PIECE && !dialect->piece_given)
        what = "the piece; a run is for one piece, so give --piece";
    if (subject == THE_HOLES && !dialect->has_maze && !for_king(dialect))
        what =
            "holes; give them with --hole, --holes or --maze, or for king queries use "
            "`knight-lookup king`";
    if (!what) return;
    header->doubted_column = column;
    header->doubt =
        phrase("the column %s is not read, but may give %s", quoted_text(name).text, what);
}

/* Letter case matters only where it tells two columns apart. */
static void assign_wanted_name(struct header *header, const struct record *record, enum role role,
                               struct text name) {
    for (int32_t any_case = 0; any_case <= 1 && !has_role(&header->columns, role); any_case++) {
        for (int32_t column = 0; column < record->count; column++) {
            const struct text field = record->fields[column];
            if (field.size == name.size &&

                (same_text(field, name) ||
                 (any_case && strncasecmp(field.at, name.at, name.size) == 0)))
                assign(header, record, role, column);
        }
    }
    if (!has_role(&header->columns, role))
        header->problem = phrase("the header has no column %s", quoted_text(name).text);
}

struct header read_header(const struct dialect *dialect, const struct record *record) {
    const struct wanted_columns *wanted = dialect->wanted.given ? &dialect->wanted : NULL;
    struct header header = {.columns = wanted ? wanted->numbered : no_columns(0)};
    header.columns.count = max32(header.columns.count, record->cells);
    for (enum role role = SIDE; wanted && role < ROLE_COUNT; role++)
        if (wanted->name[role].size > 0)
            assign_wanted_name(&header, record, role, wanted->name[role]);
    if (wanted) return header;

    assign_known_names(&header, dialect, record);
    check_roles(&header, dialect);
    if (header.known == 0 || dialect->list_of_holes) return header;
    for (int32_t column = 0; column < record->count; column++)
        if (role_of_column(&header.columns, column) == ROLE_COUNT)
            doubt_ignored_column(&header, dialect, record, column);
    return header;
}

/* ---- Reading the value of --columns ---- */

static void want_column(struct wanted_columns *wanted, struct header *roles,
                        const struct dialect *dialect, struct text item) {
    const char *equals = memchr(item.at, '=', item.size);
    const struct text name = {item.at, equals ? (size_t)(equals - item.at) : item.size};
    const struct text column = trimmed(text_after(item, name.size + (equals != NULL)));
    const struct phrase shown = quoted_text(item);
    const enum role role = role_named(dialect, name);
    if (column.size == 0)
        fail_usage("--columns takes ROLE=COLUMN,... such as from=origin,to=3, not %s", shown.text);
    if (role == ROLE_COUNT)
        fail_usage("%s in --columns names no role; use %s", shown.text,
                   for_king(dialect) ? "r1, c1, r2, c2, r3 and c3"
                                     : "n, w, h, x1, y1, x2, y2, from and to");
    if (has_role(&roles->columns, role))
        fail_usage("%s in --columns gives a role a second column", shown.text);
    roles->columns.of[role] = 0;

    struct text rest = column;
    int32_t number = 0;
    if (!take_digits(&rest, &number) || rest.size > 0) {
        wanted->name[role] = column;
        wanted->any_name = true;
        return;
    }
    if (number < 1 || number > MAX_LINE)
        fail_usage("%s in --columns: columns count from 1 to %d", shown.text, MAX_LINE);
    wanted->numbered.of[role] = number - 1;
    wanted->numbered.count = max32(wanted->numbered.count, number);
}

struct wanted_columns parse_wanted_columns(const struct dialect *dialect, const char *list) {
    struct wanted_columns wanted = {.given = true, .numbered = no_columns(0)};
    struct header roles = {.columns = no_columns(0)};
    do {
        const struct text item = {list, strcspn(list, ",")};
        want_column(&wanted, &roles, dialect, item);
        list += item.size;
    } while (*list++);
    check_roles(&roles, dialect);
    if (*roles.problem.text) fail_usage("in --columns %s", roles.problem.text);
    return wanted;
}
