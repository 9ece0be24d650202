/* The progress function that the Python package gives to the library. It is in C because the
 * library's threads must not wait for the GIL, nor call Python while the interpreter ends. */
#include "knight.h"

#include <stdatomic.h>

/* Python reads `millionths` of the work that are done, and sets `cancelled`. */
struct watch {
    _Atomic int32_t millionths, cancelled;
};

KNIGHT_API int python_note_progress(void *context, const knight_progress *progress);

int python_note_progress(void *context, const knight_progress *progress) {
    struct watch *const watch = context;
    atomic_store(&watch->millionths, (int32_t)(progress->share * 1e6));
    return atomic_load(&watch->cancelled);
}
