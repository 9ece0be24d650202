/* Properties of reading: the fast path equals the careful reader, wherever the text is cut. */
#include "../support/feed.h"
#include "check.h"

/* In a row, n is the side, a to f are coordinates, u and w are a and c as chess files, i is a long
 * serial number, and $ ends a line. */
static const struct file_form {
    const char *head, *row;
    bool king;
    int32_t base;
    enum strip_source portable, vector; /* what must read the rows, by the level of the code */
} forms[] = {
    {"#$", "n$a b$c d$", false, 0, BY_MASKS, BY_MASKS},
    {"#$", "n a\tb  c d $ ", false, 1, BY_MASKS, BY_MASKS},
    {"#$", "n a b c d$", false, 0, BY_MASKS, BY_MASKS},
    {"# ", " n $a b c d $$", false, 0, BY_MASKS, BY_MASKS},
    {"#$", "n$a$b$c$d$", false, 0, BY_MASKS, BY_MASKS},
    {"", "n a b c d$", false, 0, BY_MASKS, BY_MASKS},
    {"W H X1 Y1 X2 Y2$", " n n  a b c d $", false, 1, BY_MASKS, BY_MASKS},
    {"", "n,a,b,c,d$", false, 0, BY_MASKS, BY_MASKS},
    {"", "n; a; b; c; d$", false, 0, BY_MASKS, BY_MASKS},
    {"W\tH\tX1\tY1\tX2\tY2$", "n\tn\ta\tb\tc\td$", false, 0, BY_MASKS, BY_MASKS},
    {"Y2,X2,Row,Y1,X1,L$", "d,c,i,b,a,n$", false, 0, BY_MASKS, BY_MASKS},
    {"X1 P Q R S T U V Y1 X2 Y2 L$", "a i i a b c d n b c d n$", false, 0, BY_MASKS, BY_MASKS},
    {"NAME,N,X1,Y1,X2,Y2,NOTE$", "\"L, \"\"A\"\"\",n,a,\"b\", c ,d.0,Z\xc3\xab$", false, 0,
     BY_FIELDS, BY_FIELDS},
    {"NAME,N,X1,Y1,X2,Y2$", "\"L, \"\"A\"\"\",n,a,\"b\",c,d$", false, 0, BY_FIELDS, BY_MASKS},
    {"ID|FROM|TO|N$", "i|a,b|\"c,d\"|n$", false, 1, BY_FIELDS, BY_FIELDS},
    {"WHO N X1 Y1 X2 Y2$", "ANN n a b c d$", false, 0, BY_FIELDS, BY_MASKS},
    {"", "ub wd$", false, 1, BY_FIELDS, BY_FIELDS},
    {"", "n,ub,wd$", false, 1, BY_FIELDS, BY_FIELDS},
    {"#$", "n.0$a b$c.00 d$", false, 0, BY_PARSER, BY_PARSER},
    {"", "a b c d e f$", true, 1, BY_MASKS, BY_MASKS},
    {"", "a b$c d$e f$", true, 1, BY_MASKS, BY_MASKS},
    {"R3;C3;R1;C1;R2;C2$", "e;f;a;b;c;d$", true, 1, BY_MASKS, BY_MASKS},
};

static void append_string(struct buffer *text, const char *string) {
    if (!buffer_append(text, string, strlen(string))) abort();
}

static void expand(struct buffer *text, const char *pattern, const int32_t values[128],
                   const char *line_end) {
    for (; *pattern; pattern++) {
        const bool field = *pattern == '#' || (*pattern >= 'a' && *pattern <= 'z');
        const int32_t value = field ? values[(size_t)*pattern] : 0;
        const struct phrase spelt = is_one_of(*pattern, "uw")
                                        ? column_label(value, (struct notation){.chess = true})
                                        : phrase("%d", value);
        append_string(text, field             ? spelt.text
                            : *pattern == '$' ? line_end
                                              : (char[]){*pattern, '\0'});
    }
}

