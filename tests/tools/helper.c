/* What the command-line tests need beyond a POSIX shell. Filters read standard input.
 *
 *     helper gzip | gunzip          compress or inflate
 *     helper utf16 little|big       Latin-1 to UTF-16, with a byte-order mark
 *     helper drip                   copy a byte at a time, waiting until each has been read
 *     helper poke AT BYTE [seal]    change a byte, and perhaps repair a table's checksum
 *     helper queries COUNT SEED     judge cases on boards 4 to 24
 *     helper solve A B              answer rows of w h x1 y1 x2 y2 by the reference search
 *     helper closest PIECE FILE FROM TO...  the end and the moves of --closest, on rows of . and #
 *     helper leaps KIND REACH SEED  random moves that are symmetric, reversible or one-way
 *     helper drawing W H PERCENT SEED  rows of . and #, with that share of holes
 *     helper expect LEAPS FILE COMMAND...  what knight-lookup must print on rows of . and #
 *     helper expect-plain LEAPS     as solve, for a list of moves
 *     helper unblocked COMMAND...   run with its output on a slow pipe that does not block
 *     helper within SECONDS COMMAND...  run, and kill it and its children when the time is up
 *     helper terminal COMMAND...    run on a pseudo-terminal, and print what that shows */
#include "../support/fixture.h"
#include "../support/reference.h"
#include "cli/board/random.h"
#include "expect.h"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

static int32_t number(const char *text) { return (int32_t)strtol(text, NULL, 10); }

static int copy_out(struct buffer bytes) {
    const bool written = fwrite(bytes.data, 1, bytes.size, stdout) == bytes.size;
    buffer_free(&bytes);
    return !written;
}

static struct buffer read_all(int file) {
    struct buffer all = {0};
    char block[4096];
    for (ssize_t got = 0; got >= 0 && buffer_append(&all, block, (size_t)got);)
        if ((got = read(file, block, sizeof block)) == 0) break;
    return all;
}

static int gzip(char **words) {
    (void)words;
    struct buffer plain = read_all(STDIN_FILENO);
    const int status = copy_out(gzip_of(plain.data, plain.size));
    buffer_free(&plain);
    return status;
}

static int gunzip(char **words) {
    (void)words;
    gzFile file = gzdopen(STDIN_FILENO, "rb");
    for (int byte; (byte = gzgetc(file)) >= 0;)
        putchar(byte);
    const bool packed = !gzdirect(file);
    return gzclose(file) != Z_OK || !packed;
}

static int utf16(char **words) {
    const bool big = strcmp(words[0], "big") == 0;
    for (int unit = 0xfeff; unit != EOF; unit = getchar()) {
        putchar(big ? unit >> 8 : unit & 0xff);
        putchar(big ? unit & 0xff : unit >> 8);
    }
    return 0;
}

static int drip(char **words) {
    enum { PATIENCE = 200000 };
    (void)words;
    for (int byte; (byte = getchar()) != EOF;) {
        if (putchar(byte) == EOF || fflush(stdout) != 0) return 1;
        int unread = 1;
        for (int32_t i = 0; i < PATIENCE && unread > 0 && ioctl(1, FIONREAD, &unread) == 0; i++)
            sched_yield();
    }
    return 0;
}

static int poke(char **words) {
    struct buffer bytes = read_all(STDIN_FILENO);
    const int32_t at = number(words[0]);
    ((uint8_t *)bytes.data)[at < 0 ? bytes.size - (size_t)-at : (size_t)at] =
        (uint8_t)number(words[1]);
    if (words[2]) reseal(bytes.data, bytes.size);
    return copy_out(bytes);
}

static int queries(char **words) {
    struct random random = {(uint64_t)number(words[1])};
    puts(words[0]);
    for (int32_t left = number(words[0]); left > 0; left--) {
        const int32_t side = 4 + random_below(&random, 21);
        const knight_query query = random_query(&random, (knight_board){side, side});
        printf("%d\n%d %d\n%d %d\n", side, query.from.x, query.from.y, query.to.x, query.to.y);
    }
    return 0;
}

static int solve(char **words) {
    const knight_rules rules = {.piece = LEAPER(number(words[0]), number(words[1]))};
    for (char line[128]; fgets(line, sizeof line, stdin);) {
        int32_t v[6];
        char *at = line;
        for (size_t i = 0; i < COUNT_OF(v); i++)
            v[i] = (int32_t)strtol(at, &at, 10);
        printf("%d\n", reference_distance(
                           &rules, &(knight_query){{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}}));
    }
    return 0;
}

