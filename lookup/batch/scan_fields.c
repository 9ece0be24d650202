/* The text is first cut back to a line end. Every loop stops at a line end, so no loop needs to
 * test for the end of the text. Each take_ function returns the end of what it took, or NULL. */
#include "scan_fields.h"
#include "util/little_endian.h"

enum { LOAD_SIZE = 8 }; /* bytes that are loaded at once */

bool describe_fields(struct field_format *format, const struct dialect *dialect,
                     const struct layout *layout, const bool *bad_start) {
    static const uint8_t places[ROLE_COUNT + 1] = {
        [HEIGHT] = 1, [FROM_X] = 2, [FROM_Y] = 3, [TO_X] = 4, [TO_Y] = 5,
        [HOLE_X] = 6, [HOLE_Y] = 7, [FROM] = 2,   [TO] = 4};
    const struct columns *columns = &layout->columns;
    *format = (struct field_format){
        layout->row_separator,
        (size_t)max32(layout->first_cells, columns->count),
        .defaults = {dialect->board.width, dialect->board.height, dialect->from.x, dialect->from.y},
        .query_fields = fields_of(dialect->kind),
        .base = dialect->base,
        .bad_start = bad_start,
        .chess = !is_drawn(dialect->maze) && (layout->chess || dialect->goals_only)};
    if (format->count > MAX_FIELDS || !strchr(",;\t| ", format->separator)) return false;
    if (has_role(columns, TO) && dialect->goals_only && !format->chess) return false;

    size_t roles = 0, used = 0;
    for (int32_t column = 0; column < (int32_t)format->count; column++) {
        const enum role role = role_of_column(columns, column);
        format->fields[column].place = places[role];
        format->fields[column].kind = column >= columns->count ? EMPTY_FIELD
                                      : role == ROLE_COUNT     ? TEXT_FIELD
                                      : role >= FROM           ? SQUARE_FIELD
                                      : role <= HEIGHT         ? SIDE_FIELD
                                                               : NUMBER_FIELD;
        used += role != ROLE_COUNT;
    }
    for (enum role role = SIDE; role < ROLE_COUNT; role++)
        roles += has_role(columns, role);
    format->square_board = has_role(columns, SIDE);
    format->two_squares =
        format->chess && format->count == 2 && columns->of[FROM] == 0 && columns->of[TO] == 1;
    return used == roles; /* --columns may give one column two roles. */
}

static inline const char *skip_spaces(const char *at) {
    while (*at == ' ')
        at++;
    return at;
}

/* Takes one to seven digits, by arithmetic on eight bytes. A loop would often be mispredicted. */
static inline const char *take_whole(const char *at, int32_t *value) {
    const uint64_t bytes = load_u64((const uint8_t *)at) ^ 0x3030303030303030;
    const uint64_t others = ((bytes + 0x7676767676767676) | bytes) & 0x8080808080808080;
    if (others == 0 || (others & 0x80)) return NULL;
    const uint32_t count = lowest_bit(others) / 8;
    uint64_t digits = bytes << (64 - 8 * count);
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    *value = (int32_t)(uint32_t)(digits * 10000 + (digits >> 32));
    return at + count;
}

static inline const char *take_square(const struct field_format *format, const char *at,
                                      bool quoted, int32_t *values) {
    if (format->chess) {
        values[0] = (*at | ('a' - 'A')) - 'a';
        at = is_letter(*at) ? take_whole(at + 1, &values[1]) : NULL;
        values[1]--;
        return at;
    }
    at = take_whole(at, &values[0]);
    const bool has_comma = at && *at == ',' && (quoted || format->separator != ',');
    at = has_comma ? take_whole(at + 1, &values[1]) : NULL;
    values[0] -= format->base;
    values[1] -= format->base;
    return at;
}

static inline const char *take_value(const struct field_format *format, const char *at,
                                     enum field_kind kind, int32_t *values) {
    const bool quoted = *at == '"';
    if (quoted) at++;
    if (kind == SQUARE_FIELD) {
        at = take_square(format, at, quoted, values);
    } else {
        at = take_whole(at, values);
        if (kind == NUMBER_FIELD) *values -= format->base;
        if (at && at[0] == '.' && at[1] == '0')
            at += at[2] == '0' ? 3 : 2; /* A third 0 is not taken, since 2.000 may mean 2000. */
    }
    if (!at || !quoted) return at;
    return *at == '"' ? at + 1 : NULL;
}

