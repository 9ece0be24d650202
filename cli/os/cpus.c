#include "cpus.h"
#include "util/geometry.h"
#include "util/pipeline.h"

#include <sched.h>
#include <unistd.h>

static int32_t usable_cpus(void) {
#ifdef __linux__
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
#endif
    return max32((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

size_t thread_count(size_t asked) {
    return asked > 0 ? asked : (size_t)min32(usable_cpus(), MAX_THREADS);
}
