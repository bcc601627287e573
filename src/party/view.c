#include "party/view.h"

#include "draw/table.h"

#include <stdio.h>

enum { SECOND = TICKS_PER_SECOND, RESULTS_AFTER = 3 * SECOND / 2, SCROLLING_GHOSTS = 4 };

#define EMOTE_HINTS "4 hello|5 well played|6 oops|7 ha ha|"

/* What a member is saying, or NULL. */
static const char *emote_of(const party *shown, int32_t member)
{
    static const char *const emotes[PARTY_EMOTES] = {"Hello!", "Well played!", "Oops!", "Ha ha!"};
    const entrant *who = &shown->entrants[member];
    return shown->tick < who->emote_until ? emotes[who->emote] : NULL;
}

ink party_ink(const party_view *view, int32_t member)
{
    return member == view->own ? INK_BODY : ghost_ink(member);
}

static bool is_running(const party *shown, int32_t member)
{
    const entrant *who = &shown->entrants[max32(member, 0)];
    return member >= 0 && shown->cup.members[member].id != 0 && who->race.map &&
           (!who->finish || shown->tick < shown->phase_began + who->finish + SECOND);
}

/* One's own race, and after that the best-placed that goes on. */
static void choose_followed(party_view *view, const party *shown)
{
    int32_t best = is_running(shown, view->own) ? view->own : view->followed;
    const bool stays = is_running(shown, best);
    for (int32_t i = 0; i < CUP_MEMBERS && !stays; i++)
        if (is_running(shown, i) &&
            (!is_running(shown, best) || shown->entrants[i].place < shown->entrants[best].place))
            best = i;
    if (best >= 0 && !shown->entrants[best].race.map)
        best = -1;
    if (shown->phase >= PARTY_RESULTS && view->followed >= 0 &&
        shown->entrants[view->followed].race.map)
        return;
    if (best != view->followed)
        scene_reset(&view->scene);
    view->followed = best;
}

void party_view_observe(party_view *view, const party *shown)
{
    if (shown->tick == 0) {
        scene_reset(&view->scene);
        view->match = (match_view){0};
        view->followed = -1;
    }
    choose_followed(view, shown);
    if (view->followed >= 0 && shown->phase != PARTY_READY) {
        const entrant *who = &shown->entrants[view->followed];
        if (shown->phase == PARTY_PLAYING &&
            (!who->finish || shown->tick == shown->phase_began + who->finish))
            scene_observe(&view->scene, &who->race);
        else
            effects_fade(&view->scene.effects, &who->race);
    } else if (!shown->is_race && shown->phase != PARTY_READY) {
        match_view_observe(&view->match, shown->match.game);
        view->match.after = min32(view->match.after, VIEW_RESULTS_AFTER); /* the cup has its own */
    }
    for (int32_t i = 0; i < shown->choice_count && shown->tick == shown->phase_began; i++) {
        map *venue = venue_map(shown->choices[i]);
        snprintf(view->choices[i], sizeof *view->choices, "%-9s %.50s", venue_game(venue),
                 venue->title);
        map_free(venue);
    }
}

/* Ghosts cost bytes, most of all while the view scrolls. */
static void lay_out_race(party_view *view, const party *shown, rect window)
{
    scene *stage = &view->scene;
    const entrant *followed = &shown->entrants[view->followed];
    const int32_t most = stage->detail.reduced              ? 1
                         : stage->scrolls && view->own >= 0 ? SCROLLING_GHOSTS
                                                            : CUP_MEMBERS;
    int32_t count = 0;
    for (int32_t gap = 0; gap <= CUP_MEMBERS; gap++)
        for (int32_t i = 0; i < CUP_MEMBERS; i++) {
            const entrant *other = &shown->entrants[i];
            const char *name = shown->cup.members[i].name.text;
            if (i != view->followed && shown->cup.members[i].id && other->race.map &&
                abs32(other->place - followed->place) == gap)
                view->ghosts[count++] = (scene_ghost){player_box(other->race.players),
                                                      stage->scrolls ? NULL : name, i, name};
        }
    stage->ghosts = stage->field = view->ghosts;
    stage->ghost_count = min32(count, most);
    stage->field_count = stage->detail.reduced ? stage->ghost_count : count;
    stage->name = view->followed != view->own   ? shown->cup.members[view->followed].name.text
                  : shown->phase == PARTY_READY ? "you"
                                                : NULL;
    hud_layout(stage, &followed->race, window, 1,
               shown->phase != PARTY_PLAYING || followed->finish);
}

