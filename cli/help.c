#include "help.h"

#include "language.h"
#include "output.h"
#include "wrap.h"

enum { LAST_RANK = 100, HELP_BYTES = 16 * 1024 };

// An indented line is a row of a list, whose meaning begins after the last double space.
static int hanging_indent(RvStr line) {
    size_t end = rv_str_starts_with(line, " ") ? line.size : 0;
    while (end > 0 && !rv_str_starts_with(rv_str_skip(line, end - 1), "  ")) {
        end--;
    }
    return end == 0 ? 0 : cli_width_of(rv_str_take(line, end + 1));
}

static void print_help(const Cli *cli, const char *label, const char *key, RvArgs args) {
    char memory[HELP_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    rv_put(&text, label);
    rv_say(&text, cli->catalog, key, args);
    // The usage of a command with no operands ends in a space.
    text.size -= memory[text.size - 1] == ' ';
    for (RvStr rest = rv_buffer_str(&text); rest.size > 0;) {
        const RvStr line = rv_str_cut(&rest, '\n');
        cli_print_wrapped(line, hanging_indent(line));
    }
}

static void print_option(const Cli *cli, CliOption option) {
    char name[96];
    char label[128];
    char memory[128];
    RvBuffer languages = RV_BUFFER(memory);
    cli_put_languages(&languages);
    (void)snprintf(name, sizeof name, "--%s%s%s", option.name, option.value ? " " : "",
                   option.value ? option.value : "");
    (void)snprintf(label, sizeof label, "  %-21s  ", name);
    print_help(cli, label, option.help_key,
               RV_ARGS(RV_TEXT("languages", rv_buffer_str(&languages))));
}

static void print_options(const Cli *cli) {
    print_help(cli, "\n", "cli.help.options", RV_NO_ARGS);
    for (int at = 0; cli->command && at < CLI_MAX_OPTIONS && cli->command->options[at].name; at++) {
        print_option(cli, cli->command->options[at]);
    }
    print_option(cli, (CliOption){"lang", "CODE", "cli.option.lang"});
    print_option(cli, (CliOption){"help", NULL, "cli.option.help"});
    print_option(cli, (CliOption){"version", NULL, "cli.option.version"});
}

void cli_print_overview(const Cli *cli, const CliCommand *const *commands) {
    print_help(cli, "", "cli.help.overview", RV_NO_ARGS);
    for (int rank = 0; rank <= LAST_RANK; rank++) {
        for (const CliCommand *const *command = commands; *command != NULL; command++) {
            if ((*command)->rank == rank) {
                char label[32];
                (void)snprintf(label, sizeof label, "  %-8s  ", (*command)->name);
                print_help(cli, label, (*command)->summary_key, RV_NO_ARGS);
            }
        }
    }
    print_options(cli);
    print_help(cli, "\n", "cli.help.more", RV_NO_ARGS);
}

void cli_print_command_help(const Cli *cli) {
    const CliCommand *command = cli->command;
    print_help(cli, "", "cli.help.usage",
               RV_ARGS(RV_TEXT("command", rv_str(command->name)),
                       RV_TEXT("operands", rv_str(command->operands))));
    print_help(cli, "\n", command->summary_key, RV_NO_ARGS);
    if (command->details_key != NULL) {
        print_help(cli, "\n", command->details_key, RV_NO_ARGS);
    }
    print_options(cli);
}
