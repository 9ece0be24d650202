/* The table opener, with the checksum repaired so that the fuzzer gets past it. */
#include "table/table.h"
#include "../support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *bytes = memcpy(allocate(size, 1), data, size);
    if (!is_gzip(bytes, size)) reseal(bytes, size);
    knight_table *table = NULL;
    if (knight_open_memory(bytes, size, &table) == KNIGHT_OK) exercise(table);
    knight_close(table);
    free(bytes);
    return 0;
}
