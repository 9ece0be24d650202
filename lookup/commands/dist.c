#include "arguments.h"
#include "cli/writer.h"
#include "question.h"

static enum exit_status run(const struct arguments *arguments) {
    struct question question;
    pose_question(&question, arguments, DISTANCE_ONLY);
    int32_t moves = 0;
    size_t answered = 0;
    require_answer(&question,
                   solver_distances(&question.solver, &question.query, 1, &moves, &answered));
    print("%d\n", moves);
    drop_question(&question);
    return EXIT_DONE;
}

const struct command dist_command = {
    .name = "dist",
    .run = run,
    .least_operands = 2,
    .most_operands = 2,
    .options = QUESTION_OPTIONS,
    .usage = "dist [--board 8] FROM TO",
    .summary = "the fewest moves from one square to another",
    .help =
        "Prints the fewest moves from FROM to TO, or -1 if there is no way. The knight and the\n"
        "king also take sides up to 1000000000, and --board infinite.\n"
        "\n" QUESTION_HELP
        "\n"
        "Examples:\n"
        "  knight-lookup dist a1 h8\n"
        "  knight-lookup dist --piece zebra --board 20x9 0,0 19,8\n"
        "  knight-lookup dist --piece king --hole b2 a1 c3\n"
        "  knight-lookup dist --maze field.txt K H\n"
        "  knight-lookup dist --board infinite 0,0 -5,5\n",
};
