/* Turns answers into text, for every style of --output except append. */
#ifndef OUTPUT_ANSWER_FORMAT_H
#define OUTPUT_ANSWER_FORMAT_H

#include "cli/os/writer.h"
#include "cli/query/layout.h"

enum output_kind { PLAIN_OUTPUT, CSV_OUTPUT, UVA_OUTPUT, ROUTE_OUTPUT, APPEND_OUTPUT, CASE_OUTPUT };

enum {
    MAX_ANSWER_SIZE = 128, /* the room for one line, and for a wide store past its end */
    SMALL_NUMBERS = 1000
};

/* The text of a number and a line end. The whole struct is copied with one store. */
struct small_number {
    char text[7];
    uint8_t size;
};

struct answer_format {
    enum output_kind kind;
    enum query_kind query_kind;
    bool routes; /* The caller sets this if each answer has its route, alone or in a cell. */
    int32_t base;
    struct phrase piece;    /* a blank and the name of the piece, or "" if it has no name */
    struct columns columns; /* the columns of CSV output */
    struct small_number small[1 + SMALL_NUMBERS]; /* the numbers from -1 up */
};

void answer_format_init(struct answer_format *format, enum output_kind kind,
                        const struct piece *piece, const struct dialect *dialect);

/* Whether answers write a square's row before its column, for queries that were read from the
 * columns `input`. A square follows the start's two columns: those of CSV output, or else of the
 * input. */
bool writes_row_first(const struct answer_format *format, const struct columns *input);

struct answers {
    struct queries queries; /* The plain and case formats use only the count. */
    const int32_t *moves;
    bool chess;                   /* The input gave squares by chess names. */
    bool row_first;               /* A square that is two numbers is written y,x. */
    uint64_t first_case;          /* the number of the first query, for the case format */
    const knight_square *squares; /* any routes, end to end, as knight_routes gives them */
    const size_t *offsets;
};

static inline struct squares route_of(const struct answers *answers, size_t index) {
    return (struct squares){answers->squares + answers->offsets[index],
                            answers->offsets[index + 1] - answers->offsets[index]};
}

/* Gives the square with its two numbers in the order in which they are written. */
static inline knight_square as_written(const struct answers *answers, knight_square square) {
    return answers->row_first ? transposed_square(square) : square;
}

/* Each put_ function writes with no NUL, and returns the end of what it wrote. */
static inline char *put_small_line(char *out, const struct answer_format *format, int32_t number) {
    const struct small_number *small = &format->small[(ptrdiff_t)number + 1];
    memcpy(out, small, sizeof *small);
    return out + small->size;
}

static inline char *put_line(char *out, const struct answer_format *format, int32_t number) {
    if (number >= -1 && number < SMALL_NUMBERS) return put_small_line(out, format, number);
    return put_text(put_number(out, number), text_of("\n"));
}

static inline char *put_moves(char *out, const struct answer_format *format, int32_t moves) {
    return put_line(out, format, moves) - 1;
}

char *put_answers(char *out, const struct answer_format *format, struct answers answers);

/* Each write_ function sends its text to the writer. A failed write ends the run. */
void write_answers(struct writer *writer, const struct answer_format *format,
                   struct answers answers);
void write_error(struct writer *writer, const struct answer_format *format, uint64_t case_number);

/* Chooses the CSV columns for queries that were read from the columns `input`, and writes a header.
 * Nothing is written if the output is not CSV, or if an earlier header suits these queries. */
void write_csv_header(struct writer *writer, struct answer_format *format,
                      const struct dialect *dialect, const struct columns *input);

#endif
