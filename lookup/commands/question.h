/* One question, as dist, path and map ask it. Any failure ends the run. */
#ifndef LOOKUP_QUESTION_H
#define LOOKUP_QUESTION_H

#include "picture/scene.h"
#include "solve/solver.h"

#define QUESTION_OPTIONS (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_LIVE) | MAZE_OPTIONS)

#define QUESTION_HELP                                                                              \
    "Options:\n"                                                                                   \
    "  --board BOARD    N or WxH; 8 by default\n" MAZE_HELP                                        \
    "  --live           search, even where a table has the answer\n"

struct question {
    knight_query query;       /* with only one operand, the goal is the start */
    struct notation notation; /* of the start */
    struct plan plan;
    struct solver solver;
};

enum asked { DISTANCE_ONLY, WHOLE_BOARD };

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked);
void drop_question(struct question *question);

/* Ends the run unless the solver's status is KNIGHT_OK. */
void require_answer(const struct question *question, knight_status status);

/* What a picture of the map shows. */
struct scene question_scene(const struct question *question, const int32_t *map);

#endif
