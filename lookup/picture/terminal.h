/* A map on a terminal. */
#ifndef PICTURE_TERMINAL_H
#define PICTURE_TERMINAL_H

#include "scene.h"

void print_scene(const struct scene *scene, bool colour);

#endif