static int closest(char **words) {
    struct buffer text = read_all(open(words[1], O_RDONLY));
    const struct ground ground =
        ground_of_drawing(parse_piece(words[0]).leaps, text.data, text.size);
    const knight_board board = ground.board;
    knight_square squares[8] = {{0, 0}};
    size_t count = 0;
    for (; count < COUNT_OF(squares) && words[2 + count]; count++)
        parse_square(text_of(words[2 + count]), &(struct notation){0}, &squares[count]);
    int32_t *map = map_from_starts(&ground, squares, 1), least = INT32_MAX;
    knight_square end = reference_closest(board, map, squares + 1, count - 1);
    for (size_t i = 1; i < count; i++) {
        const int32_t moves = map[square_index(board, squares[i])];
        if (moves < 0 || moves >= least) continue;
        least = moves;
        end = squares[i];
    }
    printf("%d,%d %d\n", end.x, end.y, map[square_index(board, end)]);
    free(map);
    free(ground.holes);
    buffer_free(&text);
    return 0;
}

/* A set is drawn again if it is a single leaper, or has more symmetry than was asked for. */
static int leaps(char **words) {
    const enum symmetry symmetry = strcmp(words[0], "symmetric") == 0    ? SYMMETRIC
                                   : strcmp(words[0], "reversible") == 0 ? REVERSIBLE
                                                                         : ONE_WAY;
    struct random random = {(uint64_t)number(words[2])};
    knight_leaps drawn;
    struct piece piece;
    do
        drawn = random_leaps(&random, symmetry, number(words[1]));
    while (knight__piece_of_leaps(&drawn, &piece) != KNIGHT_OK || piece.symmetry != symmetry ||
           is_leaper(&piece));
    for (int32_t i = 0; i < drawn.count; i++)
        printf("%d,%d%c", drawn.by[i].x, drawn.by[i].y, i + 1 < drawn.count ? ' ' : '\n');
    return 0;
}

static int drawing(char **words) {
    struct random random = {(uint64_t)number(words[3])};
    for (int32_t y = 0; y < number(words[1]); y++) {
        for (int32_t x = 0; x < number(words[0]); x++)
            putchar(random_below(&random, 100) < number(words[2]) ? '#' : '.');
        putchar('\n');
    }
    return 0;
}

static int expect(char **words) {
    struct buffer text = read_all(open(words[1], O_RDONLY));
    const struct ground ground = ground_of_drawing(leaps_of_list(words[0]), text.data, text.size);
    const int status = print_expected(&ground, words + 2);
    free(ground.holes);
    buffer_free(&text);
    return status;
}

static int expect_plain(char **words) {
    print_plain_distances(leaps_of_list(words[0]));
    return 0;
}

static int unblocked(char **words) {
    int ends[2], status = 0;
    if (pipe(ends) != 0 || fcntl(ends[1], F_SETFL, O_NONBLOCK) != 0) return 1;
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(words[0], words);
        _exit(127);
    }
    /* Nothing is read until the pipe is full, or the command has ended. */
    while (poll(&(struct pollfd){.fd = ends[1], .events = POLLOUT}, 1, 0) > 0 &&
           waitpid(child, &status, WNOHANG) == 0)
        sched_yield();
    close(ends[1]);
    copy_out(read_all(ends[0]));
    waitpid(child, &status, 0);
    return status != 0;
}

static void interrupt_waiting(int signal_number) { (void)signal_number; }

static int within(char **words) {
    const pid_t child = fork();
    if (child == 0) {
        setpgid(0, 0);
        execvp(words[1], words + 1);
        _exit(127);
    }
    if (child > 0) setpgid(child, child); /* The child may hang before it has done so. */
    static const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = interrupt_waiting}, NULL);
    alarm((unsigned)number(words[0]));
    int status = 0;
    const bool ended = child > 0 && waitpid(child, &status, 0) == child;
    if (!ended) printf("stopped, or not done within %s seconds\n", words[0]);
    if (child > 0) kill(-child, SIGKILL);
    return ended && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

static int terminal(char **words) {
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    if (screen < 0 || grantpt(screen) != 0 || unlockpt(screen) != 0) return 1;
    const int line = open(ptsname(screen), O_RDWR | O_NOCTTY);
    const pid_t child = line < 0 ? -1 : fork();
    if (child == 0) {
        for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
            dup2(line, file);
        execvp(words[0], words);
        _exit(127);
    }
    if (child < 0 || close(line) != 0) return 1;
    int status = copy_out(read_all(screen));
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int least_words;
        int (*run)(char **words);
    } tools[] = {
        {"gzip", 0, gzip},       {"gunzip", 0, gunzip},       {"utf16", 1, utf16},
        {"drip", 0, drip},       {"poke", 2, poke},           {"queries", 2, queries},
        {"solve", 2, solve},     {"unblocked", 1, unblocked}, {"within", 2, within},
        {"closest", 4, closest}, {"terminal", 1, terminal},   {"leaps", 3, leaps},
        {"drawing", 4, drawing}, {"expect", 3, expect},       {"expect-plain", 1, expect_plain}};
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (argc >= 2 + tools[i].least_words && strcmp(argv[1], tools[i].name) == 0)
            return tools[i].run(argv + 2);
    fputs("helper: see the top of tests/tools/helper.c\n", stderr);
    return EXIT_USAGE;
}
