/* Whether the vector code is built, and whether it may run. */
#ifndef UTIL_CPU_H
#define UTIL_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_AVX2 0
#endif

/* Reads KNIGHT_CPU, so ask once and keep the answer. */
bool knight_cpu_has_avx2(void);

#endif
