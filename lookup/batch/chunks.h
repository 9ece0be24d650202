/* Answering a whole file. */
#ifndef BATCH_CHUNKS_H
#define BATCH_CHUNKS_H

#include "session.h"

/* Answers one file, or standard input for `-`. Returns whether all went well. */
bool answer_file(const struct batch *batch, const char *path);

#endif
