/* What a room reads from the folder that the players share, and writes to it. */
#include "live/room_screen.h"

#include "os/clock.h"

enum {
    TICKS_PER_SLOW_READ = 16, /* on a slow link */
    TICKS_PER_CHOICE = 30,    /* so that rivals do not flicker in and out */
    FRAMES_WITH_RIVALS = 33   /* a second, to leave bytes and time for the others */
};

static void list_others(room_screen *room)
{
    round_view *view = &room->view;
    round_view_survey(view, &room->link->table, &room->run.scene.progress, room->run.plan.level);
    if (view->others.count > 0 && room->run.rivals.count > 0)
        run_set_rivals(&room->run, NULL, 0); /* stored runs give way to people */
    room->field.count = 0;
    for (size_t i = 0; i < view->others.count; i++)
        LIST_ADD(&room->field, live_ghost(&view->others.items[i].state, 0));
}

void room_enter(room_screen *room, live_round round)
{
    live *link = room->link;
    link->own.round = round;
    round_view_enter(&room->view, link->folder.data, round);
    if (room->best.map)
        board_offer(&room->view.board, &link->own.name, &room->best, &(problem){0});
    list_others(room);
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
        room_enter(room, *other);
}

/* Everyone reads everyone, so those in a crowd do it less often. */
static void survey(room_screen *room)
{
    presence_table *table = &room->link->table;
    presence_read(table, room->view.now);
    join_busier_round(room);
    list_others(room);
    room->screen.most_fps = room->view.others.count > 0 ? FRAMES_WITH_RIVALS : 0;
    room->next_survey = room->ticks + clamp32((int32_t)table->others.count / 6, 6, 30);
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

static void follow_rivals(room_screen *room)
{
    const int32_t count = min32(room->rival_limit, (int32_t)room->view.others.count);
    if (count != room->rival_count || room->ticks - room->chosen_at >= TICKS_PER_CHOICE)
        choose_nearest(room, count);
    for (int32_t i = 0; i < count; i++)
        presence_follow(&room->link->table, &room->rivals[i]);
    room->next_read = room->ticks + (room->screen.detail.reduced ? TICKS_PER_SLOW_READ : 0);
}

void room_exchange(screen *self)
{
    room_screen *room = (room_screen *)self;
    round_view_set_time(&room->view, clock_date_milliseconds());
    /* A player whose terminal takes no frames is no longer racing anyone. */
    live_publish(room->link, &room->run, room->laid_out_at);
    if (room->ticks >= room->next_survey)
        survey(room);
    if (room->ticks >= room->next_read)
        follow_rivals(room);
}

void room_post(room_screen *room)
{
    const replay *run = &room->run.recorder.replay;
    board *results = &room->view.board;
    const scoreboard *scores = &results->scores;
    const player_name *name = &room->link->own.name;
    const bool is_best = !room->best.map || run->keys.ticks < room->best.keys.ticks;
    problem fault;
    if (room->view.round.kind == ROUND_TIME_ATTACK)
        presence_leave_round(room->link->folder.data, room->view.round, room->view.now);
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