/* Writes a good file, and the answers to it by the reference search. Returns their count. */
static size_t compose(struct random *random, const struct file_form *form, struct buffer *text,
                      struct buffer *answers) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const int32_t count = 2 + random_below(random, 700), ending = random_below(random, 4);
    int32_t values[128] = {['#'] = count};
    expand(text, form->head, values, line_ends[ending % 3]);
    for (int32_t i = 0; i < count; i++) {
        const int32_t side = !strchr(form->row, 'n') ? 8
                             : i % 200 == 50         ? 120
                                                     : 4 + random_below(random, 9);
        const knight_query query = random_query(random, (knight_board){side, side});
        knight_square hole = query.from;
        while (!hole_is_valid(&query, hole))
            hole = random_square(random, query.board);
        const int32_t coordinates[] = {query.from.x, query.from.y, query.to.x,
                                       query.to.y,   hole.x,       hole.y};
        for (size_t j = 0; j < COUNT_OF(coordinates); j++)
            values['a' + j] = coordinates[j] + form->base;
        values['n'] = side;
        values['u'] = query.from.x;
        values['w'] = query.to.x;
        values['i'] = random_below(random, 1 << random_below(random, 31));
        expand(text, form->row, values, line_ends[ending < 3 ? ending : random_below(random, 3)]);
        const knight_rules rules = {form->king ? THE_KING : THE_KNIGHT, &hole, form->king};
        append_string(answers, phrase("%d\n", reference_distance(&rules, &query)).text);
    }
    return (size_t)count;
}

/* The first two lines are spared. They alone may be read by how much text is at hand. */
static void mutate(struct random *random, struct buffer *text) {
    static const char *const inserts[] = {
        "",     " ",     "\t",      "\n", "\r", "\r\n", ",",     ";",        "0",
        "9",    "00000", "x",       "-",  ".0", "\"",   "\n#",   "\xc2\xa0", "\xa0",
        "\x1a", " 4 4 ", "\n\"4\"", ":",  "/",  "=",    "(1,2)", "|",        "\n#N/A,1"};
    enum { SPARED = 80 };
    if (text->size <= SPARED) return;
    const size_t at = SPARED + (size_t)random_below(random, (int32_t)text->size - SPARED);
    const size_t after = min_size(at + (size_t)random_below(random, 3), text->size);
    const int32_t choice = random_below(random, COUNT_OF(inserts) + 1);
    const struct text insert =
        choice < (int32_t)COUNT_OF(inserts) ? text_of(inserts[choice]) : (struct text){"", 1};
    struct buffer changed = {0};
    if (!buffer_append(&changed, text->data, at) ||
        !buffer_append(&changed, insert.at, insert.size) ||
        !buffer_append(&changed, (char *)text->data + after, text->size - after))
        abort();
    buffer_free(text);
    *text = changed;
}

/* Returns the number of queries that the fastest path found in chunks. */
static uint64_t check_every_way(knight_table *table, struct feeding feeding, struct text text,
                                const struct transcript *expected) {
    static const int32_t cuts[] = {0, 9, 700, 9000};
    uint64_t accepted = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(cuts); i++) {
        feeding.fast = i % 2;
        feeding.longest_cut = cuts[i / 2];
        FOR_EACH_LEVEL (level) {
            if (!feeding.fast && level > PORTABLE_LEVEL) continue;
            struct transcript actual = feed(table, feeding, text);
            CHECK(same_transcript(&actual, expected));
            if (feeding.fast && feeding.longest_cut == 700) accepted = actual.accepted;
            buffer_free(&actual.text);
        }
    }
    return accepted;
}

