/* libknight: how few moves take a knight, or any piece that leaps, from one square to another.
 *
 * Caveats
 * - Squares count from 0.
 * - Names that begin with knight_ or KNIGHT_ are reserved. Later releases may add statuses.
 * - After a failure, a result is unspecified unless its call says otherwise.
 * - A goal that cannot be reached is no error: its distance is KNIGHT_UNREACHABLE.
 *
 * Every call checks its arguments, and none prints or exits. Apart from its tables and terrains,
 * the library remembers only which vector instructions it may use. Any number of threads may use an
 * open table at once, until one closes it. */
#ifndef KNIGHT_H
#define KNIGHT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define KNIGHT_API __attribute__((visibility("default")))
#else
#define KNIGHT_API
#endif

#define KNIGHT_VERSION "2.1.0"

enum {
    KNIGHT_MAX_SIDE = 4096,            /* for tables and live search */
    KNIGHT_MAX_KING_SIDE = 1000000000, /* for the closed forms of the king and the knight */
    KNIGHT_LEAST_HUGE_SIDE = 5,        /* for the closed form of the knight */
    KNIGHT_MAX_LEAP = 64,              /* the squares that a leap may go each way */
    KNIGHT_MAX_LEAPS = 32,             /* the leaps that a piece may have */
    KNIGHT_MAX_OPEN_SQUARES = 4194304  /* in a maze's table */
};

/* For the closed forms, the board {KNIGHT_INFINITE, KNIGHT_INFINITE} has no edges. Coordinates on
 * it run from -KNIGHT_MAX_KING_SIDE to KNIGHT_MAX_KING_SIDE. */
enum { KNIGHT_INFINITE = 2000000001 };

/* What stands in place of a number of moves. */
enum {
    KNIGHT_UNREACHABLE = -1,
    KNIGHT_HOLE = -2 /* in a map only */
};

typedef enum knight_status {
    KNIGHT_OK = 0,
    KNIGHT_BAD_ARGUMENT = 1, /* a null pointer, a negative number of moves, or no goal */
    KNIGHT_BAD_PIECE = 2,    /* invalid, unknown, or one that the call cannot take or give */
    KNIGHT_BAD_BOARD = 3,
    KNIGHT_BAD_SQUARE = 4,
    KNIGHT_BAD_HOLE = 5,    /* off the board, or on the start or the goal */
    KNIGHT_NOT_COVERED = 6, /* the table does not hold this board */
    KNIGHT_NO_ROOM = 7,     /* the caller's array is too short */
    KNIGHT_NO_MEMORY = 8,
    KNIGHT_IO_ERROR = 9, /* errno tells why */
    KNIGHT_EMPTY_FILE = 10,
    KNIGHT_NOT_A_TABLE = 11,
    KNIGHT_NEWER_FORMAT = 12,
    KNIGHT_CUT_SHORT = 13,
    KNIGHT_DAMAGED = 14,
    KNIGHT_TOO_LARGE = 15,        /* a table that passes 1 GiB, or is on course to */
    KNIGHT_TOO_FAR = 16,          /* a distance of more than 32,766 moves on a plain board */
    KNIGHT_CANCELLED = 17,        /* by the caller's progress function */
    KNIGHT_TOO_MANY_SQUARES = 18, /* more than KNIGHT_MAX_OPEN_SQUARES open squares in a maze */
    KNIGHT_BAD_LEAP = 19,         /* a leap of 0,0, or of more than KNIGHT_MAX_LEAP either way */
    KNIGHT_TOO_MANY_LEAPS = 20,
    KNIGHT_BAD_CORNERS = 21,  /* a rule for corners, with other leaps than the king's */
    KNIGHT_ONE_WAY = 22,      /* The call needs a piece whose every leap can be taken back. */
    KNIGHT_NOT_SYMMETRIC = 23 /* The call needs a piece with the eight symmetries of a square. */
} knight_status;

typedef struct knight_square {
    int32_t x, y;
} knight_square;

typedef struct knight_board {
    int32_t width, height;
} knight_board;

