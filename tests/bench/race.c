#include "race.h"
#include "bench/timing.h"
#include "cli/os/system.h"

#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef __linux__
extern char **environ;
#endif

#ifdef __APPLE__
#define MAXRSS_MEGABYTE 1048576.0
#else
#define MAXRSS_MEGABYTE 1024.0
#endif

double run_once(struct runner *runner) {
    enum { MAX_WORDS = 16 };
    struct long_phrase line = long_phrase("%s", runner->command);
    char shell[] = "sh", flag[] = "-c", *words[MAX_WORDS] = {shell, flag, line.text}, *rest = NULL;
    if (!strpbrk(line.text, "|<>"))
        for (size_t i = 0; i < MAX_WORDS - 1; i++)
            words[i] = strtok_r(i == 0 ? line.text : NULL, " ", &rest);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    const double started = seconds_now();
    if (!words[0] || posix_spawnp(&child, words[0], &quiet, NULL, words, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        fail("this failed: %s", runner->command);
    const double seconds = seconds_now() - started,
                 megabytes = (double)usage.ru_maxrss / MAXRSS_MEGABYTE;
    if (megabytes > runner->peak_megabytes) runner->peak_megabytes = megabytes;
    posix_spawn_file_actions_destroy(&quiet);
    return seconds;
}

void race(struct runner *runners, size_t count, size_t rounds) {
    for (size_t i = 0; i < count; i++) {
        if (!runners[i].answers) continue;
        const struct long_phrase check =
            long_phrase("%s | cmp - %s", runners[i].command, runners[i].answers);
        run_once(&(struct runner){.command = check.text});
    }
    for (size_t round = 0; round < rounds; round++)
        for (size_t i = 0; i < count; i++)
            runners[i].seconds[runners[i].rounds++] = run_once(&runners[i]);
}

double median_seconds(const struct runner *runner) {
    struct runner sorted = *runner;
    return median(sorted.seconds, sorted.rounds);
}

double time_ratio(const struct runner *a, const struct runner *b) {
    double ratios[MAX_ROUNDS] = {0};
    for (size_t round = 0; round < a->rounds; round++)
        ratios[round] = a->seconds[round] / b->seconds[round];
    return median(ratios, a->rounds);
}

double file_bytes(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) fail("%s is missing", path);
    return (double)about.st_size;
}
