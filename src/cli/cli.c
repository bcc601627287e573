#include "cli/cli.h"

#include "os/files.h"
#include "text/fields.h"
#include "text/glyphs.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_OPTION = 256, HELP = 'h' };

VPRINTF_LIKE(1) static void complain(const char *format, va_list values)
{
    char text[8192];
    buffer clean = {0};
    vsnprintf(text, sizeof text, format, values);
    glyphs_add_clean(&clean, span_of(text));
    fflush(stdout);
    fprintf(stderr, "hurtle: %s\n", buffer_text(&clean));
    buffer_free(&clean);
}

exit_status cli_error(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    return STATUS_FAILED;
}

exit_status cli_usage_error(const arguments *args, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    complain(format, values);
    va_end(values);
    const bool named = args->command != commands[0];
    fprintf(stderr, "Try 'hurtle %s%s--help'.\n", named ? args->command->name : "",
            named ? " " : "");
    return STATUS_USAGE;
}

exit_status cli_problem(const char *file, const problem *fault)
{
    buffer text = {0};
    problem_describe(&text, file, fault);
    cli_error("%s", text.data);
    buffer_free(&text);
    return STATUS_FAILED;
}

/* The last time that the option was given, or NULL. */
static const given_option *last_given(const arguments *args, const char *name)
{
    for (size_t i = args->given.count; i-- > 0;)
        if (strcmp(args->given.items[i].option->name, name) == 0)
            return &args->given.items[i];
    return NULL;
}

const char *cli_value(const arguments *args, const char *name)
{
    const given_option *given = last_given(args, name);
    return given ? given->value : NULL;
}

const char *cli_value_at(const arguments *args, const char *name, int32_t index)
{
    for (size_t i = 0; i < args->given.count; i++)
        if (strcmp(args->given.items[i].option->name, name) == 0 && index-- == 0)
            return args->given.items[i].value;
    return NULL;
}

int32_t cli_choice(const arguments *args, const char *name, int32_t otherwise)
{
    const given_option *given = last_given(args, name);
    return given ? name_find(span_of(given->value), given->option->choices) : otherwise;
}

bool cli_number(const arguments *args, const char *name, int32_t low, int32_t high, int32_t *value)
{
    const char *text = cli_value(args, name);
    int64_t number = *value;
    if (text && !span_integer(span_of(text), low, high, &number)) {
        cli_usage_error(args, "--%s must be a whole number from %d to %d, not '%s'", name, (int)low,
                        (int)high, text);
        return false;
    }
    *value = (int32_t)number;
    return true;
}

static void print_options(const command *which)
{
    puts("\nOptions:");
    for (const cli_option *option = which->options; option->name; option++) {
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
        width += printf("--%s %s", option->name, option->value ? option->value : "");
        printf("%*s%s\n", max32(22 - width, 1), "", option->help);
        for (int32_t k = 0; option->choices && option->choices[k]; k++)
            printf("%*s%s%s", k == 0 ? 22 : 0, "", option->choices[k],
                   option->choices[k + 1] ? ", " : "\n");
    }
    puts("  -h, --help          show this help");
}

static void print_help(const command *which)
{
    if (which != commands[0]) {
        printf("usage: hurtle %s [OPTIONS] %s\n\n%s.\n", which->name, which->operands,
               which->summary);
        print_options(which);
        return;
    }
    puts("usage: hurtle [COMMAND] [OPTIONS]\n\n"
         "Race a square through walls that it can never pass. With no command, open the menu.\n\n"
         "Commands:");
    for (int32_t i = 1; commands[i]; i++)
        printf("  %-12s%s\n", commands[i]->name, commands[i]->summary);
    print_options(which);
    puts("  --version           show the version\n\n"
         "'hurtle COMMAND --help' tells more, and 'man hurtle' the rest.");
}

static exit_status take_option(arguments *args, int found, const char *typed)
{
    const command *which = args->command;
    int32_t index = found - FIRST_OPTION;
    for (int32_t i = 0; which->options[i].name; i++)
        index = which->options[i].letter == found ? i : index;
    if (found == ':')
        return cli_usage_error(args, "%s needs a value", typed);
    if (index < 0)
        return optopt > 0 && optopt < FIRST_OPTION
                   ? cli_usage_error(args, "unknown option '-%c'", optopt)
                   : cli_usage_error(args, "unknown option '%s'", typed);
    const cli_option *option = &which->options[index];
    problem fault;
    LIST_ADD(&args->given, (given_option){option, option->value ? optarg : ""});
    if (option->choices && !name_choose(span_of(optarg), option->choices, option->name,
                                        &(int32_t){0}, NOWHERE, &fault))
        return cli_usage_error(args, "%s", fault.cause);
    return STATUS_OK;
}

static exit_status parse_and_run(arguments *args, int argc, char **argv)
{
    const command *which = args->command;
    struct option longs[CLI_MAX_OPTIONS + 2] = {{"help", no_argument, NULL, HELP}};
    char shorts[2 * CLI_MAX_OPTIONS + 3] = ":h";
    for (int32_t i = 0; which->options[i].name; i++) {
        const cli_option *option = &which->options[i];
        const size_t used = strlen(shorts);
        longs[i + 1] = (struct option){option->name, option->value != NULL, NULL, FIRST_OPTION + i};
        shorts[used] = option->letter;
        shorts[used + 1] = option->letter && option->value ? ':' : '\0';
    }
    for (int found; (found = getopt_long(argc, argv, shorts, longs, NULL)) != -1;) {
        if (found == HELP) {
            print_help(which);
            return STATUS_OK;
        }
        if (take_option(args, found, argv[optind - 1]) != STATUS_OK)
            return STATUS_USAGE;
    }
    args->operands = argv + optind;
    args->count = argc - optind;
    if (args->count < which->fewest)
        return cli_usage_error(args, "%s needs %s", which->name, which->operands);
    if (args->count > which->most)
        return cli_usage_error(args, "unexpected argument '%s'", args->operands[which->most]);
    const exit_status status = cli_check_outputs(args);
    return status == STATUS_OK ? which->run(args) : status;
}

static exit_status run_command(const command *which, const char *program, int argc, char **argv)
{
    arguments args = {which, program};
    const exit_status status = parse_and_run(&args, argc, argv);
    free(args.given.items);
    return status;
}

exit_status cli_main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--version") == 0) {
        puts("hurtle " HURTLE_VERSION);
        return STATUS_OK;
    }
    if (argc < 2 || argv[1][0] == '-')
        return run_command(commands[0], argv[0], argc, argv);

    const char *names[32] = {NULL};
    for (int32_t i = 0; commands[i]; i++)
        names[i] = commands[i]->name;
    int32_t index = 0;
    problem fault;
    if (name_choose(span_of(argv[1]), names, "command", &index, NOWHERE, &fault))
        return run_command(commands[index], argv[0], argc - 1, argv + 1);
    if (file_exists(argv[1]))
        problem_set(&fault, NOWHERE, "to play a map, use 'hurtle play %s'", argv[1]);
    return cli_usage_error(&(arguments){commands[0]}, "%s", fault.cause);
}
