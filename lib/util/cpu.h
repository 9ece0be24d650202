/* Which vector code is built, and which may run. */
#ifndef UTIL_CPU_H
#define UTIL_CPU_H

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_AVX2 0
#endif

enum instruction_set { PORTABLE_CODE, AVX2_CODE };

/* The best that this CPU runs, unless KNIGHT_CPU=portable. This reads the environment, so ask once
 * and keep the answer. */
enum instruction_set knight_instruction_set(void);

#endif