static void check_files(int32_t rounds, bool mutated) {
    knight_table *knight = make_table(THE_KNIGHT, "4-20,120");
    uint64_t accepted[COUNT_OF(forms)] = {0};
    for (int32_t round = 0; round < rounds; round++) {
        const size_t which = (size_t)round % COUNT_OF(forms);
        const struct file_form *form = &forms[which];
        struct random random = {(uint64_t)round};
        struct buffer text = {0};
        struct transcript expected = {.all_well = true};
        struct feeding feeding = {usual_dialect(form->king), .seed = (uint64_t)round};
        feeding.dialect.base = form->base;
        set_case(phrase("in round %d", round));
        compose(&random, form, &text, &expected.text);
        if (mutated) {
            for (int32_t i = random_below(&random, 6); i > 0; i--)
                mutate(&random, &text);
            feeding.keep_going = random_below(&random, 4) > 0;
            feeding.format = (enum output_kind)random_below(&random, CASE_OUTPUT + 1);
            if (feeding.format == CSV_OUTPUT || feeding.format == APPEND_OUTPUT)
                feeding.routes = random_below(&random, 2);
            buffer_free(&expected.text);
            expected = feed(knight, feeding, (struct text){text.data, text.size});
        }
        accepted[which] +=
            check_every_way(knight, feeding, (struct text){text.data, text.size}, &expected);
        buffer_free(&expected.text);
        buffer_free(&text);
    }
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        set_case(quoted(forms[i].row));
        CHECK(accepted[i] > 100); /* or the fast path was never on trial */
    }
    knight_close(knight);
}

static void good_files_give_the_right_answers_in_every_way(void) { check_files(128, false); }

static void mutated_files_give_the_same_in_every_way(void) { check_files(360, true); }

/* Returns how many of a good file's queries the source reads, once the layout is proven. */
static size_t count_read_by(enum strip_source source, const struct dialect *dialect,
                            struct text text) {
    static struct strip_format format;
    static struct strip strip;
    struct reader *reader = reader_new(dialect);
    reader_push(reader, text);
    CHECK_EQUAL(reader_pull(reader), QUERY);
    describe_strips(&format, &reader->parser, false);
    size_t count = 0;
    text = reader_unread(reader);
    begin_strips(&strip, reader->parser.cursor.mid_line);
    do {
        read_strip(&strip, &format, text, &reader->record);
        if (strip.source == source) count += strip.queries.count;
        text = text_after(text, strip_front(&strip, &format, strip.queries.count).bytes);
    } while (strip.queries.count > 0);
    reader_free(reader);
    return count;
}

/* If a slower source took the rows, the other tests would compare the parser with itself. The few
 * rows at the end of a text are always left to a slower source. */
static void each_form_is_read_by_its_own_source_at_each_level(void) {
    for (const struct file_form *form = forms; form < forms + COUNT_OF(forms); form++) {
        struct dialect dialect = usual_dialect(form->king);
        dialect.base = form->base;
        FOR_EACH_LEVEL (level) {
            set_case(phrase("%s, %s", quoted(form->row).text, level_name(level)));
            size_t rows = 0, by_own_source = 0;
            for (uint64_t seed = 0; seed < 8; seed++) {
                struct buffer text = {0}, answers = {0};
                rows += compose(&(struct random){seed}, form, &text, &answers);
                by_own_source +=
                    count_read_by(level == PORTABLE_LEVEL ? form->portable : form->vector, &dialect,
                                  (struct text){text.data, text.size});
                buffer_free(&answers);
                buffer_free(&text);
            }
            CHECK(by_own_source > rows * 9 / 10);
        }
    }
}

