#include "system.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

static double seconds_by(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double seconds_now(void) { return seconds_by(CLOCK_MONOTONIC); }

double thread_seconds(void) { return seconds_by(CLOCK_THREAD_CPUTIME_ID); }

bool write_all(int file, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t wrote = write(file, (const char *)bytes + done, size - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = file, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool is_screen(int file) {
    const char *terminal = getenv("TERM");
    return isatty(file) && terminal && *terminal && strcmp(terminal, "dumb") != 0;
}

knight_board terminal_size(void) {
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    return (knight_board){window.ws_col > 0 ? window.ws_col : 80,
                          window.ws_row > 0 ? window.ws_row : 24};
}

bool wants_colour(int file) {
    const char *no_colour = getenv("NO_COLOR");
    return is_screen(file) && !(no_colour && *no_colour);
}
