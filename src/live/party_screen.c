/* A player's or a watcher's time in a party: one screen, for every round. */
#include "live/live.h"

#include "draw/widgets.h"
#include "live/tracks.h"
#include "os/clock.h"
#include "party/view.h"
#include "play/profile.h"
#include "play/recording.h"
#include "play/steering.h"
#include "text/glyphs.h"

#include <stdlib.h>

enum { PUBLISH_EVERY = 500 }; /* milliseconds */

typedef struct party_screen {
    screen screen;
    live *link;
    live_party_plan plan;
    live_round round; /* under which the others find it */
    party_link shared;
    party_view view;
    held_table *held;
    bool tapped, leaves, has_recorded;
    int32_t said; /* the key of a vote or an emote that is not yet sent, or 0 */
    int64_t now, laid_out_at, published_at;
    buffer coach;
} party_screen;

/* In a match the action goes round the table, which would wait to tell a tap from a hold. */
static void hear(screen *shown, const key_event *event, int64_t now)
{
    party_screen *self = (party_screen *)shown;
    if (!key_is_typed(event))
        return;
    held_learn_layout(self->held, event);
    const control what =
        bindings_find_on(&self->link->here->settings.bindings, &self->held->layout, event);
    const bool taps = what == CONTROL_ACTION && !self->shared.party.is_race;
    const uint32_t key = key_command(event);
    held_event(self->held, event, taps ? 0 : control_buttons(what), now);
    self->tapped |= taps;
    if (event->phase == PHASE_PRESS && key >= PARTY_FIRST_VOTE &&
        key < PARTY_FIRST_EMOTE + PARTY_EMOTES)
        self->said = (int32_t)key;
    shown->done = self->leaves = what == CONTROL_BACK;
}

static void record(party_screen *self)
{
    const party *round = &self->shared.party;
    problem fault;
    if (self->plan.record && round->level && !round->is_race &&
        !recording_save(self->plan.record, &round->match.recorder.replay, &fault))
        profile_report(&self->link->here->news, "", self->plan.record, &fault);
    self->has_recorded = true;
}

static void observe(party_screen *self)
{
    const party *round = &self->shared.party;
    const int32_t own = self->view.own = cup_find(&round->cup, self->plan.party.id);
    party_view_observe(&self->view, round);
    if (round->tick == 0) {
        self->held->feel = round->is_race ? steering_feel(round->level) : FEEL_WALK;
        held_drop_guesses(self->held);
    }
    if (own < 0)
        return;
    const entrant *who = &round->entrants[own];
    if (round->phase == PARTY_RESULTS && round->tick == round->phase_began && !round->is_race)
        record(self);
    if (round->phase == PARTY_PLAYING && round->is_race)
        steering_observe(self->held, &who->race);
    else if (round->phase == PARTY_PLAYING && who->seat >= 0 &&
             (game_saw(round->match.game, EVENT_GOAL) ||
              player_saw(&round->match.game->players[who->seat], EVENT_OUT)))
        held_drop_guesses(self->held);
}

static void tell_others(party_screen *self)
{
    game_input input = steering_input(self->held, clock_milliseconds());
    input.action |= self->tapped;
    party_link_press(&self->shared, &input, self->now);
    if (self->said >= PARTY_FIRST_EMOTE)
        party_link_say(&self->shared, RECORD_EMOTE, (uint32_t)(self->said - PARTY_FIRST_EMOTE));
    else if (self->said)
        party_link_say(&self->shared, RECORD_VOTE, (uint32_t)(self->said - PARTY_FIRST_VOTE));
    self->tapped = false;
    self->said = 0;
}

static void catch_up(party_screen *self)
{
    while (party_link_step(&self->shared, self->now))
        observe(self);
}

/* A player shows up in the list of who is playing. A watcher moves on when its choice does. */
static void keep_presence(party_screen *self)
{
    live *link = self->link;
    const map *level = self->shared.party.level;
    self->published_at = self->now;
    if (!self->plan.party.id) {
        presence_read(&link->table, self->now);
        const live_round wanted = live_round_to_watch(link, self->plan.watched, self->round);
        self->screen.done |= !round_equal(&wanted, &self->round);
        return;
    }
    link->own.round = self->round;
    link->own.heartbeat = self->laid_out_at;
    glyphs_copy_clean(link->own.title, sizeof link->own.title, span_of(level ? level->title : ""));
    presence_publish(&link->table, &link->own);
}

