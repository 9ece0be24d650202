/* The message for a drawing that the grammar has refused. */
#ifndef DRAWING_ADVICE_H
#define DRAWING_ADVICE_H

#include "drawing.h"

/* Returns LINE:COLUMN: what was found; the likely mend; and any --cells that would read the file.
 */
struct long_phrase explain_refusal(struct drawing *drawing);

#endif
