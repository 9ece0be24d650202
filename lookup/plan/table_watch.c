#include "table_watch.h"
#include "cli/writer.h"
#include "folders.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

/* The envelope holds the checksum, which tells tables apart where the clock is too coarse to. */
struct file_state {
    off_t size;
    struct timespec modified;
    uint8_t envelope[20];
};

static int watched = -1;
static struct file_state first_state;
static bool armed;

static struct file_state read_state(void) {
    struct stat about;
    struct file_state state = {0};
    if (fstat(watched, &about) != 0 || pread(watched, state.envelope, sizeof state.envelope, 0) < 0)
        return state;
    state.size = about.st_size;
    state.modified = about.st_mtim;
    return state;
}

void watch_table(const char *path) {
    if (watched >= 0) close(watched);
    watched = is_regular_file(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    first_state = read_state();
    armed = false;
}

/* A signal handler may call this. */
void require_table_unchanged(void) {
    static const char message[] =
        "knight-lookup: the table was changed while it was in use; replace a table with mv, not "
        "cp\n";
    if (!armed) return;
    const struct file_state now = read_state();
    if (now.size == first_state.size && now.modified.tv_sec == first_state.modified.tv_sec &&
        now.modified.tv_nsec == first_state.modified.tv_nsec &&
        memcmp(now.envelope, first_state.envelope, sizeof now.envelope) == 0)
        return;
    const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _Exit(EXIT_FAULT);
}

/* If the table has not changed, the fault comes again and takes its usual course. */
static void on_memory_fault(int signal_number) {
    require_table_unchanged();
    signal(signal_number, SIG_DFL);
}

void arm_table_watch(void) {
    const struct sigaction action = {.sa_handler = on_memory_fault};
    armed = true;
    standard_output()->before_writing = require_table_unchanged;
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGSEGV, &action, NULL);
}
