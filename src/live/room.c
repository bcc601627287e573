/* A player's time in a room: one round after another. */
#include "live/room_screen.h"

#include "levels/author.h"
#include "live/tracks.h"
#include "os/clock.h"

/* The next level of the campaign or of the pack, and after the last the first. A race, and a track
 * that stands alone, stay where they are. -1 for a track that is not in the list. */
static int32_t next_track(const level_list *levels, const live_round *round)
{
    const int32_t index = level_list_find_identity(levels, round->track);
    const int32_t count = level_list_count(levels);
    if (index < 0 || round->kind == ROUND_RACE)
        return index;
    const level_info *own = level_list_at(levels, index);
    for (int32_t next = (index + 1) % count;; next = (next + 1) % count) {
        const level_info *other = level_list_at(levels, next);
        if (own->built_in ? other->built_in : other->world_index == own->world_index)
            return next;
    }
}

/* One who is alone races the runs that stand nearest on the leaderboard. */
static void choose_chased(room_screen *room)
{
    const record_book *book = &room->link->here->records;
    rival rivals[ROOM_CHASED];
    int32_t count = 0;
    run_set_rivals(&room->run, NULL, 0);
    for (int32_t i = 0; i < ROOM_CHASED; i++)
        replay_free(&room->chased[i].run);
    if (book->load_nearest && room->view.others.count == 0 && !room->hides_rivals)
        count =
            book->load_nearest(book->context, room->view.round.track, room->chased, ROOM_CHASED);
    for (int32_t i = 0; i < count; i++) {
        const named_run *chased = &room->chased[i];
        const bool is_own = player_name_same(&chased->name, &room->link->own.name);
        rivals[i] = (rival){&chased->run, is_own ? "your best" : chased->name.text};
    }
    run_set_rivals(&room->run, rivals, count);
}

static void open_room(room_screen *room, live *link, const map *track, live_round round)
{
    session *here = link->here;
    const level_list *levels = link->levels;
    const int32_t index = level_list_find_identity(levels, round.track);
    const int32_t next = next_track(levels, &round);
    script author = index < 0 ? author_keys_of_map(track) : (script){0};
    const level_info *info = index < 0 ? NULL : level_list_at(levels, index);
    replay best = {0};
    tracks_store(link->folder.data, track, &(problem){0}); /* without it, only watching fails */
    room_start(room, link,
               (run_plan){track, .settings = &here->settings, .held = terminal_held(here->terminal),
                          .title = info ? info->title.data : track->title,
                          .author = info ? info->author.ticks : author.ticks},
               (round_kind)round.kind, clock_date_milliseconds());
    room->screen.exchange = room_exchange;
    presence_read(&link->table, room->view.now);
    link->own.attempt++;
    room_enter(room,
               presence_round_to_join(&link->table, link->folder.data, round, room->view.now));
    choose_chased(room);
    here->records.load_best(here->records.context, round.track, &best, &here->news);
    room->run.best = best.keys.ticks;
    room->next_title =
        next == index ? "the same track again" : level_list_at(levels, next)->title.data;
    session_tell_streak(here, track, &room->run.note);
    session_take_news(here, &room->run.note);
    script_free(&author);
    replay_free(&best);
}

/* Until the podium has ended, or the player leaves. Returns whether the program goes on. */
static bool play_round(room_screen *room)
{
    session *here = room->link->here;
    player_run *run = &room->run;
    while (session_run(here, &room->screen)) {
        if (room->request == RUN_NOTHING || room->request == RUN_BACK)
            return true;
        if (room->request == RUN_FINISHED && run_counts(run)) {
            room_post(room);
            session_offer_run(here, &run->recorder.replay, &run->verdict);
            session_take_news(here, &run->verdict);
        } else if (room->request == RUN_RESTART) {
            if (room->best.map && (run->best == 0 || room->best.keys.ticks < run->best))
                run->best = room->best.keys.ticks;
            run_restart(run);
            room->link->own.attempt++;
            choose_chased(room);
        } else if (room->request == RUN_NEXT && room->link->own.round.start == 0) {
            live_round round = room->link->own.round;
            round.start = clock_date_milliseconds() + ROUND_COUNTDOWN;
            room_enter(room, round);
        } else if (room->request == RUN_OTHER_GHOST) {
            room->hides_rivals = !room->hides_rivals;
            choose_chased(room);
        } else if (room->request == RUN_WATCH) {
            session_watch(here, &run->recorder.replay, run->plan.title);
        }
    }
    return false;
}

bool live_race(live *link, const map *track, round_kind kind, int32_t seconds)
{
    live_round round = {0, kind == ROUND_RACE ? 0 : clock_date_milliseconds(), seconds,
                        (int32_t)kind};
    map *later = NULL;
    bool goes_on = true;
    tracks_tidy(link->folder.data, clock_date_milliseconds());
    for (bool stays = true; stays;) {
        room_screen room;
        round.track = map_identity(track);
        open_room(&room, link, track, round);
        goes_on = play_round(&room);
        stays = goes_on && room.request == RUN_NOTHING;
        round = link->own.round;
        room_end(&room);

        /* Everyone works out the same start, but for one who has been stopped for long. */
        const int64_t start = round_end(&round) + ROUND_PODIUM;
        const int64_t now = clock_date_milliseconds();
        const int32_t next = next_track(link->levels, &round);
        round.start = kind == ROUND_RACE ? 0 : now - start < ROUND_PODIUM ? start : now;
        if (stays && next >= 0) {
            map_free(later);
            track = later = level_map(level_list_at(link->levels, next));
        }
    }
    map_free(later);
    live_withdraw(link);
    session_keep_settings(link->here);
    return goes_on;
}
