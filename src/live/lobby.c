/* The list of who is playing what, from which a room is joined or opened. */
#include "draw/table.h"
#include "live/live.h"
#include "live/round_view.h"
#include "live/tracks.h"
#include "os/clock.h"

enum { PACE = 7 }; /* per cent: four looks a second */
enum { ROW_TIME_ATTACK, ROW_RACE, ROW_FIRST_PLAYER };

typedef enum lobby_request { LOBBY_BACK, LOBBY_ENTER, LOBBY_WATCH } lobby_request;

typedef struct lobby {
    screen screen;
    lobby_request request;
    live *link;
    int64_t now;
    int32_t track; /* an index in the list of levels */
    int32_t chosen;
    int32_t chosen_slot; /* rows move as players come and go; -1 for the first two */
    const char *note;
} lobby;

static const player_entry *chosen_player(const lobby *self)
{
    return self->chosen >= ROW_FIRST_PLAYER
               ? &self->link->table.others.items[self->chosen - ROW_FIRST_PLAYER]
               : NULL;
}

static int32_t row_count(const lobby *self)
{
    return ROW_FIRST_PLAYER + (int32_t)self->link->table.others.count;
}

static void look_again(screen *shown)
{
    lobby *self = (lobby *)shown;
    presence_table *table = &self->link->table;
    self->now = clock_date_milliseconds();
    presence_read(table, self->now);
    self->chosen = min32(self->chosen, row_count(self) - 1);
    for (size_t i = 0; i < table->others.count; i++)
        if (table->others.items[i].slot == self->chosen_slot)
            self->chosen = ROW_FIRST_PLAYER + (int32_t)i;
}

static void hear(screen *shown, const key_event *event, int64_t now)
{
    lobby *self = (lobby *)shown;
    const menu_key key = list_hear(&self->chosen, row_count(self), event);
    const int32_t tracks = level_list_count(self->link->levels);
    const bool watches = key_is_typed(event) && event->code == 'v';
    (void)now;
    self->note = key_is_typed(event) ? NULL : self->note;
    self->chosen_slot = chosen_player(self) ? chosen_player(self)->slot : -1;
    if (!chosen_player(self))
        self->track = (self->track + tracks + (key == MENU_RIGHT) - (key == MENU_LEFT)) % tracks;
    self->request = watches ? LOBBY_WATCH : key == MENU_CHOOSE ? LOBBY_ENTER : LOBBY_BACK;
    shown->done = watches || key == MENU_CHOOSE || key == MENU_BACK;
}

static void paint_offer(const lobby *self, canvas *page, rect line, int32_t index)
{
    table_row row = table_row_begin(page, line, INK_FLOOR, index == self->chosen);
    table_left(&row, line.width / 3, INK_TEXT,
               index == ROW_RACE ? "Race from a countdown" : "Time attack");
    table_left(&row, line.width / 3, INK_TEXT, "< %s >",
               level_list_at(self->link->levels, self->track)->title.data);
    table_left(&row, 0, INK_DIM,
               index == ROW_RACE ? "one try, all at once" : "retry for three minutes");
}

static void paint_player(const lobby *self, table_row row, const presence *player)
{
    const int32_t third = (row.rest.width + 2) / 3;
    table_left(&row, third, live_ink(&player->name), "%s", player->name.text);
    table_left(&row, third - 1, INK_TEXT, "%s", player->title);
    if (player->round.kind == ROUND_NONE)
        table_left(&row, 0, INK_DIM, " alone");
    else if (player->round.kind == ROUND_PARTY)
        table_left(&row, 0, INK_DIM, " party");
    else
        table_left(&row, 0, INK_DIM, " %s, %s", player->round.kind == ROUND_RACE ? "race" : "room",
                   round_clock_of(&player->round, self->now).text);
}

static void paint(const screen *shown, canvas *page)
{
    const lobby *self = (const lobby *)shown;
    const player_entry *player = chosen_player(self);
    const player_entry *others = self->link->table.others.items;
    const int32_t width = min32(page->width - 4, 90);
    const rect area = {(page->width - width) / 2, 2, width, page->height - 4};
    const list_view list = list_layout((rect){area.left, area.top + 4, width, area.height - 4},
                                       row_count(self) - ROW_FIRST_PLAYER,
                                       player ? self->chosen - ROW_FIRST_PLAYER : LIST_NONE);
    widget_left(page, widget_bar(page, 0), "Live", BOLD_ON(INK_TEXT, INK_PANEL));
    for (int32_t i = 0; i < ROW_FIRST_PLAYER; i++)
        paint_offer(self, page, rect_row(area, i), i);
    canvas_printf(page, area.left + 1, area.top + 3, ON_FLOOR(INK_DIM),
                  list.count > 0 ? "Playing now: %d" : "Nobody else is playing now.",
                  (int)list.count);
    for (int32_t i = list.first; others && i < list.end; i++)
        paint_player(self, table_list_row(page, &list, i, INK_FLOOR), &others[i].state);
    list_paint_more(page, &list, INK_FLOOR);
    if (self->note)
        widget_centred(page, rect_row(area, area.height), self->note, ON_FLOOR(INK_BAD));
    widget_keys(page, widget_bar(page, page->height - 1),
                !player ? "enter join or open|left/right track|v watch the busiest room|q back"
                : player->state.round.kind == ROUND_NONE ? "enter watch|q back"
                                                         : "enter join|v watch|q back",
                INK_PANEL, 1);
}

static bool serve(lobby *self)
{
    const bool has_player = chosen_player(self) != NULL;
    const presence player = has_player ? chosen_player(self)->state : (presence){0};
    if (self->request == LOBBY_WATCH || (has_player && player.round.kind == ROUND_NONE))
        return live_watch(self->link, has_player ? &player.name : NULL);
    map *track = has_player ? tracks_load(self->link->folder.data, player.round.track)
                            : level_map(level_list_at(self->link->levels, self->track));
    const round_kind kind = has_player                 ? (round_kind)player.round.kind
                            : self->chosen == ROW_RACE ? ROUND_RACE
                                                       : ROUND_TIME_ATTACK;
    bool goes_on = true;
    if (!track && player.round.track != ROUND_CUP)
        self->note = "That room's track cannot be read.";
    else if (kind == ROUND_PARTY)
        goes_on = live_visit_party(self->link, track);
    else if (track)
        goes_on = live_race(self->link, track, kind, ROUND_USUAL_SECONDS);
    map_free(track);
    return goes_on;
}

bool live_browse(live *link, int32_t first)
{
    lobby self = {{paint, hear, .ticking = true, .pace = PACE, .exchange = look_again},
                  .link = link,
                  .track = first,
                  .chosen_slot = -1};
    while (session_run(link->here, &self.screen)) {
        if (self.request == LOBBY_BACK)
            return true;
        if (!serve(&self))
            return false;
        if (link->here->news.length > 0)
            return true; /* to the title, which shows it */
    }
    return false;
}
