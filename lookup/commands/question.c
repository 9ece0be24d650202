#include "question.h"
#include "cli/table_facts.h"

static knight_square read_square(const char *what, const char *text, knight_board board,
                                 struct notation *notation) {
    knight_square square;
    struct phrase why;
    if (!parse_square_on(board, text_of(text), notation, &square, &why))
        fail_usage("the %s %s %s", what, quoted(text).text, why.text);
    return square;
}

static void read_squares(struct question *question, const struct arguments *arguments) {
    knight_query *query = &question->query;
    struct notation other = question->notation = (struct notation){.base = arguments->base};
    query->from = query->to =
        read_square("start", arguments->operands[0], query->board, &question->notation);
    if (arguments->operand_count > 1)
        query->to = read_square("goal", arguments->operands[1], query->board, &other);

    question->holes = allocate(arguments->hole_count, sizeof *question->holes);
    for (size_t i = 0; i < arguments->hole_count; i++) {
        const knight_square hole = read_square("hole", arguments->holes[i], query->board, &other);
        if (!hole_is_valid(query, hole))
            fail_usage("the hole %s is on the %s", quoted(arguments->holes[i]).text,
                       same_square(hole, query->from) ? "start" : "goal");
        question->holes[i] = hole;
    }
}

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked) {
    const bool king = arguments->piece.kind == KNIGHT_KING,
               live = has_option(arguments, OPTION_LIVE);
    question->by_closed_form =
        king && !live && asked == DISTANCE_ONLY && arguments->hole_count <= 1;
    question->query.board = question->by_closed_form ? arguments->board : require_board(arguments);
    read_squares(question, arguments);

    struct tables *tables = &question->tables;
    open_tables(tables, arguments, king || live ? PIECE_ONLY : IF_FOUND);
    question->rules = (knight_rules){tables->piece, question->holes, arguments->hole_count};
    question->by_table =
        tables->table && arguments->hole_count == 0 && covers(tables->table, question->query.board);
}

void drop_question(struct question *question) {
    knight_close(question->tables.table);
    free(question->holes);
}

static void require_ok(const struct question *question, knight_status status) {
    if (status == KNIGHT_DAMAGED)
        fail("%s: %s", shown_path(question->tables.path.text).text, knight_strerror(status));
    if (status != KNIGHT_OK) fail("%s", knight_strerror(status));
}

int32_t question_distance(const struct question *question) {
    const knight_query *query = &question->query;
    const knight_square *hole = question->rules.hole_count > 0 ? question->holes : NULL;
    int32_t moves = 0;
    require_ok(question, question->by_closed_form ? knight_king_distance(query, hole, &moves)
                         : question->by_table
                             ? knight_distance(question->tables.table, query, &moves)
                             : knight_search_distance(&question->rules, query, &moves));
    return moves;
}

knight_square *question_route(const struct question *question, size_t *length) {
    const knight_query *query = &question->query;
    const size_t most = board_area(query->board); /* of which only what is used is touched */
    knight_square *route = allocate(most, sizeof *route);
    const knight_status status =
        question->by_table ? knight_route(question->tables.table, query, route, most, length)
                           : knight_search_route(&question->rules, query, route, most, length);
    require_ok(question, status == KNIGHT_NO_ROOM ? KNIGHT_DAMAGED : status);
    return route;
}

int32_t *question_map(const struct question *question) {
    const knight_query *query = &question->query;
    const size_t area = board_area(query->board);
    int32_t *map = allocate(area, sizeof *map);
    require_ok(question,
               question->by_table
                   ? knight_map(question->tables.table, query->board, query->from, map, area)
                   : knight_search_map(&question->rules, query->board, query->from, map, area));
    return map;
}

struct scene question_scene(const struct question *question, const int32_t *map) {
    struct scene scene = {question->rules.piece, question->query.board, question->query.from,
                          question->notation, .map = map};
    for (size_t i = 0; i < board_area(scene.board); i++) {
        scene.farthest = max32(scene.farthest, map[i]);
        scene.any_unreachable |= map[i] == KNIGHT_UNREACHABLE;
        scene.any_hole |= map[i] == KNIGHT_HOLE;
    }
    return scene;
}
