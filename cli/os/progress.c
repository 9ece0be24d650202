#include "progress.h"
#include "message.h"
#include "system.h"

#include <unistd.h>

#define REDRAW_SECONDS 0.1
#define WIPE_LINE "\r\033[K"

struct progress progress_start(const char *task, bool quiet) {
    return (struct progress){
        .task = task, .started = seconds_now(), .visible = !quiet && is_screen(STDERR_FILENO)};
}

static struct phrase duration(double seconds) {
    if (seconds < 100) return phrase("%.0f s", seconds);
    if (seconds < 6000) return phrase("%.0f min", seconds / 60);
    return phrase("%.1f h", seconds / 3600);
}

void progress_show(struct progress *progress, double share) {
    enum { BAR = 24 };
    if (!progress->visible) return;
    const double now = seconds_now();
    if (now - progress->last_drawn < REDRAW_SECONDS || share <= 0) return;
    progress->last_drawn = now;

    char bar[BAR + 1] = {0};
    for (int32_t i = 0; i < BAR; i++)
        bar[i] = i < share * (double)BAR ? '#' : '-';
    fprintf(stderr, WIPE_LINE "%s [%s] %3.0f%%, %s left", progress->task, bar, 100 * share,
            duration((now - progress->started) * (1 - share) / share).text);
}

void progress_clear(const struct progress *progress) {
    if (progress->last_drawn > 0) fputs(WIPE_LINE, stderr);
}
