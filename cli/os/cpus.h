/* How many threads to use. */
#ifndef OS_CPUS_H
#define OS_CPUS_H

#include <stddef.h>
#include <stdint.h>

/* `asked` is the value of --threads, or 0 for as many as there are CPUs for this process. Finding
 * that takes time, so call this only where threads may be needed. */
size_t thread_count(size_t asked);

/* The CPUs' worth of time that Linux's control groups allow, rounded up; or INT32_MAX. `root` is ""
 * but for tests. */
int32_t cpu_quota(const char *root);

#endif
