#include "build_queries.h"

static void build_queries_portable(const struct query_plan *how, const uint32_t *numbers,
                                   size_t count, int32_t *queries) {
    const struct query_plan plan = *how;
    const uint32_t *row = numbers + plan.first;
    for (size_t i = 0; i < count; i++, row += plan.columns) {
        int32_t fields[QUERY_FIELDS];
        for (size_t field = 0; field < QUERY_FIELDS; field++)
            fields[field] = ((int32_t)row[plan.pick[field]] & plan.keep[field]) + plan.add[field];
        memcpy(queries + i * plan.query_fields, fields, sizeof fields);
    }
}

query_builder *plan_queries(struct query_plan *how, const struct dialect *dialect,
                            const struct columns *columns) {
    const bool square = has_role(columns, SIDE);
    const enum role roles[QUERY_FIELDS] = {
        square ? SIDE : WIDTH, square ? SIDE : HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, HOLE_X, HOLE_Y};
    int32_t first = columns->count, last = 0;
    for (size_t field = 0; field < QUERY_FIELDS; field++) {
        if (!has_role(columns, roles[field])) continue;
        first = min32(first, columns->of[roles[field]]);
        last = max32(last, columns->of[roles[field]]);
    }

    *how = (struct query_plan){
        .columns = (size_t)columns->count,
        .first = (size_t)first,
        .query_fields = fields_of(dialect->kind),
        .add = {dialect->board.width, dialect->board.height, dialect->from.x, dialect->from.y}};
    for (size_t field = 0; field < QUERY_FIELDS; field++) {
        if (!has_role(columns, roles[field])) continue;
        how->pick[field] = columns->of[roles[field]] - first;
        how->keep[field] = -1;
        how->add[field] = roles[field] <= HEIGHT ? 0 : -dialect->base;
    }
#if HAVE_AVX2
    if (knight__cpu_level() >= AVX2_LEVEL && last - first < QUERY_FIELDS) return build_queries_avx2;
#endif
    return build_queries_portable;
}
