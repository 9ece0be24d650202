/* A map as an SVG heat map. */
#ifndef PICTURE_SVG_H
#define PICTURE_SVG_H

#include "scene.h"

/* `-` is standard output. A failure ends the run. */
void write_svg(const struct scene *scene, const char *path);

#endif
