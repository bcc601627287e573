#include "cli/run_options.h"

#include "cli/solver_options.h"

exit_status source_choose_keys(const source *from, const arguments *args, script *keys)
{
    const char *typed = cli_value(args, "keys");
    const bool author = cli_value(args, "author");
    problem fault;
    if (typed && author)
        return cli_usage_error(args, "give --keys or --author, not both");
    if (author && from->author.ticks == 0)
        return cli_usage_error(args, "only a built-in level has an author run, or a map whose "
                                     "author-run: lines finish it");
    if (!typed && !author && !from->is_replay)
        return cli_usage_error(args, "a map needs --keys SCRIPT%s",
                               from->author.ticks == 0 ? "" : " or --author");
    if (typed && !script_parse(keys, span_of(typed), &fault))
        return cli_usage_error(args, "--keys:%d:%d: %s", (int)fault.where.line,
                               (int)fault.where.column, fault.cause);
    if (author)
        author_keys_copy(keys, &from->author);
    return STATUS_OK;
}

static exit_status play_keys(source *from, const arguments *args, const script *keys)
{
    game_options choice;
    exit_status status = solver_options_open(args, &choice);
    if (status != STATUS_OK)
        return status;
    replay run;
    choice.rules = from->run.rules;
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

static exit_status play_match(source *from, const arguments *args)
{
    if (solver_options_given(args) || cli_value(args, "author"))
        return cli_usage_error(args, "a match has no author run, and no other solver");
    return from->is_replay && !cli_value(args, "keys") && !match_options_given(args)
               ? STATUS_OK
               : match_options_play(args, from);
}

static exit_status play_run(source *out, const arguments *args)
{
    if (match_options_given(args))
        return cli_usage_error(args, "bots play only on an arena; 'hurtle arenas' lists them");
    script keys = {0};
    exit_status status = source_choose_keys(out, args, &keys);
    if (status == STATUS_OK && (cli_value(args, "keys") || cli_value(args, "author")))
        status = play_keys(out, args, &keys);
    else if (status == STATUS_OK && solver_options_given(args))
        status = play_keys(out, args, &out->run.keys);
    script_free(&keys);
    return status;
}

exit_status source_load_run(source *out, const arguments *args)
{
    problem fault;
    if (!source_load(out, args->operands[0], &fault))
        return cli_problem(args->operands[0], &fault);
    const exit_status status = (map_is_arena(out->run.map) ? play_match : play_run)(out, args);
    if (status != STATUS_OK)
        source_free(out);
    return status;
}
