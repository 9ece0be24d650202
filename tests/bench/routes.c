/* Routes in bulk. */
#include "figures.h"

void bench_routes(void) {
    static const struct {
        const char *label, *sample, *options;
    } jobs[] = {{"a million on boards 4 to 300", "1000000", ""},
                {"10 million of chess squares", "10000000 --format chess", ""},
                {"100,000 on the maze, knight", "100000 --maze maze", "--tables maze.ktb "},
                {"100,000 on the maze, `grid4`", "100000 --maze maze", "--tables grid4.ktb "}};
    run_once(&(struct runner){.command = GEN "--maze maze --piece grid4 -o grid4.ktb"});
    heading("Routes, by `--output route`, 1 thread");
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        const struct phrase one = phrase(BATCH "%s--output route trips", jobs[i].options),
                            two = phrase(BATCH_ON("2") "%s--output route trips", jobs[i].options),
                            first = phrase("knight-lookup sample %s >trips && %s >trips.out",
                                           jobs[i].sample, one.text);
        struct runner r[] = {{.command = one.text}, {two.text, .answers = "trips.out"}};
        run_once(&(struct runner){.command = first.text});
        race(r, COUNT_OF(r), FEW_ROUNDS);
        row(jobs[i].label, took(&r[0]),
            phrase("%.0f MB a second; 2 threads %.2fx as fast; peak %.0f MB",
                   file_bytes("trips.out") / 1e6 / median_seconds(&r[0]), time_ratio(&r[0], &r[1]),
                   r[1].peak_megabytes));
    }
}
