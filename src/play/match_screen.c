#include "play/match_screen.h"

#include "arena/match.h"
#include "arena/view.h"
#include "draw/widgets.h"
#include "levels/arenas.h"
#include "os/clock.h"
#include "play/recording.h"
#include "play/steering.h"

#include <stdlib.h>

enum { COUNTDOWN = 3 * TICKS_PER_SECOND };

typedef enum match_request { MATCH_AGAIN, MATCH_NEXT, MATCH_BACK, MATCH_OVER } match_request;

typedef struct match_screen {
    screen screen;
    match_request request;
    session *here;
    match_plan plan;
    match match;
    match_view view;
    scene scene;
    /* By person. The first has the terminal's table, and the second a copy. */
    held_table *held[2], second;
    int32_t starts[2];
    bool tapped[2];
    bool paused;
} match_screen;

static bool is_watching(const match_screen *m)
{
    const game *run = m->match.game;
    bool all_out = map_setting(run->map, SETTING_GAME) == GAME_SUMO;
    for (int32_t i = 0; i < m->plan.people; i++) {
        const int32_t out_at = run->players[m->starts[i]].match.out_at;
        all_out &= out_at > 0 && run->now->tick - out_at > TICKS_PER_SECOND;
    }
    return m->view.after > VIEW_RESULTS_AFTER || (all_out && m->plan.people == 1);
}

static void ask(match_screen *m, match_request request)
{
    m->request = request;
    m->screen.done = true;
}

/* The keys that change who plays start the match again, so they work only when none is lost. */
static void obey(match_screen *m, control what, const key_event *event)
{
    const bool between = is_watching(m) || m->paused || m->view.countdown > 0;
    if (what == CONTROL_BACK || what == CONTROL_RESTART) {
        ask(m, what == CONTROL_BACK ? MATCH_BACK : MATCH_AGAIN);
    } else if (what == CONTROL_PAUSE || what == CONTROL_HELP) {
        m->paused = !m->paused;
    } else if ((between && event->code == CODE_TAB) ||
               (is_watching(m) && event->code == CODE_ENTER)) {
        ask(m, MATCH_NEXT);
    } else if (between && key_command(event) == '1') {
        m->plan.strength = m->plan.strength == SEAT_HARD_BOT ? SEAT_EASY_BOT : m->plan.strength + 1;
        ask(m, MATCH_AGAIN);
    } else if (between && key_command(event) == '2') {
        m->plan.people = 3 - m->plan.people;
        ask(m, MATCH_AGAIN);
    }
}

/* Each table hears the other's keys too, since they silence the repeat of its own. The action goes
 * round the tables, which would wait to tell a tap from a hold. */
static void hear(screen *self, const key_event *event, int64_t now)
{
    match_screen *m = (match_screen *)self;
    if (!key_is_typed(event)) {
        held_event(&m->second, event, 0, now);
        return;
    }
    held_learn_layout(m->held[0], event);
    const bool is_enter = event->code == CODE_ENTER;
    const control what = bindings_find_on(&m->here->settings.bindings, &m->held[0]->layout, event);
    const int32_t person =
        m->plan.people == 2 && (is_enter || (event->code >= CODE_UP && event->code <= CODE_RIGHT));
    const uint8_t buttons = control_buttons(what) & (uint8_t)~BUTTON_ACTION;
    for (int32_t i = 0; i < 2; i++)
        held_event(m->held[i], event, i == person ? buttons : 0, now);
    m->tapped[person] |= what == CONTROL_ACTION || (person == 1 && is_enter);
    m->paused &= !control_buttons(what);
    if (event->phase == PHASE_PRESS)
        obey(m, what, event);
    self->ticking = !m->paused && m->view.after <= VIEW_RESULTS_AFTER;
}

static void tick(screen *self, int64_t now)
{
    match_screen *m = (match_screen *)self;
    const game *run = m->match.game;
    game_input inputs[GAME_MAX_PLAYERS] = {0};
    for (int32_t i = 0; i < m->plan.people; i++) {
        game_input *input = &inputs[m->starts[i]];
        *input = steering_input(m->held[i], now);
        input->action = m->tapped[i] && !run->players[m->starts[i]].previous.action;
        m->tapped[i] = false;
    }
    if (m->view.countdown > 0) {
        m->view.countdown--;
        return;
    }
    match_step(&m->match, inputs);
    match_view_observe(&m->view, run);
    for (int32_t i = 0; i < m->plan.people; i++)
        if (game_saw(run, EVENT_GOAL) || player_saw(&run->players[m->starts[i]], EVENT_OUT))
            held_drop_guesses(m->held[i]);
    if (m->view.after == 1)
        ask(m, MATCH_OVER);
    self->ticking = m->view.after <= VIEW_RESULTS_AFTER;
}

static void pause_match(screen *self)
{
    match_screen *m = (match_screen *)self;
    m->paused = !m->match.game->now->finished;
    self->ticking = !m->paused;
}

