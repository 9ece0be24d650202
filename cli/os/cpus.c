#include "cpus.h"
#include "message.h"
#include "util/geometry.h"
#include "util/pipeline.h"

#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* Returns the start of a file's text, or an empty text if the file cannot be read. */
static struct long_phrase read_small_file(const char *folder, const char *name) {
    struct long_phrase content = {""};
    const int file = open(long_phrase("%s/%s", folder, name).text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return content;
    const ssize_t size = read(file, content.text, sizeof content.text - 1);
    content.text[size > 0 ? size : 0] = '\0';
    close(file);
    return content;
}

/* Returns a control group's quota in CPUs, or INT32_MAX. Version 2 of control groups keeps the
 * quota and its period in one file, and version 1 has a file for each. */
static int32_t quota_in(const char *folder, bool version_2) {
    const struct long_phrase first =
        read_small_file(folder, version_2 ? "cpu.max" : "cpu.cfs_quota_us");
    char *rest = NULL;
    const long long quota = strtoll(first.text, &rest, 10);
    if (quota <= 0) return INT32_MAX;
    const long long period =
        strtoll(version_2 ? rest : read_small_file(folder, "cpu.cfs_period_us").text, NULL, 10);
    if (period <= 0 || quota / period >= MAX_THREADS) return INT32_MAX;
    return (int32_t)((quota + period - 1) / period);
}

/* Returns the least quota of a control group and its ancestors. `mount` is "" for version 2. */
static int32_t least_quota(const char *root, const char *mount, const char *group) {
    const struct long_phrase top = long_phrase("%s/sys/fs/cgroup/%s", root, mount);
    struct long_phrase folder = long_phrase("%s%s", top.text, strcmp(group, "/") == 0 ? "" : group);
    for (int32_t least = INT32_MAX;;) {
        least = min32(least, quota_in(folder.text, !*mount));
        char *slash = strrchr(folder.text + strlen(top.text), '/');
        if (!slash) return least;
        *slash = '\0';
    }
}

int32_t cpu_quota(const char *root) {
    struct long_phrase groups = read_small_file(root, "proc/self/cgroup");
    int32_t least = INT32_MAX;
    /* Each line is NUMBER:CONTROLLERS:GROUP, and version 2 names no controllers. */
    for (char *rest = groups.text, *line; (line = strsep(&rest, "\n"));) {
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group) continue;
        *group++ = '\0';
        if (!*controllers) least = min32(least, least_quota(root, "", group));
        if (!strstr(phrase(",%s,", controllers).text, ",cpu,")) continue;
        /* Version 1's folder is named for its controllers, in any order, or is linked as cpu. */
        const char *const mounts[] = {controllers, "cpu,cpuacct", "cpu"};
        for (size_t i = 0; i < COUNT_OF(mounts); i++)
            least = min32(least, least_quota(root, mounts[i], group));
    }
    return least;
}

static int32_t usable_cpus(void) {
#ifdef __linux__
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
#endif
    return max32((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

size_t thread_count(size_t asked) {
    static atomic_size_t usable;
    if (asked == 0 && usable == 0)
        usable = (size_t)min32(min32(usable_cpus(), cpu_quota("")), MAX_THREADS);
    return asked > 0 ? asked : usable;
}
