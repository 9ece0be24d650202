/* Which vector code is built and which may run, and wrappers for compilers' extensions to C. */
#ifndef UTIL_CPU_H
#define UTIL_CPU_H

#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define HAVE_AVX2 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_AVX2 0
#endif

#if defined(__aarch64__) && defined(__AARCH64EL__) && defined(__ARM_NEON) && defined(__GNUC__)
#define HAVE_NEON 1
#else
#define HAVE_NEON 0
#endif

#ifdef __GNUC__
#define ALWAYS_INLINE __attribute__((always_inline))
#define PREFETCH(address) __builtin_prefetch(address)
#define TRAILING_ZEROS(bits) __builtin_ctzll(bits)
#else
#define ALWAYS_INLINE
#define PREFETCH(address) ((void)(address))
#define TRAILING_ZEROS(bits) count_bits(~(bits) & ((bits)-1))
#endif

/* Compilers turn this arithmetic into a popcount instruction where the CPU has one. */
ALWAYS_INLINE static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

static inline uint32_t lowest_bit(uint64_t bits) { return (uint32_t)TRAILING_ZEROS(bits); }

/* `bits` must not be 0. */
static inline uint32_t highest_bit(uint32_t bits) {
#ifdef __GNUC__
    return 31 - (uint32_t)__builtin_clz(bits);
#else
    uint32_t highest = 0;
    while (bits >>= 1)
        highest++;
    return highest;
#endif
}

/* A level names the vector instructions that may run. Callers test a level with >=, so that a new
 * level keeps all the vector code of the lower levels. No build has both NEON and AVX2. */
enum cpu_level { PORTABLE_LEVEL = 1, NEON_LEVEL, AVX2_LEVEL, HIGHEST_LEVEL = AVX2_LEVEL };

/* The highest level that the CPU has and $KNIGHT_CPU allows. The first call's result is kept. */
enum cpu_level knight__cpu_level(void);

/* Finds the level anew, for tests that change KNIGHT_CPU. */
enum cpu_level knight__find_cpu_level(void);

#endif
