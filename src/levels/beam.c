#include "levels/beam.h"

#include "levels/distance.h"
#include "map/reach.h"
#include "sim/match.h"

#include <stdlib.h>

enum {
    CELL = HURTLE_CELL,
    CARRY_ON = -1, /* the choice that makes no new gesture */
    /* Small costs, in units, so that of two runs about as fast the calmer and richer wins. */
    GESTURE_COST = CELL / 3,
    SCRAPE_COST = CELL / 64,
    COIN_WORTH = CELL / 2,
    VISIT_COST = 3 * CELL,
    IN_THE_AIR = 1 << 28, /* what a waiter pays for not standing */
    FORESIGHT_TICKS = 6,
    SPEED_TICKS = 40, /* among slopes speed is kept, and is worth this many ticks of travel */
    MOST_ALIKE = 4,
    /* A pass fails when it has found no new place, or come no nearer, for this many ticks. */
    NO_NEW_PLACE = 5 * TICKS_PER_SECOND,
    NO_NEW_PLACE_AMONG_MOVERS = 30 * TICKS_PER_SECOND,
    NO_NEARER = 120 * TICKS_PER_SECOND,
    /* Sizes are stated, not measured, so that every machine stops at the same point. */
    RUNNER_BYTES = 640,
    THING_BYTES = 96,
    CHANGE_BYTES = 40,
    LINK_BYTES = 24,
    CANDIDATE_BYTES = 200
};

typedef enum ranking { RACERS, EXPLORERS, WAITERS, RANKINGS } ranking;

/* The player's part in a run. */
typedef struct pilot {
    hand_state hand;
    stage progress;
    int32_t scrapes; /* ticks spent against a wall, plus those spent aslant */
    int32_t link;    /* its last gesture in the history, or -1 */
} pilot;

typedef struct runner {
    game_snapshot game;
    pilot pilot;
} runner;

typedef struct candidate {
    int32_t parent, choice; /* the parent's place in the beam */
    int64_t left;
    /* Equal for runs that are all but the same, that are alike, and that are in one place. */
    uint64_t state, likeness, place;
    bool kept;
} candidate;

typedef struct rank {
    int64_t cost;
    int32_t candidate;
} rank;

typedef struct link {
    int32_t before; /* an index into the history, or -1 */
    int32_t beat, gesture;
} link;

/* Counts keys, in a fixed number of slots. A clash only makes it forget. */
typedef struct tally {
    struct tally_slot {
        uint32_t check, count;
    } * slots;
    uint64_t mask;
} tally;

struct beam {
    heuristic *guess;
    hand player;
    beam_limits limits;
    int32_t things;
    bool timeless; /* a puzzle in which nothing moves by itself */
    bool keeps_speed;
    game game;
    pilot pilot; /* of that game */
    int64_t work;

    int32_t beat;
    runner *runners, *next;
    int32_t count, expanded, built;
    LIST(candidate) candidates;
    LIST(rank) ranks[RANKINGS];
    LIST(int32_t) chosen;
    LIST(link) history;
    tally seen, visits;
    size_t most_changes;
    bool was_full;

    int32_t newest_place; /* the beat when one was found */
    struct {
        int64_t left; /* for a finish, its cost */
        int32_t link, beats, cell[2];
        bool finished;
    } best;
};

static tally tally_of(int64_t slots)
{
    uint64_t size = 1024;
    while ((int64_t)size * 2 <= slots)
        size *= 2;
    return (tally){memory_zeroed((size_t)size, sizeof(struct tally_slot)), size - 1};
}

static uint32_t tally_get(const tally *counts, uint64_t key)
{
    const struct tally_slot *slot = &counts->slots[key & counts->mask];
    return slot->check == key >> 32 ? slot->count : 0;
}

/* Returns the count so far, this time included. */
static uint32_t tally_add(tally *counts, uint64_t key)
{
    const uint32_t count = tally_get(counts, key) + 1;
    counts->slots[key & counts->mask] = (struct tally_slot){(uint32_t)(key >> 32), count};
    return count;
}