typedef enum knight_kind {
    KNIGHT_LEAPER = 0,
    KNIGHT_KING = 1,
    KNIGHT_GRID8 = 2,      /* as the king, but a diagonal step needs both squares beside it open */
    KNIGHT_GRID8_LOOSE = 3 /* as the king, but a diagonal step needs one square beside it open */
} knight_kind;

/* A leaper goes `a` squares one way and `b` the other: the knight is {KNIGHT_LEAPER, 1, 2}.
 * The other kinds ignore `a` and `b`, but `a` alone is KNIGHT_BAD_PIECE: that is what {1, 2} gives.
 */
typedef struct knight_piece {
    int32_t kind; /* a knight_kind */
    int32_t a, b;
} knight_piece;

/* Any piece, as the set of its leaps. Their order does not matter, and nor do repeats. */
typedef struct knight_leaps {
    int32_t count;
    /* This is 0, unless the leaps are the king's. Then it is how many of the two squares beside a
     * diagonal step must be open: 2 for KNIGHT_GRID8, and 1 for KNIGHT_GRID8_LOOSE. */
    int32_t open_sides;
    knight_square by[KNIGHT_MAX_LEAPS]; /* what each leap adds to x and y */
} knight_leaps;

typedef struct knight_query {
    knight_board board;
    knight_square from, to;
} knight_query;

typedef struct knight_rules {
    knight_piece piece;
    const knight_square *holes; /* squares to jump over but never land on; NULL for none */
    size_t hole_count;
} knight_rules;

/* The version of the library in use, which may be later than KNIGHT_VERSION. */
KNIGHT_API const char *knight_version(void);

/* A constant phrase for any status, known or not. */
KNIGHT_API const char *knight_strerror(knight_status status);

/* ---- Names of pieces ---- */

/* Reads a piece as --piece takes it: a name such as "knight" or "grid8", a leaper such as "2,5", or
 * several of those joined by "+". The leaps come in the order in which routes try them: by length,
 * and then by their angle from +x towards +y. */
KNIGHT_API knight_status knight_leaps_parse(const char *text, knight_leaps *leaps);

enum { KNIGHT_NAME_SIZE = 80 };

/* Writes the piece's one name, which knight_leaps_parse reads. A piece that lacks a symmetry of the
 * square has no name, and gives "" and KNIGHT_NOT_SYMMETRIC. */
KNIGHT_API knight_status knight_leaps_name(const knight_leaps *leaps, char name[KNIGHT_NAME_SIZE]);

/* ---- Opening and making tables ---- */

typedef struct knight_table knight_table;

/* Reads a private copy of a table file, gzipped or not, and checks all of it. On failure *table is
 * NULL. */
KNIGHT_API knight_status knight_open(const char *path, knight_table **table);

/* As knight_open, but a file that is not gzip is mapped, so processes share its memory. Replace
 * such a file only by rename(2), as knight-gen does. Cutting or rewriting the file while it is
 * open, as cp does, raises SIGBUS or SIGSEGV or gives wrong answers. */
KNIGHT_API knight_status knight_open_mapped(const char *path, knight_table **table);

/* Opens a table from memory, at any alignment. Unless they are gzip, the bytes are borrowed, not
 * copied: keep them unchanged until knight_close. */
KNIGHT_API knight_status knight_open_memory(const void *bytes, size_t size, knight_table **table);

/* Accepts NULL. */
KNIGHT_API void knight_close(knight_table *table);

typedef struct knight_progress {
    knight_board board; /* the latest board, or after a failure the board at fault */
    uint64_t searches;  /* start squares searched so far */
    double share;       /* the share of the work that is done, from 0 to 1 */
    uint64_t bytes;     /* a rough figure for the memory that a maze or a single board needs */
} knight_progress;

typedef struct knight_make_options {
    int32_t threads; /* less than 1 means 1; the table is the same for any number */
    /* NULL, or a function that returns 0 to go on and anything else to cancel. It is called from
     * any of the threads, but from one at a time: after each board, and also during the work on a
     * maze or on a single board. */
    int (*progress)(void *context, const knight_progress *progress);
    void *context;
} knight_make_options;

/* Makes and opens a leaper's table for one or more plain boards, which have no holes. A table of
 * WxH also answers HxW. `options` may be NULL. On failure *table is NULL. */
