#include "arguments.h"
#include "cli/os/writer.h"
#include "question.h"

static enum exit_status run(const struct arguments *arguments) {
    struct question question;
    pose_question(&question, arguments, A_DISTANCE);
    print("%d\n", choose_nearest_goal(&question));
    drop_question(&question);
    return EXIT_DONE;
}

const struct command dist_command = {
    .name = "dist",
    .run = run,
    .least_operands = 2,
    .most_operands = ANY_OPERANDS,
    .options = QUESTION_OPTIONS,
    .usage = "dist [--board 8] FROM TO...",
    .summary = "the fewest moves from one square to another, or to the nearest of several",
    .help =
        "Prints the fewest moves from FROM to the nearest TO, or -1 if there is no way. The\n"
        "knight and the king also take sides up to 1000000000, and --board infinite.\n" GOALS_HELP
        "\n" QUESTION_HELP
        "\n"
        "Examples:\n"
        "  knight-lookup dist a1 h8\n"
        "  knight-lookup dist d4 a1 a8 h1 h8\n"
        "  knight-lookup dist --piece zebra --board 20x9 0,0 19,8\n"
        "  knight-lookup dist --piece king --hole b2 a1 c3\n"
        "  knight-lookup dist --maze field.txt K H\n"
        "  knight-lookup dist --board infinite 0,0 -5,5\n",
};
