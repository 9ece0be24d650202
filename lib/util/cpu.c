#include "cpu.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if HAVE_AVX2
#include <cpuid.h>

/* Asks the CPU itself, since __builtin_cpu_supports needs a runtime that some compilers lack. */
static enum cpu_level level_of_hardware(void) {
    const unsigned basic = bit_OSXSAVE | bit_AVX | bit_POPCNT;
    const unsigned extended = bit_AVX2 | bit_BMI | bit_BMI2, xmm_and_ymm = 6;
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return PORTABLE_LEVEL;
    /* xgetbv tells which registers the operating system saves. It is volatile so that it
     * stays below the check, since it faults on a CPU without OSXSAVE. */
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    const bool has_avx2 = (a & xmm_and_ymm) == xmm_and_ymm &&
                          __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & extended) == extended;
    return has_avx2 ? AVX2_LEVEL : PORTABLE_LEVEL;
}
#else
static enum cpu_level level_of_hardware(void) { return HAVE_NEON ? NEON_LEVEL : PORTABLE_LEVEL; }
#endif

static _Atomic enum cpu_level known_level; /* 0 until the level has been found */

enum cpu_level knight__find_cpu_level(void) {
    const char *name = getenv("KNIGHT_CPU");
    const enum cpu_level level =
        name && strcmp(name, "portable") == 0 ? PORTABLE_LEVEL : level_of_hardware();
    known_level = level;
    return level;
}

enum cpu_level knight__cpu_level(void) {
    const enum cpu_level level = known_level;
    return level != 0 ? level : knight__find_cpu_level();
}
