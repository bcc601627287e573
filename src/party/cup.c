#include "party/cup.h"

#include "levels/arenas.h"

#include <string.h>

_Static_assert(sizeof(cup) == 16 + CUP_MEMBERS * 176, "a change needs a new PARTY_FORMAT");

/* Short ones, which need no mouse and can be finished at the first try. */
static const char *const tracks[] = {"high-banks", "first-steps", "garden-path",
                                     "switchback", "take-off",    "all-aboard",
                                     "slipstream", "half-pipe",   "pinball"};

map *venue_map(int32_t venue)
{
    return venue < arenas_count() ? arenas_map(venue)
                                  : levels_map(levels_find(tracks[venue - arenas_count()]));
}

const char *venue_game(const map *level)
{
    static const char *const names[] = {"race", [GAME_SUMO] = "sumo", [GAME_FOOTBALL] = "football",
                                        [GAME_TAG] = "tag", [GAME_FREE] = "free"};
    return names[map_setting(level, SETTING_GAME)];
}

bool cup_is_sound(const cup *self)
{
    const int32_t most = (cup_round(self) - 1) * cup_points_for(1);
    for (const cup_member *who = self->members; who < self->members + CUP_MEMBERS; who++)
        if (who->points < 0 || who->points > most || who->name.text[PLAYER_NAME_BYTES])
            return false;
    return self->venue >= 0 && self->venue < arenas_count() + COUNT_OF(tracks) &&
           self->places >= 1 && self->strength >= SEAT_EASY_BOT && self->strength <= SEAT_HARD_BOT;
}

int32_t cup_present(const cup *self)
{
    int32_t count = 0;
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        count += self->members[i].id != 0;
    return count;
}

int32_t cup_find(const cup *self, uint64_t id)
{
    for (int32_t i = 0; i < CUP_MEMBERS && id != 0; i++)
        if (self->members[i].id == id)
            return i;
    return -1;
}

int32_t cup_join(cup *self, uint64_t id, const player_name *name)
{
    int32_t best = -1;
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        cup_member *gone = &self->members[i];
        if (gone->id == 0 && player_name_same(&gone->name, name)) {
            gone->id = id;
            return i;
        }
        if (gone->id == 0 && (best < 0 || gone->points < self->members[best].points))
            best = i;
    }
    if (best >= 0)
        self->members[best] = (cup_member){id, 0, *name};
    return best;
}

int32_t cup_points_for(int32_t rank)
{
    static const int32_t points[] = {0, 10, 8, 6, 5, 4, 3, 2, 1};
    return points[min32(rank, COUNT_OF(points) - 1)];
}

void cup_standings(const cup *self, scoreboard *out)
{
    out->count = 0;
    for (int32_t i = 0; i < CUP_MEMBERS; i++) {
        const cup_member *who = &self->members[i];
        if (who->id != 0 || who->points > 0)
            LIST_ADD(out, (score){who->name, .points = who->points, .source = i});
    }
    scoreboard_rank(out);
}

/* Rounds 2 and 4 are races. The others offer each game that has an arena with room for all. */
int32_t cup_choices(const cup *self, int32_t venues[CUP_CHOICES])
{
    if (cup_round(self) == 1 || cup_round(self) == 3) {
        const uint32_t races = self->played / CUP_ROUNDS * 2 + (cup_round(self) == 3);
        for (uint32_t i = 0; i < CUP_CHOICES; i++)
            venues[i] = arenas_count() + (int32_t)((races * CUP_CHOICES + i) % COUNT_OF(tracks));
        return CUP_CHOICES;
    }
    const int32_t present = cup_present(self);
    int32_t count = 0;
    uint32_t games = 0;
    for (int32_t i = 0; i < arenas_count() && count < CUP_CHOICES; i++) {
        const int32_t venue =
            (int32_t)((self->played * 4 + (uint32_t)i) % (uint32_t)arenas_count());
        map *arena = arenas_map(venue);
        const uint32_t kind = 1U << map_setting(arena, SETTING_GAME);
        const bool too_roomy = arena->start_count > CUP_USUAL_PLACES && present <= CUP_USUAL_PLACES;
        if (!(games & kind) && arena->start_count >= present && !too_roomy) {
            venues[count++] = venue;
            games |= kind;
        }
        map_free(arena);
    }
    return count;
}

void cup_advance(cup *self, int32_t venue)
{
    for (int32_t i = 0; i < CUP_MEMBERS && cup_round(self) == CUP_ROUNDS; i++)
        self->members[i].points = 0;
    self->played++;
    self->venue = venue;
}
