/* Answering a whole file, in chunks and on threads. */
#ifndef BATCH_CHUNKS_H
#define BATCH_CHUNKS_H

#include "session.h"

/* The path `-` is standard input. Returns whether every query was answered. */
bool answer_file(const struct batch *batch, const char *path);

#endif
