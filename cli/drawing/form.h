/* The ways in which the cells of a row are written. */
#ifndef DRAWING_FORM_H
#define DRAWING_FORM_H

enum form {
    NO_FORM,
    PACKED_FORM, /* Every symbol is a cell. */
    SPACED_FORM, /* Every second symbol is a cell, and the others are gaps. */
    BLANKS_FORM,
    COMMAS_FORM, /* The forms from here on are in the order in which the grammar looks for them. */
    SEMICOLONS_FORM,
    TABS_FORM,
    BARS_FORM, /* --cells can state any form but this one. */
    FORM_COUNT
};

struct form_description {
    const char *name;
    char separator; /* 0 if cells are told apart by their columns */
};

extern const struct form_description row_forms[FORM_COUNT];

/* Reads the value of --cells. A wrong value ends the run. */
enum form parse_form(const char *name);

#endif
