/* The files that a run has opened for reading. They are remembered so that no output replaces one,
 * and so that standard input is not asked for two things. Any such mistake ends the run. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "message.h"

#include <sys/stat.h>

enum content { QUERIES, DRAWING, HOLE_LIST, DISTANCE_TABLE };

const char *content_name(enum content content);

/* The name of a file in messages. Here and in the next, `-` is standard input. */
struct long_phrase input_name(const char *path);

/* Call this before the file is opened. */
void note_input(const char *path, enum content content);

void require_no_input(const char *output_path);
bool is_standard_output(const struct stat *file);

#endif
