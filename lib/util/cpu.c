#include "cpu.h"

#include <stdlib.h>
#include <string.h>

bool knight_cpu_has_avx2(void) {
#if HAVE_AVX2
    const char *wish = getenv("KNIGHT_CPU");
    if (wish && strcmp(wish, "portable") == 0) return false;
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}
