#include "grammar.h"

void drawing_start(struct drawing *drawing, struct text text,
                   const struct drawing_options *options) {
    *drawing = (struct drawing){.text = text,
                                .options = options,
                                .form = options->stated_form,
                                .rows = allocate(MOST_UNCUT_SIDE, sizeof *drawing->rows),
                                .kinds = allocate(MOST_KINDS, sizeof *drawing->kinds)};
}

void drawing_free(struct drawing *drawing) {
    free(drawing->rows);
    free(drawing->kinds);
    buffer_free(&drawing->cells);
}

static bool find_holes(struct drawing *drawing) {
    if (drawing->options->list.kind == NO_LIST) return find_holes_without_list(drawing);
    return find_holes_by_list(drawing);
}

bool follow_grammar(struct drawing *drawing) {
    if (!take_body(drawing)) return false;
    if (!(is_stated(drawing) ? take_lines_as_rows(drawing) : take_moving_ai_map(drawing)))
        return false;

    /* --cells and a Moving AI header each say what the rows and their form are. */
    if (drawing->form != NO_FORM)
        return cut_cells(drawing) && find_holes(drawing) && measure_stated_rows(drawing) &&
               check_size(drawing);

    /* An empty line may follow a judge's numbers, so that part of step 1 comes after step 3. */
    if (!take_judges_numbers(drawing) || !check_no_empty_line(drawing) || !take_rows(drawing) ||
        !choose_separator(drawing))
        return false;
    drop_pandas_labels(drawing);
    return cut_cells(drawing) && find_holes(drawing) && drop_margins(drawing) &&
           check_size(drawing) && check_edge(drawing);
}
