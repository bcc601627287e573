/* The picture of a room, and which of the other players are in it. */
#include "live/room_screen.h"

#include <stdio.h>

enum { SCROLLING_RIVALS = 2, STILL_RIVALS = 6, LARGE_WINDOW = 120 };
enum {
    TICKS_PER_CHOICE = 30,     /* so that rivals do not flicker in and out */
    TICKS_PER_SLOW_UPDATE = 16 /* on a slow link */
};

/* Scrolling takes most of the bytes that a player may be sent, and a large window is not so
 * limited. */
static int32_t rival_limit(const room_screen *room, rect window)
{
    if (room->hides_rivals || room->screen.detail.reduced)
        return !room->hides_rivals;
    if (window.width >= LARGE_WINDOW)
        return ROOM_MOST_RIVALS;
    return room->run.scene.scrolls ? SCROLLING_RIVALS : STILL_RIVALS;
}

/* One who is under way is of more interest than those who stand at the start or the end. */
static int32_t distance_to(const room_screen *room, const presence *other)
{
    const int32_t *at = room->link->own.at;
    const bool stands = other->tick == 0 || other->finished;
    return abs32(other->at[0] - at[0]) + abs32(other->at[1] - at[1]) +
           (stands ? 40 * HURTLE_CELL : 0);
}

/* An insertion sort that keeps only the first `count`. */
static void choose_nearest(room_screen *room, int32_t count)
{
    room->rival_count = count;
    room->chosen_at = room->ticks;
    for (int32_t i = 0; i < (int32_t)room->view.others.count; i++) {
        const player_entry *other = &room->view.others.items[i];
        const int32_t distance = distance_to(room, &other->state);
        int32_t index = min32(i, count);
        for (; index > 0 && distance_to(room, &room->rivals[index - 1].state) > distance; index--)
            room->rivals[index] = room->rivals[index - 1];
        room->rivals[index] = *other;
    }
}

void room_follow_rivals(room_screen *room)
{
    const int32_t count = min32(room->rival_limit, (int32_t)room->view.others.count);
    if (room->screen.detail.reduced && room->ticks % TICKS_PER_SLOW_UPDATE != 0)
        return;
    if (count != room->rival_count || room->ticks - room->chosen_at >= TICKS_PER_CHOICE)
        choose_nearest(room, count);
    for (int32_t i = 0; i < count; i++)
        presence_follow(&room->link->table, &room->rivals[i]);
}

void room_layout(screen *self, rect window)
{
    room_screen *room = (room_screen *)self;
    for (int32_t i = 0; i < room->rival_count; i++)
        room->ghosts[i] = live_ghost(&room->rivals[i].state, room->run.game->players[0].body.size);
    if (room->rival_limit == SCROLLING_RIVALS)
        room->ghosts[1].name = NULL; /* a moving name costs as many bytes as its ghost */
    run_layout(&room->run, window, self->detail, 1, room->ghosts, room->rival_count);
    room->rival_limit = rival_limit(room, window);
    room->laid_out_at = room->view.now;
}

void room_paint(const screen *self, canvas *page)
{
    const room_screen *room = (const room_screen *)self;
    const round_view *view = &room->view;
    char foot[MAP_MAX_TEXT + 40] = "";
    if (view->over_at)
        snprintf(foot, sizeof foot, "In %d s: %s",
                 (int)((view->over_at + ROUND_PODIUM - view->now + 999) / 1000), room->next_title);
    run_paint(&room->run, page);
    round_paint_row(view, page, page->height - 2);
    round_paint_phase(view, page, foot);
}
