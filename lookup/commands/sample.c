#include "arguments.h"
#include "bench/sampler.h"
#include "cli/board/tables.h"
#include "cli/fields/number.h"
#include "cli/os/writer.h"
#include "plan/explain.h"

static uint64_t whole_number(const char *what, const char *text) {
    const struct number number = parse_number(text_of(text));
    if (number.kind != WHOLE || number.may_be_thousands)
        fail_usage("the %s %s is not a whole number of up to 18 digits, such as 1000", what,
                   quoted(text).text);
    return (uint64_t)number.value;
}

static bool is_judge(enum format format) {
    return format == JUDGE_FORMAT || format == LINES_FORMAT;
}

/* Refuses options that do not go together, and any board that batch would refuse. */
static void check_options(const struct arguments *arguments, const struct plan *plan,
                          bool one_board) {
    const knight_query query = {.board = plan->maze.board};
    const enum format format = arguments->format;
    if (arguments->sizes && one_board)
        fail_usage("--sizes does not go with --board or a maze; for chess or king, use --board");
    if (format == KING_FORMAT && !is_huge(query.board) && board_area(query.board) < 3)
        fail_usage("--format king needs a board of three squares or more");
    if (format == KING_FORMAT && has_option(arguments, OPTION_HARD) &&
        min32(query.board.width, query.board.height) < 3)
        complain("warning: no hole can cost a move on a board with a side below 3");
    if (format == CHESS_FORMAT && plan->maze.drawn)
        fail_usage("a drawing's squares have no chess names; use --format rows");
    if (is_infinite(query.board) && (format == CHESS_FORMAT || is_judge(format)))
        fail_usage("the infinite board has no side and no chess names; use --format rows");
    if (!reaches_huge_boards(plan)) require_searchable(query.board);
    if (plan->policy == ANY_SOURCE && plan->closed_form == KNIGHTS_FORM && is_huge(query.board) &&
        !has_knight_closed_form(query.board))
        fail_usage("%s", explain_status(plan, &query, KNIGHT_BAD_BOARD).text);
}

/* ---- Drawing queries, perhaps each only once ---- */

enum { MOST_DISTINCT = 10000000 };

struct test_set {
    struct sampler sampler;
    bool king, hard;
    bool king_traps; /* --hard is given for the king, and the traps have not run out. */

    /* The rest is for --distinct. */
    uint64_t *seen; /* a hash table of a key for each query so far; NULL without --distinct */
    size_t slots;
    uint64_t repeats_left[EVEN + 1]; /* how many more repeats each kind of draw may give */
    uint64_t walked;                 /* how many steps walk_on has taken */
};

