#include "writer.h"
#include "table/maze.h"

static void write_squares(uint8_t *out, const struct maze_graph *graph,
                          const struct dissection *dissection) {
    const knight_board board = graph->terrain->board;
    memset(out, (uint8_t)HOLE_SQUARE, board_area(board) * MAZE_SQUARE_SIZE);
    for (uint32_t group = 0; group < dissection->group_count; group++) {
        const struct spot *const squares = graph->squares + dissection->first_square[group];
        for (uint32_t place = 0; place < dissection->groups[group].size; place++) {
            const size_t index =
                square_index(board, (knight_square){squares[place].x, squares[place].y});
            store_32(out + index * MAZE_SQUARE_SIZE, group * PLACES + place);
        }
    }
}

bool knight__begin_maze_writer(struct maze_writer *writer, const char *note,
                               const struct maze_graph *graph,
                               const struct dissection *dissection) {
    const knight_terrain *const terrain = graph->terrain;
    const size_t note_size = strlen(note) + 1;
    const size_t at_note = MAZE_HEADER_SIZE + leaps_size(&terrain->piece);
    const size_t at_squares = at_note + note_size;
    const size_t at_groups = at_squares + board_area(terrain->board) * MAZE_SQUARE_SIZE;
    writer->dissection = dissection;
    writer->at_pairs = at_groups + (size_t)dissection->group_count * HUB_GROUP_SIZE;
    writer->first_pair = calloc((size_t)dissection->group_count + 1, sizeof *writer->first_pair);
    uint8_t *const bytes = buffer_extend(
        &writer->bytes, writer->at_pairs + (size_t)dissection->pair_count * HUB_PAIR_SIZE);
    if (!bytes || !writer->first_pair) return false;

    store_32(bytes + AT_VERSION, HUB_FORMAT);
    store_leaps(bytes, bytes + MAZE_HEADER_SIZE, &terrain->piece);
    store_16(bytes + AT_MAZE_WIDTH, terrain->board.width);
    store_16(bytes + AT_MAZE_HEIGHT, terrain->board.height);
    store_32(bytes + AT_NOTE_SIZE, (uint32_t)note_size);
    store_32(bytes + AT_GROUP_COUNT, dissection->group_count);
    store_32(bytes + AT_PAIR_COUNT, (uint32_t)dissection->pair_count);
    memcpy(bytes + at_note, note, note_size);
    write_squares(bytes + at_squares, graph, dissection);
    for (uint32_t i = 0; i < dissection->group_count; i++) {
        store_hub_group(bytes + at_groups + (size_t)i * HUB_GROUP_SIZE, dissection->groups[i]);
        writer->first_pair[i + 1] = writer->first_pair[i] + dissection->groups[i].gates;
    }
    return true;
}

/* Adds the rows to `shared`, and gives their numbers there. Finding a row misses the cache twice,
 * for its slot and for its bytes, so both are prefetched some rows ahead. */
static bool share_rows(struct distinct *shared, const struct profile *rows, size_t count,
                       uint32_t *renumbered) {
    enum { AHEAD = 8 };
    if (!distinct_reserve(shared, count, sizeof *rows)) return false;
    for (size_t i = 0; i < count; i++)
        renumbered[i] = hash_words(&rows[i], sizeof *rows);
    for (size_t i = 0; i < count; i++) {
        if (i + 2 * AHEAD < count)
            distinct_prefetch(shared, renumbered[i + 2 * AHEAD], renumbered[i + AHEAD]);
        renumbered[i] =
            (uint32_t)(distinct_add(shared, &rows[i], sizeof *rows, renumbered[i]) / sizeof *rows);
    }
    return true;
}