KNIGHT_API knight_status knight_make(knight_piece piece, const knight_board *boards, size_t count,
                                     const knight_make_options *options, knight_table **table);

/* As knight_make, for any piece that has the eight symmetries of a square. */
KNIGHT_API knight_status knight_make_leaps(const knight_leaps *leaps, const knight_board *boards,
                                           size_t count, const knight_make_options *options,
                                           knight_table **table);

/* Makes the table of a maze, which is one board with any holes, as knight_terrain_table does. */
KNIGHT_API knight_status knight_make_maze(const knight_rules *rules, knight_board board,
                                          const char *note, const knight_make_options *options,
                                          knight_table **table);

/* Gives the table's uncompressed bytes, which belong to the table and last until knight_close. */
KNIGHT_API knight_status knight_table_bytes(const knight_table *table, const void **bytes,
                                            size_t *size);

/* Writes the table as gzip, and sets *size. After KNIGHT_NO_ROOM, *size is a capacity that will do,
 * so a call with NULL and 0 asks for one. */
KNIGHT_API knight_status knight_table_gzip(const knight_table *table, void *out, size_t capacity,
                                           size_t *size);

/* ---- What a table holds ---- */

/* The piece that the table was made for, in the order of knight_leaps_parse. */
KNIGHT_API knight_status knight_table_leaps(const knight_table *table, knight_leaps *leaps);

/* The same piece, with a <= b. One that is no single leaper and no king is KNIGHT_BAD_PIECE. */
KNIGHT_API knight_status knight_table_piece(const knight_table *table, knight_piece *piece);

/* KNIGHT_OK if the table holds the board, and KNIGHT_NOT_COVERED if it does not. */
KNIGHT_API knight_status knight_table_covers(const knight_table *table, knight_board board);

/* Replaces *board with the table's next board, by height and then width. Begin with {0, 0}. The end
 * is KNIGHT_NOT_COVERED. Of the plain boards WxH and HxW, only the wider is given. */
KNIGHT_API knight_status knight_table_next_board(const knight_table *table, knight_board *board);

/* The note that a maze was made with, which lasts until knight_close; otherwise "". */
KNIGHT_API const char *knight_table_note(const knight_table *table);

typedef enum knight_storage {
    KNIGHT_BORROWED = 0,
    KNIGHT_MAPPED = 1,
    KNIGHT_READ = 2,
    KNIGHT_INFLATED = 3,
    KNIGHT_MADE = 4
} knight_storage;

typedef enum knight_property {
    KNIGHT_FORMAT = 0,       /* 1 or 5 for plain boards; 4 for a maze, or 2 or 3 if it is older */
    KNIGHT_STORAGE = 1,      /* a knight_storage */
    KNIGHT_STORED_BYTES = 2, /* the table's size before any inflating */
    KNIGHT_GRIDS = 3,        /* the grids of a table of plain boards */
    KNIGHT_PATCHES = 4,      /* the patches of a table of plain boards */
    KNIGHT_OPEN_SQUARES = 5, /* of a maze */
    KNIGHT_GROUPS = 6,       /* the groups of a maze's table */
    KNIGHT_ROWS = 7          /* the rows of a maze's table */
} knight_property;

/* Gives 0 for NULL, and for a property that the table lacks or this release does not know. */
KNIGHT_API uint64_t knight_table_property(const knight_table *table, knight_property property);

/* ---- Questions to a table ---- */

/* One distance. On a plain board that takes a fixed number of loads. In a maze the loads grow with
 * the width of the maze's open ground and with the length of the leaps: a few dozen are usual, and
 * a long leaper may take thousands. For many distances, knight_distances is cheaper. */
KNIGHT_API knight_status knight_distance(const knight_table *table, const knight_query *query,
                                         int32_t *moves);

/* Answers queries[i] in moves[i], and stops at the first bad query with its status. *answered,
 * unless NULL, is how many were answered. The later entries of `moves` are unspecified. */
KNIGHT_API knight_status knight_distances(const knight_table *table, const knight_query *queries,
                                          size_t count, int32_t *moves, size_t *answered);

