/* Watching one player, or the busiest room on a projector. */
#include "draw/preview.h"
#include "draw/widgets.h"
#include "live/live.h"
#include "live/round_view.h"
#include "live/tracks.h"
#include "os/clock.h"

#include <stdlib.h>

enum { LIST_COLUMNS = 28, IDLE_PACE = 10 };

typedef struct spectator {
    screen screen;
    live *link;
    const player_name *wanted; /* NULL for the busiest room */
    bool to_party;             /* a party takes over the screen... */
    map *arena;                /* ...on this arena, or with NULL the cup */
    round_view view;
    map *track; /* NULL while there is nothing to show */
    player_entry followed;
    feed_reader feed;
    scene scene;
    LIST(scene_ghost) ghosts; /* the followed player comes last */
    rect overview, list;      /* either may be empty */
} spectator;

static void show_round(spectator *self, live_round round)
{
    if (round.track != self->view.round.track || (!self->track && round.track)) {
        if (self->track)
            feed_end(&self->feed);
        map_free(self->track);
        scene_reset(&self->scene);
        self->track = round.track ? tracks_load(self->link->folder.data, round.track) : NULL;
        if (self->track)
            feed_start(&self->feed, self->track);
    }
    if (!round_equal(&round, &self->view.round))
        round_view_enter(&self->view, self->link->folder.data, round);
    self->screen.pace = self->track ? 0 : IDLE_PACE;
}

static const player_entry *find_player(const presence_table *table, const player_name *name)
{
    for (size_t i = 0; i < table->others.count; i++)
        if (player_name_same(&table->others.items[i].state.name, name))
            return &table->others.items[i];
    return NULL;
}

live_round live_round_to_watch(const live *link, const player_name *name, live_round shown)
{
    const presence_table *table = &link->table;
    if (name) {
        const player_entry *player = find_player(table, name);
        return player ? player->state.round : (live_round){0};
    }
    const live_round *round = presence_busiest(table, (live_round){0}, true, 0);
    if (!round)
        return (live_round){0};
    return shown.kind != ROUND_NONE && presence_count(table, round) == presence_count(table, &shown)
               ? shown
               : *round;
}

/* Stays with one run to its end, and then takes the best-placed player who is under way. */
static const player_entry *choose_in_room(const spectator *self)
{
    const player_entry *best = NULL;
    int32_t best_rank = INT32_MAX;
    for (size_t i = 0; i < self->view.others.count; i++) {
        const player_entry *player = &self->view.others.items[i];
        const bool under_way = player->state.tick > 0 && !player->state.finished;
        const bool followed = player->state.attempt == self->followed.state.attempt;
        if (followed && under_way)
            return player;
        const int32_t index = scoreboard_find(&self->view.order, &player->state.name);
        const int32_t rank = (under_way ? 0 : followed ? 2 : 4) * PRESENCE_SLOTS + index;
        if (rank < best_rank) {
            best = player;
            best_rank = rank;
        }
    }
    return best;
}

static void follow(screen *shown)
{
    spectator *self = (spectator *)shown;
    presence_table *table = &self->link->table;
    round_view_set_time(&self->view, clock_date_milliseconds());
    presence_read(table, self->view.now);
    const live_round round = live_round_to_watch(self->link, self->wanted, self->view.round);
    if (round.kind == ROUND_PARTY && !shown->done) {
        self->arena = tracks_load(self->link->folder.data, round.track);
        shown->done = self->to_party = self->arena || round.track == ROUND_CUP;
    }
    show_round(self, round.kind == ROUND_PARTY ? (live_round){0} : round);
    round_view_survey(&self->view, table, &self->scene.progress, self->track);
    const player_entry *player =
        self->wanted ? find_player(table, self->wanted) : choose_in_room(self);
    if (!self->track || !player)
        return;
    self->followed = *player;
    feed_follow(&self->feed, self->link->folder.data, player, &self->scene);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    self->done = menu_key_of(event) == MENU_BACK;
}

static void paint_nobody(const spectator *self, canvas *page)
{
    buffer text = {0};
    if (self->wanted)
        buffer_printf(&text, "%s is not on a level now.", self->wanted->text);
    else
        buffer_put(&text, "Nobody is in a live room yet.");
    widget_centred(page, (rect){0, page->height / 2 - 1, page->width, 1}, text.data,
                   ON_FLOOR(INK_TEXT));
    widget_centred(page, (rect){0, page->height / 2 + 1, page->width, 1},
                   "This screen follows as soon as that changes.", ON_FLOOR(INK_DIM));
    widget_keys(page, widget_bar(page, page->height - 1), "q back", INK_PANEL, 1);
    buffer_free(&text);
}

