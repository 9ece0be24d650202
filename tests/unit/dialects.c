/* A table of queries, with other columns, in a random dialect: it gives the answers of its clean
 * form or is refused, and appending to it adds a cell and changes nothing. */
#include "../support/feed.h"
#include "check.h"

#define PICK(random, choices) (choices)[random_below(random, COUNT_OF(choices))]

enum { MOST_COLUMNS = 40, LABEL = ROLE_COUNT };

struct style {
    const char *separator, *line_end, *padding, *fraction;
    int32_t quote_percent;
    enum { PLAIN_HEADER, COMMENTED_HEADER, ROW_NAMES } header;
    int32_t roles[MOST_COLUMNS], count;
};

/* The file, and what appending should make of it. */
struct texts {
    struct buffer input, appended;
};

static void put(struct texts *texts, const char *text) {
    append(&texts->input, text, strlen(text));
    append(&texts->appended, text, strlen(text));
}

/* Between blanks, labels on both sides of a value are refused, so there they all come last. */
static void move_labels_last(struct style *style, int32_t count) {
    int32_t values = 0;
    for (int32_t i = 0; *style->separator == ' ' && i < count; i++) {
        const int32_t role = style->roles[i];
        style->roles[i] = LABEL;
        if (role != LABEL) style->roles[values++] = role;
    }
}

static struct style random_style(struct random *random) {
    static const char *const separators[] = {",", ",", ";", "\t", "|", " "}, *const line_ends[] = {
                                                                                 "\n", "\r\n",
                                                                                 "\r"};
    static const char *const paddings[] = {"", "", " "}, *const fractions[] = {"", "", ".0",
                                                                               ".00e0"};
    struct style style = {PICK(random, separators), .roles = {SIDE, FROM_X, FROM_Y, TO_X, TO_Y},
                          .count = 5};
    style.line_end = PICK(random, line_ends);
    style.padding = PICK(random, paddings);
    style.fraction = PICK(random, fractions);
    style.quote_percent = 50 * random_below(random, 3);
    style.header = random_below(random, 2)   ? PLAIN_HEADER
                   : random_below(random, 2) ? COMMENTED_HEADER
                                             : ROW_NAMES;
    if (random_below(random, 3) == 0)
        style = (struct style){style.separator,     style.line_end, style.padding,    "",
                               style.quote_percent, style.header,   {SIDE, FROM, TO}, 3};
    for (int32_t extra = random_below(random, 5); extra > 0; extra--)
        style.roles[style.count++] = LABEL;
    for (int32_t i = style.count - 1; i > 0; i--) {
        const int32_t other = random_below(random, i + 1), moved = style.roles[i];
        style.roles[i] = style.roles[other];
        style.roles[other] = moved;
    }
    move_labels_last(&style, style.count);
    return style;
}

static void put_cell(struct texts *texts, const struct style *style, int32_t column,
                     const char *cell, bool quoted) {
    quoted |= strpbrk(cell, "\"\n") || strstr(cell, style->separator) ||
              (!*cell && *style->separator == ' ');
    put(texts,
        phrase("%s%s%s%s%s", column > 0 ? style->separator : "", column > 0 ? style->padding : "",
               quoted ? "\"" : "", cell, quoted ? "\"" : "")
            .text);
}

static void end_row(struct texts *texts, const struct style *style, const char *new_cell) {
    if (new_cell) {
        append(&texts->appended, style->separator, 1);
        append(&texts->appended, new_cell, strlen(new_cell));
    }
    put(texts, style->line_end);
}

static struct phrase value_of(struct random *random, const struct style *style, int32_t role,
                              knight_query query) {
    static const char *const labels[] = {"Ann",         "",     "17",         "3",  "Lee, A.",
                                         "a \"\"b\"\"", "=1+1", "two\nlines", "b2", "2026-12-25",
                                         "Zo\xc3\xab",  "to"};
    const int32_t numbers[] = {[SIDE] = query.board.width,
                               [FROM_X] = query.from.x,
                               [FROM_Y] = query.from.y,
                               [TO_X] = query.to.x,
                               [TO_Y] = query.to.y};
    if (role == LABEL) return phrase("%s", PICK(random, labels));
    if (role >= FROM)
        return square_name(role == FROM ? query.from : query.to, (struct notation){.chess = true});
    return phrase("%d%s", numbers[role], style->fraction);
}