/* Lines and tokens about the limit, each between good queries. */
static void the_limit_on_length_does_not_depend_on_cuts(void) {
    static const struct {
        const char *before, *filler, *after;
    } files[] = {
        {"8 0 0 7 7\n", "0", "8 0 0 1 1\n8 0 0 1 2\n"},
        {"8 0 0 7 7\n8", " ", "0 0 1 1\n8 0 0 1 2\n"},
        {"2\n8 0 0 7 ", "0", "0000000007\xc2\xa0 8 0 0 1 2\n"},
        {"n,x1,y1,x2,y2,note\n8,0,0,7,7,\"\n", "x", "\"\n8,0,0,1,2,\n"},
        {"8 0 0 7 7\n#", "x", "\n8 0 0 1 2\n"},
    };
    knight_table *knight = make_table(THE_KNIGHT, "8");
    for (size_t i = 0; i < COUNT_OF(files) * 16; i++) {
        struct buffer text = {0};
        append_string(&text, files[i / 16].before);
        for (size_t size = 0; size < MAX_LINE - 14 + i % 16; size++)
            append_string(&text, files[i / 16].filler);
        append_string(&text, files[i / 16].after);
        struct feeding feeding = {usual_dialect(false), .keep_going = true, .seed = i};
        struct transcript whole = feed(knight, feeding, (struct text){text.data, text.size});
        feeding.fast = true;
        feeding.longest_cut = 5000;
        struct transcript cut = feed(knight, feeding, (struct text){text.data, text.size});
        set_case(phrase("in round %zu", i));
        CHECK(same_transcript(&whole, &cut));
        if (i % 16 == 0) CHECK(whole.all_well);
        if (i % 16 == 15) CHECK_EQUAL(whole.all_well, i / 16 == 4);
        buffer_free(&cut.text);
        buffer_free(&whole.text);
        buffer_free(&text);
    }
    knight_close(knight);
}

/* The first bytes of a number may lie in one step of a scanner, and the rest in the next. */
static void a_long_number_is_refused_at_every_offset(void) {
    knight_table *knight = make_table(THE_KNIGHT, "8");
    for (int32_t blanks = 0; blanks < SLICE; blanks++) {
        struct buffer text = {0};
        for (int32_t row = 0; row < 80; row++)
            append_string(&text, row == 40 ? phrase("%*s10008 0 0 7 7\n", blanks, "").text
                                           : "8 0 0 7 7\n");
        FOR_EACH_LEVEL (level) {
            struct transcript transcript =
                feed(knight, (struct feeding){usual_dialect(false), .fast = true},
                     (struct text){text.data, text.size});
            CHECK(!transcript.all_well);
            buffer_free(&transcript.text);
        }
        buffer_free(&text);
    }
    knight_close(knight);
}

/* Each odd row follows 300 plain ones, so the fast path is under way, and 100 more follow. */
static void one_odd_row_among_plain_ones_is_read_as_by_the_careful_reader(void) {
    static const struct {
        const char *head, *plain, *odd;
        enum output_kind format;
    } files[] = {
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "2.000,0,0,1,1,a\n", PLAIN_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7.5,a\n", PLAIN_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7,=1+1\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7,\"@a\"\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7, \"a,=1\"\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7,\xef\xbc\x9d\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "8,0,0,7,7,a,\n", APPEND_OUTPUT},
        {"n,x1,y1,x2,y2,note\n", "8,0,0,7,7,a\n", "# =1+1\n", APPEND_OUTPUT},
        {"a,b,n,x1,y1,x2,y2\n", "a,b,8,0,0,7,7\n", "[1,2],8,0,0,7,7\n", PLAIN_OUTPUT},
        {"a,b,n,x1,y1,x2,y2\n", "a,b,8,0,0,7,7\n", "(1,2),8,0,0,7,7\n", PLAIN_OUTPUT},
        {"id,from,to\n", "7,a1,h8\n", "#7,a1,h8\n", PLAIN_OUTPUT},
        {"from,to\n", "a1,h8\n", "\"0,0\",\"7,7\"\n", CSV_OUTPUT},
        {"from,to\n", "\"0,0\",\"7,7\"\n", "a1,h8\n", UVA_OUTPUT},
        {"", "a1 h8\n", "a1 i8\n", PLAIN_OUTPUT},
        {"", "8 0 0 7 7\n", "8 0 0 7\n", PLAIN_OUTPUT},
        {"", "8 0 0 7 7\n", "8 0 0 7 7\x1a\n", PLAIN_OUTPUT},
        {"", "8;0;0;7;7\n", "8;0;;0;7;7\n", CSV_OUTPUT},
        {"401\n", "8\n0 0\n7 7\n", "8\n0 0\n7 8\n", PLAIN_OUTPUT},
    };
    knight_table *knight = make_table(THE_KNIGHT, "2,8");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct buffer text = {0};
        append_string(&text, files[i].head);
        for (int32_t row = 0; row <= 400; row++)
            append_string(&text, row == 300 ? files[i].odd : files[i].plain);
        const struct feeding feeding = {usual_dialect(false), files[i].format, .keep_going = true};
        struct transcript careful = feed(knight, feeding, (struct text){text.data, text.size});
        set_case(quoted(files[i].odd));
        CHECK(check_every_way(knight, feeding, (struct text){text.data, text.size}, &careful) > 0);
        buffer_free(&careful.text);
        buffer_free(&text);
    }
    knight_close(knight);
}

