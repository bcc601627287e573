/* The picture of a room. */
#include "live/room_screen.h"

#include "draw/widgets.h"
#include "os/clock.h"

#include <stdio.h>

enum { SCROLLING_RIVALS = 2, STILL_RIVALS = 6 };

/* Scrolling takes most of the bytes that a player may be sent, and a large window is not so
 * limited. */
static int32_t rival_limit(const room_screen *room, rect window)
{
    const camera *view = &room->play.scene.camera;
    if (room->screen.detail.reduced)
        return 1;
    if (window.width >= 120)
        return ROOM_MOST_RIVALS;
    return camera_scrolls(room->play.recorder.game.map, view->area, camera_zoom(view))
               ? SCROLLING_RIVALS
               : STILL_RIVALS;
}

static void paint_gathering(const room_screen *room, canvas *page)
{
    const presence_table *table = &room->link->table;
    buffer names = {0};
    buffer_put(&names, room->link->own.name.text);
    for (size_t i = 0; i < table->others.count; i++)
        if (round_equal(&table->others.items[i].state.round, &room->link->own.round))
            buffer_printf(&names, ", %s", table->others.items[i].state.name.text);
    const int32_t rows = min32(
        widget_paragraph(page, (rect){0, 0, 44, 0}, buffer_span(&names), ON_PANEL(INK_TEXT)), 6);
    const rect area = widget_panel(page, 44, rows + 2, "Race: one try, from one countdown");
    widget_paragraph(page, (rect){area.left, area.top, area.width, area.height - 2},
                     buffer_span(&names), ON_PANEL(INK_TEXT));
    widget_keys(page, rect_row(area, area.height - 1), "enter start, when everyone is here",
                INK_PANEL, 0);
    buffer_free(&names);
}

void room_layout(screen *self, rect window)
{
    room_screen *room = (room_screen *)self;
    play_screen *play = &room->play;
    const int32_t size = map_setting(play->recorder.game.map, SETTING_SIZE);
    for (int32_t i = 0; i < room->rival_count; i++)
        room->ghosts[i] = live_ghost(&room->rivals[i], size);
    if (room->rival_limit == SCROLLING_RIVALS && room->rival_count > 1)
        room->ghosts[1].name = NULL; /* a moving name costs as many bytes as its ghost */
    play->others = room->ghosts;
    play->other_count = room->hides_rivals ? 0 : room->rival_count;
    play->screen.detail = self->detail;
    window.height--;
    play_layout(&play->screen, window);
    room->rival_limit = rival_limit(room, window);
    room->painted_at = clock_date_milliseconds();
}

void room_paint(const screen *self, canvas *page)
{
    const room_screen *room = (const room_screen *)self;
    const live_round *round = &room->link->own.round;

    /* Play is given every row but the last. */
    page->height--;
    play_paint(&room->play.screen, page);
    page->height++;

    const round_view view = {&room->table, max32(room->players, 1), &room->link->own.name,
                             room->over_at ? round_end(round) : room->now};
    const round_phase phase = round_phase_at(round, room->now);
    char text[MAP_MAX_TEXT + 40];
    standings_paint_row(&view, page, page->height - 1);
    if (room->over_at) {
        snprintf(text, sizeof text, "In %d s: %s",
                 (int)((room->over_at + ROUND_PODIUM - room->now + 999) / 1000), room->next_title);
        standings_paint_podium(&view, page, text);
    } else if (phase == ROUND_GATHERING) {
        paint_gathering(room, page);
    }
    standings_paint_countdown(&view, page);
}
