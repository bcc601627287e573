#include "levels/author.h"

#include "levels/medals.h"

#include <string.h>

/* The keys up to the finish, or none if they do not get there. */
static script keys_to_finish(const map *level, const script *written, int32_t rules)
{
    script keys = {.rules = rules};
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP, .rules = rules});
    script_cursor cursor = {0};
    for (const game_input *input; !run.now->finished && keys.ticks < AUTHOR_MAX_TICKS &&
                                  (input = script_next(written, &cursor));) {
        game_step(&run, input);
        script_add(&keys, input, 1);
    }
    if (!run.now->finished || run.now->off_sweep)
        script_free(&keys);
    game_end(&run);
    return keys;
}

/* A map does not say under which rules its run was made. Maps first had runs under the second. */
script author_keys_of_map(const map *level)
{
    script written = {0};
    script keys = {0};
    if (script_parse_author_run(&written, level, &(problem){0}) && written.ticks > 0)
        for (int32_t rules = GAME_RULES; rules >= RULES_SAFE_RETURN && keys.ticks == 0; rules--)
            keys = keys_to_finish(level, &written, rules);
    script_free(&written);
    return keys;
}

void author_keys_copy(script *to, const script *from)
{
    to->rules = from->rules;
    for (size_t i = 0; i < from->runs.count; i++)
        script_add(to, &from->runs.items[i].input, from->runs.items[i].ticks);
}

replay author_run(const map *level, const script *keys)
{
    replay run;
    replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, keys);
    return run;
}

void author_write_lines(buffer *out, const script *keys)
{
    buffer words = {0};
    script_write(&words, keys);
    lines_add_quoted(out, "author-run: ", buffer_span(&words));
    buffer_free(&words);
}

static bool is_line_of_run(const map *level, int32_t line)
{
    for (size_t i = 0; i < level->author_run.count; i++)
        if (level->author_run.items[i].where.line == line)
            return true;
    return false;
}

/* Adds lines with the file's own line ending, and empties the buffer. */
static void move_lines(buffer *out, buffer *added, const char *ending)
{
    span line;
    for (span rest = buffer_span(added); rest.length > 0 && span_split(rest, '\n', &line, &rest);)
        buffer_printf(out, "%.*s%s", (int)line.length, line.at, ending);
    buffer_truncate(added, 0);
}

void author_rewrite_map(buffer *out, span text, const map *level,
                        const int32_t medal_ticks[MEDAL_AUTHOR], const script *keys)
{
    const char *ending = memchr(text.at, '\r', text.length) ? "\r\n" : "\n";
    buffer medals = {0};
    buffer run = {0};
    if (medal_ticks)
        medals_write(&medals, medal_ticks);
    if (keys && keys->ticks > 0)
        author_write_lines(&run, keys);
    lines reader;
    lines_open(&reader, text, &(problem){0});
    buffer_add(out, (span){text.at, (size_t)(reader.rest.at - text.at)});
    while (reader.number + 1 < level->first_line) {
        const char *start = reader.rest.at;
        lines_next(&reader);
        if (medal_ticks && reader.number == level->medals_place.line)
            move_lines(out, &medals, ending);
        else if (keys && is_line_of_run(level, reader.number))
            move_lines(out, &run, ending);
        else
            buffer_add(out, (span){start, (size_t)(reader.rest.at - start)});
    }
    move_lines(out, &medals, ending);
    move_lines(out, &run, ending);
    buffer_add(out, reader.rest);
    buffer_free(&medals);
    buffer_free(&run);
}
