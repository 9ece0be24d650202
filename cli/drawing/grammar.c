/* The order of the steps of the grammar. */
#include "rows.h"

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
