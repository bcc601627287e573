#include "levels/steady.h"

#include "levels/autoplay.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    JITTER = 3,                    /* ticks, each way */
    GRACE = 2 * TICKS_PER_SECOND,  /* to finish in, after the taps should have */
    SHORTEST_TAP = 2 * JITTER + 3, /* so that keys stay in order */
    LESSON_TRIES = 24,
    MOST_CHANGES = 150 /* to the taps, before a search starts afresh */
};

static int32_t pick(uint64_t *seed, int32_t low, int32_t high)
{
    *seed = hash_mix(*seed, 1);
    return low + (int32_t)((*seed >> 20) % (uint64_t)(high - low + 1));
}

/* The level as it now is, from where the body would come back. */
static map *leg_from(const game *run)
{
    buffer text = {0};
    map_write(&text, run->map);
    map *leg = map_parse(buffer_span(&text), &(problem){0});
    buffer_free(&text);
    for (size_t i = 0; i < game_change_count(run); i++) {
        const cell_change *change = game_change(run, i);
        leg->tiles[change->row * leg->width + change->column] = change->after;
    }
    leg->physics.value[SETTING_NEED_COINS] = 0;
    leg->start_column = hurtle_cell_of(run->players[0].respawn[0]);
    leg->start_row = hurtle_cell_of(run->players[0].respawn[1]);
    while (map_setting(leg, SETTING_PHYSICS) == PHYSICS_GRAVITY &&
           map_tile(leg, leg->start_column, leg->start_row + 1) == TILE_CHECKPOINT_REACHED)
        leg->start_row++;
    return leg;
}

/* The changes from `first` on are those of the tick in which the leg ended. */
static void end_leg(map *leg, const game *run, size_t first)
{
    for (int32_t cell = 0; cell < leg->width * leg->height && !run->now->finished; cell++)
        leg->tiles[cell] = leg->tiles[cell] == TILE_EXIT ? TILE_FLOOR : leg->tiles[cell];
    for (size_t i = first; i < game_change_count(run); i++) {
        const cell_change *change = game_change(run, i);
        if (change->after == TILE_CHECKPOINT_REACHED)
            leg->tiles[change->row * leg->width + change->column] = TILE_EXIT;
    }
    memset(leg->count, 0, sizeof leg->count);
    for (int32_t cell = 0; cell < leg->width * leg->height; cell++)
        leg->count[leg->tiles[cell]]++;
}

leg_list steady_legs(const map *level, span author_keys)
{
    leg_list legs = {0};
    script keys = {0};
    game run;
    script_parse(&keys, author_keys, &(problem){0});
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    legs.items[legs.count++] = leg_from(&run);
    script_cursor cursor = {0};
    for (const game_input *input; !run.now->finished && (input = script_next(&keys, &cursor));) {
        assert(legs.count < MOST_LEGS);
        const size_t first = game_change_count(&run);
        game_step(&run, input);
        if (run.now->finished || game_saw(&run, EVENT_CHECKPOINT))
            end_leg(legs.items[legs.count - 1], &run, first);
        if (!run.now->finished && game_saw(&run, EVENT_CHECKPOINT))
            legs.items[legs.count++] = leg_from(&run);
    }
    game_end(&run);
    script_free(&keys);
    return legs;
}

void steady_legs_free(leg_list *legs)
{
    for (size_t i = 0; i < legs->count; i++)
        map_free(legs->items[i]);
}

/* Each key is off by its own error. That of the first moves the clock, and so all the others. */
static bool finishes_alive(game *run, const tap_list *taps, uint64_t seed)
{
    typist hands;
    game_restart(run);
    typist_start(&hands, run->map, STYLE_AUTO);
    int32_t due = pick(&seed, -JITTER, JITTER);
    for (size_t i = 0; i < taps->count; i++) {
        due += taps->items[i].ticks;
        const int32_t until = due + (i + 1 < taps->count ? pick(&seed, -JITTER, JITTER) : GRACE);
        typist_hold(&hands, run, typist_key_of(taps->items[i].gesture), 1);
        while (run->now->tick < until && !run->now->finished && run->players[0].deaths == 0)
            typist_hold(&hands, run, 0, 1);
    }
    return run->now->finished && run->players[0].deaths == 0;
}

int32_t steady_failures(const map *leg, const tap_list *taps, int32_t first, int32_t end,
                        int32_t most)
{
    game run;
    game_start(&run, leg, (game_options){SOLVER_SWEEP});
    int32_t failures = 0;
    for (int32_t seed = first; seed < end && failures <= most; seed++)
        failures += !finishes_alive(&run, taps, hash_mix(1, (uint64_t)seed));
    game_end(&run);
    return failures;
}

bool steady_passes(const map *leg, const tap_list *taps, int32_t tries)
{
    return steady_failures(leg, taps, 0, tries, tries / 5) <= tries / 5;
}

/* ---- The search ---- */

static void copy_taps(tap_list *to, const tap_list *from)
{
    to->count = 0;
    for (size_t i = 0; i < from->count; i++)
        LIST_ADD(to, from->items[i]);
}

/* Moves one key, or it and all after it, or leaves it out. */
static void vary(tap_list *taps, uint64_t *seed)
{
    const size_t i = (size_t)pick(seed, 1, (int32_t)taps->count - 1);
    tap *at = &taps->items[i];
    const int32_t how = pick(seed, 0, 5);
    const int32_t shift = max32(pick(seed, -8, 6), SHORTEST_TAP - at[-1].ticks);
    at[-1].ticks += how == 0 ? at->ticks : shift;
    if (how == 0)
        memmove(at, at + 1, (--taps->count - i) * sizeof *at);
    else if (how > 2)
        at->ticks = max32(at->ticks - shift, SHORTEST_TAP);
}

/* A quick run cuts everything fine. This climbs from it toward one that has room on both sides. */
static bool make_steady(const map *leg, tap_list *taps)
{
    uint64_t seed = 1;
    tap_list tried = {0};
    bool passes = false;
    int32_t first = STEADY_TRIES;
    int32_t failures = steady_failures(leg, taps, first, first + LESSON_TRIES, LESSON_TRIES);
    for (int32_t changes = 0; changes < MOST_CHANGES; changes++) {
        if (failures <= LESSON_TRIES / 8) {
            passes = steady_passes(leg, taps, STEADY_QUICK_TRIES) &&
                     steady_passes(leg, taps, STEADY_TRIES);
            first += LESSON_TRIES;
            if (passes)
                break;
            failures = steady_failures(leg, taps, first, first + LESSON_TRIES, LESSON_TRIES);
        }
        if (taps->count < 2)
            break;
        copy_taps(&tried, taps);
        vary(&tried, &seed);
        const int32_t most = min32(failures, LESSON_TRIES - 1);
        const int32_t now = steady_failures(leg, &tried, first, first + LESSON_TRIES, most);
        if (now <= most) {
            failures = now;
            copy_taps(taps, &tried);
        }
    }
    free(tried.items);
    return passes;
}

bool steady_search(const map *leg, tap_list *taps)
{
    static const int32_t paces[] = {30, 20, 45, 12};
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(paces) && !found; i++) {
        autoplay *search = autoplay_start(leg, (autoplay_options){.pace = paces[i]});
        const autoplay_report *report = autoplay_status(search);
        while (autoplay_work(search) && !report->finishes && report->percent < 3)
            continue;
        if (report->finishes) {
            copy_taps(taps, &report->taps);
            found = make_steady(leg, taps);
        }
        autoplay_end(search);
    }
    return found;
}
