/* Getting a table's bytes into memory, and releasing them. */
#include "table.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

enum {
    FIRST_READ = 1 << 16,
    POPULATE_LIMIT = 1 << 26,                              /* Only smaller files are read ahead. */
    MAX_STORED_SIZE = MAX_TABLE_SIZE + MAX_TABLE_SIZE / 64 /* gzip can enlarge a table. */
};

static void release(const struct table_bytes *content) {
    if (content->storage == KNIGHT_MAPPED)
        munmap(content->owned, content->size);
    else
        free(content->owned);
}

/* Reads a private copy of a file or a pipe. A wrong magic stops the reading early. */
static knight_status read_bytes(int file, struct table_bytes *content) {
    *content = (struct table_bytes){.storage = KNIGHT_READ};
    for (size_t capacity = 0;;) {
        if (content->size == capacity) {
            if (capacity > 0 && !is_gzip(content->bytes, content->size)) {
                const knight_status status = knight__check_envelope(content->bytes, content->size);
                if (status != KNIGHT_OK) return status;
            }
            if (capacity == MAX_STORED_SIZE) return KNIGHT_TOO_LARGE;
            capacity = min_size(capacity ? 2 * capacity : FIRST_READ, MAX_STORED_SIZE);
            void *larger = realloc(content->owned, capacity);
            if (!larger) return KNIGHT_NO_MEMORY;
            content->bytes = content->owned = larger;
        }
        const ssize_t got =
            read(file, (uint8_t *)content->owned + content->size, capacity - content->size);
        if (got == 0) return KNIGHT_OK;
        if (got < 0 && errno != EINTR) return KNIGHT_IO_ERROR;
        if (got > 0) content->size += (size_t)got;
    }
}

/* `storage` is KNIGHT_READ or KNIGHT_MAPPED. A file that cannot be mapped is read. */
static knight_status load_bytes(int file, knight_storage storage, struct table_bytes *content) {
    struct stat about;
    if (fstat(file, &about) != 0) return KNIGHT_IO_ERROR;
    if (!S_ISREG(about.st_mode) || about.st_size == 0) return read_bytes(file, content);
    if (about.st_size > MAX_STORED_SIZE) return KNIGHT_TOO_LARGE;
    if (storage == KNIGHT_READ) return read_bytes(file, content);

    const size_t size = (size_t)about.st_size;
    const int flags = MAP_PRIVATE | (size < POPULATE_LIMIT ? MAP_POPULATE : 0);
    void *mapped = mmap(NULL, size, PROT_READ, flags, file, 0);
    if (mapped == MAP_FAILED) return read_bytes(file, content);
    *content = (struct table_bytes){mapped, size, KNIGHT_MAPPED, mapped};
    return KNIGHT_OK;
}

static bool is_hub_table(const struct table_bytes *content) {
    return content->size >= ENVELOPE_SIZE && load_u32(content->bytes + AT_VERSION) == HUB_FORMAT;
}

/* Moves bytes that the table owns to an address that suits the rows of a maze. If there is no
 * memory for that, lookups are only slower. */
static void align_rows(struct table_bytes *content) {
    if (!content->owned || (uintptr_t)content->bytes % GATE_HUBS == 0) return;
    uint8_t *const memory = realloc(content->owned, content->size + GATE_HUBS);
    if (!memory) return;
    content->owned = memory;
    content->bytes = memmove(memory + row_padding((uintptr_t)memory), memory, content->size);
}

/* Opens `content` as a table, which then owns the content. A failure releases the content. */
static knight_status open_bytes(struct table_bytes content, knight_table **result) {
    knight_table *table = calloc(1, sizeof *table);
    if (!table) {
        release(&content);
        return KNIGHT_NO_MEMORY;
    }
    table->stored_size = content.size;

    knight_status status = KNIGHT_OK;
    if (is_gzip(content.bytes, content.size)) {
        status = knight__inflate(&content, &table->content);
        release(&content);
    } else {
        table->content = content;
    }
    if (status == KNIGHT_OK && is_hub_table(&table->content)) align_rows(&table->content);
    if (status == KNIGHT_OK) status = knight__parse(table);
    if (status == KNIGHT_OK) {
        table->runs = knight__new_run_store(is_maze(table) ? 1 : 2 * (size_t)table->grid_count);
        if (!table->runs) status = KNIGHT_NO_MEMORY;
    }
    if (status == KNIGHT_OK)
        *result = table;
    else
        knight_close(table);
    return status;
}

static knight_status open_file(const char *path, knight_storage storage, knight_table **table) {
    if (table) *table = NULL;
    if (!path || !table) return KNIGHT_BAD_ARGUMENT;
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return KNIGHT_IO_ERROR;

    struct table_bytes content = {0};
    const knight_status status = load_bytes(file, storage, &content);
    const int cause = errno;
    close(file);
    if (status == KNIGHT_OK) return open_bytes(content, table);
    release(&content);
    errno = cause;
    return status;
}

knight_status knight_open(const char *path, knight_table **table) {
    return open_file(path, KNIGHT_READ, table);
}

knight_status knight_open_mapped(const char *path, knight_table **table) {
    return open_file(path, KNIGHT_MAPPED, table);
}

knight_status knight_open_memory(const void *bytes, size_t size, knight_table **table) {
    if (table) *table = NULL;
    if (!bytes || !table) return KNIGHT_BAD_ARGUMENT;
    if (size > MAX_STORED_SIZE) return KNIGHT_TOO_LARGE;
    return open_bytes((struct table_bytes){bytes, size, KNIGHT_BORROWED, NULL}, table);
}

knight_status knight__open_made(struct buffer *made, knight_table **table) {
    const size_t size = made->size;
    uint8_t *bytes = realloc(made->data, size);
    if (!bytes) bytes = made->data; /* A failure to shrink the memory does no harm. */
    *made = (struct buffer){0};
    memcpy(bytes, FORMAT_MAGIC, MAGIC_SIZE);
    store_32(bytes + AT_LENGTH, (uint32_t)size);
    store_32(bytes + AT_CHECKSUM, knight__checksum(bytes, size));
    return open_bytes((struct table_bytes){bytes, size, KNIGHT_MADE, bytes}, table);
}

void knight_close(knight_table *table) {
    if (!table) return;
    release(&table->content);
    knight__free_run_store(table->runs);
    knight_terrain_free(table->maze.terrain);
    free(table->maze.hubs.first_pair);
    free(table->grids);
    free(table);
}