static uint64_t capped_product(uint64_t a, uint64_t b) {
    return b > 0 && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

/* Unlike board_area, this holds the area of a huge board where size_t has 32 bits. */
static uint64_t wide_area(knight_board board) {
    return (uint64_t)board.width * (uint64_t)board.height;
}

/* How many different queries there are, or UINT64_MAX if there are at least that many. */
static uint64_t count_queries(const struct test_set *set) {
    uint64_t total = 0;
    for (size_t i = 0; i < set->sampler.sizes.count; i++) {
        const uint64_t open =
            wide_area(set->sampler.sizes.boards[i]) - hole_count(set->sampler.maze);
        const uint64_t more = set->king ? capped_product(capped_product(open, open - 1), open - 2)
                                        : capped_product(open, open);
        total = more > UINT64_MAX - total ? UINT64_MAX : total + more;
    }
    return total;
}

static void begin_distinct(struct test_set *set, uint64_t count) {
    if (count > count_queries(set))
        fail_usage("there are only %" PRIu64
                   " different queries, so --distinct cannot give %" PRIu64,
                   count_queries(set), count);
    if (count > MOST_DISTINCT) fail_usage("with --distinct the count is at most %d", MOST_DISTINCT);
    set->slots = (size_t)count * 3 / 2 + 1;
    set->seen = allocate(set->slots, sizeof *set->seen);
    for (size_t kind = 0; kind <= EVEN; kind++)
        set->repeats_left[kind] = 500000 + count;
}

/* Records the query, and returns whether it is new. Two queries can share a key only where there
 * are far more queries than MOST_DISTINCT, so new queries never run out. */
static bool is_new(struct test_set *set, knight_king_query drawn) {
    const knight_square squares[] = {drawn.hole, drawn.query.from, drawn.query.to};
    const knight_board board = drawn.query.board;
    uint64_t key = 0;
    for (size_t i = 0; i < COUNT_OF(squares); i++)
        key = (key * ((uint64_t)board.height | 1) + (uint32_t)squares[i].y) *
                  ((uint64_t)board.width | 1) +
              (uint32_t)squares[i].x;
    key = (key * set->sampler.sizes.count + set->sampler.board_index) | UINT64_C(1) << 63;
    size_t slot = (size_t)((key * 0x9e3779b97f4a7c15 >> 32) * set->slots >> 32);
    while (set->seen[slot] != 0 && set->seen[slot] != key)
        slot = (slot + 1) % set->slots;
    const bool fresh = set->seen[slot] == 0;
    set->seen[slot] = key;
    return fresh;
}

/* Walks through all the queries, in an order that a large prime scatters. Each round takes one
 * query from every board that has one left. The walk finds the last queries promptly, where random
 * draws would give mostly repeats. */
static knight_king_query walk_on(struct test_set *set) {
    struct sampler *sampler = &set->sampler;
    const struct squares listed = squares_in(&sampler->open);
    for (;;) {
        const uint64_t round = set->walked / sampler->sizes.count;
        sampler->board_index = (size_t)(set->walked++ % sampler->sizes.count);
        const knight_board board = sampler->sizes.boards[sampler->board_index];
        const uint64_t open = listed.count > 0 ? listed.count : wide_area(board);
        const uint64_t all = capped_product(capped_product(open, open), set->king ? open : 1);
        if (round >= all) continue;
        const int64_t origin = board_origin(board);
        knight_square squares[3] = {{0, 0}};
        uint64_t rank = round * 2654435761 % all;
        for (size_t i = 0; i < (set->king ? 3 : 2); i++, rank /= open) {
            const int64_t place = (int64_t)(rank % open);
            squares[i] = listed.count > 0
                             ? listed.at[place]
                             : (knight_square){(int32_t)(origin + place % board.width),
                                               (int32_t)(origin + place / board.width)};
        }
        const knight_king_query drawn = {{board, squares[0], squares[1]}, squares[2]};
        if (is_hole(sampler->maze, squares[0]) || is_hole(sampler->maze, squares[1])) continue;
        if (!set->king || has_three_squares(drawn)) return drawn;
    }
}

/* Returns false, and gives up traps for good, once the board seems to have no new trap left. */
static bool next_king_trap(struct test_set *set, uint64_t number, knight_king_query *drawn) {
    enum { TRIES_FOR_A_TRAP = 32, MOST_TRIES = 1000 * TRIES_FOR_A_TRAP };
    for (uint64_t tries = 0; tries <= MOST_TRIES; tries++)
        if (draw_king_trap(&set->sampler, number + tries / TRIES_FOR_A_TRAP, drawn) &&
            (!set->seen || is_new(set, *drawn)))
            return true;
    complain("warning: the board has too few traps; after %" PRIu64 " cases come easier ones",
             number);
    set->king_traps = false;
    return false;
}

/* With --hard and --distinct, every third case for a leaper is a trap. A kind of draw with no
 * repeats left gives way to the next easier kind. */
static knight_king_query next_case(struct test_set *set, uint64_t number) {
    knight_king_query trap;
    if (set->king_traps && next_king_trap(set, number, &trap)) return trap;
    enum draw kind = EVEN;
    if (set->hard && !set->king) kind = set->seen && number % 3 == 0 ? TRAP : HARD;
    for (;;) {
        while (set->seen && kind < EVEN && set->repeats_left[kind] == 0)
            kind++;
        const bool walks = set->seen && set->repeats_left[kind] == 0;
        knight_king_query drawn = {0};
        if (walks || set->king)
            drawn = walks ? walk_on(set) : draw_king_query(&set->sampler);
        else
            drawn.query = draw_query(&set->sampler, kind);
        if (!set->seen || is_new(set, drawn)) return drawn;
        set->repeats_left[kind] -= !walks;
    }
}

/* Returns the longest trip from a corner of the largest board. On a board too large to search, the
 * trip ends in the opposite corner. */
static knight_query longest_trip(struct sampler *sampler, const struct plan *plan) {
    sampler->board_index = sampler->sizes.count - 1;
    const knight_board board = sampler->sizes.boards[sampler->board_index];
    knight_query trip = {board, open_corner(sampler, board, 0),
                         open_corner(sampler, board, CORNERS - 1)};
    if (is_huge(board)) return trip;
    const size_t area = board_area(board);
    int32_t *const map = allocate(area, sizeof *map);
    struct maze plain = {0};
    if (!plan->is_maze) lay_out_maze(&plain, &plan->piece, board, NULL);
    require_ok(knight_terrain_map((plan->is_maze ? &plan->maze : &plain)->terrain, &trip.from, 1,
                                  map, area));
    maze_free(&plain);
    for (size_t i = 0; i < area; i++)
        if (map[i] > map[square_index(board, trip.to)]) trip.to = square_at(board, i);
    free(map);
    return trip;
}

/* Chance seldom gives the greatest answer, so --traps ends with it, unless it has come already. */
static knight_king_query last_trap(struct test_set *set, const struct plan *plan, uint64_t number) {
    const knight_king_query longest = {.query = longest_trip(&set->sampler, plan)};
    const bool is_open =
        !is_hole(&plan->maze, longest.query.from) && !is_hole(&plan->maze, longest.query.to);
    return is_open && (!set->seen || is_new(set, longest)) ? longest : next_case(set, number);
}

/* ---- Writing ---- */

/* How many numbers give the board on each line. */
static int32_t count_sides(struct sizes sizes, enum format format, bool one_board) {
    if (one_board && !is_judge(format)) return 0;
    for (const knight_board *board = sizes.boards; board < sizes.boards + sizes.count; board++) {
        if (board->width == board->height) continue;
        if (!is_judge(format)) return 2;
        fail_usage("a judge file needs square boards, not %s; use --format rows",
                   board_name(*board).text);
    }
    return 1;
}

static void write_case(knight_king_query drawn, enum format format, int32_t sides, int32_t base) {
    const knight_square squares[] = {drawn.query.from, drawn.query.to, drawn.hole};
    const char after = format == LINES_FORMAT ? '\n' : ' ';
    char *out = writer_room(standard_output(), 6 * sizeof "-1000000000");
    for (int32_t i = 0; i < sides; i++) {
        out = put_number(out, i == 0 ? drawn.query.board.width : drawn.query.board.height);
        *out++ = after;
    }
    for (size_t i = 0; i < (format == KING_FORMAT ? 3 : 2); i++) {
        const knight_square square =
            format == KING_FORMAT ? transposed_square(squares[i]) : squares[i];
        if (format == CHESS_FORMAT) {
            out = put_square(out, square, (struct notation){.chess = true});
        } else {
            out = put_number(out, square.x + base);
            *out++ = ' ';
            out = put_number(out, square.y + base);
        }
        *out++ = after;
    }
    out[-1] = '\n';
    writer_keep(standard_output(), out);
}

static enum exit_status run(const struct arguments *arguments) {
    const uint64_t count = whole_number("count", arguments->operands[0]),
                   seed = arguments->seed ? whole_number("seed", arguments->seed) : DEFAULT_SEED;
    const bool king = arguments->format == KING_FORMAT;
    struct plan plan;
    if (king && asks_for_maze(&arguments->maze))
        fail_usage("--format king gives each case its own hole, so it takes no maze or holes");
    make_plan(&plan, arguments, king ? KING_QUERIES : NO_ANSWERS);
    const bool one_board =
        plan.is_maze || has_option(arguments, OPTION_BOARD) || arguments->format >= CHESS_FORMAT;
    check_options(arguments, &plan, one_board);
    struct test_set set = {sampler_begin(arguments, &plan, one_board, seed), .king = king,
                           .hard = has_option(arguments, OPTION_HARD)};
    set.king_traps = king && set.hard && min32(plan.maze.board.width, plan.maze.board.height) >= 3;
    const int32_t sides = count_sides(set.sampler.sizes, arguments->format, one_board),
                  base = has_option(arguments, OPTION_BASE) ? arguments->base : king;
    if (has_option(arguments, OPTION_DISTINCT)) begin_distinct(&set, count);

    if (sides == 1 && arguments->format != ROWS_FORMAT) print("%" PRIu64 "\n", count);
    if (sides == 2) print("w h x1 y1 x2 y2\n");
    const bool ends_with_longest = has_option(arguments, OPTION_TRAPS) && !king;
    for (uint64_t i = 0; i < count; i++) {
        const bool is_last_trap = ends_with_longest && i + 1 == count;
        write_case(is_last_trap ? last_trap(&set, &plan, i) : next_case(&set, i), arguments->format,
                   sides, base);
    }
    free(set.seen);
    sampler_end(&set.sampler);
    free_plan(&plan);
    return EXIT_DONE;
}

const struct command sample_command = {
    .name = "sample",
    .run = run,
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(OPTION_BOARD) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_HARD) |
               OPTION_BIT(OPTION_SIZES) | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_DISTINCT) |
               OPTION_BIT(OPTION_TRAPS) | MAZE_OPTIONS,
    .formats = QUERY_FORMATS | CHOICE(LINES_FORMAT) | CHOICE(KING_FORMAT),
    .usage = "sample COUNT [--seed N] [--traps]",
    .summary = "write seeded random queries",
    .help =
        "Writes COUNT random queries, which batch reads with the same board, maze and --base.\n"
        "A seed gives the same bytes on every machine. The queries are a judge file of boards\n"
        "4 to 300, or of those in --tables. With --board or a maze they are rows of open\n"
        "squares, x1 y1 x2 y2. No table is needed.\n"
        "\n"
        "Options:\n"
        "  --seed N         a whole number; 1 by default\n"
        "  --traps          for a test set: distinct cases, chosen so that wrong solutions fail\n"
        "  --hard           favour small and large boards, corners, and short trips\n"
        "  --distinct       no query twice, for a COUNT of up to 10000000\n"
        "  --format LAYOUT  judge, lines (three a case), rows (no count), chess (e2 e4), or king\n"
        "  --sizes LIST     boards from this list, such as 4-20 or 3x4-100\n"
        "  --board BOARD    every query is on this board\n" MAZE_HELP
        "\n"
        "Examples:\n"
        "  knight-lookup sample 1000 --traps --format lines > cases.txt\n"
        "  knight-lookup sample 100 --format king --traps | knight-lookup king\n"
        "  knight-lookup sample 5 --board 20x9 | knight-lookup batch --board 20x9\n",
};