/* Holds the fast path, at each level of vector code, against the careful reader. */
static void check_each_level(knight_table *table, struct feeding feeding, struct text text) {
    struct transcript careful = feed(table, feeding, text);
    feeding.fast = true;
    FOR_EACH_LEVEL (level) {
        struct transcript fast = feed(table, feeding, text);
        CHECK(same_transcript(&fast, &careful));
        buffer_free(&fast.text);
    }
    buffer_free(&careful.text);
}

/* Each odd row comes at every place in a slice, with commas and with blanks between its cells. */
static void an_odd_cell_is_read_alike_at_every_offset(void) {
    const struct phrase indented = phrase("%140s#a,8,0,0,7,7,b", "");
    const char *const odd_rows[] = {"#a,8,0,0,7,7,b",
                                    "  #a,8,0,0,7,7,b",
                                    "a,8,0,0,7,7,(1,2)",
                                    "(1,8),0,0,7,7,b",
                                    "[1,8],0,0,7,7,b",
                                    "a\"b,8,0,0,7,7,c\"",
                                    "a\"b,c\",8,0,0,7,7,b",
                                    "a,\"\"8,0,0,7,7,b",
                                    "a,\"8\"\"\",0,0,7,7,b",
                                    "a,8,0 0,0,7,7,b",
                                    "a,8,,0,7,7,b",
                                    "a,8,0,0,7,00007,b",
                                    "a,8,0,0,7,10007,b",
                                    "a,8,0,0,7,7x,b",
                                    "a,8,0,0,7,7,b,c",
                                    "a,8,0,0,7\n7,b",
                                    "\"a\n\",8,0,0,7,7,b",
                                    "a,8,0,0,7,7, \"b,=c\"",
                                    "a,8,0,0,7,7,\"=b\"",
                                    "a,8,0,0,7,7,b\x1a",
                                    "\v#a,8,0,0,7,7,b",
                                    "\xc2\xa0#a,8,0,0,7,7,b",
                                    "a\xc2\xa0z,8,0,0,7,7,b",
                                    "a,\"8,\",0,0,7,7,b",
                                    "",
                                    "a,8,0,0,7,7,b ",
                                    indented.text};
    knight_table *knight = make_table(THE_KNIGHT, "8");
    for (size_t i = 0; i < 2 * COUNT_OF(odd_rows) * SLICE; i++) {
        const char *odd = odd_rows[i / 2 / SLICE];
        struct buffer text = {0};
        append_string(&text, "id,n,x1,y1,x2,y2,note\n");
        for (int32_t row = 0; row < 30; row++)
            append_string(
                &text,
                row == 10 ? phrase("a%0*d,8,0,0,1,2,b\n%s\n", (int)(i / 2 % SLICE) + 1, 0, odd).text
                          : "a,8,0,0,7,7,b\n");
        for (char *at = text.data; i % 2 && at < (char *)text.data + text.size; at++)
            if (*at == ',') *at = ' ';
        struct feeding feeding = {usual_dialect(false), APPEND_OUTPUT, .keep_going = true};
        set_case(phrase("in round %zu: %s", i, quoted(odd).text));
        check_each_level(knight, feeding, (struct text){text.data, text.size});
        buffer_free(&text);
    }
    knight_close(knight);
}

