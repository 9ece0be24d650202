#include "cpu.h"

#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

enum instruction_set knight_instruction_set(void) {
    const char *wish = getenv("KNIGHT_CPU");
    if (wish && strcmp(wish, "portable") == 0) return PORTABLE_CODE;
#if HAVE_AVX2 && defined(__APPLE__)
    /* Not every compiler for macOS has the built-in test. Each Mac with AVX2 has the rest too. */
    int has_avx2 = 0;
    size_t size = sizeof has_avx2;
    if (sysctlbyname("hw.optional.avx2_0", &has_avx2, &size, NULL, 0) == 0 && has_avx2)
        return AVX2_CODE;
#elif HAVE_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return AVX2_CODE;
#endif
    return HAVE_NEON ? NEON_CODE : PORTABLE_CODE;
}
