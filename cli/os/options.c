#include "options.h"
#include "message.h"
#include "util/pipeline.h"

/* Tells whether `word` names the option. Sets `value` if the word has one, as in --a=b or -ab. */
static bool matches(const struct option *option, const char *word, const char **value) {
    if (word[1] != '-') {
        if (word[1] != option->letter) return false;
        if (word[2]) *value = word + 2;
        return true;
    }
    const size_t length = strcspn(word + 2, "=");
    if (!is_text_of((struct text){word + 2, length}, option->name)) return false;
    if (word[2 + length]) *value = word + 3 + length;
    return true;
}

bool next_argument(struct option_parser *parser, struct argument *argument) {
    if (*parser->rest && !parser->operands_only && strcmp(*parser->rest, "--") == 0) {
        parser->operands_only = true;
        parser->rest++;
    }
    if (!*parser->rest) return false;
    const char *word = *parser->rest++;
    /* -1,0 is an operand: "off the board" is a better message for it than "unknown option". */
    if (parser->operands_only || word[0] != '-' || !word[1] || is_digit(word[1])) {
        *argument = (struct argument){OPERAND, word};
        return true;
    }
    for (size_t i = 0; i < parser->option_count; i++) {
        const struct option *option = &parser->options[i];
        const char *value = NULL;
        if (!matches(option, word, &value)) continue;
        if (value && option->value == NO_VALUE) fail_usage("--%s takes no value", option->name);
        if (!value && option->value != NO_VALUE) {
            if (!*parser->rest) fail_usage("%s needs a value", word);
            value = *parser->rest++;
        }
        const char *const earlier = parser->values[i];
        if (option->value == ONE_VALUE && earlier && value && strcmp(earlier, value) != 0 &&
            !parser->same_value((int32_t)i, earlier, value))
            fail_usage("--%s is given twice, as %s and as %s; give it once", option->name,
                       quoted(earlier).text, quoted(value).text);
        parser->values[i] = value;
        *argument = (struct argument){(int32_t)i, value};
        return true;
    }
    fail_usage("unknown option %s", quoted(word).text);
}

const char *add_to_comma_list(struct buffer *list, const char *value) {
    if (list->size > 0) ((char *)list->data)[list->size - 1] = ',';
    append(list, value, strlen(value) + 1);
    return list->data;
}

bool same_number(const char *first, const char *second) {
    return is_digit(*first) && is_digit(*second) && !first[strspn(first, "0123456789")] &&
           strcmp(first + strspn(first, "0"), second + strspn(second, "0")) == 0;
}

int32_t parse_choice(const char *option, const char *value, const char *const *names,
                     uint64_t allowed) {
    struct phrase choices = {""};
    for (int32_t i = 0; allowed >> i; i++) {
        if (!(allowed & CHOICE(i))) continue;
        if (strcmp(value, names[i]) == 0) return i;
        choices = phrase("%s|%s", choices.text, names[i]);
    }
    fail_usage("--%s takes %s, not %s", option, choices.text + 1, quoted(value).text);
}

int32_t parse_base(const char *text) {
    return parse_choice("base", text, (const char *[]){"0", "1"}, CHOICE(0) | CHOICE(1));
}

size_t parse_threads(const char *text) {
    struct text rest = text_of(text);
    int32_t threads = 0;
    if (!take_digits(&rest, &threads) || rest.size > 0 || threads < 1 || threads > MAX_THREADS)
        fail_usage("--threads takes 1 to %d, not %s", MAX_THREADS, quoted(text).text);
    return (size_t)threads;
}
