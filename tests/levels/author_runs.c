/* Makes the runs and medal times of the campaign; see levels.mk. It is run from the top of the
 * source tree. */
#include "levels/autoplay.h"
#include "levels/levels.h"
#include "levels/released.h"
#include "levels/steady.h"
#include "os/files.h"
#include "text/clock_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool complain(const char *path, const problem *fault)
{
    buffer line = {0};
    problem_describe(&line, path, fault);
    fprintf(stderr, "author-runs: %s\n", buffer_text(&line));
    buffer_free(&line);
    return false;
}

/* Frees the text. */
static bool save(const char *path, buffer *text)
{
    problem fault;
    const bool saved = file_write(path, buffer_span(text), &fault) || complain(path, &fault);
    buffer_free(text);
    return saved;
}

static bool read_route(route *way, const level_entry *entry, const map *level)
{
    char path[128];
    snprintf(path, sizeof path, "tests/levels/routes/%s.route", entry->name);
    buffer text = {0};
    problem fault;
    const bool sound = !file_exists(path) || (file_read(path, MAP_MAX_BYTES, &text, &fault) &&
                                              route_parse(way, level, buffer_span(&text), &fault));
    buffer_free(&text);
    return sound || complain(path, &fault);
}

static bool finish_search(autoplay *search, const level_entry *entry)
{
    while (autoplay_work(search))
        continue;
    if (autoplay_status(search)->outcome == AUTOPLAY_FOUND)
        return true;
    buffer why = {0};
    problem fault;
    autoplay_describe(&why, search);
    problem_set(&fault, NOWHERE, "%s", why.data);
    buffer_free(&why);
    return complain(entry->path, &fault);
}

/* The taps are first sent as bytes, to be sure that they make the run that the search found. */
static bool save_taps(const level_entry *entry, const map *level, const autoplay_report *found)
{
    if (map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE)
        return true;
    buffer text = {0};
    typist_write_taps(&text, &found->taps);
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    typist_play_taps(&run, buffer_span(&text));
    const bool same = run.now->finished && run.now->tick == found->keys.ticks;
    game_end(&run);
    char path[128];
    snprintf(path, sizeof path, TYPED_PATH, entry->name);
    return save(path, &text) &&
           (same ||
            complain(path, &(problem){.cause = "as bytes, these taps play differently: "
                                               "levels/hands.c must match input/sticky.c"}));
}

static bool save_author_run(const level_entry *entry, const map *level,
                            const autoplay_report *found)
{
    char path[128];
    snprintf(path, sizeof path, "%.*skeys", (int)strlen(entry->path) - 3, entry->path);
    buffer keys = {0};
    buffer text = {0};
    script_write(&keys, &found->keys);
    author_rewrite_map(&text, entry->text, level, found->medal_ticks, NULL);
    const bool saved = save(path, &keys);
    return save(entry->path, &text) && saved;
}

static bool save_steady_taps(const level_entry *entry, const map *level, const script *author)
{
    if (map_count(level, TILES_SLOPES) == 0)
        return true;
    buffer text = {0};
    script_write(&text, author);
    leg_list legs = steady_legs(level, buffer_span(&text));
    buffer_truncate(&text, 0);
    bool steady = true;
    for (size_t i = 0; i < legs.count; i++) {
        const map *leg = legs.items[i];
        tap_list taps = {0};
        if (!steady_search(leg, &taps)) {
            problem fault;
            problem_set(&fault, map_place(level, leg->start_column, leg->start_row),
                        "the leg from %d,%d fails %d in %d unsteady tries", (int)leg->start_column,
                        (int)leg->start_row,
                        (int)steady_failures(leg, &taps, 0, STEADY_TRIES, STEADY_TRIES),
                        STEADY_TRIES);
            steady = complain(entry->path, &fault);
        }
        const size_t start = text.length;
        typist_write_taps(&text, &taps);
        for (size_t at = start; at + 1 < text.length; at++) /* one line for each leg */
            text.data[at] = (char)(text.data[at] == '\n' ? ' ' : text.data[at]);
        free(taps.items);
    }
    steady_legs_free(&legs);
    char path[128];
    snprintf(path, sizeof path, STEADY_PATH, entry->name);
    return save(path, &text) && steady;
}

static void print_released_line(const level_entry *entry, const map *level,
                                const autoplay_report *found)
{
    const int32_t *medals = found->medal_ticks;
    printf("    for released.c: {\"%s\", 0x%016llx, {%d, %d, %d, %d}},\n", entry->name,
           (unsigned long long)map_identity(level), (int)medals[MEDAL_BRONZE],
           (int)medals[MEDAL_SILVER], (int)medals[MEDAL_GOLD], (int)found->keys.ticks);
}

/* A released level keeps its author run and medals, and its taps come no faster than that run's. */
static bool make_runs(const level_entry *entry, const map *level, int32_t effort)
{
    const bool released = released_find(entry->name);
    if (released && map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE)
        return true;
    route way = {0};
    script author = {0};
    autoplay_options options = {effort, &way};
    if (released) {
        script_parse(&author, entry->author_keys, &(problem){0});
        options.pace = min32(typist_pace_of(level, &author), AUTOPLAY_MAX_PACE);
    }
    bool made = read_route(&way, entry, level);
    if (made) {
        autoplay *search = autoplay_start(level, options);
        const autoplay_report *found = autoplay_status(search);
        made = finish_search(search, entry) && save_taps(entry, level, found) &&
               (released || save_author_run(entry, level, found));
        if (made)
            printf("%-18s author %s, without key-up %s in %zu taps\n", entry->name,
                   clock_text_of(released ? author.ticks : found->keys.ticks).text,
                   clock_text_of(found->keys.ticks).text, found->taps.count);
        if (made && !released)
            print_released_line(entry, level, found);
        fflush(stdout);
        made = made && save_steady_taps(entry, level, released ? &author : &found->keys);
        autoplay_end(search);
    }
    script_free(&author);
    free(way.items);
    return made;
}

static bool make_level(int32_t index, int32_t effort)
{
    const level_entry entry = levels_at(index);
    problem fault;
    map *level = map_parse(entry.text, &fault);
    const bool made = level ? make_runs(&entry, level, effort) : complain(entry.path, &fault);
    map_free(level);
    return made;
}

int main(int argc, char **argv)
{
    int64_t effort = 0;
    if (argc < 2 || !span_integer(span_of(argv[1]), 1, AUTOPLAY_MAX_EFFORT, &effort))
        return !complain("EFFORT", &(problem){.cause = "give a number from 1 to 100"});
    bool made = true;
    for (int32_t i = 0; argc == 2 && i < levels_count(); i++)
        made &= make_level(i, (int32_t)effort);
    for (int i = 2; i < argc; i++) {
        const int32_t index = levels_find(argv[i]);
        made &= index >= 0 ? make_level(index, (int32_t)effort)
                           : complain(argv[i], &(problem){.cause = "no such level"});
    }
    return !made;
}
