#include "levels/autoplay.h"
#include "cli/cli.h"
#include "levels/source.h"
#include "os/files.h"
#include "play/recording.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* On a terminal, one line of standard error shows the progress, and is wiped at the end. */
static void search_to_the_end(autoplay *search)
{
    const bool shows = isatty(STDERR_FILENO);
    buffer shown = {0};
    buffer line = {0};
    for (int32_t slice = 0; autoplay_work(search); slice++) {
        if (!shows || slice % 32 != 0)
            continue;
        buffer_truncate(&line, 0);
        autoplay_describe(&line, search);
        if (strcmp(buffer_text(&line), buffer_text(&shown)) == 0)
            continue;
        fprintf(stderr, "\r%-*s", (int)shown.length, line.data);
        buffer_truncate(&shown, 0);
        buffer_put(&shown, line.data);
    }
    if (shown.length > 0)
        fprintf(stderr, "\r%*s\r", (int)shown.length, "");
    buffer_free(&shown);
    buffer_free(&line);
}

static exit_status write_replay(const char *path, const map *level, const script *keys)
{
    replay run = author_run(level, keys);
    problem fault;
    const bool written = recording_save(path, &run, &fault);
    replay_free(&run);
    return written ? STATUS_OK : cli_problem(path, &fault);
}

/* Whether the map's medal times are other than those that its author-run: lines would get. */
static bool has_own_medals(const map *level)
{
    script run = {0};
    int32_t suggested[MEDAL_AUTHOR] = {0};
    if (script_parse_author_run(&run, level, &(problem){0}) && run.ticks > 0)
        medals_suggest(suggested, level, run.ticks);
    script_free(&run);
    return level->medals_place.line > 0 &&
           memcmp(suggested, level->medal_ticks, sizeof suggested) != 0;
}

/* An author run that is as quick stays, and so do medals that were set by hand. */
static void add_improved_map(buffer *out, span text, const map *level, const autoplay_report *found)
{
    script old = author_keys_of_map(level);
    const bool keeps_run = old.ticks > 0 && old.ticks <= found->keys.ticks;
    const bool own_medals = has_own_medals(level);
    const bool keeps_medals = own_medals || (keeps_run && level->medals_place.line > 0);
    author_rewrite_map(out, text, level, keeps_medals ? NULL : found->medal_ticks,
                       keeps_run ? NULL : &found->keys);
    if (keeps_run && old.ticks < found->keys.ticks)
        cli_error("the map keeps its author run, which is quicker");
    if (own_medals)
        cli_error("the map keeps its own medals; remove that line to get new ones");
    script_free(&old);
}

/* The file is read again, since it may have been edited during the search. */
static exit_status write_into_map(const char *path, const map *searched,
                                  const autoplay_report *found)
{
    buffer before = {0};
    buffer after = {0};
    problem fault;
    map *level = file_read(path, MAP_MAX_BYTES, &before, &fault)
                     ? map_parse(buffer_span(&before), &fault)
                     : NULL;
    bool written = level && (map_identity(level) == map_identity(searched) ||
                             FAIL(&fault, NOWHERE, "the map was changed during the search"));
    if (written) {
        add_improved_map(&after, buffer_span(&before), level, found);
        written = file_save(path, buffer_span(&after), &fault);
    }
    map_free(level);
    buffer_free(&before);
    buffer_free(&after);
    return written ? STATUS_OK : cli_problem(path, &fault);
}

static exit_status report(const arguments *args, const map *level, const autoplay *search)
{
    const autoplay_report *found = autoplay_status(search);
    const char *record = cli_value(args, "record");
    exit_status status = STATUS_OK;
    buffer text = {0};
    if (found->outcome == AUTOPLAY_FOUND) {
        buffer_put(&text, "; ");
        autoplay_describe(&text, search);
        buffer_put_char(&text, '\n');
        medals_write(&text, found->medal_ticks);
        if (cli_value(args, "print-run"))
            author_write_lines(&text, &found->keys);
        fputs(text.data, record && strcmp(record, "-") == 0 ? stderr : stdout);
        if (cli_value(args, "write"))
            status = write_into_map(args->operands[0], level, found);
    } else {
        problem fault;
        autoplay_describe(&text, search);
        problem_set(&fault, found->outcome == AUTOPLAY_IMPOSSIBLE ? found->proof.where : NOWHERE,
                    "%s", text.data);
        status = cli_problem(args->operands[0], &fault);
    }
    buffer_free(&text);
    const char *path = found->finishes ? record : cli_value(args, "record-failure");
    if (path && found->keys.ticks > 0 && write_replay(path, level, &found->keys) != STATUS_OK)
        status = STATUS_FAILED;
    return status;
}

static exit_status check_options(const arguments *args, const source *from, route *way)
{
    const char *name = args->operands[0];
    const char *cells = cli_value(args, "via");
    problem fault;
    if (cli_value(args, "write") && (from->is_replay || !file_is_regular(name)))
        return cli_usage_error(args, "--write needs a map file");
    if (cli_value(args, "write") && !file_can_write(name, &fault))
        return cli_problem(name, &fault);
    if (cells && !route_parse(way, from->run.map, span_of(cells), &fault))
        return cli_usage_error(args, "--via: %s", fault.cause);
    return STATUS_OK;
}

static exit_status run_autoplay(const arguments *args)
{
    route way = {0};
    autoplay_options options = {1, &way};
    source from;
    problem fault;
    if (!cli_number(args, "effort", 1, AUTOPLAY_MAX_EFFORT, &options.effort))
        return STATUS_USAGE;
    if (!source_load(&from, args->operands[0], &fault))
        return cli_problem(args->operands[0], &fault);
    exit_status status = check_options(args, &from, &way);
    if (status == STATUS_OK) {
        autoplay *search = autoplay_start(from.run.map, options);
        search_to_the_end(search);
        status = report(args, from.run.map, search);
        autoplay_end(search);
    }
    free(way.items);
    source_free(&from);
    return status;
}

const command autoplay_command = {
    "autoplay",
    "MAP",
    "Search for a run that finishes a map, and print medal times",
    1,
    1,
    run_autoplay,
    {{"record", "FILE", "write the run as a replay", .writes = &replay_output},
     {"record-failure", "FILE", "if no run finishes, write the best try as a replay",
      .writes = &replay_output},
     {"print-run", NULL, "also print the run, as lines for the map's header"},
     {"write", NULL, "store the medals and the run in the map's file"},
     {"via", "CELLS", "go through these cells first, such as '12,5 30,2'"},
     {"effort", "N", "search up to N times as long (1 to 100)"}}};