static uint64_t hash_of(const int32_t *values, int32_t count, uint64_t hash)
{
    for (int32_t i = 0; i < count; i++)
        hash = hash_mix(hash, (uint32_t)values[i]);
    return hash;
}

/* ---- Playing one beat ---- */

static bool grazes_spikes(const game *run, int32_t margin)
{
    const hurtle_box box = player_box(&run->players[0]);
    const hurtle_box near = {box.x - margin, box.y - margin, box.width + 2 * margin,
                             box.height + 2 * margin};
    /* Level ground beside a pit of spikes is no graze. */
    return margin > 0 && run->map->count[TILE_SPIKES] > 0 && !run->players[0].body.grounded &&
           hurtle_box_overlaps(run->grid, near, TILES_DEADLY);
}

/* Plays a beat on from a run of the beam. False if that spoils it. */
static bool branch(beam *s, int32_t parent, int32_t choice)
{
    const game_player *who = &s->game.players[0];
    game_load(&s->game, &s->runners[parent].game);
    s->pilot = s->runners[parent].pilot;
    s->work += 2 + (int64_t)game_change_count(&s->game) / 32;
    if (choice != CARRY_ON)
        hand_begin(&s->player, &s->pilot.hand, choice);
    /* Where time does not matter, a press and a release are all of a beat that needs playing. */
    const int32_t ticks = s->timeless ? 2 : s->player.beat;
    for (int32_t i = 0; i < ticks && !s->game.now->finished; i++) {
        const size_t changes = game_change_count(&s->game);
        const game_input input = hand_input(&s->player, &s->pilot.hand, &s->game);
        game_step(&s->game, &input);
        s->work += 1 + s->things / 2 + (s->game.map->movers.count > 0 ? 2 : 0) +
                   reach_body_cells(s->game.map) / 16;
        s->pilot.scrapes += who->report.hit + (who->body.velocity[0] && who->body.velocity[1]);
        if (!heuristic_follow(s->guess, &s->game, changes, &s->pilot.progress) ||
            grazes_spikes(&s->game, s->player.margin))
            return false;
    }
    s->pilot.hand.ticks += s->player.beat - ticks;
    return true;
}

/* ---- Judging the result ---- */

static int64_t fuss(const beam *s)
{
    return GESTURE_COST * (int64_t)s->pilot.hand.made + SCRAPE_COST * (int64_t)s->pilot.scrapes -
           COIN_WORTH * (int64_t)s->game.now->coins;
}

static int32_t link_for(beam *s, int32_t parent, int32_t choice)
{
    const int32_t before = s->runners[parent].pilot.link;
    if (choice == CARRY_ON)
        return before;
    LIST_ADD(&s->history, (link){before, s->beat, choice});
    return (int32_t)s->history.count - 1;
}

static void note_if_best(beam *s, const candidate *entry)
{
    const game_state *now = s->game.now;
    if (now->finished == s->best.finished ? entry->left >= s->best.left : s->best.finished)
        return;
    s->best.finished = now->finished;
    s->best.left = entry->left;
    s->best.link = link_for(s, entry->parent, entry->choice);
    s->best.beats = s->beat + 1;
    for (int32_t axis = 0; axis < 2; axis++)
        s->best.cell[axis] = hurtle_cell_of(s->game.players[0].body.at[axis] + CELL / 2);
}

static bool faces_crate(const game *run)
{
    const direction way = run->players[0].body.facing;
    hurtle_box ahead = player_box(&run->players[0]);
    *(direction_axis(way) ? &ahead.y : &ahead.x) += direction_sign(way) * CELL;
    return hurtle_box_overlaps(run->grid, ahead, TILES_CRATES);
}

