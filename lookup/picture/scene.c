#include "scene.h"

/* Points on viridis, by Stefan van der Walt and Nathaniel Smith (CC0). Its lightness falls evenly,
 * so it reads the same with any colour blindness, and in grey. */
static const struct colour stops[] = {
    {253, 231, 37}, {173, 220, 48}, {94, 201, 98}, {40, 174, 128}, {33, 145, 140},
    {44, 114, 142}, {59, 82, 139},  {71, 45, 123}, {68, 1, 84},
};

static uint8_t blend(uint8_t from, uint8_t to, double share) {
    return (uint8_t)(from + (to - from) * share);
}

struct colour scale_colour(double share) {
    const int32_t spans = (int32_t)COUNT_OF(stops) - 1;
    const int32_t span = min32((int32_t)(share * spans), spans - 1);
    const struct colour from = stops[span], to = stops[span + 1];
    share = share * spans - span;
    return (struct colour){blend(from.red, to.red, share), blend(from.green, to.green, share),
                           blend(from.blue, to.blue, share)};
}

struct colour distance_colour(const struct scene *scene, int32_t moves) {
    return scale_colour((double)moves / max32(scene->farthest, 1));
}

bool is_dark(struct colour colour) {
    return 299 * colour.red + 587 * colour.green + 114 * colour.blue < 120000;
}
