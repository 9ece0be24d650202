#include "cpu.h"

#include <stdlib.h>
#include <string.h>

enum instruction_set knight_instruction_set(void) {
    const char *wish = getenv("KNIGHT_CPU");
    if (wish && strcmp(wish, "portable") == 0) return PORTABLE_CODE;
#if HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return AVX2_CODE;
#endif
    return HAVE_NEON ? NEON_CODE : PORTABLE_CODE;
}
