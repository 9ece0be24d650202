#include "workload.h"
#include "cli/query_file/reader.h"
#include "sampler.h"

struct workload random_workload(const struct arguments *arguments, const struct plan *plan) {
    struct sampler sampler = sampler_begin(arguments, plan, DEFAULT_SEED);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    while (workload.count < MAX_WORKLOAD)
        workload.queries[workload.count++] = even_query(&sampler);
    sampler_end(&sampler);
    return workload;
}

struct workload read_workload(const struct dialect *dialect, const struct plan *plan,
                              const knight_table *table, const char *path) {
    struct query_file file;
    query_file_open(&file, dialect, path);
    struct workload workload = {allocate(MAX_WORKLOAD, sizeof *workload.queries), 0};
    for (const knight_query *query; workload.count < MAX_WORKLOAD && (query = next_query(&file));) {
        int32_t moves = 0;
        const knight_status status = knight_distance(table, query, &moves);
        if (status != KNIGHT_OK) refuse_last_query(&file, explain_status(plan, query, status).text);
        workload.queries[workload.count++] = *query;
    }
    if (workload.count == 0) fail("%s holds no queries", file.source.name.text);
    query_file_close(&file);
    return workload;
}