static void describe(const beam *s, candidate *entry)
{
    const body *self = &s->game.players[0].body;
    const hand_state *fingers = &s->pilot.hand;
    const bool flies = s->player.kind == HAND_JUMP && !self->grounded;
    const int32_t where[] = {distance_cell_of(s->game.map, self->at),
                             flies ? 2 + sign32(self->velocity[0]) + 3 * (self->velocity[1] < 0)
                                   : 0,
                             self->grabbing ? (int32_t)self->facing + 1 : 0};
    entry->place = hash_of(where, COUNT_OF(where), stage_hash(&s->pilot.progress));
    if (s->timeless) { /* a position is worth reaching only once, however late */
        const bool grabs = s->player.gestures >> GESTURE_ACTION & 1;
        entry->state =
            hash_mix(entry->place, grabs && faces_crate(&s->game) ? self->facing + 1 : 0);
        return;
    }
    const int32_t likeness[] = {s->beat, self->velocity[0] / 48, self->velocity[1] / 48,
                                min32(fingers->ticks, s->player.shortest)};
    const int32_t state[] = {self->at[0] / 64,       self->at[1] / 64,    self->velocity[0] / 12,
                             self->velocity[1] / 12, fingers->heading[0], fingers->heading[1],
                             fingers->pointer[0],    fingers->pointer[1], self->lean};
    entry->likeness = hash_of(likeness, COUNT_OF(likeness), entry->place);
    entry->state = hash_of(state, COUNT_OF(state), entry->likeness);
}

/* How far a body is from being able to stay where it is. */
static int64_t unrest(const beam *s)
{
    const body *self = &s->game.players[0].body;
    if (s->player.kind == HAND_JUMP)
        return self->grounded ? 0 : IN_THE_AIR;
    const int64_t speed = abs32(self->velocity[0]) + abs32(self->velocity[1]);
    return s->player.kind == HAND_DRIFT ? speed * CELL / 4 : speed * 4;
}

static void try_choice(beam *s, int32_t parent, int32_t choice)
{
    candidate entry = {parent, choice};
    int32_t gain = 0;
    if (!branch(s, parent, choice) ||
        (s->game.players[0].body.grabbing && s->timeless && !faces_crate(&s->game)))
        return;
    if (s->game.now->finished)
        entry.left = (int64_t)s->game.now->tick * CELL + fuss(s);
    else if (!heuristic_estimate(s->guess, &s->game, &s->pilot.progress, &entry.left, &gain))
        return;
    note_if_best(s, &entry);
    describe(s, &entry);
    if (s->timeless && tally_get(&s->seen, entry.state) > 0)
        return;
    const int32_t index = (int32_t)s->candidates.count;
    const int64_t plain = entry.left + fuss(s);
    const int32_t *velocity = s->game.players[0].body.velocity;
    const int64_t kept =
        s->keeps_speed ? vector_length((hurtle_vector){velocity[0], velocity[1]}) : 0;
    const int64_t racing = plain - (int64_t)FORESIGHT_TICKS * gain - SPEED_TICKS * kept;
    LIST_ADD(&s->candidates, entry);
    LIST_ADD(&s->ranks[RACERS], (rank){racing, index});
    if (s->timeless)
        return;
    const int64_t stale = VISIT_COST * (int64_t)tally_get(&s->visits, entry.place);
    LIST_ADD(&s->ranks[EXPLORERS], (rank){racing + stale, index});
    if (unrest(s) < IN_THE_AIR)
        LIST_ADD(&s->ranks[WAITERS], (rank){plain + stale + unrest(s), index});
}

static void expand(beam *s, int32_t parent)
{
    const hand_state *fingers = &s->runners[parent].pilot.hand;
    if (fingers->made > 0 && !s->timeless)
        try_choice(s, parent, CARRY_ON);
    uint32_t choices = s->timeless ? s->player.gestures : hand_choices(&s->player, fingers);
    for (int32_t choice = 0; choices; choice++, choices >>= 1)
        if (choices & 1)
            try_choice(s, parent, choice);
}

/* ---- Choosing the next beam ---- */

