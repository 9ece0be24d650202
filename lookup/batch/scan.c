#include "scan.h"

scanner *choose_scanner(struct grammar *grammar) {
    const enum cpu_level level = knight__cpu_level();
    for (uint32_t ends = 0; ends < COUNT_OF(grammar->shuffles) && level > PORTABLE_LEVEL; ends++) {
        if (ends & ends << 1) continue; /* No two numbers end side by side. */
        uint8_t *out = grammar->shuffles[ends];
        for (uint32_t left = ends; left; left &= left - 1)
            for (uint32_t back = 1; back <= MAX_SCANNED_DIGITS; back++)
                *out++ = (uint8_t)(8 + lowest_bit(left) - back);
    }
#if HAVE_AVX2
    if (level >= AVX2_LEVEL) return scan_avx2;
#endif
#if HAVE_NEON
    if (level >= NEON_LEVEL) return scan_neon;
#endif
    return scan_portable;
}

void set_case_rule(struct grammar *grammar, struct case_rule rule) {
    const uint32_t two_cases = rule.first_shape << rule.numbers | rule.first_shape;
    grammar->cases = rule;
    for (size_t before = 0; before < COUNT_OF(grammar->usual_starts); before++)
        grammar->usual_starts[before] = (uint8_t)(two_cases >> before % (size_t)rule.numbers);
}

/* How many of the columns before this one are read. */
static int32_t place_of(const struct columns *columns, int32_t column) {
    int32_t place = 0;
    while (column-- > 0)
        place += role_of_column(columns, column) != ROLE_COUNT;
    return place;
}

struct query_picks choose_picks(const struct dialect *dialect, const struct columns *columns) {
    const bool square = has_role(columns, SIDE);
    const enum role roles[QUERY_FIELDS] = {
        square ? SIDE : WIDTH, square ? SIDE : HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, HOLE_X, HOLE_Y};
    struct query_picks picks = {
        (size_t)place_of(columns, columns->count), fields_of(dialect->kind),
        .add = {dialect->board.width, dialect->board.height, dialect->from.x, dialect->from.y}};
    for (size_t field = 0; field < QUERY_FIELDS; field++) {
        if (!has_role(columns, roles[field])) continue;
        picks.pick[field] = place_of(columns, columns->of[roles[field]]);
        picks.keep[field] = -1;
        picks.add[field] = roles[field] <= HEIGHT ? 0 : -dialect->base;
    }
    return picks;
}

void build_queries(const struct query_picks *picks, const uint32_t *numbers, size_t count,
                   int32_t *fields) {
    const struct query_picks own = *picks; /* No store to `fields` can change this copy. */
    for (size_t i = 0; i < count; i++, numbers += own.numbers, fields += own.fields) {
        int32_t query[QUERY_FIELDS];
        for (size_t field = 0; field < QUERY_FIELDS; field++)
            query[field] = ((int32_t)numbers[own.pick[field]] & own.keep[field]) + own.add[field];
        memcpy(fields, query, sizeof query);
    }
}
