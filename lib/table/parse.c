/* Checking a table's envelope, and reading its piece. */
#include "parse.h"

#include <zlib.h>

uint32_t knight__checksum(const uint8_t *bytes, size_t size) {
    uint8_t length[4];
    store_32(length, (uint32_t)size);
    uLong sum = crc32(0, bytes, MAGIC_SIZE);
    sum = crc32(sum, length, sizeof length);
    return (uint32_t)crc32(sum, bytes + AT_VERSION, (uInt)(size - AT_VERSION));
}

/* Checks the magic, and that the envelope is whole. One wrong byte of magic counts as damage. */
knight_status knight__check_envelope(const uint8_t *bytes, size_t size) {
    if (size == 0) return KNIGHT_EMPTY_FILE;
    if (size == 1 && bytes[0] == (uint8_t)*GZIP_MARK) return KNIGHT_CUT_SHORT;
    size_t wrong = 0;
    for (size_t i = 0; i < min_size(size, MAGIC_SIZE); i++)
        wrong += bytes[i] != (uint8_t)FORMAT_MAGIC[i];
    if (wrong == 1 && size >= MAGIC_SIZE) return KNIGHT_DAMAGED;
    if (wrong > 0) return KNIGHT_NOT_A_TABLE;
    return size < ENVELOPE_SIZE ? KNIGHT_CUT_SHORT : KNIGHT_OK;
}

/* The checksum is checked before the version, so that damage is not taken for a newer format. */
static knight_status check_whole(const uint8_t *bytes, size_t size) {
    const knight_status status = knight__check_envelope(bytes, size);
    if (status != KNIGHT_OK) return status;
    if (size > MAX_TABLE_SIZE) return KNIGHT_TOO_LARGE;
    const size_t length = load_u32(bytes + AT_LENGTH);
    if (load_u32(bytes + AT_CHECKSUM) != knight__checksum(bytes, size))
        return size < length ? KNIGHT_CUT_SHORT : KNIGHT_DAMAGED;
    const uint32_t version = load_u32(bytes + AT_VERSION);
    if (length != size || version == 0) return KNIGHT_DAMAGED;
    return version > NEWEST_FORMAT ? KNIGHT_NEWER_FORMAT : KNIGHT_OK;
}

/* Formats 1 to 3 name their piece in the header, by its two legs or by its kind. */
static bool parse_kind(const uint8_t *header, struct piece *piece) {
    const uint32_t format = load_u32(header + AT_VERSION);
    const int32_t a = load_u16(header + AT_SHORT_LEG), b = load_u16(header + AT_LONG_LEG);
    knight_piece kind = {KNIGHT_LEAPER, a, b};
    if (format == GRID_PAIRS_FORMAT) {
        if ((a != KNIGHT_GRID8 && a != KNIGHT_GRID8_LOOSE) || b != 0) return false;
        kind = (knight_piece){.kind = a};
    } else if (format == PAIRS_FORMAT && a == 0 && b == 0) {
        kind = (knight_piece){.kind = KNIGHT_KING};
    }
    return kind.a <= kind.b && knight__piece_of_kind(kind, piece) == KNIGHT_OK;
}

/* Later formats list their leaps after the header. */
static bool parse_leaps(const uint8_t *header, struct unparsed *rest, struct piece *piece) {
    knight_leaps leaps = {load_u16(header + AT_LEAP_COUNT),
                          .open_sides = load_u16(header + AT_OPEN_SIDES)};
    const uint8_t *stored = take_section(rest, (uint64_t)leaps.count * LEAP_SIZE);
    if (!stored || leaps.count > KNIGHT_MAX_LEAPS) return false;
    for (int32_t i = 0; i < leaps.count; i++, stored += LEAP_SIZE)
        leaps.by[i] = (knight_square){(int8_t)stored[0], (int8_t)stored[1]};
    return knight__piece_of_leaps(&leaps, piece) == KNIGHT_OK && piece->leaps.count == leaps.count;
}

/* Checks table->content, and sets the table's members that point into it or describe it. */
knight_status knight__parse(knight_table *table) {
    struct unparsed rest = {table->content.bytes, table->content.size};
    /* A table that this process made needs no second pass for its checksum. */
    const knight_status status =
        table->content.storage == KNIGHT_MADE ? KNIGHT_OK : check_whole(rest.at, rest.size);
    if (status != KNIGHT_OK) return status;
    const uint32_t format = load_u32(rest.at + AT_VERSION);
    const uint8_t *const header =
        take_section(&rest, is_maze_format(format) ? MAZE_HEADER_SIZE : HEADER_SIZE);
    if (!header || !(format < HUB_FORMAT ? parse_kind(header, &table->piece)
                                         : parse_leaps(header, &rest, &table->piece)))
        return KNIGHT_DAMAGED;
    return is_maze_format(format) ? knight__parse_maze(table, rest)
                                  : knight__parse_plain(table, rest);
}
