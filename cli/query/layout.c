#include "layout.h"

struct columns no_columns(int32_t count) {
    struct columns columns = {.count = count};
    for (size_t role = 0; role < ROLE_COUNT; role++)
        columns.of[role] = ABSENT;
    return columns;
}

static void add_columns(struct columns *columns, const enum role *roles, size_t count) {
    for (size_t i = 0; i < count; i++)
        columns->of[roles[i]] = columns->count++;
}

struct columns usual_columns(int32_t sides, enum square_form squares) {
    struct columns columns = no_columns(0);
    if (sides == 1) add_columns(&columns, (const enum role[]){SIDE}, 1);
    if (sides == 2) add_columns(&columns, (const enum role[]){WIDTH, HEIGHT}, 2);
    if (squares == WHOLE_SQUARES) add_columns(&columns, (const enum role[]){FROM, TO}, 2);
    if (squares == LEAPER_NUMBERS)
        add_columns(&columns, (const enum role[]){FROM_X, FROM_Y, TO_X, TO_Y}, 4);
    if (squares == KING_NUMBERS)
        add_columns(&columns, (const enum role[]){FROM_Y, FROM_X, TO_Y, TO_X, HOLE_Y, HOLE_X}, 6);
    if (squares == GOAL_NUMBERS) add_columns(&columns, (const enum role[]){TO_X, TO_Y}, 2);
    if (squares == GOAL_SQUARE) add_columns(&columns, (const enum role[]){TO}, 1);
    return columns;
}

bool number_columns(const struct dialect *dialect, int32_t count, struct columns *columns) {
    const int32_t sides = count - coordinate_count(dialect);
    const bool boardless = for_king(dialect) || dialect->goals_only;
    if (sides < (boardless || dialect->board_given ? 0 : 1) || sides > (boardless ? 0 : 2))
        return false;
    const enum square_form leaper = dialect->goals_only ? GOAL_NUMBERS : LEAPER_NUMBERS;
    *columns = usual_columns(sides, for_king(dialect) ? KING_NUMBERS : leaper);
    return true;
}

bool is_square_name(const struct dialect *dialect, struct text text) {
    if (text.size == 1) return is_drawn(dialect->maze) && is_letter(*text.at);
    return text.size > 0 && !is_digit(*text.at) && *text.at != '-' &&
           parse_square(text, &(struct notation){0}, &(knight_square){0});
}

/* Tells whether the record ends in named squares: "8 a1 h8". In a record of two fields one name is
 * enough, since the other may be mistyped: "e2 4e". */
bool names_a_square(const struct dialect *dialect, const struct record *record) {
    const int32_t count = record->count;
    if (dialect->goals_only) return count == 1 && is_square_name(dialect, record->fields[0]);
    if (count < 2 || count > 4) return false;
    const bool from = is_square_name(dialect, record->fields[count - 2]);
    const bool to = is_square_name(dialect, record->fields[count - 1]);
    return count == 2 ? from || to : from && to;
}

bool has_form_of(const struct dialect *dialect, enum role role, struct text field) {
    enum { MOST_LETTERS = 3 }; /* Sheet1 has too many letters to be a square. */
    if (role < FROM)
        return is_numeric(field) || (role == SIDE && parse_board(field, &(knight_board){0}));
    if (field.size > MOST_LETTERS && !has_digit((struct text){field.at, MOST_LETTERS + 1}))
        return false;
    return is_square_name(dialect, field) ||
           parse_square(field, &(struct notation){0}, &(knight_square){0});
}

static struct text take_chess_name(struct text *text) {
    const struct text letters = take_while(text, is_letter), digits = take_while(text, is_digit);
    return (struct text){letters.at, letters.size && digits.size ? letters.size + digits.size : 0};
}

void split_move(struct record *record) {
    if (record->count > 3 || record->count == 2 || record->flaw != NO_FLAW) return;
    struct text rest = record->count == 1 ? record->fields[0] : trimmed(record->text);
    const struct text from = take_chess_name(&rest);
    rest = trimmed(rest);
    if (take_char(&rest, '-'))
        take_char(&rest, '>');
    else if (begins_with(rest, "to "))
        rest = text_after(rest, 3);
    rest = trimmed(rest);
    const struct text to = take_chess_name(&rest);
    if (from.size == 0 || to.size == 0 || rest.size > 0) return;
    record->fields[0] = from;
    record->fields[1] = to;
    record->count = record->cells = 2;
    record->separator = BLANKS;
}

int32_t count_numbers(const struct record *record) {
    int32_t numbers = 0;
    for (int32_t i = 0; i < record->count; i++)
        numbers += is_numeric(record->fields[i]);
    return numbers;
}

bool record_columns(const struct dialect *dialect, const struct record *record,
                    struct columns *columns) {
    const int32_t count = record->count;
    if (dialect->goals_only && count == 1) {
        *columns = usual_columns(0, GOAL_SQUARE);
        return true;
    }
    if (for_king(dialect) || dialect->goals_only || count < 2)
        return number_columns(dialect, count, columns);
    const struct text from = record->fields[count - 2], to = record->fields[count - 1];

    /* "8 0,0 7,7" ends in two squares, but "8,0 8,0 0,0 7,0" may have decimal commas. */
    const bool fits_pairs =
        count == 3 || (count == 2 && dialect->board_given) ||
        (count == 4 && record->separator == BLANKS && !has_byte(record->fields[0], ','));
    const bool pairs = fits_pairs && has_byte(from, ',') && has_byte(to, ',');
    if (dialect->format == CHESS_FORMAT && count != 2) return false;
    if (dialect->format != CHESS_FORMAT && !names_a_square(dialect, record) && !pairs)
        return number_columns(dialect, count, columns);
    if (count > 4) return false;
    *columns = usual_columns(count - 2, WHOLE_SQUARES);
    return true;
}

enum role role_of_column(const struct columns *columns, int32_t column) {
    enum role role = SIDE;
    while (role < ROLE_COUNT && columns->of[role] != column)
        role++;
    return role;
}

const char *role_name(enum role role, enum query_kind kind) {
    static const char *const names[ROLE_COUNT][2] = {
        [SIDE] = {"n", "n"},       [WIDTH] = {"w", "w"},    [HEIGHT] = {"h", "h"},
        [FROM_X] = {"x1", "c1"},   [FROM_Y] = {"y1", "r1"}, [TO_X] = {"x2", "c2"},
        [TO_Y] = {"y2", "r2"},     [HOLE_X] = {"x3", "c3"}, [HOLE_Y] = {"y3", "r3"},
        [FROM] = {"from", "from"}, [TO] = {"to", "to"},
    };
    return names[role][kind == KING_QUERY];
}

const char *value_name(const struct dialect *dialect, enum role role) {
    if (dialect->list_of_holes) return role == TO ? "hole" : role == TO_X ? "x" : "y";
    return role == FROM ? "start" : role == TO ? "goal" : role_name(role, dialect->kind);
}

const char *columns_hint(const struct dialect *dialect) {
    if (dialect->list_of_holes || dialect->wanted.given) return "";
    return "; say which columns to read with --columns";
}

struct phrase role_names(const struct columns *columns, enum query_kind kind,
                         const char *separator) {
    struct phrase names = {{0}};
    for (int32_t column = 0; column < columns->count; column++) {
        const enum role role = role_of_column(columns, column);
        if (role == ROLE_COUNT) continue;
        names = phrase("%s%s%s", names.text, *names.text ? separator : "", role_name(role, kind));
    }
    return names;
}