static void compose(struct random *random, struct texts *texts, struct buffer *answers) {
    static const char *const titles[] = {"Moves from here to there", "# a comment",
                                         "Sheet1 2026-12-25", ""};
    const struct style style = random_style(random);
    const bool row_names = style.header == ROW_NAMES, commented = style.header == COMMENTED_HEADER;
    if (!commented && random_below(random, 2))
        put(texts, phrase("%s%s", PICK(random, titles), style.line_end).text);
    put(texts, commented ? "# " : "");
    for (int32_t i = 0; i < style.count; i++)
        put_cell(texts, &style, i,
                 style.roles[i] == LABEL ? phrase("extra%d", i).text
                                         : role_name((enum role)style.roles[i], PLAIN_QUERY),
                 row_names);
    end_row(texts, &style, commented ? NULL : "moves");

    for (int32_t row = 1, rows = 1 + random_below(random, 60); row <= rows; row++) {
        const int32_t side = 4 + random_below(random, 9);
        const knight_query query = random_query(random, (knight_board){side, side});
        const struct phrase moves =
            phrase("%d", reference_distance(&(knight_rules){.piece = THE_KNIGHT}, &query));
        if (row_names) put_cell(texts, &style, 0, phrase("%d", row).text, true);
        for (int32_t i = 0; i < style.count; i++) {
            const struct phrase value = value_of(random, &style, style.roles[i], query);
            put_cell(texts, &style, i + row_names, value.text,
                     !row_names && random_below(random, 100) < style.quote_percent);
        }
        end_row(texts, &style, moves.text);
        append(answers, phrase("%s\n", moves.text).text, strlen(moves.text) + 1);
    }
}

static bool gives(const struct transcript *transcript, const struct buffer *expected) {
    return transcript->answers_size == expected->size &&
           memcmp(transcript->text.data, expected->data, expected->size) == 0;
}

static void any_dialect_gives_the_clean_answers_or_is_refused(void) {
    enum { ROUNDS = 3000 };
    knight_table *knight = make_table(THE_KNIGHT, "4-12");
    int32_t refused = 0;
    for (int32_t round = 0; round < ROUNDS; round++) {
        struct texts texts = {0};
        struct buffer answers = {0};
        compose(&(struct random){(uint64_t)round * 7919}, &texts, &answers);
        const struct text input = {texts.input.data, texts.input.size};
        set_case(phrase("in round %d: %s", round, quoted_text(input).text));
        struct feeding feeding = {usual_dialect(false), .fast = true, .seed = (uint64_t)round,
                                  .longest_cut = round % 3 * 200};
        struct transcript plain = feed(knight, feeding, input);
        feeding.format = APPEND_OUTPUT;
        feeding.verbatim = true;
        struct transcript appended = feed(knight, feeding, input);

        refused += !plain.all_well;
        CHECK(plain.all_well ? gives(&plain, &answers) : plain.answers_size == 0);
        CHECK(appended.all_well == plain.all_well &&
              (!plain.all_well || gives(&appended, &texts.appended)));
        struct buffer *const buffers[] = {&plain.text, &appended.text, &answers, &texts.input,
                                          &texts.appended};
        for (size_t i = 0; i < COUNT_OF(buffers); i++)
            buffer_free(buffers[i]);
    }
    CHECK_EQUAL(max32(refused, ROUNDS / 100), ROUNDS / 100);
    knight_close(knight);
}

