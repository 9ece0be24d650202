/* The knight's closed form, which the tests hold equal to the search on small boards. */
#ifndef LIB_HUGE_H
#define LIB_HUGE_H

#include "knight.h"

/* For a valid query on a board that is infinite, or at least KNIGHT_LEAST_HUGE_SIDE each way. */
int32_t knight__closed_form(const knight_query *query);

#endif
