/* Reading the value of --columns. */
#include "header.h"

static void want_column(struct wanted_columns *wanted, struct header *roles,
                        const struct dialect *dialect, struct text item) {
    const char *equals = memchr(item.at, '=', item.size);
    const struct text name = {item.at, equals ? (size_t)(equals - item.at) : item.size};
    const struct text column = trimmed(text_after(item, name.size + (equals != NULL)));
    const struct phrase shown = quoted_bytes(item.at, item.size);
    const enum role role = role_named(dialect, name);
    if (column.size == 0)
        fail_usage("--columns takes ROLE=COLUMN,... such as from=origin,to=3, not %s", shown.text);
    if (role == ROLE_COUNT)
        fail_usage("%s in --columns names no role; use %s", shown.text,
                   dialect->hole_per_query ? "r1, c1, r2, c2, r3 and c3"
                                           : "n, w, h, x1, y1, x2, y2, from and to");
    if (has_role(&roles->columns, role))
        fail_usage("%s in --columns gives a role a second column", shown.text);
    roles->columns.of[role] = 0;

    struct text rest = column;
    int32_t number = 0;
    if (!take_digits(&rest, &number) || rest.size > 0) {
        wanted->name[role] = column;
        wanted->any_name = true;
        return;
    }
    if (number < 1 || number > MAX_LINE)
        fail_usage("%s in --columns: columns count from 1 to %d", shown.text, MAX_LINE);
    wanted->numbered.of[role] = number - 1;
    wanted->numbered.count = max32(wanted->numbered.count, number);
}

struct wanted_columns parse_wanted_columns(const struct dialect *dialect, const char *list) {
    struct wanted_columns wanted = {.given = true, .numbered = no_columns(0)};
    struct header roles = {.columns = no_columns(0)};
    do {
        const struct text item = {list, strcspn(list, ",")};
        want_column(&wanted, &roles, dialect, item);
        list += item.size;
    } while (*list++);
    check_roles(&roles, dialect);
    if (*roles.problem.text) fail_usage("in --columns %s", roles.problem.text);
    return wanted;
}
