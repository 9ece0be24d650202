#include "writer.h"

/* The row numbers end with as much padding as the longest block has bytes. */
enum { BLOCK_BYTES = LONGEST_BLOCK * ROW_NUMBER_SIZE, PADDING = BLOCK_BYTES };

static void write_squares(uint8_t *out, knight_board board, const struct maze_groups *groups) {
    memset(out, (uint8_t)HOLE_SQUARE, board_area(board) * MAZE_SQUARE_SIZE);
    for (uint32_t group = 0; group < groups->count; group++)
        for (uint32_t place = 0; place < groups->groups[group].size; place++)
            store_32(out + (size_t)group_members(groups, group)[place] * MAZE_SQUARE_SIZE,
                     group * PLACES + place);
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
    if (!bytes) return KNIGHT_NO_MEMORY;
    write_squares(bytes + at_squares, graph->board, groups);

    store_32(bytes + AT_VERSION, maze_format_for(piece));
    store_piece(bytes, piece);
    store_16(bytes + AT_MAZE_WIDTH, graph->board.width);
    store_16(bytes + AT_MAZE_HEIGHT, graph->board.height);
    store_32(bytes + AT_NOTE_SIZE, (uint32_t)note_size);
    store_32(bytes + AT_GROUP_COUNT, groups->count);
    store_32(bytes + AT_PAIR_COUNT, (uint32_t)groups->pair_count);
    memcpy(bytes + MAZE_HEADER_SIZE, note, note_size);
    for (size_t i = 0; i < groups->count; i++)
        store_group(bytes + at_groups + i * GROUP_SIZE, groups->groups[i]);
    writer->at_pairs = (size_t)at_pairs;
    return KNIGHT_OK;
}

/* Adds the rows to `shared`, and gives their numbers there. Finding a row misses the cache twice,
 * for its slot and for its bytes, so both are prefetched some rows ahead. */
static bool share_rows(struct distinct *shared, const struct buffer *rows, uint32_t *renumbered) {
    enum { AHEAD = 8 };
    const size_t count = rows->size / PLACES;
    uint8_t(*const row)[PLACES] = rows->data;
    if (!distinct_reserve(shared, count, PLACES)) return false;
    for (size_t i = 0; i < count; i++)
        renumbered[i] = hash_words(row[i], PLACES);
    for (size_t i = 0; i < count; i++) {
        if (i + 2 * AHEAD < count)
            distinct_prefetch(shared, renumbered[i + 2 * AHEAD], renumbered[i + AHEAD]);
        renumbered[i] = (uint32_t)(distinct_add(shared, row[i], PLACES, renumbered[i]) / PLACES);
    }
    return true;
}

static bool share_blocks(struct distinct *shared, const struct found_blocks *found,
                         const uint32_t *row_numbers, uint32_t *renumbered) {
    const uint32_t *block = found->blocks.data;
    if (!distinct_reserve(shared, found->block_count, BLOCK_BYTES)) return false;
    for (size_t i = 0; i < found->block_count; i++) {
        const uint32_t length = *block++;
        const size_t size = (size_t)length * ROW_NUMBER_SIZE;
        uint8_t numbers[BLOCK_BYTES + sizeof(uint64_t)];
        for (size_t j = 0; j < length; j++)
            store_32(numbers + j * ROW_NUMBER_SIZE, row_numbers[*block++]);
        memset(numbers + size, 0, sizeof(uint64_t));
        /* The hash holds the length, as runs of different sizes must have different hashes. */
        const uint32_t hash = hash_words(numbers, size) >> 7 | length << 25;
        renumbered[i] = (uint32_t)(distinct_add(shared, numbers, size, hash) / ROW_NUMBER_SIZE);
    }
    return true;
}

static size_t finished_size(const struct maze_writer *writer) {
    const size_t blocks = writer->blocks.bytes.size;
    return writer->bytes.size + (blocks > 0 ? blocks + PADDING : 0) + writer->rows.bytes.size;
}

uint64_t knight__maze_writer_memory(const struct maze_writer *writer) {
    return (uint64_t)finished_size(writer) + writer->rows.bytes.size +
           (writer->rows.slot_count + writer->blocks.slot_count) * sizeof(struct distinct_slot);
}

knight_status knight__maze_writer_add(struct maze_writer *writer, const struct found_blocks *found,
                                      const struct maze_groups *groups, struct bundle bundle) {
    const size_t row_count = found->rows.used;
    if (!buffer_reserve(&writer->renumbered, (row_count + found->block_count) * sizeof(uint32_t)))
        return KNIGHT_NO_MEMORY;
    uint32_t *const row_numbers = writer->renumbered.data;
    uint32_t *const block_numbers = row_numbers + row_count;
    if (!share_rows(&writer->rows, &found->rows.bytes, row_numbers) ||
        !share_blocks(&writer->blocks, found, row_numbers, block_numbers))
        return KNIGHT_NO_MEMORY;

    for (uint32_t i = 0; i < bundle.groups; i++) {
        const struct group group = groups->groups[bundle.first_group + i];
        const struct pair *pair = (const struct pair *)found->pairs.data + i;
        uint8_t *out =
            (uint8_t *)writer->bytes.data + writer->at_pairs + (size_t)group.first_pair * PAIR_SIZE;
        for (uint32_t goal = group.first_of_part; goal <= bundle.first_group + i;
             goal++, pair += BUNDLE_GROUPS, out += PAIR_SIZE)
            store_pair(out, (struct pair){pair->base, block_numbers[pair->block]});
    }
    return finished_size(writer) > writer->limit ? KNIGHT_TOO_LARGE : KNIGHT_OK;
}

/* Moves a section to the end of the table, which has room for it. */
static void move_to_end(struct buffer *table, struct distinct *section) {
    buffer_append(table, section->bytes.data, section->bytes.size);
    distinct_free(section);
}

knight_status knight__maze_writer_finish(struct maze_writer *writer) {
    static const uint8_t zeros[PADDING];
    struct buffer *numbers = &writer->blocks.bytes;
    if (!buffer_reserve(&writer->bytes, finished_size(writer)) ||
        !buffer_append(numbers, zeros, numbers->size > 0 ? PADDING : 0))
        return KNIGHT_NO_MEMORY;
    uint8_t *header = writer->bytes.data;
    store_32(header + AT_ROW_NUMBER_COUNT, (uint32_t)(numbers->size / ROW_NUMBER_SIZE));
    store_32(header + AT_ROW_COUNT, (uint32_t)writer->rows.used);
    move_to_end(&writer->bytes, &writer->blocks);
    move_to_end(&writer->bytes, &writer->rows);
    return KNIGHT_OK;
}

void knight__maze_writer_free(struct maze_writer *writer) {
    buffer_free(&writer->bytes);
    buffer_free(&writer->renumbered);
    distinct_free(&writer->blocks);
    distinct_free(&writer->rows);
}