/* A total order, so that every libc's qsort gives the same runs. */
static int by_cost(const void *first, const void *second)
{
    const rank *a = first;
    const rank *b = second;
    return a->cost != b->cost ? (a->cost < b->cost ? -1 : 1) : a->candidate - b->candidate;
}

static bool admit(beam *s, ranking by, candidate *entry)
{
    const uint64_t crowd =
        by == RACERS ? entry->likeness : hash_mix(entry->place, (uint64_t)s->beat * RANKINGS + by);
    if (entry->kept || tally_get(&s->seen, entry->state) > 0 ||
        (!s->timeless && tally_add(&s->seen, crowd) > (by == RACERS ? MOST_ALIKE : 1)))
        return false;
    tally_add(&s->seen, entry->state);
    entry->kept = true;
    const bool counted =
        s->timeless || tally_add(&s->seen, hash_mix(~entry->place, (uint64_t)s->beat)) > 1;
    if (s->timeless || (!counted && tally_add(&s->visits, entry->place) == 1))
        s->newest_place = s->beat;
    return true;
}

/* How many runs fit in the memory that the history and the tallies leave. */
static int32_t room_for_runs(const beam *s)
{
    const int64_t each = 2 * (RUNNER_BYTES + THING_BYTES * (int64_t)s->things +
                              CHANGE_BYTES * (int64_t)s->most_changes) +
                         CANDIDATE_BYTES * (s->timeless ? 2 : 8);
    const int64_t spare = s->limits.bytes * 3 / 4 - LINK_BYTES * (int64_t)s->history.count;
    return (int32_t)max64(min64(spare / each, s->limits.width), 0);
}

static void choose(beam *s)
{
    static const ranking turns[] = {RACERS, EXPLORERS, RACERS, WAITERS};
    size_t next[RANKINGS] = {0};
    size_t left = 0;
    for (ranking by = 0; by < RANKINGS; by++) {
        if (s->ranks[by].count > 0)
            qsort(s->ranks[by].items, s->ranks[by].count, sizeof(rank), by_cost);
        left += s->ranks[by].count;
    }
    s->work += (int64_t)left;
    const size_t room = (size_t)room_for_runs(s);
    for (int32_t turn = 0; left > 0 && s->chosen.count < room; turn++) {
        const ranking by = turns[turn % COUNT_OF(turns)];
        for (bool admitted = false; !admitted && next[by] < s->ranks[by].count; left--) {
            const int32_t index = s->ranks[by].items[next[by]++].candidate;
            admitted = admit(s, by, &s->candidates.items[index]);
            if (admitted)
                LIST_ADD(&s->chosen, index);
        }
    }
    s->was_full |= left > 0;
}

/* Plays a chosen candidate again, which costs less than having saved them all. */
static void build(beam *s, runner *to, const candidate *entry)
{
    branch(s, entry->parent, entry->choice);
    game_save(&s->game, &to->game);
    to->pilot = s->pilot;
    to->pilot.link = link_for(s, entry->parent, entry->choice);
    if (game_change_count(&s->game) > s->most_changes)
        s->most_changes = game_change_count(&s->game);
}

static bool next_beat(beam *s)
{
    runner *const old = s->runners;
    s->runners = s->next;
    s->next = old;
    s->count = s->built;
    s->expanded = s->built = 0;
    s->candidates.count = s->chosen.count = 0;
    for (ranking by = 0; by < RANKINGS; by++)
        s->ranks[by].count = 0;
    s->beat++;
    const int32_t beat = s->player.beat;
    const int32_t patience = s->things > 0 ? NO_NEW_PLACE_AMONG_MOVERS : NO_NEW_PLACE;
    return s->count > 0 && s->beat * beat < s->limits.ticks &&
           (s->beat - s->newest_place) * beat < patience &&
           (s->beat - s->best.beats) * beat < NO_NEARER;
}

