#include "form.h"
#include "cli/os/options.h"

const struct form_description row_forms[FORM_COUNT] = {
    [PACKED_FORM] = {"packed", '\0'},
    [SPACED_FORM] = {"spaced", '\0'},
    [BLANKS_FORM] = {"blanks", ' '},
    [COMMAS_FORM] = {"commas", ','},
    [SEMICOLONS_FORM] = {"semicolons", ';'},
    [TABS_FORM] = {"tabs", '\t'},
    [BARS_FORM] = {"bars", '|'},
};

enum form parse_form(const char *name) {
    const char *names[FORM_COUNT] = {NULL};
    uint64_t allowed = 0;
    for (enum form form = PACKED_FORM; form < BARS_FORM; form++) {
        names[form] = row_forms[form].name;
        allowed |= CHOICE(form);
    }
    return (enum form)parse_choice("cells", name, names, allowed);
}
