/* knight-lookup: answers questions from the tables. */
#include "arguments.h"
#include "cli/os/writer.h"
#include "operand_hints.h"

#include <unistd.h>

static const struct command *const commands[] = {
    &batch_command, &king_command, &dist_command,   &path_command,  &map_command,   &reach_command,
    &stats_command, &info_command, &verify_command, &bench_command, &sample_command};

static const char common_help[] =
    "Options for every command:\n"
    "  --tables PATH    a table, or a folder of them. Without it: the folder in\n"
    "                   KNIGHT_TABLES, then the tables that came with this program.\n" PIECE_HELP
    "  --base 0|1       what coordinates count from\n"
    "  --threads N      by default, the CPUs that it may use; the output is the same for any N\n"
    "  --help, --version\n";

static void print_overview(void) {
    print(
        "Usage: knight-lookup COMMAND [OPTION]... [OPERAND]...\n"
        "       knight-lookup [FILE]...   the same as batch\n\n"
        "How few moves take a knight, or any piece that leaps, from one square to another.\n"
        "A board is N or WxH. A square is x,y counted from 0, or a chess name such as e4.\n"
        "A goal that cannot be reached has distance -1.\n\n"
        "Commands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        print("  %-8s%s\n", commands[i]->name, commands[i]->summary);
    print("\n%s\n", common_help);
    print(
        "Examples:\n"
        "  knight-lookup dist a1 h8\n"
        "  knight-lookup path --board 300 0,0 17,42\n"
        "  knight-lookup batch queries.csv --output csv\n"
        "  knight-lookup help map\n");
}

/* With no command, or with the name of a file in its place, the command is batch. */
static const struct command *find_command(struct arguments *arguments) {
    const char *name = arguments->command;
    for (size_t i = 0; name && i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i]->name) == 0) return commands[i];
    if (!name) return &batch_command;
    if (access(name, F_OK) != 0)
        fail_usage("unknown command %s, and there is no such file%s", quoted(name).text,
                   missing_command_hint(arguments).text);
    const char **place = arguments->operands + arguments->before_command;
    const size_t later = arguments->operand_count++ - arguments->before_command;
    memmove(place + 1, place, later * sizeof *place);
    *place = name;
    return &batch_command;
}

/* `help` and `help COMMAND` mean --help, unless a file of queries has the name help. */
static void take_help_command(struct arguments *arguments) {
    if (!arguments->command || strcmp(arguments->command, "help") != 0 || access("help", F_OK) == 0)
        return;
    arguments->command = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    arguments->operand_count = arguments->before_command = 0;
    arguments->given |= OPTION_BIT(OPTION_HELP);
}

static enum exit_status dispatch(struct arguments *arguments) {
    take_help_command(arguments);
    const struct command *command = find_command(arguments);
    const bool help = has_option(arguments, OPTION_HELP);
    if (has_option(arguments, OPTION_VERSION)) {
        print("knight-lookup %s\n", knight_version());
    } else if (!arguments->command &&
               (help || (!arguments->operand_count && isatty(STDIN_FILENO)))) {
        print_overview();
    } else if (help) {
        print("Usage: knight-lookup %s\n\n%s\n%s", command->usage, command->help, common_help);
    } else {
        fit_arguments(arguments, command);
        return command->run(arguments);
    }
    return EXIT_DONE;
}

int main(int argc, char **argv) {
    program_start("knight-lookup");
    struct arguments arguments = parse_arguments(argc, argv);
    const enum exit_status status = dispatch(&arguments);
    free_arguments(&arguments);
    return program_finish(status);
}
