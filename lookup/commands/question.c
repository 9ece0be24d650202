#include "question.h"

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked) {
    const struct plan *plan = &question->plan;
    make_plan(&question->plan, arguments, ONE_QUESTION);
    question->solver = solver_begin(plan, NULL);
    knight_query *query = &question->query;
    query->board = plan->maze.board;
    if (asked == WHOLE_BOARD || !reaches_huge_boards(plan)) require_searchable(query->board);

    query->from = query->to =
        square_argument(plan, "start", arguments->operands[0], &question->notation);
    if (arguments->operand_count > 1)
        query->to = square_argument(plan, "goal", arguments->operands[1], &(struct notation){0});
}

void drop_question(struct question *question) {
    solver_end(&question->solver);
    free_plan(&question->plan);
}

void require_answer(const struct question *question, knight_status status) {
    if (status == KNIGHT_OK) return;
    const struct long_phrase why = explain_status(&question->plan, &question->query, status);
    if (status == KNIGHT_BAD_BOARD) fail_usage("%s", why.text);
    fail("%s", why.text);
}

struct scene question_scene(const struct question *question, const int32_t *map) {
    struct scene scene = {question->plan.rules.piece, question->query.board, question->query.from,
                          question->notation, .map = map};
    for (size_t i = 0; i < board_area(scene.board); i++) {
        scene.farthest = max32(scene.farthest, map[i]);
        scene.any_unreachable |= map[i] == KNIGHT_UNREACHABLE;
        scene.holes += map[i] == KNIGHT_HOLE;
    }
    return scene;
}
