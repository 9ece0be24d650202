#include "value.h"

bool set_fault(struct fault *fault, const char *format, ...) {
    FORMAT_INTO(fault->text, format);
    return false;
}

void print_fault(FILE *file, const char *name, uint64_t line, const char *text) {
    fprintf(file, "%s:%" PRIu64 ": %s\n", name, line, text);
}

void add_hint(struct fault *fault, const char *hint) {
    const size_t used = strlen(fault->text);
    snprintf(fault->text + used, sizeof fault->text - used, "%s", hint);
}

struct entry blank_entry(const struct dialect *dialect, uint64_t line) {
    return (struct entry){.asked.query = {dialect->board, .from = dialect->from},
                          .chess = dialect->chess_from,
                          .line = line};
}

static struct phrase shown(struct text field) {
    return field.size > 0 ? quoted_text(field) : phrase("empty");
}

struct bounds {
    int64_t least, most;
    bool of_side; /* The query's other numbers tell whether a side of 8.000 is ambiguous. */
};

static bool is_ambiguous(struct number number, struct bounds bounds) {
    return number.may_be_thousands && !bounds.of_side && number.value != INT64_MIN &&
           llabs(number.value) * 1000 <= bounds.most;
}

static bool fits(struct text field, struct number number, struct bounds bounds) {
    return field.size <= MAX_LINE && (number.kind == WHOLE || number.kind == NEGATIVE) &&
           number.value >= bounds.least && number.value <= bounds.most &&
           !is_ambiguous(number, bounds);
}

/* Says why a number does not fit. `where` goes before "it must be", as in "on the 8x8 board ". */
static bool refuse_number(const char *name, struct text field, struct bounds bounds,
                          const char *where, struct fault *fault) {
    static const char *const kinds[] = {[WHOLE] = "",
                                        [FRACTION] = ", a fraction",
                                        [NEGATIVE] = ", a negative number",
                                        [TOO_BIG] = ", too large a number",
                                        [NOT_A_NUMBER] = ", not a number"};
    const struct number number = parse_number(field);
    if (field.size > MAX_LINE)
        return set_fault(fault, "%s is %s, longer than the limit of 64 KiB", name,
                         shown(field).text);
    if (has_byte(field, '\0')) return set_fault(fault, NUL_FAULT);
    if (number.value >= bounds.least && is_ambiguous(number, bounds))
        return set_fault(
            fault, "%s is %s, which may mean %" PRId64 " or %" PRId64 "000; write plain digits",
            name, shown(field).text, number.value, number.value);
    return set_fault(fault, "%s is %s%s; %sit must be a whole number from %" PRId64 " to %" PRId64,
                     name, shown(field).text, field.size > 0 ? kinds[number.kind] : "", where,
                     bounds.least, bounds.most);
}

bool read_count(struct text field, uint64_t *count, struct fault *fault) {
    const struct bounds bounds = {0, .most = 999999999999999999};
    const struct number number = parse_number(field);
    if (!fits(field, number, bounds))
        return refuse_number("the count of queries", field, bounds, "", fault);
    *count = (uint64_t)number.value;
    return true;
}

static bool read_side(const struct dialect *dialect, enum role role, struct text field,
                      struct entry *entry, struct fault *fault) {
    knight_board *board = &entry->asked.query.board;
    const struct bounds bounds = {1, dialect->max_side, .of_side = true};
    const struct number number = parse_number(field);
    if (!fits(field, number, bounds)) {
        if (role == SIDE && number.kind == NOT_A_NUMBER && parse_board(field, board) &&
            board_is_valid(*board, dialect->max_side))
            return true;
        return refuse_number(phrase("the side %s", role_name(role, dialect->kind)).text, field,
                             bounds, "", fault);
    }
    if (number.may_be_thousands) entry->doubtful_side = (int32_t)number.value;
    entry->has_plain_number |= !number.has_three_decimals;
    if (role != HEIGHT) board->width = (int32_t)number.value;
    if (role != WIDTH) board->height = (int32_t)number.value;
    return true;
}

