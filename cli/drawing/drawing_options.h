/* What the command line says about a drawing. */
#ifndef DRAWING_DRAWING_OPTIONS_H
#define DRAWING_DRAWING_OPTIONS_H

#include "cell_list.h"
#include "form.h"

struct drawing_options {
    struct cell_list list; /* from --blocked or --open */
    enum form stated_form; /* from --cells, or NO_FORM */
    bool named['~' + 1];   /* the characters that the command uses as squares */
};

#endif
