#include "writer.h"

enum { PADDING = LONGEST_BLOCK * ROW_NUMBER_SIZE };

static bool write_squares(uint8_t *out, const struct maze_graph *graph,
                          const struct maze_groups *groups) {
    uint32_t *stored = calloc((size_t)graph->count + 1, sizeof *stored);
    if (!stored) return false;
    for (uint32_t group = 0; group < groups->count; group++)
        for (uint32_t place = 0; place < groups->groups[group].size; place++)
            stored[group_members(groups, group)[place]] = group * PLACES + place;
    for (size_t i = 0; i < board_area(graph->board); i++) {
        const uint32_t number = graph->number_at[i];
        store_32(out + i * MAZE_SQUARE_SIZE, number == HOLE_SQUARE ? HOLE_SQUARE : stored[number]);
    }
    free(stored);
    return true;
}

knight_status knight__maze_writer_begin(struct maze_writer *writer, knight_piece piece,
                                        const char *note, const struct maze_graph *graph,
                                        const struct maze_groups *groups) {
    const size_t note_size = strlen(note) + 1;
    const uint64_t at_squares = (uint64_t)MAZE_HEADER_SIZE + note_size;
    const uint64_t at_groups = at_squares + board_area(graph->board) * MAZE_SQUARE_SIZE;
    const uint64_t at_pairs = at_groups + (uint64_t)groups->count * GROUP_SIZE;
    const uint64_t end = at_pairs + groups->pair_count * PAIR_SIZE;
    if (end > writer->limit) return KNIGHT_TOO_LARGE;
    uint8_t *bytes = buffer_extend(&writer->bytes, (size_t)end);
    if (!bytes || !write_squares(bytes + at_squares, graph, groups)) return KNIGHT_NO_MEMORY;

    store_32(bytes + AT_VERSION, MAZE_FORMAT);
    store_piece(bytes, piece);
    store_16(bytes + AT_MAZE_WIDTH, graph->board.width);
    store_16(bytes + AT_MAZE_HEIGHT, graph->board.height);
    store_32(bytes + AT_NOTE_SIZE, (uint32_t)note_size);
    store_32(bytes + AT_GROUP_COUNT, groups->count);
    store_32(bytes + AT_PAIR_COUNT, (uint32_t)groups->pair_count);
    memcpy(bytes + MAZE_HEADER_SIZE, note, note_size);
    for (size_t i = 0; i < groups->count; i++)
        store_group(bytes + at_groups + i * GROUP_SIZE, groups->groups[i]);
    writer->next_pair = (size_t)at_pairs;
    return KNIGHT_OK;
}

static bool share_rows(struct maze_writer *writer, const struct buffer *rows) {
    const size_t count = rows->size / PLACES;
    if (!buffer_reserve(&writer->renumbered, count * sizeof(uint32_t))) return false;
    uint32_t *renumbered = writer->renumbered.data;
    uint8_t(*const row)[PLACES] = rows->data;
    for (size_t i = 0; i < count; i++)
        renumbered[i] = hash_words(row[i], PLACES);
    for (size_t i = 0; i < count; i++) {
        enum { AHEAD = 8 };
        if (i + AHEAD < count && writer->rows.slots)
            PREFETCH(&writer->rows.slots[renumbered[i + AHEAD] & (writer->rows.slot_count - 1)]);
        const size_t offset = distinct_add(&writer->rows, row[i], PLACES, renumbered[i]);
        if (offset == DISTINCT_FAILED) return false;
        renumbered[i] = (uint32_t)(offset / PLACES);
    }
    return true;
}

static bool share_block(struct maze_writer *writer, const struct found_block *block) {
    const uint32_t *renumbered = writer->renumbered.data;
    const size_t size = (size_t)block->length * ROW_NUMBER_SIZE;
    uint8_t numbers[PADDING + sizeof(uint64_t)];
    for (size_t i = 0; i < block->length; i++)
        store_24(numbers + i * ROW_NUMBER_SIZE, renumbered[block->rows[i]]);
    memset(numbers + size, 0, sizeof(uint64_t));
    const uint32_t hash = hash_words(numbers, size) >> 7 | block->length << 25;
    const size_t offset = distinct_add(&writer->blocks, numbers, size, hash);
    store_pair((uint8_t *)writer->bytes.data + writer->next_pair,
               (struct pair){block->base, (uint32_t)(offset / ROW_NUMBER_SIZE)});
    writer->next_pair += PAIR_SIZE;
    return offset != DISTINCT_FAILED;
}

static size_t finished_size(const struct maze_writer *writer) {
    const size_t blocks = writer->blocks.bytes.size;
    return writer->bytes.size + (blocks > 0 ? blocks + PADDING : 0) + writer->rows.bytes.size;
}

knight_status knight__maze_writer_add(struct maze_writer *writer,
                                      const struct found_blocks *found) {
    const struct found_block *blocks = found->blocks.data;
    if (!share_rows(writer, &found->rows.bytes)) return KNIGHT_NO_MEMORY;
    for (size_t i = 0; i < found->blocks.size / sizeof *blocks; i++)
        if (!share_block(writer, &blocks[i])) return KNIGHT_NO_MEMORY;
    return finished_size(writer) > writer->limit ? KNIGHT_TOO_LARGE : KNIGHT_OK;
}

/* Moves a part to the end of the table, which has room for it. */
static void move_to_end(struct buffer *table, struct distinct *part) {
    buffer_append(table, part->bytes.data, part->bytes.size);
    knight__distinct_free(part);
}

knight_status knight__maze_writer_finish(struct maze_writer *writer) {
    static const uint8_t zeros[PADDING];
    struct buffer *numbers = &writer->blocks.bytes;
    if (!buffer_reserve(&writer->bytes, finished_size(writer)) ||
        !buffer_append(numbers, zeros, numbers->size > 0 ? PADDING : 0))
        return KNIGHT_NO_MEMORY;
    uint8_t *header = writer->bytes.data;
    store_32(header + AT_ROW_NUMBER_COUNT, (uint32_t)(numbers->size / ROW_NUMBER_SIZE));
    store_32(header + AT_ROW_COUNT, (uint32_t)(writer->rows.bytes.size / PLACES));
    move_to_end(&writer->bytes, &writer->blocks);
    move_to_end(&writer->bytes, &writer->rows);
    return KNIGHT_OK;
}

void knight__maze_writer_free(struct maze_writer *writer) {
    buffer_free(&writer->bytes);
    buffer_free(&writer->renumbered);
    knight__distinct_free(&writer->blocks);
    knight__distinct_free(&writer->rows);
}
