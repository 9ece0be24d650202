#include "advice.h"
#include "edge.h"
#include "grammar.h"
#include "judge.h"

/* A title makes several steps fail, each with a mend of its own. Its removal is the true mend. */
static void advise_on_text_at_edge(struct drawing *drawing) {
    if (!drawing->is_cut || drawing->layout != PLAIN_LINES || is_stated(drawing)) return;
    /* Columns can be judged only once step 8 has lined the rows up. */
    const enum side last = drawing->width > 0 ? RIGHT : BOTTOM;
    for (enum side side = TOP; side <= last; side++) {
        if (look_at_side(drawing, side) != LIKE_TEXT) continue;
        advise_removal(drawing, side);
        const struct long_phrase removal = drawing->refusal.mend;
        set_mend(drawing,
                 "%s; if it is part of the maze, state its form, as the command's --help shows",
                 removal.text);
        drawing->refusal.other_form = NO_FORM;
        return;
    }
}

/* Whether the text has a word such as "Level" or "start", which packed cells seldom spell. */
static bool has_prose(struct text text) {
    size_t run = 0;
    for (size_t i = 1; i < text.size && run < 2; i++) {
        const char c = text.at[i], before = text.at[i - 1];
        run = c >= 'a' && c <= 'z' && is_letter(before) && c != before ? run + 1 : 0;
    }
    return run == 2;
}

/* Whether the reading by a stated form has made cells of a title, a size, labels or a frame. */
static bool takes_in_other_text(const struct drawing *stated) {
    for (enum side side = TOP; side < SIDE_COUNT; side++) {
        const enum side_look look = look_at_side(stated, side);
        if (look == LIKE_TEXT || (look == LIKE_FRAME && side <= BOTTOM)) return true;
    }
    if (row_forms[stated->form].separator != '\0') return false;
    const struct row *const top = stated->rows, *const bottom = top + stated->row_count - 1;
    return has_prose(stated->text) || top->count == 0 ||
           (top->count < stated->width && is_line_of_numbers(top->text)) ||
           (bottom->count < stated->width && is_line_of_numbers(bottom->text));
}

/* The form that a step has offered is advised only if it reads the file, and reads only rows. The
 * result of this reading is never used as an answer. */
static bool offered_form_works(const struct drawing *refused) {
    const enum form form = refused->refusal.other_form;
    if (form == NO_FORM || form == BARS_FORM || is_stated(refused) || refused->size.at ||
        refused->layout != PLAIN_LINES)
        return false;
    struct drawing_options options = *refused->options;
    options.stated_form = form;
    struct drawing stated;
    drawing_start(&stated, refused->text, &options);
    const bool works =
        follow_grammar(&stated) && !*stated.warning.text && !takes_in_other_text(&stated);
    drawing_free(&stated);
    return works;
}

static size_t column_at(const struct drawing *drawing, const char *at) {
    const char *line = at;
    while (line > drawing->text.at && line[-1] != '\n')
        line--;
    return 1 + count_symbols(text_between(line, at));
}

struct long_phrase explain_refusal(struct drawing *drawing) {
    advise_on_text_at_edge(drawing);
    const struct refusal *const refusal = &drawing->refusal;
    struct long_phrase message = long_phrase("%zu:%zu: %s", line_at(drawing, refusal->at),
                                             column_at(drawing, refusal->at), refusal->found.text);
    if (*refusal->mend.text) message = long_phrase("%s; %s", message.text, refusal->mend.text);
    if (offered_form_works(drawing))
        message = long_phrase("%s; or, if %s, add --cells %s", message.text, refusal->other_if.text,
                              row_forms[refusal->other_form].name);
    return message;
}
