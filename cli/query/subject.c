#include "subject.h"
#include "cli/os/message.h"

static const char *const subject_words[] = {
    [THE_BOARD] = " size side dim dims dimension dimensions board grid gridsize ",
    [ONE_DIMENSION] = " rows cols columns nrows ncols nrow ncol width height ranks files ",
    [THE_PIECE] = " piece pieces leap leaper figure ",
    [THE_HOLES] = (" hole holes blocked obstacle obstacles wall walls missing forbidden "
                   "x3 y3 r3 c3 row3 col3 "),
};

static bool is_in_word(char c) { return is_letter(c) || is_digit(c); }
static bool is_between_words(char c) { return !is_in_word(c); }
static bool is_capital(char c) { return c != lower_case(c); }

/* A word ends at any other character, and before a capital that follows a small letter. */
static struct text take_name_word(struct text *name) {
    size_t size = 1;
    while (size < name->size && is_in_word(name->at[size]) &&
           !(is_capital(name->at[size]) && !is_capital(name->at[size - 1])))
        size++;
    const struct text word = {name->at, size};
    *name = text_after(*name, size);
    return word;
}

static bool is_among_words(struct text word, const char *words) {
    enum { LONGEST_WORD = 16 };
    if (word.size > LONGEST_WORD) return false;
    struct phrase padded = phrase(" %.*s ", (int)word.size, word.at);
    for (char *c = padded.text; *c; c++)
        *c = lower_case(*c);
    return strstr(words, padded.text) != NULL;
}

/* A number may follow a word, as in hole1 and hole2. */
static bool suggests(struct text word, enum subject subject) {
    const struct text letters = take_while(&(struct text){word.at, word.size}, is_letter);
    return is_among_words(word, subject_words[subject]) ||
           is_among_words(letters, subject_words[subject]);
}

enum subject subject_of(struct text name) {
    /* As one word among others, m is more often a unit, as in time_m. */
    if (is_text_of(name, "m") || is_text_of(name, "M")) return ONE_DIMENSION;
    enum subject found = NO_SUBJECT;
    for (take_while(&name, is_between_words); name.size > 0; take_while(&name, is_between_words)) {
        const struct text word = take_name_word(&name);
        for (enum subject subject = THE_BOARD; subject <= THE_HOLES; subject++)
            if (subject > found && suggests(word, subject)) found = subject;
    }
    return found;
}
