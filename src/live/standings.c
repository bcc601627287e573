#include "live/standings.h"

enum { LOOK_EVERY = 250, LOOK_PER_FILE = 4, MOST_BUSY = 3 }; /* milliseconds */
enum { LAST_CALL = 30 * TICKS_PER_SECOND }; /* how long a race goes on after its winner finishes */

void standings_start(standings *table, const char *folder, const live_round *round)
{
    const file_path path =
        path_of("%s/rounds/%016llx-%lld-%d", folder, (unsigned long long)round->track,
                (long long)round->start, (int)round->kind);
    standings_end(table);
    *table = (standings){*round, board_open(BOARD_SHARED, path.text, round->track)};
}

/* Each player looks at each other's file, so those in a crowd look less often. */
void standings_update(standings *table, int64_t now)
{
    const int64_t pause =
        table->board.unchecked > 0
            ? LOOK_EVERY / 4
            : max64(LOOK_EVERY, LOOK_PER_FILE * (int64_t)table->board.files.count);
    if (now >= table->last_look && now < table->last_look + pause)
        return;
    table->last_look = now;
    board_update(&table->board, &(double){MOST_BUSY});
}

bool standings_decide_race(const standings *table, const presence_table *present, bool own_runs,
                           int64_t now)
{
    if (table->round.kind != ROUND_RACE || table->board.scores.count == 0)
        return false;
    if ((now - table->round.start) * TICKS_PER_SECOND / 1000 >
        table->board.scores.items[0].ticks + LAST_CALL)
        return true;
    for (size_t i = 0; i < present->others.count; i++) {
        const presence *other = &present->others.items[i].state;
        if (round_equal(&other->round, &table->round) && !other->finished)
            return false;
    }
    return !own_runs;
}

void standings_end(standings *table)
{
    board_close(&table->board);
    *table = (standings){0};
}