/* A run of blanks that fills a slice comes at every place in a row that has only numbers. */
static void a_long_run_of_blanks_is_read_alike_at_every_offset(void) {
    const char *const plain_rows[] = {"20,13,14,15,16\n", "20 13 14 15 16\n"};
    const size_t places = strlen(plain_rows[0]);
    knight_table *knight = make_table(THE_KNIGHT, "20");
    for (size_t i = 0; i < 2 * SLICE * places; i++) {
        const char *plain = plain_rows[i % 2];
        const int indent = (int)(i / 2 % SLICE), place = (int)(i / 2 / SLICE);
        const struct phrase odd =
            phrase("%*s%.*s%*s%s", indent, "", place, plain, 2 * SLICE, "", plain + place);
        struct buffer text = {0};
        for (int32_t row = 0; row < 30; row++)
            append_string(&text, row == 10 ? odd.text : plain);
        struct feeding feeding = {usual_dialect(false), CSV_OUTPUT, .keep_going = true};
        set_case(phrase("in round %zu", i));
        check_each_level(knight, feeding, (struct text){text.data, text.size});
        buffer_free(&text);
    }
    knight_close(knight);
}

/* If the masks left these rows to a slower way, the other tests would not try the masks at all. */
static void masks_take_ordinary_rows(void) {
    static const struct {
        const char *row;
        char separator;
        bool text;
    } files[] = {{"123456,\"Lee, \"\"A\"\"\", 8,\"12\",\r\n", ',', true},
                 {"Zo\xc3\xab;;8 ;12;a (b)\n", ';', true},
                 {"Ann  \"a b\" 8 12 c \n", ' ', true},
                 {"123456,, 8,12 ,7\r\n", ',', false},
                 {" 1 123456  8 12 7 \r", ' ', false}};
    static const bool bad_start[256] = {['('] = true};
    static struct scan scan;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        struct buffer text = {0};
        append(&text, (char[FRONT_PAD]){0}, FRONT_PAD);
        for (int32_t row = 0; row < SLICE; row++)
            append_string(&text, files[i].row);
        FOR_EACH_LEVEL (level) {
            if (files[i].text && level == PORTABLE_LEVEL) continue;
            struct grammar grammar = {true,
                                      files[i].separator,
                                      5,
                                      2,
                                      {[2] = UINT64_MAX, UINT64_MAX},
                                      .bad_start = bad_start};
            scanner *scan_strip = choose_scanner(&grammar);
            scan_strip(&grammar, text_after((struct text){text.data, text.size}, FRONT_PAD), false,
                       &scan);
            CHECK_EQUAL(scan.lines, SLICE);
            CHECK_EQUAL(scan.count, 2 * SLICE);
            for (size_t number = 0; number < scan.count; number++)
                CHECK_EQUAL(scan.numbers[number], number % 2 ? 12 : 8);
        }
        buffer_free(&text);
    }
}

/* A row of one number is the shortest, so such rows put the most queries into a strip. */
static void rows_of_one_number_fit_their_strips(void) {
    knight_table *knight = make_table(THE_KNIGHT, "8");
    struct buffer text = {0};
    struct transcript expected = {.all_well = true};
    for (int32_t row = 0; row < 9000; row++) {
        append_string(&text, "3\n");
        append_string(&expected.text, "2\n");
    }
    struct feeding feeding = {usual_dialect(false), .seed = 1};
    feeding.dialect.goals_only = true;
    feeding.dialect.wanted = parse_wanted_columns(&feeding.dialect, "x2=1,y2=1");
    CHECK(check_every_way(knight, feeding, (struct text){text.data, text.size}, &expected) > 0);
    buffer_free(&expected.text);
    buffer_free(&text);
    knight_close(knight);
}

