/* Completions are written from the table of commands, so they cannot fall behind it. */
#include "cli/cli.h"
#include "text/fields.h"

#include <stdio.h>
#include <string.h>

static const char *const shells[] = {"bash", "zsh", "fish", NULL};

/* Shell commands that print what an operand may be, besides a file; NULL if nothing. The text
 * lasts until the next call. */
static const char *names_for(const command *which)
{
    static char listed[128];
    /* Small letters, as in "bash|zsh|fish", are the words themselves. */
    if (strchr(which->operands, '|') && which->operands[0] >= 'a' && which->operands[0] <= 'z') {
        snprintf(listed, sizeof listed, "echo \"%s\" | tr \"|\" \"\\n\"", which->operands);
        return listed;
    }
    const bool levels = strstr(which->operands, "MAP") || strstr(which->operands, "LEVEL");
    if (strstr(which->operands, "LESSON"))
        return levels ? "hurtle lessons; hurtle levels" : "hurtle lessons";
    return levels ? "hurtle levels" : NULL;
}

static void print_words(const char *const *words)
{
    for (int32_t i = 0; words && words[i]; i++)
        printf("%s%s", i > 0 ? " " : "", words[i]);
}

/* Without the characters that would need quoting in one shell or another. */
static void print_plain(const char *text)
{
    for (; *text; text++)
        if (!strchr("'\\[]:", *text))
            putchar(*text);
}

static void print_bash(void)
{
    /* bash splits --solver=du into three words, unless '=' was taken out of COMP_WORDBREAKS. */
    printf(
        "_hurtle() {\n"
        "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}\n"
        "    local options names= prefix=\n"
        "    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
        "    [[ $word == = ]] && word=\n"
        "    [[ $word == --*=* ]] && before=${word%%%%=*} prefix=${word%%%%=*}= word=${word#*=}\n"
        "    case ${COMP_WORDS[1]} in\n");
    for (int32_t i = 1; commands[i - 1]; i++) {
        const command *which = commands[i] ? commands[i] : commands[0];
        printf("    %s)\n        options='--help", commands[i] ? which->name : "*");
        for (const cli_option *option = which->options; option->name; option++)
            printf(" --%s", option->name);
        printf("'\n");
        if (names_for(which))
            printf("        names=$({ %s; } | cut -d' ' -f1)\n", names_for(which));
        for (const cli_option *option = which->options; option->name; option++) {
            if (!option->value)
                continue;
            printf("        [[ $before == --%s", option->name);
            if (option->letter)
                printf(" || $before == -%c", option->letter);
            printf(" ]] && names='");
            print_words(option->choices);
            printf("'\n");
        }
        printf("        ;;\n");
    }
    printf("    esac\n    ((COMP_CWORD == 1)) && [[ ! $prefix ]] && names='");
    for (int32_t i = 1; commands[i]; i++)
        printf("%s ", commands[i]->name);
    printf("'\n    [[ $word == -* ]] && names=$options\n"
           "    COMPREPLY=($(compgen -P \"$prefix\" -W \"$names\" -- \"$word\"))\n}\n"
           "complete -o default -F _hurtle hurtle\n");
}

static void print_zsh_arguments(const command *which)
{
    printf("%s)\n    _arguments '--help[show the help]'", which == commands[0] ? "*" : which->name);
    for (const cli_option *option = which->options; option->name; option++) {
        printf(" \\\n        '--%s%s[", option->name, option->value ? "=" : "");
        print_plain(option->help);
        printf("]%s", option->choices ? ":value:(" : option->value ? ":value:_files" : "");
        print_words(option->choices);
        printf("%s'", option->choices ? ")" : "");
    }
    if (names_for(which))
        printf(" \\\n        '*:name:{compadd -- $({ %s; } | cut -d\" \" -f1); _files}'\n",
               names_for(which));
    else
        printf(" \\\n        '*:file:_files'\n");
    printf("    ;;\n");
}

static void print_zsh(void)
{
    printf("#compdef hurtle\nif ((CURRENT == 2)) && [[ $words[2] != -* ]]; then\n    local -a "
           "names=(\n");
    for (int32_t i = 1; commands[i]; i++) {
        printf("        '%s:", commands[i]->name);
        print_plain(commands[i]->summary);
        printf("'\n");
    }
    printf("    )\n    _describe command names\n    return\nfi\n"
           "if [[ $words[2] != -* ]]; then\n    shift words\n    ((CURRENT--))\nfi\n"
           "case $words[1] in\n");
    for (int32_t i = 1; commands[i]; i++)
        print_zsh_arguments(commands[i]);
    print_zsh_arguments(commands[0]);
    printf("esac\n");
}

static void print_fish_options(const command *which)
{
    for (const cli_option *option = which->options; option->name; option++) {
        if (which == commands[0]) {
            printf("complete -c hurtle -n 'not __fish_seen_subcommand_from");
            for (int32_t i = 1; commands[i]; i++)
                printf(" %s", commands[i]->name);
        } else {
            printf("complete -c hurtle -n '__fish_seen_subcommand_from %s", which->name);
        }
        printf("' -l %s -d '", option->name);
        print_plain(option->help);
        printf("'%s", option->choices ? " -x -a '" : option->value ? " -r" : "");
        print_words(option->choices);
        printf("%s\n", option->choices ? "'" : "");
    }
}

static void print_fish(void)
{
    for (int32_t i = 1; commands[i]; i++) {
        const command *which = commands[i];
        printf("complete -c hurtle -f -n __fish_use_subcommand -a %s -d '", which->name);
        print_plain(which->summary);
        printf("'\n");
        if (names_for(which))
            printf("complete -c hurtle -n '__fish_seen_subcommand_from %s' -a '(begin; %s; end | "
                   "cut -d\" \" -f1)'\n",
                   which->name, names_for(which));
        print_fish_options(which);
    }
    print_fish_options(commands[0]);
}

static exit_status completions(const arguments *args)
{
    static void (*const printers[])(void) = {print_bash, print_zsh, print_fish};
    int32_t shell = 0;
    problem fault;
    if (!name_choose(span_of(args->operands[0]), shells, "shell", &shell, NOWHERE, &fault))
        return cli_usage_error(args, "%s", fault.cause);
    printers[shell]();
    return STATUS_OK;
}

const command completions_command = {
    "completions", "bash|zsh|fish", "Print a shell's completion script", 1, 1, completions};