/* Finds the first byte from `at` on that is `stop` or a control character, eight bytes at a time.
 * With `ascii`, a byte that is not ASCII stops the search too. */
static inline const char *find_stop(const char *at, char stop, bool ascii) {
    const uint64_t ones = 0x0101010101010101, tops = ones << 7;
    for (;; at += LOAD_SIZE) {
        const uint64_t bytes = load_u64((const uint8_t *)at), same = bytes ^ ones * (uint8_t)stop;
        const uint64_t found =
            (((bytes - ones * ' ') & ~bytes) | ((same - ones) & ~same) | (ascii ? bytes : 0)) &
            tops;
        if (found) return at + lowest_bit(found) / 8;
    }
}

static inline const char *take_text(const struct field_format *format, const char *at) {
    if (*at != '"') {
        const char *end = find_stop(at, format->separator, format->separator == BLANKS);
        const bool bad = end == at ? format->separator == BLANKS : format->bad_start[(uint8_t)*at];
        return bad ? NULL : end;
    }
    if (format->bad_start[(uint8_t)at[1]]) return NULL;
    do { /* A doubled quote closes the text and opens it again. */
        at = find_stop(at + 1, '"', false);
        if (*at++ != '"') return NULL;
    } while (*at == '"');
    return at;
}

static inline const char *take_field(const struct field_format *format, const struct field *field,
                                     const char *at, int32_t *query) {
    if (*at == ' ') {
        at = skip_spaces(at);
        /* A spreadsheet takes a quote after a blank as text, and may then see more cells. */
        if (*at == '"' && field->kind == TEXT_FIELD) return NULL;
    }
    if (field->kind == TEXT_FIELD) return take_text(format, at);
    if (field->kind == EMPTY_FIELD) return at;
    return take_value(format, at, field->kind, &query[field->place]);
}

/* Returns where the line end begins. */
static inline const char *take_row(const struct field_format *format, const char *at,
                                   int32_t *query) {
    const char separator = format->separator;
    const int32_t base = format->base;
    for (const struct field *field = format->fields, *const last = field + format->count - 1;;
         field++, at++) {
        /* Most fields are a bare number, with nothing around it. */
        int32_t value = 0;
        const char *end = field->kind <= SIDE_FIELD ? take_whole(at, &value) : NULL;
        if (end && (field == last ? is_line_end(*end) : *end == separator)) {
            query[field->place] = field->kind == SIDE_FIELD ? value : value - base;
            at = end;
        } else {
            at = take_field(format, field, at, query);
            if (!at || (field != last && *at != separator && *(at = skip_spaces(at)) != separator))
                return NULL;
        }
        if (field == last) break;
    }
    if (format->square_board) query[1] = query[0];
    at = skip_spaces(at);
    return is_line_end(*at) ? at : NULL;
}

/* Takes a row such as `e2 e4`, whose squares lie on a chessboard. */
static inline const char *take_chess_move(const struct field_format *format, const char *at,
                                          int32_t *query) {
    const uint8_t *bytes = (const uint8_t *)at;
    const uint32_t from_x = (bytes[0] | 0x20U) - 'a', from_y = bytes[1] - (uint32_t)'1';
    const uint32_t to_x = (bytes[3] | 0x20U) - 'a', to_y = bytes[4] - (uint32_t)'1';
    if ((from_x | from_y | to_x | to_y) >= CHESSBOARD || at[2] != format->separator ||
        !is_line_end(at[5]))
        return NULL;
    query[2] = (int32_t)from_x;
    query[3] = (int32_t)from_y;
    query[4] = (int32_t)to_x;
    query[5] = (int32_t)to_y;
    return at + 5;
}

size_t scan_fields(const struct field_format *format, struct text text, size_t most,
                   int32_t *queries, struct query_end *ends) {
    const char *end = text.at + (text.size > LOAD_SIZE ? text.size - LOAD_SIZE : 0), *at = text.at;
    while (end > at && !is_line_end(end[-1]))
        end--;
    size_t count = 0;
    for (; count < most && at < end; count++) {
        int32_t *query = queries + count * format->query_fields;
        memcpy(query, format->defaults, sizeof format->defaults);
        const char *line_end = format->two_squares ? take_chess_move(format, at, query) : NULL;
        if (!line_end) line_end = take_row(format, at, query);
        if (!line_end) break;
        at = line_end + 1;
        if (*line_end == '\r' && *at == '\n') at++;
        ends[count] = (struct query_end){(uint32_t)(line_end - text.at), (uint32_t)(at - text.at)};
    }
    return count;
}
