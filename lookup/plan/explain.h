/* Words for why a query was not answered. */
#ifndef PLAN_EXPLAIN_H
#define PLAN_EXPLAIN_H

#include "plan.h"

struct long_phrase explain_status(const struct plan *plan, const knight_query *query,
                                  knight_status status);

#endif