/* A side of 5.000 is 5 in a query that is printed with three decimals throughout. */
static bool check_side_is_clear(const struct entry *entry, struct fault *fault) {
    if (entry->doubtful_side == 0 || !entry->has_plain_number) return true;
    return set_fault(fault,
                     "a side with three decimals may mean %d or %d000, since the query's other "
                     "numbers have none; write plain digits",
                     entry->doubtful_side, entry->doubtful_side);
}

static bool check_given_board(const struct dialect *dialect, const struct entry *entry,
                              struct fault *fault) {
    const knight_board board = entry->asked.query.board;
    if (!dialect->board_given || dialect->on_trial || same_board(board, dialect->board))
        return true;
    set_fault(fault, "the query names the %s board, but %s is %s", board_name(board).text,
              dialect->has_maze ? "the maze" : "--board", board_name(dialect->board).text);
    if (!dialect->has_maze) add_hint(fault, "; leave out --board to use each query's own board");
    if (!dialect->wanted.given)
        add_hint(fault, "; if that number is an id, say which columns to read with --columns");
    return false;
}

static bool read_coordinate(const struct dialect *dialect, enum role role, struct text field,
                            struct entry *entry, struct fault *fault) {
    knight_king_query *const asked = &entry->asked;
    const knight_board board = asked->query.board;
    const bool across = role == FROM_X || role == TO_X || role == HOLE_X;
    const int32_t side = across ? board.width : board.height;
    const struct bounds bounds = {board_origin(board) + dialect->base,
                                  .most = board_origin(board) + side - 1 + dialect->base};
    const struct number number = parse_number(field);
    entry->has_plain_number |= number.kind == WHOLE && !number.has_three_decimals;
    if (!check_side_is_clear(entry, fault)) return false;
    if (!fits(field, number, bounds)) {
        refuse_number(value_name(dialect, role), field, bounds,
                      phrase("on the %s board ", board_name(board).text).text, fault);
        if (number.kind == WHOLE)
            add_hint(fault, base_hint(number.value - dialect->base, side, dialect->base));
        return false;
    }
    knight_square *square = role <= FROM_Y ? &asked->query.from
                            : role <= TO_Y ? &asked->query.to
                                           : &asked->hole;
    *(across ? &square->x : &square->y) = (int32_t)number.value - dialect->base;
    return true;
}

static bool read_square(const struct dialect *dialect, enum role role, struct text field,
                        struct entry *entry, struct fault *fault) {
    knight_query *query = &entry->asked.query;
    knight_square *square = role == FROM ? &query->from : &query->to;
    struct notation notation = dialect_notation(dialect);
    struct phrase why;
    if (!parse_square_on(query->board, field, &notation, square, &why))
        return set_fault(fault, "the %s %s %s", value_name(dialect, role), shown(field).text,
                         why.text);
    if (role == FROM) entry->chess = notation.chess;
    entry->has_plain_number |= has_digit(field) && !notation.chess;
    return check_side_is_clear(entry, fault);
}

bool read_value(const struct dialect *dialect, enum role role, struct text field,
                struct entry *entry, struct fault *fault) {
    if (role == WIDTH) return read_side(dialect, role, field, entry, fault);
    if (role <= HEIGHT)
        return read_side(dialect, role, field, entry, fault) &&
               check_given_board(dialect, entry, fault);
    if (role <= HOLE_Y) return read_coordinate(dialect, role, field, entry, fault);
    return read_square(dialect, role, field, entry, fault);
}

bool read_token(const struct dialect *dialect, enum role role, struct text token,
                struct entry *entry, struct fault *fault) {
    if (!has_byte(token, ',')) return read_value(dialect, role, token, entry, fault);
    return set_fault(fault, "%s is %s; in this layout only white space may separate the numbers",
                     role_name(role, dialect->kind), shown(token).text);
}

bool check_entry(const struct dialect *dialect, const struct entry *entry, struct fault *fault) {
    const knight_king_query *asked = &entry->asked;
    if (!for_king(dialect) || hole_is_valid(&asked->query, asked->hole)) return true;
    return set_fault(fault, "the missing square is the %s; it must be some other square",
                     same_square(asked->hole, asked->query.from) ? "start" : "goal");
}
