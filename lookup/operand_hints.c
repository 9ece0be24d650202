#include "operand_hints.h"
#include "cli/query_file/reader.h"

/* One character is a square only in a drawing, which --maze or a table may give. */
static bool is_square(const struct arguments *arguments, const char *word) {
    if (strlen(word) == 1)
        return (arguments->maze.drawing || arguments->tables) && !is_digit(*word);
    return has_form_of(&(struct dialect){0}, FROM, text_of(word));
}

/* Joins the operands, each after a blank and in the form that a shell needs. */
static struct long_phrase shell_operands(const struct arguments *arguments, size_t count) {
    struct long_phrase words = {""};
    for (size_t i = 0; i < count; i++)
        words = long_phrase("%s %s", words.text, shell_word(arguments->operands[i]).text);
    return words;
}

struct long_phrase missing_command_hint(const struct arguments *arguments) {
    bool squares = arguments->operand_count > 0 && is_square(arguments, arguments->command);
    for (size_t i = 0; i < arguments->operand_count; i++)
        squares &= is_square(arguments, arguments->operands[i]);
    if (!squares) return long_phrase("%s", "");
    return long_phrase("; for the distance, use `%s %s%s`",
                       command_with_options(arguments, &dist_command).text,
                       shell_word(arguments->command).text,
                       shell_operands(arguments, arguments->operand_count).text);
}

/* Tells whether the operands, on one line, would be read as a good query. */
static bool reads_as_query(const struct arguments *arguments, const struct dialect *dialect) {
    struct reader *reader = reader_new(dialect);
    for (size_t i = 0; i < arguments->operand_count; i++) {
        reader_push(reader, text_of(arguments->operands[i]));
        reader_push(reader, text_of(i + 1 < arguments->operand_count ? " " : "\n"));
    }
    reader_push_end(reader);
    const bool good = reader_pull(reader) == QUERY;
    reader_free(reader);
    return good;
}

/* The command king reads only numbers, but dist takes chess names: a start, a goal and a hole. */
static void advise_dist_for_king(const struct arguments *arguments) {
    const bool has_hole = arguments->operand_count == 3;
    complain("for squares by name, use `%s%s%s%s%s`",
             command_with_options(arguments, &dist_command).text,
             gives_piece(arguments) ? "" : " --piece king", shell_operands(arguments, 2).text,
             has_hole ? " --hole " : "", has_hole ? shell_word(arguments->operands[2]).text : "");
}

void advise_on_query_operands(const struct arguments *arguments, const struct dialect *dialect) {
    const size_t count = arguments->operand_count;
    bool chess_names = true;
    for (size_t i = 0; i < count; i++) {
        const char *word = arguments->operands[i];
        if (!is_square(arguments, word) && !is_numeric(text_of(word))) return;
        chess_names &= is_letter(*word);
    }
    const struct command *command = for_king(dialect) ? &king_command : &batch_command;
    if (reads_as_query(arguments, dialect))
        complain("queries come from a file or standard input, as in `echo%s | %s`",
                 shell_operands(arguments, count).text,
                 command_with_options(arguments, command).text);
    else if (for_king(dialect) && chess_names && (count == 2 || count == 3))
        advise_dist_for_king(arguments);
    else
        complain("queries come from a file or standard input, as in `echo %s | knight-lookup %s`",
                 for_king(dialect) ? "1 1 3 3 2 2" : "8 0 0 7 7", command->name);
}
