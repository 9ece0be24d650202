#include "format.h"

#include <zlib.h>

uint32_t knight__checksum(const uint8_t *bytes, size_t size) {
    uint8_t length[4];
    store_32(length, (uint32_t)size);
    uLong sum = crc32(0, bytes, MAGIC_SIZE);
    sum = crc32(sum, length, sizeof length);
    return (uint32_t)crc32(sum, bytes + AT_VERSION, (uInt)(size - AT_VERSION));
}
