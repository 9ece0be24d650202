/* Choosing between rows and tokens, for a file that has no header. */
#ifndef INPUT_DETECT_H
#define INPUT_DETECT_H

#include "preamble.h"

/* Sets the parser's layout, or else returns TOO_EARLY or REFUSED. */
enum detection detect_layout(struct parser *parser);

#endif
