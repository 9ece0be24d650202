#include "question.h"

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked) {
    const struct setting *setting = &question->setting;
    open_setting(&question->setting, arguments, IF_FOUND);
    question->solver =
        solver_begin(setting, has_option(arguments, OPTION_LIVE), arguments->threads);
    knight_query *query = &question->query;
    query->board = setting->maze.board;
    if (asked == WHOLE_BOARD || !solver_has_closed_form(&question->solver))
        require_searchable(query->board);

    query->from = query->to =
        square_argument(setting, "start", arguments->operands[0], &question->notation);
    if (arguments->operand_count > 1)
        query->to = square_argument(setting, "goal", arguments->operands[1], &(struct notation){0});
}

void drop_question(struct question *question) {
    solver_end(&question->solver);
    close_setting(&question->setting);
}

void require_answer(const struct question *question, knight_status status) {
    if (status == KNIGHT_OK) return;
    const struct long_phrase why = solver_complaint(&question->solver, &question->query, status);
    if (status == KNIGHT_BAD_BOARD) fail_usage("%s", why.text);
    fail("%s", why.text);
}

struct scene question_scene(const struct question *question, const int32_t *map) {
    struct scene scene = {question->solver.rules.piece, question->query.board, question->query.from,
                          question->notation, .map = map};
    for (size_t i = 0; i < board_area(scene.board); i++) {
        scene.farthest = max32(scene.farthest, map[i]);
        scene.any_unreachable |= map[i] == KNIGHT_UNREACHABLE;
        scene.holes += map[i] == KNIGHT_HOLE;
    }
    return scene;
}
