/* How many threads to use. */
#ifndef OS_CPUS_H
#define OS_CPUS_H

#include <stddef.h>

/* The stack of a program's own workers. The default would take much of a limited address space. */
enum { WORKER_STACK = 1 << 19 };

/* Returns `asked`, the value of --threads, or for 0 the number of CPUs that this process may use.
 */
size_t thread_count(size_t asked);

#endif
