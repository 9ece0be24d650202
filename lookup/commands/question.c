#include "question.h"

/* Adds the square of an operand, or each open square of a name that stands several times. */
static void list_operand(struct question *question, const char *what, const char *text,
                         struct notation *notation) {
    const struct maze *maze = &question->plan.maze;
    const struct squares named = squares_named(maze, *text);
    if (!maze->drawn || strlen(text) != 1 || named.count == 1) {
        const knight_square square = square_argument(&question->plan, what, text, false, notation);
        append(&question->listed, &square, sizeof square);
        return;
    }
    const size_t size_before = question->listed.size;
    for (size_t i = 0; i < named.count; i++)
        if (!is_hole(maze, named.at[i])) append(&question->listed, &named.at[i], sizeof *named.at);
    if (question->listed.size == size_before)
        fail_usage("the %s %s names no open square of the drawing%s", what, quoted(text).text,
                   is_letter(*text) ? "" : "; the floor has no name in a table or a large drawing");
}

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked) {
    const struct plan *plan = &question->plan;
    *question = (struct question){0};
    make_plan(&question->plan, arguments, ONE_QUESTION);
    knight_query *query = &question->query;
    query->board = plan->maze.board;
    if (asked != A_DISTANCE || !reaches_huge_boards(plan)) require_searchable(query->board);

    if (arguments->last_after_hole > (asked == A_MAP ? 0 : 1))
        complain("warning: %s is read as another %s; if it is a hole, put --hole before it too",
                 quoted(arguments->operands[arguments->last_after_hole]).text,
                 asked == A_MAP ? "start" : "goal");
    question->notation = plan->notation;
    if (asked == A_MAP)
        list_operand(question, "start", arguments->operands[0], &question->notation);
    else
        query->from =
            square_argument(plan, "start", arguments->operands[0], false, &question->notation);
    for (size_t i = 1; i < arguments->operand_count; i++)
        list_operand(question, asked == A_MAP ? "start" : "goal", arguments->operands[i],
                     &(struct notation){0});
    const struct squares listed = squares_in(&question->listed);
    query->to = *listed.at;
    question->solver = solver_begin(plan);
}

int32_t choose_nearest_goal(struct question *question) {
    const struct squares goals = squares_in(&question->listed);
    knight_query query = question->query;
    int32_t least = KNIGHT_UNREACHABLE;
    for (size_t i = 0; i < goals.count; i++) {
        int32_t moves = 0;
        query.to = goals.at[i];
        require_answer(question,
                       solver_distances(&question->solver, (struct queries){&query, .count = 1},
                                        &moves, &(size_t){0}));
        if (moves == KNIGHT_UNREACHABLE || (least != KNIGHT_UNREACHABLE && moves >= least))
            continue;
        least = moves;
        question->query = query;
    }
    return least;
}

void drop_question(struct question *question) {
    buffer_free(&question->listed);
    solver_end(&question->solver);
    free_plan(&question->plan);
}

void require_answer(const struct question *question, knight_status status) {
    if (status == KNIGHT_OK) return;
    const struct long_phrase why = explain_status(&question->plan, &question->query, status);
    if (status == KNIGHT_BAD_BOARD) fail_usage("%s", why.text);
    fail("%s", why.text);
}

struct scene question_scene(const struct question *question, struct squares starts,
                            const int32_t *map) {
    struct scene scene = {question->plan.rules.piece, question->query.board, starts,
                          question->notation, .map = map};
    for (size_t i = 0; i < board_area(scene.board); i++) {
        scene.farthest = max32(scene.farthest, map[i]);
        scene.any_unreachable |= map[i] == KNIGHT_UNREACHABLE;
        scene.holes += map[i] == KNIGHT_HOLE;
    }
    return scene;
}
