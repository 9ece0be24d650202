/* The one rule for what is a comment, in every layout. */
#ifndef INPUT_COMMENT_H
#define INPUT_COMMENT_H

#include "cli/text.h"

/* No more of a line than this is needed to tell. */
enum { COMMENT_EVIDENCE = 64 };

/* `line` begins with a #. It is a comment, unless it begins with what a spreadsheet shows for a
 * failed formula, which stands where a value should. */
bool is_comment(struct text line);

#endif
