/* One question, as dist, path and map ask it. It is always answered: from the tables where they
 * cover it, and otherwise by live search. Any failure ends the run. */
#ifndef LOOKUP_QUESTION_H
#define LOOKUP_QUESTION_H

#include "picture/scene.h"
#include "tables.h"

#define QUESTION_OPTIONS                                                                           \
    (OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_HOLE) | OPTION_BIT(OPTION_LIVE))

#define QUESTION_HELP                                                                              \
    "Options:\n"                                                                                   \
    "  --board BOARD    N or WxH; 8 by default\n"                                                  \
    "  --hole SQUARE    take a square off the board; may be repeated\n"                            \
    "  --piece king     ask for the king\n"                                                        \
    "  --live           search, even where a table has the answer\n"

struct question {
    knight_query query;       /* with only one operand, the goal is the start */
    struct notation notation; /* of the start */
    knight_rules rules;
    knight_square *holes;
    struct tables tables;
    bool by_table;
    bool by_closed_form; /* the king's distance only */
};

enum asked { DISTANCE_ONLY, WHOLE_BOARD };

void pose_question(struct question *question, const struct arguments *arguments, enum asked asked);
void drop_question(struct question *question);

int32_t question_distance(const struct question *question);

/* The caller frees these. A route to a goal out of reach has length 0. */
knight_square *question_route(const struct question *question, size_t *length);
int32_t *question_map(const struct question *question);

/* What a picture of the map shows. */
struct scene question_scene(const struct question *question, const int32_t *map);

#endif
