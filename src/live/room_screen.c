#include "live/room_screen.h"

#include "os/clock.h"
#include "play/steering.h"

enum {
    TICKS_PER_READ = 2,     /* with a tick and a frame on top, a move is still seen within 100 ms */
    FRAMES_WITH_RIVALS = 38 /* a second, to leave bytes and time for the others */
};

static void enter_round(room_screen *room, live_round round)
{
    live *link = room->link;
    link->own.round = round;
    round_view_enter(&room->view, link->folder.data, round);
    if (room->best.map)
        board_offer(&room->view.table.board, &link->own.name, &room->best, &(problem){0});
    round_view_survey(&room->view, &link->table);
}

/* Two who arrive at once open two rounds. The smaller or newer one then gives way. */
static void join_busier_round(room_screen *room)
{
    const presence_table *table = &room->link->table;
    const live_round *own = &room->link->own.round;
    const live_round *other = presence_busiest(table, *own, false, room->view.now);
    const round_phase phase = round_view_phase(&room->view);
    if (!other || other->start == 0 || round_equal(other, own) ||
        phase > (own->kind == ROUND_RACE ? ROUND_COUNTING_DOWN : ROUND_RUNNING))
        return;
    const int32_t lead = presence_count(table, other) - presence_count(table, own) - 1;
    if (phase == ROUND_GATHERING || lead > 0 || (lead == 0 && other->start < own->start))
        enter_round(room, *other);
}

/* Everyone reads everyone, so those in a crowd do it less often. */
static void survey(room_screen *room)
{
    presence_table *table = &room->link->table;
    presence_read(table, room->view.now);
    join_busier_round(room);
    round_view_survey(&room->view, table);
    room->screen.most_fps = room->view.others.count > 0 ? FRAMES_WITH_RIVALS : 0;
    room->next_survey = room->ticks + clamp32((int32_t)table->others.count / 6, 6, 30);
}

static void tick(screen *self, int64_t now)
{
    room_screen *room = (room_screen *)self;
    round_view *view = &room->view;
    round_view_set_time(view, clock_date_milliseconds());
    if (++room->ticks >= room->next_survey)
        survey(room);
    if (round_view_phase(view) != ROUND_RUNNING)
        run_lock(&room->run);
    else if (view->table.round.kind == ROUND_RACE)
        run_set_off(&room->run);
    room->request = run_tick(&room->run, now);
    /* A player whose terminal takes no frames is no longer racing anyone. */
    live_publish(room->link, &room->run, room->laid_out_at);
    if (room->ticks % TICKS_PER_READ == 0)
        room_follow_rivals(room);
    self->done = room->request != RUN_NOTHING ||
                 (view->over_at && view->now >= view->over_at + ROUND_PODIUM);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    room_screen *room = (room_screen *)self;
    if (key_is_typed(event) && event->code == CODE_ENTER) {
        live_round round = room->link->own.round;
        round.start = clock_date_milliseconds() + ROUND_COUNTDOWN;
        if (round_view_phase(&room->view) == ROUND_GATHERING)
            enter_round(room, round);
        return;
    }
    room->request = run_hear(&room->run, event, now);
    self->done = room->request != RUN_NOTHING;
}

static void pause_room(screen *self)
{
    run_pause(&((room_screen *)self)->run);
}

void room_start(room_screen *room, live *link, run_plan plan, live_round round)
{
    const int64_t now = clock_date_milliseconds();
    *room = (room_screen){{room_paint, hear, tick, pause_room, .layout = room_layout,
                           .ticking = true, .wants_mouse = steering_takes_mouse(plan.level),
                           .least_height = SCREEN_LEAST_HEIGHT + 1},
                          .link = link,
                          .view = {&link->own, .now = now},
                          .laid_out_at = now};
    plan.settings = &link->here->settings;
    plan.held = terminal_held(link->here->terminal);
    plan.pace = 100; /* a room never runs slower */
    plan.barred = 1U << CONTROL_SOLVER | 1U << CONTROL_SAVE;
    if (round.kind == ROUND_RACE)
        plan.barred |=
            1U << CONTROL_RESTART | 1U << CONTROL_PAUSE | 1U << CONTROL_HELP | 1U << CONTROL_WATCH;
    run_start(&room->run, plan);
    presence_read(&link->table, now);
    const live_round *open = presence_busiest(&link->table, round, false, now);
    link->own.attempt++;
    enter_round(room, open ? *open : round);
}

void room_post(room_screen *room)
{
    const replay *run = &room->run.recorder.replay;
    board *results = &room->view.table.board;
    const scoreboard *scores = &results->scores;
    const player_name *name = &room->link->own.name;
    const bool is_best = !room->best.map || run->keys.ticks < room->best.keys.ticks;
    problem fault;
    if (is_best) {
        replay_free(&room->best);
        replay_from_script(&room->best, run->map, (game_options){SOLVER_SWEEP}, &run->keys);
    }
    if (board_offer(results, name, &room->best, &fault) == OFFER_FAILED)
        buffer_printf(&room->run.verdict, "Not in this round's standings: %s.", fault.cause);
    else if (scoreboard_find(scores, name) >= 0)
        buffer_printf(&room->run.verdict, "This round: %splace %d of %d.", is_best ? "" : "still ",
                      (int)scores->items[scoreboard_find(scores, name)].place, (int)scores->count);
}

void room_end(room_screen *room)
{
    run_end(&room->run);
    round_view_end(&room->view);
    replay_free(&room->best);
}