void party_view_layout(party_view *view, const party *shown, rect window)
{
    cup_standings(&shown->cup, &view->standings);
    choose_followed(view, shown);
    if (view->followed >= 0)
        lay_out_race(view, shown, window);
    if (shown->is_race)
        return;
    const int32_t own_seat = view->own >= 0 ? shown->entrants[view->own].seat : -1;
    view->match.own = own_seat >= 0 ? 1U << own_seat : 0;
    view->match.countdown = shown->phase == PARTY_READY ? shown->phase_ends - shown->tick : 0;
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        if (shown->entrants[i].seat >= 0)
            view->match.names[shown->entrants[i].seat] = shown->cup.members[i].name.text;
    match_view_layout(&view->match, &view->scene, shown->match.game, window);
}

/* The time left and the order of the race, or for a watcher of a match, the cup's points. */
static void paint_order(const party_view *view, const party *shown, canvas *page, int32_t line)
{
    table_row row = table_row_begin(page, rect_row(canvas_window(page), line), INK_PANEL, false);
    const int32_t seconds = (shown->phase_ends - shown->tick + SECOND - 1) / SECOND;
    row.bold = true;
    if (!shown->is_race) {
        table_left(&row, 0, INK_ACCENT, "Cup ");
        for (size_t i = 0; i < view->standings.count; i++) {
            const score *entry = &view->standings.items[i];
            table_left(&row, 0, INK_TEXT, "%s %d ", entry->name.text, (int)entry->points);
        }
    } else if (shown->phase == PARTY_READY) {
        table_left(&row, 0, INK_TEXT, "A race: be the first at the exit. You have one try.");
    } else if (shown->phase == PARTY_PLAYING) {
        table_left(&row, 0, seconds <= 10 ? INK_BAD : INK_ACCENT, "%d s left ", (int)seconds);
        if (view->own >= 0)
            table_right(&row, 0, INK_BODY, " you: place %d", (int)shown->entrants[view->own].place);
        for (int32_t rank = 1; rank <= CUP_MEMBERS; rank++)
            for (int32_t i = 0; i < CUP_MEMBERS; i++)
                if (shown->entrants[i].place == rank)
                    table_left(&row, 0, party_ink(view, i), "%d %s ", (int)rank,
                               shown->cup.members[i].name.text);
    }
}

static void paint_emotes(const party *shown, canvas *page)
{
    buffer said = {0};
    for (int32_t i = 0; i < CUP_MEMBERS; i++)
        if (emote_of(shown, i))
            buffer_printf(&said, "  %s: %s  ", shown->cup.members[i].name.text, emote_of(shown, i));
    if (said.length > 0)
        widget_centred(page, widget_bar(page, page->height - 1), said.data, HIGHLIGHT);
    buffer_free(&said);
}

void party_view_paint(const party_view *view, const party *shown, canvas *page)
{
    char title[MAP_MAX_TEXT + 32];
    snprintf(title, sizeof title, "%d/%d %s", (int)cup_round(&shown->cup), CUP_ROUNDS,
             shown->level->title);
    hud bars = {title, .hints = view->own < 0 ? "q back" : EMOTE_HINTS "q back",
                .note = view->note};
    if (view->followed >= 0) {
        bars.coach = shown->phase == PARTY_READY ? view->coach : NULL;
        bars.note = !bars.note && shown->phase == PARTY_READY ? shown->level->hint : bars.note;
        hud_paint(&bars, &view->scene, &shown->entrants[view->followed].race, page);
        paint_order(view, shown, page, page->height - 2);
        if (shown->phase == PARTY_READY)
            canvas_printf(page, page->width / 2 - 9, 3, HIGHLIGHT, "    Start in %d    ",
                          (int)(shown->phase_ends - shown->tick + SECOND - 1) / SECOND);
    } else if (!shown->is_race) {
        if (view->own >= 0 && !view->match.own)
            bars.note = "This arena is full. You play as soon as there is room.";
        if (view->own >= 0)
            bars.hints = "arrows steer|x stop|" EMOTE_HINTS "q back";
        match_view_paint(&view->match, &view->scene, shown->match.game, &bars, page);
        if (view->own < 0)
            paint_order(view, shown, page, page->height - 1);
    }
    if (shown->phase == PARTY_OVER ||
        (shown->phase == PARTY_RESULTS && shown->tick - shown->phase_began >= RESULTS_AFTER))
        party_paint_results(view, shown, page);
    paint_emotes(shown, page);
}
