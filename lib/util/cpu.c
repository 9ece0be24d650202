#include "cpu.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#if HAVE_AVX2 && defined(__linux__)
static bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#elif HAVE_AVX2
/* Elsewhere, not every compiler brings the runtime that the built-in test needs. */
#include <cpuid.h>
#include <stdatomic.h>

static bool ask_cpu_for_avx2(void) {
    const unsigned basic = bit_OSXSAVE | bit_AVX | bit_POPCNT,
                   extended = bit_AVX2 | bit_BMI | bit_BMI2, vector_registers = 6;
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return false;
    __asm__("xgetbv"
            : "=a"(a), "=d"(d)
            : "c"(0)); /* This tells which registers the system saves. */
    return (a & vector_registers) == vector_registers && __get_cpuid_count(7, 0, &a, &b, &c, &d) &&
           (b & extended) == extended;
}

/* Asking is slow in a virtual machine, and the answer never changes. */
static bool has_avx2(void) {
    static atomic_int known_answer;
    if (known_answer == 0) known_answer = ask_cpu_for_avx2() ? 1 : -1;
    return known_answer > 0;
}
#else
static bool has_avx2(void) { return false; }
#endif

enum instruction_set knight__instruction_set(void) {
    const char *wish = getenv("KNIGHT_CPU");
    if (wish && strcmp(wish, "portable") == 0) return PORTABLE_CODE;
    return has_avx2() ? AVX2_CODE : HAVE_NEON ? NEON_CODE : PORTABLE_CODE;
}
