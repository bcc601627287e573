/* Commands, their options, and how they report. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "text/problem.h"

typedef enum exit_status { STATUS_OK, STATUS_FAILED, STATUS_USAGE } exit_status;

/* What an option writes. */
typedef struct output_kind {
    const char *name;    /* such as "a replay" */
    const char *pattern; /* for file_is_other_kind; NULL if the command checks that itself */
} output_kind;

typedef struct cli_option {
    const char *name;
    const char *value; /* its name in the help, such as "FILE"; NULL for a switch */
    const char *help;
    const char *const *choices; /* the values allowed, ending with NULL; or NULL for any */
    char letter;                /* a short form, or 0 */
    const output_kind *writes;  /* NULL unless the value names an output */
} cli_option;

enum { CLI_MAX_OPTIONS = 24 };

typedef struct given_option {
    const cli_option *option;
    const char *value;
} given_option;

typedef struct arguments {
    const struct command *command;
    const char *program;      /* hurtle itself, as it was typed */
    LIST(given_option) given; /* in the order of the command line */
    char **operands;          /* ending with NULL */
    int32_t count;
} arguments;

typedef struct command {
    const char *name;
    const char *operands; /* as the usage line shows them */
    const char *summary;
    int32_t fewest, most; /* operands */
    exit_status (*run)(const arguments *args);
    cli_option options[CLI_MAX_OPTIONS + 1]; /* up to the first that has no name */
} command;

/* commands.c. The last is NULL, and the first is what plain `hurtle` runs. */
extern const command *const commands[];

/* Parses and runs a whole command line. */
exit_status cli_main(int argc, char **argv);

/* An option's value, "" for a switch that is on, or NULL if it was not given. */
const char *cli_value(const arguments *args, const char *name);
/* For an option that may be repeated: its values in order, from 0; NULL past the last. */
const char *cli_value_at(const arguments *args, const char *name, int32_t index);
/* The index of the value among the option's choices. */
int32_t cli_choice(const arguments *args, const char *name, int32_t otherwise);
/* Leaves `value` alone if the option was not given. False after reporting wrong usage. */
bool cli_number(const arguments *args, const char *name, int32_t low, int32_t high, int32_t *value);

/* Each prints "hurtle: ..." on standard error, free of control characters. */
exit_status cli_usage_error(const arguments *args, const char *format, ...) PRINTF_LIKE(2);
exit_status cli_error(const char *format, ...) PRINTF_LIKE(1);
exit_status cli_problem(const char *file, const problem *fault);

/* outputs.c. Before a command runs, each option that `writes` is checked: its file is no input of
 * the command, can be written, and is not of another kind. */
exit_status cli_check_outputs(const arguments *args);
/* The last two checks, for a path that no option gives. */
exit_status cli_check_output(const char *path, const output_kind *kind);
/* Writes the text to the file that --output names, or to standard output, and frees it. */
exit_status cli_deliver(const arguments *args, buffer *text);
extern const output_kind replay_output;
#define OPTION_OUTPUT(kind)                                                              \
    {                                                                                    \
        "output", "FILE", "write to FILE instead of standard output", NULL, 'o', &(kind) \
    }

#endif