/* Adds a block to `shared`, which has room for it, and returns the number of its first entry. */
static uint32_t share_block(struct distinct *shared, const uint32_t *entries, uint32_t count,
                            const uint32_t *row_numbers) {
    uint8_t block[PLACES * HUB_ENTRY_SIZE + sizeof(uint64_t)];
    const size_t size = (size_t)count * HUB_ENTRY_SIZE;
    for (size_t i = 0; i < count; i++)
        store_32(block + i * HUB_ENTRY_SIZE,
                 hub_entry(row_numbers[row_of_entry(entries[i])], offset_of_entry(entries[i])));
    memset(block + size, 0, sizeof(uint64_t));
    /* Runs of different sizes must have different hashes, so the hash's top bits are the count. */
    enum { COUNT_BITS = 7 };
    _Static_assert(PLACES < 1 << COUNT_BITS, "the hash must hold any count");
    const uint32_t hash = hash_words(block, size) >> COUNT_BITS | count << (32 - COUNT_BITS);
    return (uint32_t)(distinct_add(shared, block, size, hash) / HUB_ENTRY_SIZE);
}

bool knight__write_gates(struct maze_writer *writer, size_t first, size_t end,
                         const struct found_blocks *found) {
    const size_t row_count = found->rows.size / sizeof(struct profile);
    if (!buffer_reserve(&writer->renumbered, row_count * sizeof(uint32_t)) ||
        !share_rows(&writer->rows, found->rows.data, row_count, writer->renumbered.data))
        return false;
    uint8_t *const pairs = (uint8_t *)writer->bytes.data + writer->at_pairs;
    const uint32_t *words = found->words.data;
    for (size_t i = first; i < end; i++) {
        const struct gate *const gate = gate_at(writer->dissection, i);
        for (uint32_t group = gate->region.first; group < gate->region.end; group++) {
            const uint32_t size = writer->dissection->groups[group].size;
            if (!distinct_reserve(&writer->blocks, 1, size * HUB_ENTRY_SIZE)) return false;
            const uint32_t block =
                share_block(&writer->blocks, words + 1, size, writer->renumbered.data);
            store_hub_pair(pairs +
                               (size_t)(writer->first_pair[group] + gate->column) * HUB_PAIR_SIZE,
                           (struct hub_pair){*words, block});
            words += 1 + size;
        }
    }
    return true;
}

static uint64_t offset_of_rows(const struct maze_writer *writer) {
    const uint64_t end = (uint64_t)writer->bytes.size + writer->blocks.bytes.size;
    return end + row_padding(end);
}

uint64_t knight__written_size(const struct maze_writer *writer) {
    return offset_of_rows(writer) + writer->rows.bytes.size;
}

uint64_t knight__writer_memory(const struct maze_writer *writer) {
    return knight__written_size(writer) + offset_of_rows(writer) +
           (writer->rows.slot_count + writer->blocks.slot_count) * sizeof(struct distinct_slot);
}

/* In a large table the rows are the largest section, so the others are put in front of them. */
bool knight__finish_maze_writer(struct maze_writer *writer) {
    const struct buffer *const blocks = &writer->blocks.bytes;
    const size_t head = writer->bytes.size, at_rows = (size_t)offset_of_rows(writer);
    uint8_t *const table = buffer_extend_front(&writer->rows.bytes, at_rows);
    if (!table) return false;
    memcpy(table, writer->bytes.data, head);
    if (blocks->size > 0) memcpy(table + head, blocks->data, blocks->size);
    memset(table + head + blocks->size, 0, at_rows - head - blocks->size);
    store_32(table + AT_ENTRY_COUNT, (uint32_t)(blocks->size / HUB_ENTRY_SIZE));
    store_32(table + AT_ROW_COUNT, (uint32_t)writer->rows.used);
    buffer_swap(&writer->bytes, &writer->rows.bytes);
    return true;
}

void knight__free_maze_writer(struct maze_writer *writer) {
    free(writer->first_pair);
    buffer_free(&writer->bytes);
    buffer_free(&writer->renumbered);
    distinct_free(&writer->blocks);
    distinct_free(&writer->rows);
}
