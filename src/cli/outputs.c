/* What a command may write over: only an older file of the kind that it writes. */
#include "cli/cli.h"

#include "os/files.h"
#include "play/recording.h"

#include <string.h>

const output_kind replay_output = {"a replay", RECORDING_PATTERN};

exit_status cli_check_output(const char *path, const output_kind *kind)
{
    problem fault;
    if (!file_can_write(path, &fault))
        return cli_problem(path, &fault);
    if (file_is_other_kind(path, kind->pattern))
        return cli_error(
            "%s: the file exists already, and is not %s. Remove it, or give another name", path,
            kind->name);
    return STATUS_OK;
}

static bool is_input(const arguments *args, const char *path)
{
    /* An empty file is of every kind, so only its place shows that it is someone's work. */
    const bool is_empty = file_is_regular(path) && !file_is_standard_output(path) &&
                          !file_is_other_kind(path, FILE_NO_KIND);
    for (int32_t i = 0; i < args->count; i++)
        if (file_is_same(path, args->operands[i]) ||
            (is_empty && file_is_within(path, args->operands[i])))
            return true;
    for (size_t i = 0; i < args->given.count; i++) {
        const cli_option *option = args->given.items[i].option;
        /* A ghost may be beaten: see recording.h. */
        const bool is_raced = strcmp(option->name, "ghost") == 0 && cli_value(args, "record");
        if (option->value && strcmp(option->value, "FILE") == 0 && !option->writes && !is_raced &&
            file_is_same(path, args->given.items[i].value))
            return true;
    }
    return false;
}

exit_status cli_check_outputs(const arguments *args)
{
    for (size_t i = 0; i < args->given.count; i++) {
        const output_kind *kind = args->given.items[i].option->writes;
        const char *path = args->given.items[i].value;
        if (kind && is_input(args, path))
            return cli_usage_error(args, "writing %s would destroy the input", path);
        if (kind && kind->pattern && cli_check_output(path, kind) != STATUS_OK)
            return STATUS_FAILED;
    }
    return STATUS_OK;
}

exit_status cli_deliver(const arguments *args, buffer *text)
{
    const char *path = cli_value(args, "output") ? cli_value(args, "output") : "-";
    problem fault;
    const bool written = file_save(path, buffer_span(text), &fault);
    buffer_free(text);
    return written ? STATUS_OK : cli_problem(path, &fault);
}