static void lay_out(screen *self, rect window)
{
    match_screen *m = (match_screen *)self;
    m->scene.detail = self->detail;
    match_view_layout(&m->view, &m->scene, m->match.game, window);
}

static void paint(const screen *self, canvas *page)
{
    const match_screen *m = (const match_screen *)self;
    const game *run = m->match.game;
    const bool two = m->plan.people == 2;
    const char *steering =
        two ? "wasd+space player 1|arrows+enter player 2" : "arrows steer|x stop";
    buffer hints = {0};
    if (is_watching(m) || m->paused || m->view.countdown > 0)
        buffer_printf(&hints, "%s|1 bots: %s|2 %s|q back",
                      is_watching(m)  ? "enter next|r again"
                      : m->plan.arena ? "r again"
                                      : "tab other arena",
                      seat_names[m->plan.strength], two ? "one player" : "two players");
    else
        buffer_printf(&hints, "%s|p pause|r again|q back", steering);
    const hud bars = {run->map->title, .hints = hints.data,
                      .note =
                          m->here->news.length > 0 ? m->here->news.data
                          : two && m->view.countdown > TICKS_PER_SECOND
                              ? "Player 1 has WASD and Space. Player 2 has the arrows and Enter."
                              : NULL};
    match_view_paint(&m->view, &m->scene, run, &bars, page);
    if (m->paused) {
        const rect room = widget_panel(page, 46, 4, "Paused");
        widget_paragraph(
            page, room,
            span_of(
                "A tap sets your direction. Tap two keys together for a diagonal. Steer to go on."),
            ON_PANEL(INK_TEXT));
        widget_keys(page, rect_row(room, 3), steering, INK_PANEL, 0);
    }
    buffer_free(&hints);
}

/* Returns false if the replay could not be written. A finished match is not replaced by a part. */
static bool record(const match_screen *m, bool has_finished_one)
{
    problem fault;
    if (!m->plan.record || (has_finished_one && !m->match.game->now->finished) ||
        recording_save(m->plan.record, &m->match.recorder.replay, &fault))
        return true;
    buffer_truncate(&m->here->news, 0);
    problem_describe(&m->here->news, m->plan.record, &fault);
    return false;
}

static void open_match(match_screen *m, const map *arena)
{
    const match_plan *plan = &m->plan;
    uint8_t seats[GAME_MAX_PLAYERS] = {0};
    m->plan.people = min32(plan->people, arena->start_count);
    m->view = (match_view){.countdown = COUNTDOWN};
    for (int32_t i = 0; i < plan->people; i++) {
        m->starts[i] = match_next_seat(arena, seats);
        seats[m->starts[i]] = SEAT_PERSON;
        m->view.own |= 1U << m->starts[i];
        m->view.names[m->starts[i]] = plan->people == 1 ? NULL : i == 0 ? "1 WASD" : "2 arrows";
    }
    int32_t bots = plan->bots < 0 ? GAME_MAX_PLAYERS : plan->bots;
    bots += map_setting(arena, SETTING_GAME) == GAME_FOOTBALL && (bots + plan->people) % 2;
    match_fill_seats(arena, seats, bots, plan->strength);
    match_start(&m->match, arena, seats,
                (uint32_t)(plan->seed < 0 ? clock_microseconds() : plan->seed));
    m->held[0]->feel = FEEL_WALK;
    m->held[0]->style = (held_style)m->here->settings.choice[PREFER_INPUT];
    held_drop_guesses(m->held[0]);
    m->second = *m->held[0];
    held_clear(&m->second);
    m->paused = false;
    m->screen.ticking = true;
    scene_reset(&m->scene);
}

match_plan match_plan_usual(const map *arena)
{
    return (match_plan){arena, 0, 1, -1, SEAT_FAIR_BOT, -1};
}

race_end play_matches(session *here, match_plan plan)
{
    match_screen *m = memory_zeroed(1, sizeof *m);
    m->screen = (screen){
        paint, hear, tick, pause_match, .layout = lay_out, .pace = settings_pace(&here->settings)};
    m->here = here;
    m->plan = plan;
    m->held[0] = terminal_held(here->terminal);
    m->held[1] = &m->second;
    settings_apply_to_scene(&here->settings, &m->scene);
    bool goes_on = true;
    bool recorded = true;
    bool has_finished_one = false;
    for (int32_t index = plan.first; goes_on && m->request != MATCH_BACK;
         index = (index + (m->request == MATCH_NEXT)) % arenas_count()) {
        map *built_in = plan.arena ? NULL : arenas_map(index);
        open_match(m, plan.arena ? plan.arena : built_in);
        while ((goes_on = session_run(here, &m->screen)) && m->request == MATCH_OVER) {
            recorded = record(m, has_finished_one);
            has_finished_one = true;
        }
        if (!m->match.game->now->finished && m->match.game->now->tick > 0)
            recorded &= record(m, has_finished_one);
        match_end(&m->match);
        map_free(built_in);
    }
    free(m);
    return !recorded ? RACE_FAILED : goes_on ? RACE_BACK : RACE_QUIT;
}
