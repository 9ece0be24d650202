#include "expect.h"
#include "cli/os/message.h"
#include "util/geometry.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Reading ---- */

/* Reads two numbers with one character between them, and moves *text past them. */
static knight_square take_pair(const char **text) {
    char *end = NULL;
    const int32_t x = (int32_t)strtol(*text, &end, 10);
    const int32_t y = (int32_t)strtol(end + 1, &end, 10);
    *text = end;
    return (knight_square){x, y};
}

knight_leaps leaps_of_list(const char *list) {
    knight_leaps leaps = {0};
    while (*list && leaps.count < KNIGHT_MAX_LEAPS)
        leaps.by[leaps.count++] = take_pair(&list);
    return leaps;
}

struct ground ground_of_drawing(knight_leaps leaps, const char *cells, size_t size) {
    const int32_t stride = (int32_t)((const char *)memchr(cells, '\n', size) + 1 - cells);
    const knight_board board = {stride - 1, (int32_t)size / stride};
    const struct ground ground = {leaps, board, allocate(board_area(board), 1)};
    for (int32_t i = 0; i < (int32_t)size; i++)
        if (cells[i] == '#') ground.holes[i - i / stride] = true;
    return ground;
}

enum { MOST_SQUARES = 8, LONGEST_ROW = 128 };

struct question {
    bool closest, counts_routes, wants_routes;
    int32_t most_moves;
    knight_square squares[MOST_SQUARES];
    size_t square_count;
};

static struct question read_question(char **words) {
    struct question question = {.square_count = 0};
    for (; *words && question.square_count < MOST_SQUARES; words++) {
        const char *word = *words;
        if (strcmp(word, "--closest") == 0)
            question.closest = true;
        else if (strcmp(word, "--count") == 0)
            question.counts_routes = true;
        else if (strcmp(word, "--output") == 0)
            question.wants_routes = strcmp(*++words, "route") == 0;
        else if (strcmp(word, "--moves") == 0)
            question.most_moves = (int32_t)strtol(*++words, NULL, 10);
        else
            question.squares[question.square_count++] = take_pair(&word);
    }
    return question;
}

/* ---- One start and one goal ---- */

/* Returns the first of the nearest goals. If no goal can be reached, returns the square that
 * --closest picks, or without that option the first goal. */
static knight_square chosen_goal(const struct ground *ground, const struct question *question) {
    const knight_square *const goals = question->squares + 1;
    const size_t count = question->square_count - 1;
    int32_t *const map = map_from_starts(ground, question->squares, 1);
    knight_square goal =
        question->closest ? reference_closest(ground->board, map, goals, count) : goals[0];
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        const int32_t moves = map[square_index(ground->board, goals[i])];
        if (moves < 0 || moves >= least) continue;
        least = moves;
        goal = goals[i];
    }
    free(map);
    return goal;
}

static void print_distance(const struct ground *ground, knight_square from, knight_square to) {
    int32_t *const map = map_from_starts(ground, &from, 1);
    printf("%d\n", map[square_index(ground->board, to)]);
    free(map);
}

/* Prints nothing, and returns false, if there is no route. */
static bool print_route(const struct ground *ground, knight_square from, knight_square to) {
    int32_t *const map = map_to_goal(ground, to);
    const int32_t moves = map[square_index(ground->board, from)];
    for (int32_t left = moves; left >= 0; left--) {
        printf("%d,%d%c", from.x, from.y, left > 0 ? ' ' : '\n');
        from = reference_step(ground, map, from);
    }
    free(map);
    return moves >= 0;
}

/* The count must fit 64 bits. */
static void print_route_count(const struct ground *ground, knight_square from, knight_square to) {
    const knight_board board = ground->board;
    const size_t area = board_area(board), goal = square_index(board, to);
    int32_t *const map = map_from_starts(ground, &from, 1);
    uint64_t *const routes = allocate(area, sizeof *routes);
    routes[square_index(board, from)] = 1;
    for (int32_t moves = 0; moves < map[goal]; moves++)
        for (size_t here = 0; here < area; here++)
            for (size_t there = 0; map[here] == moves && there < area; there++)
                if (map[there] == moves + 1 &&
                    is_legal_move(ground, square_at(board, here), square_at(board, there)))
                    routes[there] += routes[here];
    printf("%" PRIu64 "\n", routes[goal]);
    free(routes);
    free(map);
}