static void exchange(screen *shown)
{
    party_screen *self = (party_screen *)shown;
    self->now = clock_date_milliseconds();
    /* A player whose terminal takes no frames falls silent, and a bot takes over. */
    if (self->view.own >= 0 && self->now - self->laid_out_at < PRESENCE_TIMEOUT)
        tell_others(self);
    catch_up(self);
    if (self->view.own < 0 && self->now - self->laid_out_at < PRESENCE_TIMEOUT)
        tell_others(self); /* joins, now that it knows whether there is room */
    if (self->now < self->published_at || self->now >= self->published_at + PUBLISH_EVERY)
        keep_presence(self);
    shown->done |= self->plan.party.id && self->shared.fault.cause[0];
}

static void lay_out(screen *shown, rect window)
{
    party_screen *self = (party_screen *)shown;
    const party *round = &self->shared.party;
    party_view *view = &self->view;
    settings *chosen = &self->link->here->settings;
    self->laid_out_at = self->now;
    if (!round->level)
        return;
    view->own = cup_find(&round->cup, self->plan.party.id);
    const uint8_t heading = view->followed == view->own ? held_heading(self->held) : 0;
    view->scene.heading[0] = !!(heading & BUTTON_RIGHT) - !!(heading & BUTTON_LEFT);
    view->scene.heading[1] = !!(heading & BUTTON_DOWN) - !!(heading & BUTTON_UP);
    view->scene.detail = shown->detail;
    settings_apply_to_scene(chosen, &view->scene);
    buffer_truncate(&self->coach, 0);
    if (view->own >= 0 && round->is_race && round->phase == PARTY_READY)
        hints_add_steering(&self->coach,
                           &(run_plan){round->level, .settings = chosen, .held = self->held},
                           shown->shown && shown->shown->look.unicode);
    view->coach = self->coach.length > 0 ? self->coach.data : NULL;
    view->note = self->plan.party.id && view->own < 0 && cup_present(&round->cup) == CUP_MEMBERS
                     ? "The party is full. You get the next free place."
                 : self->shared.restarted && round->phase == PARTY_READY
                     ? "The shared log was damaged, so this round starts again."
                     : NULL;
    party_view_layout(view, round, window);
}

static void paint(const screen *shown, canvas *page)
{
    const party_screen *self = (const party_screen *)shown;
    const char *trouble = self->shared.fault.cause;
    if (self->shared.party.level && !trouble[0])
        party_view_paint(&self->view, &self->shared.party, page);
    else
        widget_centred(page, rect_row(canvas_window(page), page->height / 2),
                       trouble[0] ? trouble : "Joining the party...", ON_FLOOR(INK_TEXT));
}

party_outcome live_party(live *link, live_party_plan plan, problem *fault)
{
    const map *arena = plan.party.arena;
    party_screen *self = memory_zeroed(1, sizeof *self);
    self->screen = (screen){paint, hear, .layout = lay_out, .ticking = true, .exchange = exchange};
    self->link = link;
    self->plan = plan;
    self->round = (live_round){arena ? map_identity(arena) : ROUND_CUP, .kind = ROUND_PARTY};
    self->view.own = -1;
    self->held = terminal_held(link->here->terminal);
    self->held->style = (held_style)link->here->settings.choice[PREFER_INPUT];
    self->now = self->laid_out_at = clock_date_milliseconds();
    party_link_open(&self->shared, link->folder.data, plan.party, self->now);
    const bool goes_on = session_run(link->here, &self->screen);
    if (!self->has_recorded)
        record(self);
    *fault = self->shared.fault;
    const party_outcome outcome = {goes_on, self->leaves};
    party_link_close(&self->shared);
    free(self->view.standings.items);
    buffer_free(&self->coach);
    free(self);
    return outcome;
}

bool live_join_party(live *link, live_party_plan plan, problem *fault)
{
    plan.party.id = hash_mix(link->own.attempt, 0) | 1;
    plan.party.name = link->own.name;
    tracks_tidy(link->folder.data, clock_date_milliseconds());
    if (plan.party.arena && !tracks_store(link->folder.data, plan.party.arena, fault))
        return true;
    const bool goes_on = live_party(link, plan, fault).goes_on;
    live_withdraw(link);
    return goes_on;
}

bool live_visit_party(live *link, const map *arena)
{
    problem fault = {0};
    const bool goes_on = live_join_party(
        link, (live_party_plan){{arena, .places = CUP_USUAL_PLACES, SEAT_FAIR_BOT}}, &fault);
    if (fault.cause[0])
        buffer_printf(&link->here->news, "You cannot play: %s. Tell the host.", fault.cause);
    return goes_on;
}
