#include "table_watch.h"
#include "cli/os/writer.h"
#include "util/envelope.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static struct {
    int file;          /* -1 if nothing is watched */
    struct stat known; /* the file, when its bytes were last checked */
    const void *bytes; /* the mapping, once the table is open */
    size_t size;
    uint8_t envelope[ENVELOPE_SIZE]; /* a copy of the table's first bytes, with its checksum */
} watch = {.file = -1};

/* refuse_change and was_touched must be safe to call from a signal handler. */
_Noreturn static void refuse_change(void) {
    static const char message[] =
        "knight-lookup: the table was changed while it was in use; replace a table with mv, not "
        "cp\n";
    const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _Exit(EXIT_FAULT);
}

static bool was_touched(struct stat *now) {
    return watch.file >= 0 && fstat(watch.file, now) == 0 &&
           (now->st_size != watch.known.st_size ||
            now->st_mtim.tv_sec != watch.known.st_mtim.tv_sec ||
            now->st_mtim.tv_nsec != watch.known.st_mtim.tv_nsec);
}

/* A memory fault is blamed on the table if its file has changed, or if the fault is a bus error,
 * which means a cut file. Any other fault recurs on return, and then ends the run as usual. */
static void on_memory_fault(int signal_number) {
    if (was_touched(&(struct stat){0}) || (signal_number == SIGBUS && watch.file >= 0))
        refuse_change();
    signal(signal_number, SIG_DFL);
}

/* `touch` changes a file's time but not its bytes, so a new time leads only to a new check. */
void require_table_unchanged(void) {
    struct stat now;
    knight_table *again = NULL;
    if (!watch.bytes) return;
    if (memcmp(watch.bytes, watch.envelope, ENVELOPE_SIZE) != 0) refuse_change();
    if (!was_touched(&now)) return;
    if (now.st_size != watch.known.st_size ||
        knight_open_memory(watch.bytes, watch.size, &again) != KNIGHT_OK)
        refuse_change();
    knight_close(again);
    watch.known = now;
}

static void stop_watching(void) {
    if (watch.file >= 0) close(watch.file);
    watch.file = -1;
    watch.bytes = NULL;
}

knight_status open_watched(const char *path, knight_table **table) {
    /* Opening reads the whole mapping, even of a gzip file, so the watch must come first. */
    if (stat(path, &watch.known) == 0 && S_ISREG(watch.known.st_mode)) {
        const struct sigaction action = {.sa_handler = on_memory_fault};
        watch.file = open(path, O_RDONLY | O_CLOEXEC);
        fstat(watch.file, &watch.known);
        sigaction(SIGBUS, &action, NULL);
        sigaction(SIGSEGV, &action, NULL);
    }
    const knight_status status = knight_open_mapped(path, table);
    const int cause = errno;
    if (knight_table_property(*table, KNIGHT_STORAGE) == KNIGHT_MAPPED) {
        knight_table_bytes(*table, &watch.bytes, &watch.size);
        memcpy(watch.envelope, watch.bytes, ENVELOPE_SIZE);
        standard_output()->before_writing = require_table_unchanged;
        if (was_touched(&(struct stat){0})) require_table_unchanged();
    } else {
        stop_watching();
    }
    errno = cause;
    return status;
}

/* Answers from the table may still be waiting to be written, so the table is checked once more. */
void close_watched(knight_table *table) {
    require_table_unchanged();
    stop_watching();
    knight_close(table);
}