/* The distance, and the second square of the route that knight_route gives, in a lookup for
 * the start and at most one for each leap. If the goal is the start or is out of reach, *next is
 * the start. */
KNIGHT_API knight_status knight_next_square(const knight_table *table, const knight_query *query,
                                            knight_square *next, int32_t *moves);

/* One shortest route, with both its ends. Every release gives the same route. *length is the number
 * of squares, or 0 if there is no route. If `capacity` is less, the status is KNIGHT_NO_ROOM and
 * *length is still set, so a call with NULL and 0 asks for the length. A table whose distances do
 * not lead to the goal gives KNIGHT_DAMAGED. */
KNIGHT_API knight_status knight_route(const knight_table *table, const knight_query *query,
                                      knight_square *route, size_t capacity, size_t *length);

/* The routes of many queries, end to end in `squares`, at a fraction of knight_route's cost. Route
 * i runs from squares[offsets[i]] up to squares[offsets[i + 1]], so `offsets` needs count + 1
 * entries. The call stops at the first bad query, as knight_distances does. The routes before that
 * query need a capacity of offsets[*answered]. With less, the status is KNIGHT_NO_ROOM and only
 * `offsets` and *answered are set, so a call with NULL and 0 asks for the room. The rest of
 * `squares` is unspecified. A table with wrong distances gives KNIGHT_DAMAGED, or else legal moves
 * to the goal. Once it has given many routes, the table keeps up to 16 MiB to speed up later ones.
 */
KNIGHT_API knight_status knight_routes(const knight_table *table, const knight_query *queries,
                                       size_t count, knight_square *squares, size_t capacity,
                                       size_t *offsets, size_t *answered);

/* The distance to every square: map[y * width + x]. `capacity` counts entries. A maze's map takes
 * one search, as by knight_terrain_map. */
KNIGHT_API knight_status knight_map(const knight_table *table, knight_board board,
                                    knight_square from, int32_t *map, size_t capacity);

typedef struct knight_summary {
    uint64_t unreachable;   /* pairs with no route */
    int32_t diameter;       /* the greatest finite distance */
    knight_square from, to; /* two squares that far apart */
} knight_summary;

/* Sets pairs[d] to the number of unordered pairs of different squares that are d moves apart. If
 * `capacity` is not above the diameter, the status is KNIGHT_NO_ROOM and *summary is still set.
 * A maze takes a search from each open square, which knight_terrain_histogram can do on threads. */
KNIGHT_API knight_status knight_histogram(const knight_table *table, knight_board board,
                                          uint64_t *pairs, size_t capacity,
                                          knight_summary *summary);

/* ---- Closed forms ---- */

/* The knight's distance on a board that is infinite, or has a side past 300 and both at least
 * KNIGHT_LEAST_HUGE_SIDE. Any other board is KNIGHT_NOT_COVERED if a table could hold it, and
 * otherwise KNIGHT_BAD_BOARD. */
KNIGHT_API knight_status knight_huge_distance(const knight_query *query, int32_t *moves);

/* The king's distance by closed form, on a board with one hole, or with none if `hole` is NULL. */
KNIGHT_API knight_status knight_king_distance(const knight_query *query, const knight_square *hole,
                                              int32_t *moves);

typedef struct knight_king_query {
    knight_query query;
    knight_square hole;
} knight_king_query;

/* knight_king_distance for many queries, each with a hole. It stops as knight_distances does. */
KNIGHT_API knight_status knight_king_distances(const knight_king_query *queries, size_t count,
                                               int32_t *moves, size_t *answered);

/* ---- Terrains ----
 *
 * A terrain is a piece and one board's holes, at 1 bit a square. It answers by live search, and its
 * holes may change between questions. Any number of threads may ask a terrain at once, but
 * knight_terrain_block, knight_terrain_unblock and knight_terrain_free need it to themselves. */

typedef struct knight_terrain knight_terrain;

/* These three make a terrain from a list of holes, from a mask, or from a board of a table. Each
 * copies what it needs. On failure *terrain is NULL. */
KNIGHT_API knight_status knight_terrain_new(const knight_rules *rules, knight_board board,
                                            knight_terrain **terrain);
