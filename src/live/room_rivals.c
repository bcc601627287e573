/* Which of the other players are drawn. Each costs bytes, so it is only the nearest. */
#include "live/room_screen.h"

enum {
    TICKS_PER_CHOICE = 30,     /* so that rivals do not flicker in and out */
    TICKS_PER_SLOW_UPDATE = 16 /* on a slow link */
};

static int64_t distance_to(const room_screen *room, const presence *other)
{
    const int32_t *at = room->play.recorder.game.players[0].body.at;
    return (int64_t)abs32(other->at[0] - at[0]) + abs32(other->at[1] - at[1]);
}

static void choose_nearest(room_screen *room)
{
    const presence_table *table = &room->link->table;
    int64_t distances[ROOM_MOST_RIVALS];
    room->rival_count = 0;
    for (size_t i = 0; i < table->others.count; i++) {
        const player_entry *other = &table->others.items[i];
        if (!round_equal(&other->state.round, &room->link->own.round))
            continue;
        /* One who is under way is of more interest than those who stand at the start or the end. */
        const bool stands = other->state.tick == 0 || other->state.finished;
        const int64_t distance = distance_to(room, &other->state) + (stands ? 40 * HURTLE_CELL : 0);
        int32_t index = room->rival_count;
        room->rival_count = min32(room->rival_count + 1, room->rival_limit);
        for (; index > 0 && distances[index - 1] > distance; index--) {
            if (index < room->rival_count) {
                distances[index] = distances[index - 1];
                room->rival_slots[index] = room->rival_slots[index - 1];
            }
        }
        if (index < room->rival_count) {
            distances[index] = distance;
            room->rival_slots[index] = other->slot;
        }
    }
}

static const presence *in_slot(const room_screen *room, int32_t slot)
{
    const presence_table *table = &room->link->table;
    for (size_t i = 0; i < table->others.count; i++)
        if (table->others.items[i].slot == slot &&
            round_equal(&table->others.items[i].state.round, &room->link->own.round))
            return &table->others.items[i].state;
    return NULL;
}

void room_follow_rivals(room_screen *room)
{
    const int32_t tick = room->ticks - 1;
    if (room->screen.detail.reduced && tick % TICKS_PER_SLOW_UPDATE != 0)
        return;
    if (tick % TICKS_PER_CHOICE == 0 ||
        room->rival_count != min32(room->rival_limit, room->players - 1))
        choose_nearest(room);
    int32_t kept = 0;
    for (int32_t i = 0; i < room->rival_count; i++) {
        const presence *other = in_slot(room, room->rival_slots[i]);
        if (other) {
            room->rival_slots[kept] = room->rival_slots[i];
            room->rivals[kept++] = *other;
        }
    }
    room->rival_count = kept;
}
