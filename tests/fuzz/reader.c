/* The query reader. Three bytes choose the options and the cuts. The rest is a file, which the
 * careful reader and the fast path, at each level of vector code, must read alike. */
#include "../support/feed.h"
#include "../support/fixture.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Values of --columns: for rows with both squares, for --from, and for the king. */
static const char *const column_lists[][8] = {
    {NULL, NULL, "n=1,x1=2,y1=3,x2=4,y2=5", "n=3,x1=4,y1=5,x2=6,y2=7", "n=1,x1=2,y1=2,x2=2,y2=2",
     "from=1,to=2", "from=2,to=2", "n=n,x1=a,y1=b,x2=5,y2=4"},
    {NULL, NULL, "x2=1,y2=1", "x2=2,y2=1", "x2=3,y2=5", "to=1", "to=3", "x2=a,y2=b"},
    {NULL, NULL, NULL, NULL, "r1=1,c1=2,r2=3,c2=4,r3=5,c3=6", "r1=2,c1=2,r2=3,c2=3,r3=4,c3=4",
     "r1=1,c1=1,r2=1,c2=2,r3=2,c3=1", "r1=a,c1=b,r2=3,c2=4,r3=5,c3=6"}};

/* Puts the dialect on a drawn maze, and returns the maze's table. */
static knight_table *use_maze(struct dialect *dialect) {
    static struct maze maze;
    static knight_table *table;
    if (!table) {
        const knight_board board = {12, 9};
        const knight_rules rules = {THE_KNIGHT, (const knight_square[]){{2, 1}, {5, 5}}, 2};
        knight_make_maze(&rules, board, "drawing A=1,1 B=7,3", NULL, &table);
        maze_from_table(&maze, table);
    }
    dialect->maze = &maze;
    dialect->board = maze.board;
    dialect->board_given = dialect->has_maze = dialect->piece_given = true;
    return table;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const enum output_kind outputs[] = {PLAIN_OUTPUT, CSV_OUTPUT, UVA_OUTPUT, CASE_OUTPUT};
    static knight_table *knight;
    if (!knight) knight = make_table(THE_KNIGHT, "1-12x1-12,13-120");
    if (size < 3) return 0;

    const bool king = data[0] & 1;
    struct feeding feeding = {usual_dialect(king),
                              data[0] & 64 ? APPEND_OUTPUT : outputs[data[0] >> 1 & 3],
                              .verbatim = data[0] & 2,
                              .keep_going = data[0] & 8,
                              .seed = size,
                              .longest_cut = (data[1] >> 2) * 16};
    struct dialect *dialect = &feeding.dialect;
    dialect->base ^= data[0] >> 4 & 1;
    dialect->board_given = data[0] & 32;
    dialect->format = (enum format)(data[1] % 4 % (king ? 3 : 4));
    dialect->goals_only = !king && data[0] & 128;
    if (dialect->goals_only) dialect->from = (knight_square){1, 3};
    dialect->chess_from = dialect->goals_only && data[2] & 8;
    knight_table *table = !king && data[2] & 16 ? use_maze(dialect) : knight;
    const char *columns = column_lists[king ? 2 : dialect->goals_only][data[2] % 8];
    if (columns) dialect->wanted = parse_wanted_columns(dialect, columns);
    if (dialect->format == JUDGE_FORMAT && (columns || feeding.format == APPEND_OUTPUT)) return 0;
    const struct text text = {(const char *)data + 3, size - 3};

    struct transcript careful = feed(table, feeding, text);
    feeding.fast = true;
    FOR_EACH_LEVEL (level) {
        struct transcript fast = feed(table, feeding, text);
        if (!same_transcript(&careful, &fast)) abort();
        buffer_free(&fast.text);
    }
    buffer_free(&careful.text);
    return 0;
}