/* A file of cases in the making. Each case has the distance 1. */
struct case_file {
    bool king;
    uint32_t first_shape;
    struct buffer text;
    struct random random;
};

/* Writes numbers, with a line end before each that has a bit in `shape`. */
static void append_numbers(struct case_file *file, uint32_t shape, const char *numbers) {
    static const char *const blanks[] = {" ", " ", " ", "\t", "   "}, *const breaks[] = {
                                                                          "\n",  "\n",    "\r\n",
                                                                          " \n", "\n\n ", "\r"};
    for (; *numbers; numbers++, shape >>= 1) {
        if (random_below(&file->random, 500) == 0)
            append_string(&file->text, phrase("%*s", 2 * SLICE, "").text);
        append_string(&file->text, shape & 1
                                       ? breaks[random_below(&file->random, COUNT_OF(breaks))]
                                       : blanks[random_below(&file->random, COUNT_OF(blanks))]);
        append(&file->text, numbers, 1);
    }
}

/* Writes good cases: all like the first, or else of every allowed shape, some of them side by side.
 */
static void append_cases(struct case_file *file, int32_t count, bool mixed) {
    const uint32_t shapes[] = {file->first_shape, file->king ? KING_LINES : JUDGE_LINES, ONE_LINE,
                               0};
    for (uint32_t shape = UINT32_MAX; count > 0; count--) {
        const int32_t choices = !mixed ? 1 : has_several_lines(shape) ? 3 : 4;
        shape = shapes[random_below(&file->random, choices)];
        append_numbers(file, shape, file->king ? "112233" : "91123");
    }
}

/* One case among good ones has each shape in turn, and perhaps a number too many at its end. */
static void a_case_with_wrong_lines_is_refused_before_its_answer(void) {
    knight_table *knight = make_table(THE_KNIGHT, "1-9");
    for (uint32_t round = 0; round < 2048; round++) {
        const bool king = round & 1, mixed = round & 2, extra = round % 16 >= 12;
        const uint32_t all = king ? 0x3f : 0x1f, three_lines = king ? 0x15 : 0xb;
        const uint32_t first_shapes[] = {0x1, three_lines, king ? 0x9 : 0x3, all};
        const uint32_t shape = (round / 16 * 2 + 1) & all;
        struct case_file file = {king, first_shapes[round / 512], .random = {round}};
        const int32_t before = 30 + random_below(&file.random, 200), after = 60;
        /* Two king cases on the first line make the layout one of cases, and not of rows. */
        const bool doubled = king && file.first_shape == 0x1;
        append_string(&file.text, king ? (doubled ? "1 1 2 2 3 3 1 1 2 2 3 3" : "")
                                       : phrase("%d", before + 1 + after).text);
        append_cases(&file, doubled ? 0 : 2, false);
        append_cases(&file, before - 2, mixed);
        append_numbers(&file, shape,
                       phrase("%s%s", king ? "112233" : "91123", extra ? "4" : "").text);
        append_cases(&file, after, mixed);

        const bool good =
            !extra && (shape == 0x1 || shape == three_lines || shape == file.first_shape);
        const struct text text = {file.text.data, file.text.size};
        struct feeding feeding = {usual_dialect(king), .seed = round};
        set_case(phrase("in round %u", round));
        struct transcript careful = feed(knight, feeding, text);
        CHECK_EQUAL(careful.all_well, good);
        CHECK_EQUAL(careful.answers_size,
                    strlen("1\n") * (size_t)(good ? before + 1 + after : before));
        check_each_level(knight, feeding, text);
        feeding.longest_cut = 1500;
        feeding.keep_going = true;
        check_each_level(knight, feeding, text);
        buffer_free(&careful.text);
        buffer_free(&file.text);
    }
    knight_close(knight);
}