/* `holes` is NULL, or has holes[y * width + x] other than 0 for each hole. */
KNIGHT_API knight_status knight_terrain_of_mask(const knight_leaps *leaps, knight_board board,
                                                const uint8_t *holes, knight_terrain **terrain);
KNIGHT_API knight_status knight_terrain_of_table(const knight_table *table, knight_board board,
                                                 knight_terrain **terrain);

/* Accepts NULL. */
KNIGHT_API void knight_terrain_free(knight_terrain *terrain);

/* These make squares holes, or make them open, in O(1) for each. A square may be so already. If any
 * square is off the board, the status is KNIGHT_BAD_SQUARE and nothing changes. */
KNIGHT_API knight_status knight_terrain_block(knight_terrain *terrain, const knight_square *squares,
                                              size_t count);
KNIGHT_API knight_status knight_terrain_unblock(knight_terrain *terrain,
                                                const knight_square *squares, size_t count);

/* 1 for an open square; 0 for a hole, for a square off the board, and for NULL. */
KNIGHT_API int knight_terrain_is_open(const knight_terrain *terrain, knight_square square);

/* Gives 0 for NULL. */
KNIGHT_API size_t knight_terrain_hole_count(const knight_terrain *terrain);

/* ---- Questions to a terrain ----
 *
 * A search takes time in proportion to the board's area. It goes by bits, for which a distance
 * allocates 6 bits a square, and a route or a map 18. On small boards and in corridors it uses a
 * queue, which takes 8 bytes a square more. The squares include a border as wide as a leap, rounded
 * up to a multiple of 16. A query on another board than the terrain's is KNIGHT_NOT_COVERED. */

KNIGHT_API knight_status knight_terrain_distance(const knight_terrain *terrain,
                                                 const knight_query *query, int32_t *moves);

/* As knight_distances. Queries that share a start or a goal share a search. */
KNIGHT_API knight_status knight_terrain_distances(const knight_terrain *terrain,
                                                  const knight_query *queries, size_t count,
                                                  int32_t *moves, size_t *answered);

/* As knight_route, which gives the same route. */
KNIGHT_API knight_status knight_terrain_route(const knight_terrain *terrain,
                                              const knight_query *query, knight_square *route,
                                              size_t capacity, size_t *length);

/* As knight_routes. Queries that share a goal share a search. Asking for the room takes the same
 * searches, so give ample room at once. */
KNIGHT_API knight_status knight_terrain_routes(const knight_terrain *terrain,
                                               const knight_query *queries, size_t count,
                                               knight_square *squares, size_t capacity,
                                               size_t *offsets, size_t *answered);

/* Each square's distance from the nearest of `count` starts, by one search, in map[y * width + x].
 * A start may be repeated, but may not be a hole. With a count of 0, `starts` may be NULL, and
 * every open square is KNIGHT_UNREACHABLE. */
KNIGHT_API knight_status knight_terrain_map(const knight_terrain *terrain,
                                            const knight_square *starts, size_t count, int32_t *map,
                                            size_t capacity);

typedef struct knight_reached {
    knight_square square;
    int32_t moves;
    int32_t before; /* the index of the square before it on a shortest route; -1 for a start */
} knight_reached;

/* Lists the squares that are at most `most_moves` from any start. A start counts as open, so a unit
 * may block its own square. The starts come first, each once, and `moves` never falls. If
 * `capacity` is too small, the status is KNIGHT_NO_ROOM and *count is still set. Time follows the
 * windows of the board that the moves can cover. The call allocates a byte for each square of the
 * rectangle around those windows. If `capacity` is less than the windows' area, it also allocates
 * 16 bytes for each of their squares. */
KNIGHT_API knight_status knight_terrain_within(const knight_terrain *terrain,
                                               const knight_square *starts, size_t start_count,
                                               int32_t most_moves, knight_reached *reached,
                                               size_t capacity, size_t *count);

/* Where to go for any of one or more goals, which may be holes. *closest is the nearest goal that
 * can be reached, or the first of several such. If there is none, it is the reachable square with
 * the least dx * dx + dy * dy to any goal, with ties as for knight_map_closest. *moves is the
 * distance to *closest. `from` may not be a hole, so unblock a unit's own square first. */