static void print_batch(const struct ground *ground, bool wants_routes) {
    for (char row[LONGEST_ROW]; fgets(row, sizeof row, stdin);) {
        const char *rest = row;
        const knight_square from = take_pair(&rest);
        const knight_square to = take_pair(&rest);
        if (!wants_routes)
            print_distance(ground, from, to);
        else if (!print_route(ground, from, to))
            puts("-1");
    }
}

void print_plain_distances(knight_leaps leaps) {
    for (char row[LONGEST_ROW]; fgets(row, sizeof row, stdin);) {
        const char *rest = row;
        const knight_square sides = take_pair(&rest);
        const knight_square from = take_pair(&rest);
        const knight_square to = take_pair(&rest);
        const knight_board board = {sides.x, sides.y};
        const struct ground ground = {leaps, board, allocate(board_area(board), 1)};
        print_distance(&ground, from, to);
        free(ground.holes);
    }
}

/* ---- The whole board ---- */

static void print_map(const struct ground *ground, const struct question *question) {
    int32_t *const map = map_from_starts(ground, question->squares, question->square_count);
    for (size_t i = 0; i < board_area(ground->board); i++) {
        if (map[i] == KNIGHT_HOLE)
            putchar('#');
        else
            printf("%d", map[i]);
        putchar(square_at(ground->board, i).x + 1 < ground->board.width ? ' ' : '\n');
    }
    free(map);
}

static void print_reach(const struct ground *ground, const struct question *question) {
    int32_t *const map = map_from_starts(ground, question->squares, 1);
    for (int32_t moves = 0; moves <= question->most_moves; moves++)
        for (size_t i = 0; i < board_area(ground->board); i++) {
            const knight_square square = square_at(ground->board, i);
            if (map[i] == moves) printf("%d,%d %d\n", square.x, square.y, moves);
        }
    free(map);
}

static void print_stats(const struct ground *ground) {
    const size_t area = board_area(ground->board);
    uint64_t *const pairs = allocate(area, sizeof *pairs);
    uint64_t reachable = 0, unreachable = 0, total = 0;
    int32_t diameter = 0;
    for (size_t first = 0; first < area; first++) {
        if (ground->holes[first]) continue;
        const knight_square from = square_at(ground->board, first);
        int32_t *const map = map_from_starts(ground, &from, 1);
        for (size_t second = first + 1; second < area; second++) {
            const int32_t moves = map[second];
            unreachable += moves == KNIGHT_UNREACHABLE;
            if (moves < 0) continue;
            reachable++;
            pairs[moves]++;
            total += (uint64_t)moves;
            diameter = max32(diameter, moves);
        }
        free(map);
    }
    printf("pairs: %" PRIu64 "\nunreachable: %" PRIu64 "\n", reachable + unreachable, unreachable);
    printf("diameter: %d\ntotal: %" PRIu64 "\n", diameter, total);
    printf("mean: %.6f\n", reachable > 0 ? (double)total / (double)reachable : 0);
    for (int32_t moves = 1; moves <= diameter; moves++)
        printf("%d: %" PRIu64 "\n", moves, pairs[moves]);
    free(pairs);
}

int print_expected(const struct ground *ground, char **words) {
    const char *const command = words[0];
    const struct question question = read_question(words + 1);
    const knight_square from = question.squares[0];
    if (strcmp(command, "batch") == 0)
        print_batch(ground, question.wants_routes);
    else if (strcmp(command, "map") == 0)
        print_map(ground, &question);
    else if (strcmp(command, "reach") == 0)
        print_reach(ground, &question);
    else if (strcmp(command, "stats") == 0)
        print_stats(ground);
    else if (strcmp(command, "dist") == 0)
        print_distance(ground, from, chosen_goal(ground, &question));
    else if (question.counts_routes)
        print_route_count(ground, from, chosen_goal(ground, &question));
    else if (!print_route(ground, from, chosen_goal(ground, &question)))
        return EXIT_FAULT;
    return EXIT_DONE;
}