/* Text made of pieces that could each be taken for the end of a cell, a row or a quote. */
static struct phrase awkward_text(struct random *random, int32_t oddness) {
    static const char *const usual[] = {"Ann",  "lee", " ",      ",",          ";", "|",
                                        "\"\"", "7",   "123456", "Zo\xc3\xab", "'", "."};
    static const char *const odd[] = {"\n", "\r\n", "\v", "(1,2)", "[", "#", "=", "-", "\xc2\xa0"};
    struct phrase text = {""};
    for (int32_t left = random_below(random, 5); left > 0; left--)
        text =
            phrase("%s%s", text.text,
                   random_below(random, 1000) < oddness ? PICK(random, odd) : PICK(random, usual));
    return text;
}

static void compose_awkward(struct random *random, struct texts *texts, struct buffer *answers) {
    struct style style = random_style(random);
    style.fraction = "";
    const int32_t count = 5 + random_below(random, MOST_COLUMNS - 4),
                  oddness = random_below(random, 3) * 10;
    for (int32_t i = 0; i < count; i++) {
        const int32_t other = random_below(random, i + 1);
        style.roles[i] = style.roles[other];
        style.roles[other] = i == 0 ? SIDE : i < 5 ? FROM_X + i - 1 : LABEL;
    }
    move_labels_last(&style, count);
    for (int32_t i = 0; i < count; i++)
        put_cell(texts, &style, i,
                 style.roles[i] == LABEL ? "note"
                                         : role_name((enum role)style.roles[i], PLAIN_QUERY),
                 false);
    end_row(texts, &style, "moves");
    for (int32_t rows = 20 + random_below(random, 100); rows > 0; rows--) {
        const int32_t side = 4 + random_below(random, 9);
        const knight_query query = random_query(random, (knight_board){side, side});
        const struct phrase moves =
            phrase("%d", reference_distance(&(knight_rules){.piece = THE_KNIGHT}, &query));
        for (int32_t i = 0; i < count; i++) {
            const struct phrase cell = style.roles[i] == LABEL
                                           ? awkward_text(random, oddness)
                                           : value_of(random, &style, style.roles[i], query);
            /* Without quotes, such text would be a comment, a square or a blank. */
            const bool needs_quotes = strpbrk(cell.text, "#([\v\xc2");
            put_cell(texts, &style, i, cell.text,
                     needs_quotes || random_below(random, 100) < style.quote_percent / 2);
        }
        end_row(texts, &style, moves.text);
        append(answers, phrase("%s\n", moves.text).text, strlen(moves.text) + 1);
    }
}

static void awkward_text_in_many_columns_changes_no_answer(void) {
    knight_table *knight = make_table(THE_KNIGHT, "4-12");
    for (int32_t round = 0; round < 300; round++) {
        struct texts texts = {0};
        struct buffer answers = {0};
        compose_awkward(&(struct random){(uint64_t)round * 104729}, &texts, &answers);
        const struct text input = {texts.input.data, texts.input.size};
        struct feeding feeding = {usual_dialect(false), APPEND_OUTPUT, .seed = (uint64_t)round,
                                  .longest_cut = round % 3 * 2000};
        struct transcript guarded = feed(knight, feeding, input);
        feeding.fast = true;
        FOR_EACH_LEVEL (level) {
            set_case(phrase("in round %d, with the %s code", round, level_name(level)));
            for (int32_t way = 0; way < 3; way++) {
                feeding.format = way == 0 ? PLAIN_OUTPUT : APPEND_OUTPUT;
                feeding.verbatim = way == 1;
                struct transcript actual = feed(knight, feeding, input);
                CHECK(actual.all_well);
                CHECK(way == 2 ? same_transcript(&actual, &guarded)
                               : gives(&actual, way == 0 ? &answers : &texts.appended));
                buffer_free(&actual.text);
            }
        }
        struct buffer *const buffers[] = {&guarded.text, &answers, &texts.input, &texts.appended};
        for (size_t i = 0; i < COUNT_OF(buffers); i++)
            buffer_free(buffers[i]);
    }
    knight_close(knight);
}

void dialect_tests(void) {
    RUN(any_dialect_gives_the_clean_answers_or_is_refused);
    RUN(awkward_text_in_many_columns_changes_no_answer);
}
