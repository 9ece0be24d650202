/* Moving an input through a session, block by block. */
#ifndef BATCH_STREAM_H
#define BATCH_STREAM_H

#include "session.h"

/* Answers the queries of one file, or of standard input for `-`. Returns whether all went well. */
bool stream_file(const struct batch *batch, const char *path);

#endif
