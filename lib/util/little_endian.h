/* Little-endian numbers at any alignment. Compilers join the byte accesses into wider ones. */
#ifndef UTIL_LITTLE_ENDIAN_H
#define UTIL_LITTLE_ENDIAN_H

#include <stddef.h>
#include <stdint.h>

static inline uint16_t load_u16(const uint8_t *at) { return (uint16_t)(at[0] | at[1] << 8); }
static inline int16_t load_i16(const uint8_t *at) { return (int16_t)load_u16(at); }

static inline uint32_t load_u24(const uint8_t *at) { return load_u16(at) | (uint32_t)at[2] << 16; }

static inline uint32_t load_u32(const uint8_t *at) {
    return (uint32_t)load_u16(at) | (uint32_t)load_u16(at + 2) << 16;
}

static inline uint64_t load_u64(const uint8_t *at) {
    return load_u32(at) | (uint64_t)load_u32(at + 4) << 32;
}

static inline void store_16(uint8_t *at, int32_t value) {
    at[0] = (uint8_t)value;
    at[1] = (uint8_t)((uint32_t)value >> 8);
}

static inline void store_24(uint8_t *at, uint32_t value) {
    store_16(at, (int32_t)(value & 0xffff));
    at[2] = (uint8_t)(value >> 16);
}

static inline void store_32(uint8_t *at, uint32_t value) {
    store_16(at, (int32_t)(value & 0xffff));
    store_16(at + 2, (int32_t)(value >> 16));
}

static inline void store_64(uint8_t *at, uint64_t value) {
    for (size_t i = 0; i < sizeof value; i++)
        at[i] = (uint8_t)(value >> 8 * i);
}

#endif