static beam_outcome step(beam *s)
{
    if (s->expanded < s->count) {
        expand(s, s->expanded++);
        if (s->expanded == s->count && s->best.finished)
            return BEAM_FINISHED;
        if (s->expanded == s->count)
            choose(s);
    } else if ((size_t)s->built < s->chosen.count) {
        build(s, &s->next[s->built], &s->candidates.items[s->chosen.items[s->built]]);
        s->built++;
    } else if (!next_beat(s)) {
        return BEAM_FAILED;
    }
    return BEAM_SEARCHING;
}

beam_outcome beam_step(beam *search, int64_t *work)
{
    const beam_outcome outcome = step(search);
    *work += 1 + search->work + search->guess->work;
    search->work = search->guess->work = 0;
    return outcome;
}

beam *beam_start(heuristic *guess, hand player, beam_limits limits)
{
    const map *level = guess->map;
    beam *s = memory_zeroed(1, sizeof *s);
    *s = (beam){guess, player, limits, .count = 1,
                .best = {INT64_MAX, -1, .cell = {level->start_column, level->start_row}}};
    game_start(&s->game, level, (game_options){SOLVER_SWEEP, .without_undo = true});
    s->things = s->game.thing_count;
    s->timeless = player.kind == HAND_STEP && s->things == 0;
    s->keeps_speed = map_count(level, TILES_SLOPES) > 0 &&
                     (player.kind == HAND_DRIFT || player.kind == HAND_JUMP);
    s->limits.width = max32(room_for_runs(s), 1);
    s->runners = memory_zeroed((size_t)s->limits.width, sizeof(runner));
    s->next = memory_zeroed((size_t)s->limits.width, sizeof(runner));
    const int64_t most_slots = limits.bytes / 5 / 8;
    s->seen = tally_of(min64((int64_t)s->limits.width * (s->timeless ? 1024 : 64), most_slots));
    s->visits = tally_of(s->timeless ? 0 : min64(1 << 18, most_slots / 4));
    game_save(&s->game, &s->runners[0].game);
    s->runners[0].pilot = (pilot){hand_start(level), .link = -1};
    return s;
}

int64_t beam_furthest(const beam *search, int32_t cell[2])
{
    cell[0] = search->best.cell[0];
    cell[1] = search->best.cell[1];
    return search->best.left;
}

bool beam_was_full(const beam *search)
{
    return search->was_full;
}

found_run beam_best_run(beam *search)
{
    found_run best = {0};
    best.left = beam_furthest(search, best.end);
    LIST(link) links = {0};
    for (int32_t at = search->best.link; at >= 0; at = search->history.items[at].before)
        LIST_ADD(&links, search->history.items[at]);
    game *run = &search->game;
    game_restart(run);
    hand_state fingers = hand_start(run->map);
    while (links.count > 0) {
        const link *now = &links.items[--links.count];
        const int32_t until = links.count > 0 ? now[-1].beat : search->best.beats;
        hand_begin(&search->player, &fingers, now->gesture);
        while (run->now->tick < until * search->player.beat && !run->now->finished) {
            const game_input input = hand_input(&search->player, &fingers, run);
            game_step(run, &input);
            script_add(&best.keys, &input, 1);
        }
        LIST_ADD(&best.taps, (tap){now->gesture, fingers.ticks});
    }
    free(links.items);
    return best;
}

void beam_end(beam *search)
{
    if (!search)
        return;
    for (int32_t i = 0; i < search->limits.width; i++) {
        game_snapshot_free(&search->runners[i].game);
        game_snapshot_free(&search->next[i].game);
    }
    for (ranking by = 0; by < RANKINGS; by++)
        free(search->ranks[by].items);
    game_end(&search->game);
    free(search->runners);
    free(search->next);
    free(search->candidates.items);
    free(search->chosen.items);
    free(search->history.items);
    free(search->seen.slots);
    free(search->visits.slots);
    free(search);
}

void found_run_free(found_run *run)
{
    script_free(&run->keys);
    free(run->taps.items);
    *run = (found_run){0};
}
