/* What a party plays in a round: one match for all, or a race in which each has a game alone. */
#include "party/party.h"

#include <string.h>

enum {
    SECOND = TICKS_PER_SECOND,
    RACE_TIME = 60 * SECOND,
    LAST_CALL = 15 * SECOND,  /* for which a race goes on after its winner */
    MOST_MATCH = 300 * SECOND /* even with no rules, since a newcomer must play it all again */
};

/* ---- Seats ---- */

static int32_t players_seated(const party *self)
{
    int32_t count = 0;
    for (int32_t i = 0; i < self->level->start_count; i++)
        count += self->seats[i] != SEAT_EMPTY;
    return count;
}

/* Best is the body of a bot that is still in the game. In football, people share the teams. */
static int32_t seat_for_newcomer(const party *self)
{
    uint8_t taken[GAME_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < self->level->start_count; i++)
        taken[i] = self->seats[i] == SEAT_PERSON;
    const int32_t any = match_next_seat(self->level, taken);
    if (!self->match.game)
        return any;
    for (int32_t i = 0; i < self->level->start_count; i++)
        taken[i] = !seat_is_bot(self->seats[i]) || self->match.game->players[i].match.out_at > 0;
    const int32_t of_a_bot = match_next_seat(self->level, taken);
    return of_a_bot < 0 || map_setting(self->level, SETTING_GAME) == GAME_FOOTBALL ? any : of_a_bot;
}

/* If there are too few starts, each round begins further down the list, so that all get a turn. */
static void seat_members(party *self)
{
    int32_t order[CUP_MEMBERS];
    int32_t count = 0;
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        entrant *who = &self->entrants[i];
        if (self->cup.members[i].id != 0) {
            order[count++] = i;
        } else if (who->seat >= 0) {
            const bool is_needed = players_seated(self) <= self->cup.places;
            self->seats[who->seat] = is_needed ? (uint8_t)self->cup.strength : SEAT_EMPTY;
            who->seat = -1;
        }
    }
    const uint64_t first = count > self->level->start_count
                               ? self->cup.played * (uint64_t)self->level->start_count
                               : 0;
    for (int32_t i = 0; i < count; i++) {
        entrant *who = &self->entrants[order[(first + (uint64_t)i) % (uint64_t)count]];
        who->seat = who->seat < 0 ? seat_for_newcomer(self) : who->seat;
        if (who->seat >= 0)
            self->seats[who->seat] = SEAT_PERSON;
    }
}

void contest_reseat(party *self)
{
    if (!self->is_race)
        seat_members(self);
    for (int32_t i = 0; i < CUP_MEMBERS && self->is_race; i++)
        if (self->cup.members[i].id != 0 && !self->entrants[i].race.map)
            game_start(&self->entrants[i].race, self->level, (game_options){SOLVER_SWEEP});
}

void contest_start(party *self)
{
    memset(self->seats, SEAT_EMPTY, sizeof self->seats);
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        self->entrants[i].seat = -1;
    contest_reseat(self);
    if (self->is_race)
        return;
    match_fill_seats(self->level, self->seats, self->cup.places - players_seated(self),
                     (seat)self->cup.strength);
    match_start(&self->match, self->level, self->seats, self->cup.played);
}

/* ---- Play ---- */

static bool step_match(party *self, const game_input inputs[])
{
    const game *played = self->match.game;
    game_input by_seat[GAME_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        if (self->entrants[i].seat >= 0)
            by_seat[self->entrants[i].seat] = inputs[i];
    for (int32_t i = 0; i < self->level->start_count; i++) {
        by_seat[i].reseats = self->seats[i] != played->players[i].match.seat;
        by_seat[i].seat = by_seat[i].reseats ? self->seats[i] : 0;
    }
    match_step(&self->match, by_seat);
    self->hash = hash_mix(self->hash, played->now->checksum);
    for (entrant *who = self->entrants; who < self->entrants + CUP_MEMBERS; who++)
        who->place = who->seat >= 0 ? played->players[who->seat].match.rank : 0;
    return !played->now->finished && played->now->tick < MOST_MATCH;
}

/* Less is better: the time of a finish, and behind all of those, the way that is left. */
static int32_t lag_of(party *self, const entrant *who)
{
    const int32_t *at = who->race.players[0].body.at;
    return who->finish ? who->finish
                       : RACE_TIME + 1 + progress_left(&self->way, self->level, at[0], at[1]);
}

static bool step_race(party *self, const game_input inputs[])
{
    const int32_t clock = self->tick - self->phase_began;
    int32_t lags[CUP_MEMBERS];
    int32_t ends = RACE_TIME;
    bool any_running = false;
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        entrant *who = &self->entrants[i];
        const bool runs = self->cup.members[i].id != 0 && !who->finish;
        if (runs) {
            game_step(&who->race, &inputs[i]);
            who->finish = who->race.now->finished ? clock : 0;
            self->hash = hash_mix(self->hash, who->race.now->checksum);
        }
        any_running |= runs && !who->finish;
        ends = who->finish ? min32(ends, who->finish + LAST_CALL) : ends;
        lags[i] = runs || who->finish ? lag_of(self, who) : INT32_MAX;
    }
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        self->entrants[i].place = lags[i] < INT32_MAX;
        for (int32_t other = 0; other < CUP_MEMBERS && lags[i] < INT32_MAX; other++)
            self->entrants[i].place += lags[other] < lags[i];
    }
    self->phase_ends = self->phase_began + ends;
    return any_running && clock < ends;
}

bool contest_step(party *self, const game_input inputs[])
{
    return self->is_race ? step_race(self, inputs) : step_match(self, inputs);
}

void contest_end(party *self)
{
    if (self->match.game)
        match_end(&self->match);
    self->match.game = NULL;
    for (entrant *who = self->entrants; who < self->entrants + CUP_MEMBERS; who++) {
        if (who->race.map)
            game_end(&who->race);
        who->race.map = NULL;
    }
}
