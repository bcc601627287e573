#include "live/room_screen.h"

#include "play/steering.h"

#include <stdio.h>
#include <stdlib.h>

enum { SCROLLING_RIVALS = 2, STILL_RIVALS = 6, LARGE_WINDOW = 120 };
enum { POINTED_OUT_TICKS = 30 }; /* for which the player is marked, as all start on one cell */

static void tick(screen *self, int64_t now)
{
    room_screen *room = (room_screen *)self;
    const round_view *view = &room->view;
    room->ticks++;
    if (round_view_phase(view) != ROUND_RUNNING)
        run_lock(&room->run);
    else if (view->round.kind == ROUND_RACE)
        run_set_off(&room->run);
    room->request = run_tick(&room->run, now);
    self->done = room->request != RUN_NOTHING ||
                 (view->over_at && view->now >= view->over_at + ROUND_PODIUM);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    room_screen *room = (room_screen *)self;
    const bool starts = key_is_typed(event) && event->code == CODE_ENTER &&
                        round_view_phase(&room->view) == ROUND_GATHERING;
    room->request = starts ? RUN_NEXT : run_hear(&room->run, event, now);
    self->done = room->request != RUN_NOTHING;
}

static void pause_room(screen *self)
{
    run_pause(&((room_screen *)self)->run);
}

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

static void lay_out(screen *self, rect window)
{
    room_screen *room = (room_screen *)self;
    scene *view = &room->run.scene;
    const game *sim = room->run.game;
    const bool alone = room->field.count == 0;
    /* A moving name costs more bytes than its ghost. */
    const int32_t named = window.width >= LARGE_WINDOW ? ROOM_MOST_RIVALS
                          : view->scrolls              ? view->gauges.speed == 0
                                                       : 2;
    for (int32_t i = 0; i < room->rival_count; i++) {
        room->ghosts[i] = live_ghost(&room->rivals[i].state, sim->players[0].body.size);
        room->ghosts[i].name = i < named ? room->ghosts[i].name : NULL;
    }
    view->name = !alone && sim->now->tick < POINTED_OUT_TICKS ? "you" : NULL;
    view->field = alone || self->detail.reduced ? NULL : room->field.items;
    view->field_count = (int32_t)room->field.count;
    run_layout(&room->run, window, self->detail, 1, room->ghosts, room->rival_count);
    room->rival_limit = rival_limit(room, window);
    room->laid_out_at = room->view.now;
}

static void paint(const screen *self, canvas *page)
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

void room_start(room_screen *room, live *link, run_plan plan, round_kind kind, int64_t now)
{
    *room = (room_screen){{paint, hear, tick, pause_room, .layout = lay_out, .ticking = true,
                           .wants_mouse = steering_takes_mouse(plan.level),
                           .least_height = SCREEN_LEAST_HEIGHT + 1},
                          .link = link,
                          .view = {&link->own, .now = now},
                          .laid_out_at = now};
    plan.pace = 100; /* a room never runs slower */
    plan.barred = 1U << CONTROL_SOLVER | 1U << CONTROL_SAVE;
    if (kind == ROUND_RACE)
        plan.barred |=
            1U << CONTROL_RESTART | 1U << CONTROL_PAUSE | 1U << CONTROL_HELP | 1U << CONTROL_WATCH;
    run_start(&room->run, plan);
}

void room_end(room_screen *room)
{
    run_end(&room->run);
    round_view_end(&room->view);
    replay_free(&room->best);
    free(room->field.items);
    for (int32_t i = 0; i < ROOM_CHASED; i++)
        replay_free(&room->chased[i].run);
}
