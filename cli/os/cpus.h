/* How many threads to use. */
#ifndef OS_CPUS_H
#define OS_CPUS_H

#include <stddef.h>
#include <stdint.h>

/* Returns `asked`, the value of --threads, or for 0 the number of CPUs that this process may use.
 * Counting the CPUs reads several files, so call this function only where threads may be needed. */
size_t thread_count(size_t asked);

/* Returns how many CPUs' worth of time Linux's control groups allow, rounded up, or INT32_MAX for
 * no limit. `root` is put before /proc and /sys, and is "" except in tests. */
int32_t cpu_quota(const char *root);

#endif
