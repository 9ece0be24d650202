/* Which vector code is built and which may run, and what compilers offer beyond C. */
#ifndef UTIL_CPU_H
#define UTIL_CPU_H

#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_AVX2 0
#endif

#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
static inline uint32_t lowest_bit(uint64_t bits) { return (uint32_t)__builtin_ctzll(bits); }
#else
#define ALWAYS_INLINE
#define PREFETCH(address) ((void)(address))
static inline uint32_t lowest_bit(uint64_t bits) {
    uint32_t place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
}
#endif

enum instruction_set { PORTABLE_CODE, AVX2_CODE };

/* The best that this CPU runs, unless KNIGHT_CPU=portable. This reads the environment, so ask once
 * and keep the answer. */
enum instruction_set knight_instruction_set(void);

#endif
