#include "party/party.h"

#include <string.h>

enum {
    SECOND = TICKS_PER_SECOND,
    COUNTDOWN = 3 * SECOND,
    RESULTS = 12 * SECOND,
    SHORT_RESULTS = 5 * SECOND, /* with nothing to vote on, or when all have voted */
    CHEERS = 4 * SECOND         /* more, for the winner of the cup */
};

/* Seven bits for the strength of each direction, and then these. */
enum { STRENGTH_BITS = 7, KEY_ACTION = 1 << 28, KEY_UNDO = 1 << 29, KEY_NUDGE = 1 << 30 };

uint32_t party_keys(const game_input *input)
{
    uint32_t keys = input->action * KEY_ACTION | input->undo * KEY_UNDO | input->nudge * KEY_NUDGE;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++)
        keys |= (uint32_t)input->strength[i] << i * STRENGTH_BITS;
    return keys;
}

/* A tap counts even if it began and ended between two seals. A nudge counts only once. */
static game_input take_input(entrant *who)
{
    const bool was_tapped = who->keys == 0 || who->tapped & KEY_NUDGE;
    const uint32_t keys = was_tapped ? who->tapped : who->keys | (who->tapped & KEY_ACTION);
    game_input input = {
        .action = keys & KEY_ACTION, .undo = keys & KEY_UNDO, .nudge = keys & KEY_NUDGE};
    for (int32_t i = 0; i < DIRECTION_COUNT; i++)
        input.strength[i] =
            (uint8_t)min32((int32_t)(keys >> i * STRENGTH_BITS & 127), FULL_STRENGTH);
    who->keys = who->keys & KEY_NUDGE ? 0 : who->keys;
    who->tapped = 0;
    return input;
}

static void enter_phase(party *self, party_phase phase, int32_t ticks)
{
    self->phase = phase;
    self->phase_began = self->tick;
    self->phase_ends = self->tick + ticks;
}

void party_start(party *self, const cup *from, const map *arena)
{
    memset(self, 0, sizeof *self);
    self->cup = *from;
    self->owned_level = arena ? NULL : venue_map(from->venue);
    self->level = arena ? arena : self->owned_level;
    self->is_race = !map_setting(self->level, SETTING_GAME);
    enter_phase(self, PARTY_READY, COUNTDOWN);
    contest_start(self);
}

static void roll_changed(party *self)
{
    if (self->phase == PARTY_READY) {
        contest_end(self);
        contest_start(self);
    } else if (self->phase == PARTY_PLAYING) {
        contest_reseat(self);
    }
}

static void join(party *self, uint64_t id, const char *text)
{
    const player_name name = player_name_of((span){text, strnlen(text, PLAYER_NAME_BYTES)});
    const cup before = self->cup;
    const int32_t index = name.text[0] ? cup_join(&self->cup, id, &name) : -1;
    if (index < 0)
        return;
    entrant *who = &self->entrants[index];
    if (!player_name_same(&before.members[index].name, &name)) {
        if (who->race.map)
            game_end(&who->race);
        *who = (entrant){.seat = -1};
    }
    who->heard_at = self->tick;
    roll_changed(self);
}

static void leave(party *self, int32_t index)
{
    entrant *who = &self->entrants[index];
    self->cup.members[index].id = 0;
    who->keys = who->tapped = 0;
    who->vote = 0;
    roll_changed(self);
}

void party_hear(party *self, const log_record *record, const char *payload)
{
    const int32_t index = cup_find(&self->cup, record->who);
    const uint32_t value = record->value;
    if (index < 0) {
        if (record->kind == RECORD_JOIN && record->who && record->size == sizeof(player_name))
            join(self, record->who, payload);
        return;
    }
    entrant *who = &self->entrants[index];
    who->heard_at = self->tick;
    if (record->kind == RECORD_LEAVE) {
        leave(self, index);
    } else if (record->kind == RECORD_KEYS) {
        who->tapped = value ? value | (who->tapped & KEY_ACTION) : who->tapped;
        who->keys = value;
    } else if (record->kind == RECORD_VOTE && value < (uint32_t)self->choice_count) {
        who->vote = (int32_t)value + 1;
    } else if (record->kind == RECORD_EMOTE && value < PARTY_EMOTES) {
        who->emote = (int32_t)value;
        who->emote_until = self->tick + PARTY_EMOTE_TICKS;
    }
}

int32_t party_votes_for(const party *self, int32_t choice)
{
    int32_t count = 0;
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        count += self->cup.members[i].id != 0 && self->entrants[i].vote == choice + 1;
    return count;
}

static void give_points(party *self)
{
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        self->entrants[i].won = cup_points_for(self->entrants[i].place);
        self->cup.members[i].points += self->entrants[i].won;
    }
    if (self->owned_level)
        self->choice_count = cup_choices(&self->cup, self->choices);
    enter_phase(self, PARTY_RESULTS, RESULTS + (cup_round(&self->cup) == CUP_ROUNDS) * CHEERS);
}

static void count_votes(party *self)
{
    const int32_t least = SHORT_RESULTS + (cup_round(&self->cup) == CUP_ROUNDS) * CHEERS;
    if (self->choice_count == 0 || party_votes_for(self, -1) == 0)
        self->phase_ends =
            min32(self->phase_ends, max32(self->phase_began + least, self->tick + SECOND));
    if (self->tick >= self->phase_ends)
        enter_phase(self, PARTY_OVER, 0);
}

void party_step(party *self)
{
    game_input inputs[CUP_MEMBERS];
    self->tick++;
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        const cup_member *member = &self->cup.members[i];
        if (member->id != 0 && self->tick - self->entrants[i].heard_at > PARTY_SILENCE)
            leave(self, i);
        inputs[i] = take_input(&self->entrants[i]);
        self->hash = hash_mix(hash_mix(self->hash, member->id), (uint64_t)member->points);
    }
    if (self->phase == PARTY_READY && self->tick >= self->phase_ends)
        enter_phase(self, PARTY_PLAYING, 0);
    else if (self->phase == PARTY_PLAYING && !contest_step(self, inputs))
        give_points(self);
    else if (self->phase == PARTY_RESULTS)
        count_votes(self);
    self->hash = hash_mix(self->hash, self->phase);
}

/* Of choices with equal votes, the hash draws one. */
cup party_next_cup(const party *self)
{
    cup next = self->cup;
    int32_t venue = next.venue;
    int32_t most = -1;
    for (int32_t i = 0; i < self->choice_count; i++) {
        const int32_t choice =
            (int32_t)(((self->hash >> 32) + (uint64_t)i) % (uint64_t)self->choice_count);
        if (party_votes_for(self, choice) > most) {
            most = party_votes_for(self, choice);
            venue = self->choices[choice];
        }
    }
    if (self->phase >= PARTY_RESULTS)
        cup_advance(&next, venue);
    return next;
}

void party_end(party *self)
{
    if (self->level)
        contest_end(self);
    map_free(self->owned_level);
    self->level = self->owned_level = NULL;
}