/* A line end of one byte or several stands within a case, at every place in a slice. */
static void a_wrong_line_end_is_noticed_at_every_offset(void) {
    static const char *const line_ends[] = {"\n", "\r\n", "\n\n", " \n ", "\r\n\r\n"};
    knight_table *knight = make_table(THE_KNIGHT, "20");
    for (size_t i = 0; i < COUNT_OF(line_ends) * 2 * SLICE; i++) {
        const int indent = (int)(i % SLICE), gap = i / SLICE % 2 ? 2 * SLICE : 0;
        const struct phrase odd =
            phrase("%*s\n20 1 2%s%*s13 14\n", indent, "", line_ends[i / 2 / SLICE], gap, "");
        struct buffer text = {0};
        append_string(&text, "60\n");
        for (int32_t row = 0; row < 60; row++)
            append_string(&text, row == 20 ? odd.text : "20 1 2 13 14\n");
        set_case(phrase("in round %zu", i));
        check_each_level(knight, (struct feeding){.dialect = usual_dialect(false)},
                         (struct text){text.data, text.size});
        buffer_free(&text);
    }
    knight_close(knight);
}

/* A line is checked ahead only up to MAX_LINE. Its last case is whole, or is on the judge's lines.
 */
static void long_lines_of_cases_are_read_alike_in_every_way(void) {
    static const int32_t lengths[] = {40, 1000, MAX_LINE / 10, MAX_LINE / 10 + 2, 20000};
    knight_table *knight = make_table(THE_KNIGHT, "8");
    for (size_t i = 0; i < 2 * COUNT_OF(lengths); i++) {
        const bool whole = i % 2;
        const int32_t length = lengths[i / 2];
        struct buffer text = {0};
        append_string(&text, phrase("%d\n", length + 101).text);
        for (int32_t place = -50; place <= length + 50; place++)
            append_string(&text, place >= 0 && place < length ? "8 0 0 7 7 "
                                 : place == length && !whole  ? "8\n0 0\n7 7\n"
                                                              : "8 0 0 7 7\n");
        struct feeding feeding = {usual_dialect(false), .seed = i};
        set_case(phrase("in round %zu", i));
        struct transcript careful = feed(knight, feeding, (struct text){text.data, text.size});
        const int32_t answered = whole ? length + 101 : 50 + (length > MAX_LINE / 10 ? length : 0);
        CHECK_EQUAL(careful.all_well, whole);
        CHECK_EQUAL(careful.answers_size, strlen("6\n") * (size_t)answered);
        for (feeding.longest_cut = 300; feeding.longest_cut < 100000; feeding.longest_cut *= 6)
            check_each_level(knight, feeding, (struct text){text.data, text.size});
        buffer_free(&careful.text);
        buffer_free(&text);
    }
    knight_close(knight);
}

void reader_tests(void) {
    RUN(a_case_with_wrong_lines_is_refused_before_its_answer);
    RUN(a_wrong_line_end_is_noticed_at_every_offset);
    RUN(long_lines_of_cases_are_read_alike_in_every_way);
    RUN(an_odd_cell_is_read_alike_at_every_offset);
    RUN(a_long_run_of_blanks_is_read_alike_at_every_offset);
    RUN(masks_take_ordinary_rows);
    RUN(each_form_is_read_by_its_own_source_at_each_level);
    RUN(rows_of_one_number_fit_their_strips);
    RUN(one_odd_row_among_plain_ones_is_read_as_by_the_careful_reader);
    RUN(a_long_number_is_refused_at_every_offset);
    RUN(good_files_give_the_right_answers_in_every_way);
    RUN(mutated_files_give_the_same_in_every_way);
    RUN(the_limit_on_length_does_not_depend_on_cuts);
}
