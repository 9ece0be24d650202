/* Advice for a command line that has a query where a command or the names of files should be. Each
 * advised command keeps the options that were given, so that it answers the same question. */
#ifndef LOOKUP_OPERAND_HINTS_H
#define LOOKUP_OPERAND_HINTS_H

#include "arguments.h"

/* Gives advice to use dist if the command and its operands are squares, and otherwise "". */
struct long_phrase missing_command_hint(const struct arguments *arguments);

/* Prints advice if the operands of batch or king are all squares or numbers. */
void advise_on_query_operands(const struct arguments *arguments, const struct dialect *dialect);

#endif
