// Reads the command line and hands over to one subcommand.
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "help.h"
#include "language.h"
#include "output.h"
#include "unquoted.h"

// The build defines CLI_COMMANDS as COMMAND(name) for each file of cli/commands/.
#include "command_list.h"

#define COMMAND(name) extern const CliCommand cli_##name;
CLI_COMMANDS
#undef COMMAND
#define COMMAND(name) &cli_##name,
static const CliCommand *const COMMANDS[] = {CLI_COMMANDS NULL};

enum { OPERAND = 1, OPTION_HELP = 'h', OPTION_LANG = 256, OPTION_VERSION, FIRST_OWN_OPTION };
enum { GO_ON = -1 };

static int misuse_of(const Cli *cli, const char *key, const char *word) {
    return cli_misuse(cli, key, RV_ARGS(RV_TEXT("text", rv_str(word))));
}

// --lang is read before all else, so that errors in the rest come in that language.
static int choose_language(Cli *cli, int count, char **words) {
    for (int at = 1; at < count && strcmp(words[at], "--") != 0; at++) {
        const char *tag = NULL;
        if (strncmp(words[at], "--lang=", strlen("--lang=")) == 0) {
            tag = words[at] + strlen("--lang=");
        } else if (strcmp(words[at], "--lang") == 0 && at + 1 < count) {
            tag = words[++at];
        } else {
            continue;
        }
        if (cli_find_catalog(tag) == NULL) {
            char memory[128];
            RvBuffer known = RV_BUFFER(memory);
            cli_put_languages(&known);
            return cli_misuse(
                cli, "cli.error.language",
                RV_ARGS(RV_TEXT("text", rv_str(tag)), RV_TEXT("languages", rv_buffer_str(&known))));
        }
        cli->catalog = cli_find_catalog(tag);
    }
    return GO_ON;
}

static const CliCommand *find_command(int count, char **words) {
    for (int at = 1; at < count; at++) {
        for (const CliCommand *const *command = COMMANDS; *command != NULL; command++) {
            if (strcmp(words[at], (*command)->name) == 0) {
                return *command;
            }
        }
    }
    return NULL;
}

// A position usually begins with empty squares, which getopt would take for a long option.
static bool looks_like_position(const char *word) {
    return word[0] == '-' && strspn(word, "-.XOxo* \t\r\n") >= 8;
}

static void list_options(const CliCommand *command, struct option *options) {
    options[0] = (struct option){"help", no_argument, NULL, OPTION_HELP};
    options[1] = (struct option){"lang", required_argument, NULL, OPTION_LANG};
    options[2] = (struct option){"version", no_argument, NULL, OPTION_VERSION};
    for (int at = 0; command && at < CLI_MAX_OPTIONS && command->options[at].name; at++) {
        const CliOption *own = &command->options[at];
        options[3 + at] = (struct option){own->name, own->value ? required_argument : no_argument,
                                          NULL, FIRST_OWN_OPTION + at};
    }
}

static int take_option(Cli *cli, int option, const char *word) {
    switch (option) {
    case OPTION_HELP:
        if (cli->command == NULL) {
            cli_print_overview(cli, COMMANDS);
        } else {
            cli_print_command_help(cli);
        }
        return CLI_OK;
    case OPTION_VERSION:
        puts("reversi " REVERSI_VERSION);
        return CLI_OK;
    case OPTION_LANG:
        return GO_ON;
    case ':':
        return misuse_of(cli, "cli.error.value-missing", word);
    case '?':
        return misuse_of(cli, "cli.error.option", word);
    default:
        cli->values[option - FIRST_OWN_OPTION] = optarg ? optarg : "";
        return GO_ON;
    }
}

// getopt takes any unique beginning of a name, but the next release may have another that shares
// it.
static bool is_shortened(const char *word, const struct option *option) {
    return strcspn(word, "=") < strlen("--") + strlen(option->name);
}

// Gathers the operands, with the command's name first.
static int read_words(Cli *cli, int count, char **words, char **operands) {
    struct option options[CLI_MAX_OPTIONS + 4] = {0};
    list_options(cli->command, options);
    opterr = 0;
    bool options_ended = false;
    while (optind < count) {
        char *word = words[optind];
        if (options_ended || looks_like_position(word)) {
            operands[cli->operand_count++] = words[optind++];
            continue;
        }
        int found = -1;
        const int option = getopt_long(count, words, "-:h", options, &found);
        if (found >= 0 && is_shortened(word, &options[found])) {
            return misuse_of(cli, "cli.error.option", word);
        }
        if (option == -1) {
            options_ended = true;
        } else if (option == OPERAND) {
            operands[cli->operand_count++] = word;
        } else {
            const int status = take_option(cli, option, word);
            if (status != GO_ON) {
                return status;
            }
        }
    }
    return GO_ON;
}

static int run_command(Cli *cli, char **operands) {
    if (cli->operand_count == 0) {
        return cli_misuse(cli, "cli.error.no-command", RV_NO_ARGS);
    }
    if (cli->command == NULL || strcmp(operands[0], cli->command->name) != 0) {
        cli->command = NULL;
        return misuse_of(cli, "cli.error.command", operands[0]);
    }
    cli->operands = operands + 1;
    cli->operand_count--;
    if (cli->operand_count < cli->command->least_operands) {
        return misuse_of(cli, "cli.error.operand-missing", cli->command->operands);
    }
    if (cli->operand_count > cli->command->most_operands) {
        if (strstr(cli->command->operands, "GAME") != NULL &&
            cli_explain_unquoted(cli, cli->operands, cli->operand_count)) {
            return CLI_BAD_USAGE;
        }
        return misuse_of(cli, "cli.error.operand-extra",
                         cli->operands[cli->command->most_operands]);
    }
    return cli->command->run(cli);
}

int main(int count, char **words) {
    Cli cli = {.catalog = cli_locale_catalog(), .command = find_command(count, words)};
    char **operands = calloc((size_t)count + 1, sizeof *operands);
    if (operands == NULL) {
        return EXIT_FAILURE;
    }
    int status = choose_language(&cli, count, words);
    status = status == GO_ON ? read_words(&cli, count, words, operands) : status;
    status = status == GO_ON ? run_command(&cli, operands) : status;
    free(operands);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return cli_fail(&cli, "cli.error.write", RV_ARGS(RV_TEXT("text", rv_str(strerror(errno)))));
    }
    return status;
}
