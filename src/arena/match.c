#include "arena/match.h"

#include <string.h>

void match_start(match *self, const map *arena, const uint8_t seats[], uint32_t seed)
{
    game_options options = {.is_match = true};
    memcpy(options.seats, seats, (size_t)arena->start_count);
    recorder_start(&self->recorder, arena, options);
    self->game = &self->recorder.game;
    bots_start(&self->bots, self->game, seed);
}

bool match_step(match *self, const game_input inputs[])
{
    game_input all[GAME_MAX_PLAYERS];
    for (int32_t i = 0; i < self->game->map->start_count; i++) {
        const seat taker = inputs[i].reseats ? inputs[i].seat : self->game->players[i].match.seat;
        all[i] = seat_is_bot(taker) ? bots_press(&self->bots, self->game, i, taker) : inputs[i];
        all[i].reseats = inputs[i].reseats;
        all[i].seat = inputs[i].seat;
    }
    if (!recorder_step(&self->recorder, all))
        return false;
    bots_observe(&self->bots, self->game);
    return true;
}

void match_end(match *self)
{
    recorder_end(&self->recorder);
}

void match_fill_seats(const map *arena, uint8_t seats[], int32_t count, seat taker)
{
    for (int32_t next; count > 0 && (next = match_next_seat(arena, seats)) >= 0; count--)
        seats[next] = (uint8_t)taker;
}
