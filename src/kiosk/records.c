#include "kiosk/records.h"

#include "levels/days.h"

/* A board is found by its identity. The name is only for one that has yet to be made. */
static board board_of(const kiosk_records *guest, uint64_t identity)
{
    const int32_t index = level_list_find_identity(guest->levels, identity);
    return store_board(guest->who.data, BOARD_INDEXED,
                       index >= 0 ? level_list_at(guest->levels, index)->name : "track", identity);
}

/* The track may be of any day, while the visitor's list has only the days of the visit. */
static board board_to_join(const kiosk_records *guest, const map *track)
{
    level_list days = {0};
    int32_t day = 0;
    if (!days_day_of(track, &day))
        return board_of(guest, map_identity(track));
    days_add(&days, guest->who.data, day);
    const board level = board_of(&(kiosk_records){guest->who, &days}, map_identity(track));
    level_list_free(&days);
    return level;
}

static bool load_best(void *context, uint64_t identity, replay *out, buffer *news)
{
    (void)news;
    const kiosk_records *guest = context;
    board level = board_of(guest, identity);
    const bool found = board_load(&level, &guest->who.name, out);
    board_close(&level);
    return found;
}

/* One who has no run stands last. Too near the top, the runs are the first on the board. */
static int32_t load_nearest(void *context, uint64_t identity, named_run *out, int32_t most)
{
    const kiosk_records *guest = context;
    board level = board_of(guest, identity);
    board_update(&level, &(double){CHECKING_MILLISECONDS});
    const int32_t own = scoreboard_find(&level.scores, &guest->who.name);
    const int32_t first = max32((own < 0 ? (int32_t)level.scores.count : own) - most, 0);
    int32_t count = 0;
    for (int32_t row = first; row < min32(first + most, (int32_t)level.scores.count); row++) {
        out[count].name = level.scores.items[row].name;
        count += board_load(&level, &out[count].name, &out[count].run);
    }
    board_close(&level);
    return count;
}

static void tell_place(board *level, const player_name *name, bool is_new, buffer *news)
{
    board_update(level, &(double){CHECKING_MILLISECONDS});
    const int32_t own = scoreboard_find(&level->scores, name);
    if (own >= 0 && level->unchecked == 0)
        buffer_printf(news, "%s place %d of %d.", is_new ? "Saved: you take" : "Your best holds",
                      (int)level->scores.items[own].place, (int)level->scores.count);
    else if (is_new)
        buffer_put(news, "Saved. The leaderboard shows your place.");
}

static void offer(void *context, const replay *run, buffer *news)
{
    const kiosk_records *guest = context;
    board level = board_to_join(guest, run->map);
    problem fault;
    const offer_result result = board_offer(&level, &guest->who.name, run, &fault);
    if (result == OFFER_FAILED)
        buffer_printf(news, "Not saved: %s.", fault.cause);
    else
        tell_place(&level, &guest->who.name, result == OFFER_KEPT, news);
    board_close(&level);
}

record_book records_book(kiosk_records *records)
{
    return (record_book){records, load_best, offer, load_nearest};
}