/* The largest zoom at which all of the track is in the area, or 0. */
static int32_t whole_zoom(const map *track, rect area)
{
    return min32(area.width / (2 * track->width), area.height / track->height);
}

static void list_ghosts(spectator *self)
{
    const int32_t size = self->feed.game.players[0].body.size;
    self->ghosts.count = 0;
    for (size_t i = 0; i < self->view.others.count; i++)
        if (self->view.others.items[i].slot != self->followed.slot)
            LIST_ADD(&self->ghosts, live_ghost(&self->view.others.items[i].state, size));
    const int32_t others = (int32_t)self->ghosts.count;
    LIST_ADD(&self->ghosts, live_ghost(&self->followed.state, size));
    self->scene.name = self->followed.state.name.text;
    self->scene.ghosts = self->ghosts.items;
    self->scene.ghost_count = self->screen.detail.reduced ? min32(others, 1) : others;
}

/* A track that is larger than the view is also shown whole and small, above the followed player. */
static void lay_out(screen *shown, rect window)
{
    spectator *self = (spectator *)shown;
    if (!self->track)
        return;
    const game *sim = &self->feed.game;
    const bool in_room = self->view.round.kind != ROUND_NONE;
    const rect beside_list = {0, 1, window.width - LIST_COLUMNS, window.height - 2};
    const rect above_row = {0, 1, window.width, window.height - 2 - in_room};
    const bool has_list =
        in_room && beside_list.width >= min32(2 * self->track->width, 80) &&
        whole_zoom(self->track, beside_list) >= whole_zoom(self->track, above_row);
    const rect area = has_list ? beside_list : above_row;
    const int32_t zoom = whole_zoom(self->track, area);
    self->list = (rect){area.width, 1, window.width - area.width, area.height};
    self->overview = (rect){0, 1, area.width, 0};
    window.width = area.width;
    settings_apply_to_scene(&self->link->here->settings, &self->scene);
    self->scene.detail = shown->detail;
    if (zoom > 0 && !self->wanted) {
        self->scene.most_zoom = zoom;
    } else if (!self->wanted) {
        self->overview.height = clamp32(
            (self->track->height * area.width / self->track->width + 1) / 2, 3, area.height / 2);
        window.top += self->overview.height + 1;
        window.height -= self->overview.height + 1;
    }
    list_ghosts(self);
    hud_layout(&self->scene, sim, window, in_room && !has_list, sim->now->finished);
}

static void paint(const screen *shown, canvas *page)
{
    const spectator *self = (const spectator *)shown;
    if (!self->track) {
        paint_nobody(self, page);
        return;
    }
    buffer title = {0};
    buffer_printf(&title, "%s: %s", self->followed.state.name.text, self->followed.state.title);
    if (self->overview.height > 0)
        preview_paint_race(self->track, self->ghosts.items, (int32_t)self->ghosts.count, page,
                           self->overview);
    hud_paint(&(hud){title.data, .hints = "q back"}, &self->scene, &self->feed.game, page);
    buffer_free(&title);
    if (self->list.width > 0)
        round_paint_list(&self->view, page, self->list);
    else if (self->view.round.kind != ROUND_NONE)
        round_paint_row(&self->view, page, page->height - 2);
    round_paint_phase(&self->view, page, self->followed.state.title);
}

bool live_watch(live *link, const player_name *name)
{
    spectator self = {
        {paint, hear, .layout = lay_out, .ticking = true, .exchange = follow}, link, name};
    party_outcome seen = {true};
    while (seen.goes_on && !seen.went_back) {
        self.to_party = false;
        seen = (party_outcome){session_run(link->here, &self.screen), true};
        if (seen.goes_on && self.to_party)
            seen =
                live_party(link, (live_party_plan){{self.arena}, .watched = name}, &(problem){0});
        map_free(self.arena);
        self.arena = NULL;
    }
    show_round(&self, (live_round){0});
    round_view_end(&self.view);
    free(self.ghosts.items);
    return seen.goes_on;
}
