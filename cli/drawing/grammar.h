/* Taking a drawing through the steps of the grammar. */
#ifndef DRAWING_GRAMMAR_H
#define DRAWING_GRAMMAR_H

#include "drawing.h"

/* The caller later calls drawing_free. The drawing borrows the text and the options. */
void drawing_start(struct drawing *drawing, struct text text,
                   const struct drawing_options *options);
void drawing_free(struct drawing *drawing);

/* Returns false, with drawing->refusal set, if a step refuses the drawing. */
bool follow_grammar(struct drawing *drawing);

#endif
