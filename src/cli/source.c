#include "cli/source.h"

#include "cli/solver_options.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool source_read(const char *path, buffer *text, problem *fault)
{
    buffer head = {0};
    const bool is_map =
        file_peek(path, REPLAY_PREAMBLE_BYTES, &head) && !replay_recognise(buffer_span(&head));
    buffer_free(&head);
    return file_read(path, is_map ? MAP_MAX_BYTES : REPLAY_MAX_BYTES, text, fault);
}

bool source_parse(source *out, span text, problem *fault)
{
    *out = (source){-1, replay_recognise(text)};
    if (out->is_replay)
        return replay_parse(&out->run, text, fault);
    out->run.map = out->run.owned_map = map_parse(text, fault);
    return out->run.map != NULL;
}

source source_of_level(int32_t level)
{
    map *built_in = levels_map(level);
    return (source){level, false, {built_in, built_in}};
}

bool source_load(source *out, const char *name, problem *fault)
{
    struct stat about;
    const bool is_file = stat(name, &about) == 0 && !S_ISDIR(about.st_mode);
    const int32_t level = is_file ? -1 : levels_find(name);
    if (level >= 0) {
        *out = source_of_level(level);
        return true;
    }
    buffer text = {0};
    const bool was_read = source_read(name, &text, fault);
    if (!was_read && errno == ENOENT && !strpbrk(name, "./"))
        problem_set(fault, NOWHERE, "no such file or level; 'hurtle levels' lists the levels");
    const bool loaded = was_read && source_parse(out, buffer_span(&text), fault);
    buffer_free(&text);
    return loaded;
}

void source_free(source *from)
{
    replay_free(&from->run);
}

exit_status source_choose_keys(const source *from, const arguments *args, script *keys)
{
    const char *typed = cli_value(args, "keys");
    const bool author = cli_value(args, "author");
    problem fault;
    if (typed && author)
        return cli_usage_error(args, "give --keys or --author, not both");
    if (author && from->level < 0)
        return cli_usage_error(args, "only a built-in level has an author run");
    if (!typed && !author && !from->is_replay)
        return cli_usage_error(args, "a map needs --keys SCRIPT%s",
                               from->level < 0 ? "" : " or --author");
    if (typed && !script_parse(keys, span_of(typed), &fault))
        return cli_usage_error(args, "--keys:%d:%d: %s", (int)fault.where.line,
                               (int)fault.where.column, fault.cause);
    if (author)
        script_parse(keys, levels_at(from->level).author_keys, &fault);
    return STATUS_OK;
}

static exit_status play_keys(source *from, const arguments *args, const script *keys)
{
    solver_choice choice;
    exit_status status = solver_options_open(args, &choice);
    if (status != STATUS_OK)
        return status;
    replay run;
    const bool answered = replay_from_script(&run, from->run.map, choice, keys);
    run.owned_map = from->run.owned_map;
    from->run.owned_map = NULL;
    replay_free(&from->run);
    from->run = run;
    status = solver_options_close(&choice);
    if (!answered && status == STATUS_OK)
        return cli_error("tick %d: the solver gave no usable answer", (int)run.keys.ticks + 1);
    return status;
}

exit_status source_load_run(source *out, const arguments *args)
{
    problem fault;
    if (!source_load(out, args->operands[0], &fault))
        return cli_problem(args->operands[0], &fault);
    script keys = {0};
    exit_status status = source_choose_keys(out, args, &keys);
    if (status == STATUS_OK && (cli_value(args, "keys") || cli_value(args, "author")))
        status = play_keys(out, args, &keys);
    else if (status == STATUS_OK && solver_options_given(args))
        status = play_keys(out, args, &out->run.keys);
    script_free(&keys);
    if (status != STATUS_OK)
        source_free(out);
    return status;
}
