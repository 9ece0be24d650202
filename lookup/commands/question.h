/* One question, as dist, path and map ask it. Any failure ends the run. */
#ifndef COMMANDS_QUESTION_H
#define COMMANDS_QUESTION_H

#include "picture/scene.h"
#include "solve/solver.h"

#define QUESTION_OPTIONS (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_LIVE) | MAZE_OPTIONS)

#define QUESTION_HELP                                                                              \
    "Options:\n"                                                                                   \
    "  --board BOARD    N or WxH; 8 by default\n" MAZE_HELP                                        \
    "  --live           search, even where a table has the answer\n"

#define GOALS_HELP                                                                                 \
    "As TO, a letter that stands several times in a drawing names all its open squares.\n"

struct question {
    struct buffer listed;     /* knight_square: the goals, or a map's starts; at least one */
    knight_query query;       /* from the start to one of the goals; a map has only its board */
    struct notation notation; /* of the first operand */
    struct plan plan;
    struct solver solver;
};

enum asked { A_DISTANCE, A_ROUTE, A_MAP };

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked);
void drop_question(struct question *question);

/* Points the query at the first of the nearest goals, and gives its distance or -1. */
int32_t choose_nearest_goal(struct question *question);

/* Ends the run unless the solver's status is KNIGHT_OK. */
void require_answer(const struct question *question, knight_status status);

/* What a picture of the map shows. */
struct scene question_scene(const struct question *question, struct squares starts,
                            const int32_t *map);

#endif