KNIGHT_API knight_status knight_terrain_closest(const knight_terrain *terrain, knight_square from,
                                                const knight_square *goals, size_t count,
                                                knight_square *closest, int32_t *moves);

/* Moves each unit one step along a map from its goals, in O(1). `size` counts the map's entries.
 * next[i] is the end of the first legal leap from units[i], on the terrain as it is now, to the
 * least entry below the unit's own. With no such leap the unit stays. A unit's own square may be a
 * hole, in the terrain or in the map, and a negative entry is above every distance. If the holes
 * are as they were for the map, the step is the second square of the route. `next` may be `units`.
 * A one-way piece is KNIGHT_ONE_WAY. */
KNIGHT_API knight_status knight_terrain_steps(const knight_terrain *terrain, const int32_t *map,
                                              size_t size, const knight_square *units, size_t count,
                                              knight_square *next);

/* As knight_histogram, by one search from each open square. `options` may be NULL. A capacity of
 * the board's area always does. A one-way piece is KNIGHT_ONE_WAY. */
KNIGHT_API knight_status knight_terrain_histogram(const knight_terrain *terrain,
                                                  const knight_make_options *options,
                                                  uint64_t *pairs, size_t capacity,
                                                  knight_summary *summary);

/* Makes and opens the table of the terrain as it is now. The time grows a little faster than the
 * number of open squares, and with the length of the leaps. `note` is NULL, or any text to keep in
 * the table. `options` may be NULL. The table answers for the terrain's board alone, and a query
 * that starts or ends on a hole is KNIGHT_BAD_HOLE. A one-way piece is KNIGHT_ONE_WAY. On failure
 * *table is NULL. */
KNIGHT_API knight_status knight_terrain_table(const knight_terrain *terrain, const char *note,
                                              const knight_make_options *options,
                                              knight_table **table);

/* ---- One question, with no terrain to keep ----
 *
 * Each of these calls makes a terrain, asks the question of the same name, and frees the terrain.
 */

KNIGHT_API knight_status knight_search_distance(const knight_rules *rules,
                                                const knight_query *query, int32_t *moves);

KNIGHT_API knight_status knight_search_route(const knight_rules *rules, const knight_query *query,
                                             knight_square *route, size_t capacity, size_t *length);

KNIGHT_API knight_status knight_search_map(const knight_rules *rules, knight_board board,
                                           knight_square from, int32_t *map, size_t capacity);

KNIGHT_API knight_status knight_search_nearest_map(const knight_rules *rules, knight_board board,
                                                   const knight_square *starts, size_t count,
                                                   int32_t *map, size_t capacity);

/* `holes` is as for knight_terrain_of_mask. Only the window that the moves can cover is read. */
KNIGHT_API knight_status knight_search_within(knight_piece piece, knight_board board,
                                              const uint8_t *holes, knight_square from,
                                              int32_t most_moves, knight_reached *reached,
                                              size_t capacity, size_t *count);

/* ---- Questions to a map ----
 *
 * A map comes from a table or from a search. `size` counts its
 * entries, and too few is KNIGHT_NO_ROOM. These calls need no table and allocate nothing. */

/* `map` holds the distances from the start. *closest is the reachable square with the least
 * dx * dx + dy * dy to the goal, and so the goal itself if possible. The goal may be a hole. A tie
 * goes to the fewest moves, then the least y, and then the least x. A map with no reachable square
 * is KNIGHT_DAMAGED. */
KNIGHT_API knight_status knight_map_closest(knight_board board, const int32_t *map, size_t size,
                                            knight_square goal, knight_square *closest);

/* `map` holds the distances from the goal, or goals. *next is one move nearer than `from`, found in
 * O(1); with one goal it is the square that knight_next_square gives. If `from` is a goal or can
 * reach none, *next is `from`. A `from` on a hole is KNIGHT_BAD_HOLE, and a map with no legal step
 * to a nearer square is KNIGHT_DAMAGED. */
KNIGHT_API knight_status knight_map_step(knight_piece piece, knight_board board, const int32_t *map,
                                         size_t size, knight_square from, knight_square *next);

#ifdef __cplusplus
}
#endif

#endif
