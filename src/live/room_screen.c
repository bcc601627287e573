#include "live/room_screen.h"

#include "os/clock.h"
#include "play/steering.h"

enum {
    TICKS_PER_READ = 2,     /* with a tick and a frame on top, a move is still seen within 100 ms */
    FRAMES_WITH_RIVALS = 38 /* a second, to leave bytes and time for the others */
};

static const live_round *round_of(const room_screen *room)
{
    return &room->link->own.round;
}

static round_phase phase_of(const room_screen *room)
{
    return room->over_at ? ROUND_OVER : round_phase_at(round_of(room), room->now);
}

static void enter_round(room_screen *room, live_round round)
{
    room->link->own.round = round;
    standings_start(&room->table, room->link->folder.data, &round);
    if (room->best.map)
        board_offer(&room->table.board, &room->link->own.name, &room->best, &(problem){0});
}

/* Two who arrive at once open two rounds. The smaller or newer one then gives way. */
static void join_busier_round(room_screen *room)
{
    const presence_table *table = &room->link->table;
    const live_round *own = round_of(room);
    const live_round *other = presence_busiest(table, *own, false, room->now);
    const round_phase phase = phase_of(room);
    if (!other || other->start == 0 || round_equal(other, own) ||
        phase > (own->kind == ROUND_RACE ? ROUND_COUNTING_DOWN : ROUND_RUNNING))
        return;
    const int32_t lead = presence_count(table, other) - presence_count(table, own) - 1;
    if (phase == ROUND_GATHERING || lead > 0 || (lead == 0 && other->start < own->start))
        enter_round(room, *other);
}

static void look_around(room_screen *room)
{
    presence_read(&room->link->table, room->now);
    join_busier_round(room);
    room->players = presence_count(&room->link->table, round_of(room)) + 1;
    room->screen.most_fps = room->players > 1 ? FRAMES_WITH_RIVALS : 0;
    room_follow_rivals(room);
    if (phase_of(room) == ROUND_RUNNING &&
        standings_decide_race(&room->table, &room->link->table,
                              !room->play.recorder.game.now->finished, room->now))
        room->over_at = room->now;
}

static void pass_on_request(room_screen *room)
{
    room->screen.done |= room->play.screen.done;
    room->play.screen.done = false;
}

static void tick(screen *self, int64_t now)
{
    room_screen *room = (room_screen *)self;
    play_screen *play = &room->play;
    room->now = clock_date_milliseconds();
    if (room->ticks++ % TICKS_PER_READ == 0)
        look_around(room);
    if (!room->over_at && phase_of(room) == ROUND_OVER)
        room->over_at = round_end(round_of(room));
    if (phase_of(room) == ROUND_RUNNING && round_of(room)->kind == ROUND_RACE)
        play_set_off(play);
    if (phase_of(room) == ROUND_RUNNING && play->screen.ticking)
        play->screen.tick(&play->screen, now);
    if (room->over_at && play->phase != PLAY_READY)
        play->phase = PLAY_CHEERING; /* it has no panel to show under the podium */
    /* A player whose terminal takes no frames is no longer racing anyone. */
    live_publish(room->link, play, room->painted_at);
    standings_update(&room->table, room->now);
    room->podium_ended = room->over_at && room->now >= room->over_at + ROUND_PODIUM;
    self->done = room->podium_ended;
    pass_on_request(room);
}

/* Outside a round's time, nothing may start or change a run. */
static bool is_allowed(const room_screen *room, control what)
{
    return phase_of(room) == ROUND_RUNNING || what == CONTROL_BACK || what == CONTROL_VIEW ||
           what == CONTROL_STYLE;
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    room_screen *room = (room_screen *)self;
    play_screen *play = &room->play;
    const bool typed = key_is_typed(event);
    const control what =
        typed ? bindings_find_on(&play->settings->bindings, &play->held->layout, event)
              : CONTROL_NONE;
    if (typed && event->code == CODE_ENTER) {
        live_round round = *round_of(room);
        round.start = clock_date_milliseconds() + ROUND_COUNTDOWN;
        if (phase_of(room) == ROUND_GATHERING)
            enter_round(room, round);
    } else if (what == CONTROL_GHOST) {
        room->hides_rivals ^= event->phase == PHASE_PRESS;
    } else if (is_allowed(room, what)) {
        play->screen.event(&play->screen, event, now);
    } else if (typed) {
        steering_hear(play->held, &play->settings->bindings, event, now); /* ready for the start */
    }
    pass_on_request(room);
}

static void pause_room(screen *self)
{
    screen *play = &((room_screen *)self)->play.screen;
    play->pause(play);
}

void room_restart(room_screen *room)
{
    play_restart(&room->play);
    room->play.recorder.replay.pace = 100; /* a room never runs slower */
    live_publish(room->link, &room->play, room->painted_at);
}

void room_start(room_screen *room, live *link, const map *track, live_round round)
{
    session *here = link->here;
    *room = (room_screen){{room_paint, hear, tick, pause_room, .layout = room_layout,
                           .ticking = true, .least_height = SCREEN_LEAST_HEIGHT + 1},
                          link};
    room->now = room->painted_at = clock_date_milliseconds();
    play_start(&room->play, track, (game_options){SOLVER_SWEEP}, &here->settings,
               terminal_held(here->terminal));
    room->play.barred = 1U << CONTROL_SOLVER;
    if (round.kind == ROUND_RACE)
        room->play.barred |=
            1U << CONTROL_RESTART | 1U << CONTROL_PAUSE | 1U << CONTROL_HELP | 1U << CONTROL_WATCH;
    room->screen.wants_mouse = room->play.screen.wants_mouse;
    presence_read(&link->table, room->now);
    const live_round *open = presence_busiest(&link->table, round, false, room->now);
    link->own.attempt++;
    enter_round(room, open ? *open : round);
    room_restart(room);
}

void room_post(room_screen *room, buffer *news)
{
    const replay *run = &room->play.recorder.replay;
    const scoreboard *scores = &room->table.board.scores;
    const player_name *name = &room->link->own.name;
    const bool is_best = !room->best.map || run->keys.ticks < room->best.keys.ticks;
    problem fault;
    if (is_best) {
        replay_free(&room->best);
        replay_from_script(&room->best, run->map, (game_options){SOLVER_SWEEP}, &run->keys);
    }
    if (board_offer(&room->table.board, name, &room->best, &fault) == OFFER_FAILED)
        buffer_printf(news, "Not in this round's standings: %s.", fault.cause);
    else if (scoreboard_find(scores, name) >= 0)
        buffer_printf(news, "This round: %splace %d of %d.", is_best ? "" : "still ",
                      (int)scores->items[scoreboard_find(scores, name)].place, (int)scores->count);
}

void room_end(room_screen *room)
{
    play_end(&room->play);
    standings_end(&room->table);
    replay_free(&room->best);
}
