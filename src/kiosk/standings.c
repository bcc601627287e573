#include "kiosk/standings.h"

#include "kiosk/leaderboard.h"
#include "play/race.h"

#include <stdlib.h>

enum { CHECKS_PER_SUM = 16 }; /* adding up a large ranking costs as much as a turn of checking */

/* Returns whether any board has changed. */
static bool update_boards(leaderboard_screen *shown, board *boards, int32_t count)
{
    double budget = CHECKING_MILLISECONDS;
    bool changed = false;
    shown->unchecked = shown->unreadable = 0;
    for (int32_t i = 0; i < count; i++) {
        changed |= board_update(&boards[i], &budget);
        shown->unchecked += boards[i].unchecked;
        shown->unreadable += boards[i].unreadable;
    }
    return changed;
}

/* Runs the screen, and keeps it up to date, until the visitor asks for something else. `chosen` is
 * a name and not a row, since rows move as others finish. */
static bool run_leaderboard(session *here, const kiosk_records *guest, leaderboard_screen *shown,
                            const level_info *levels, int32_t count, player_name *chosen)
{
    board *boards = memory_zeroed((size_t)count, sizeof *boards);
    for (int32_t i = 0; i < count; i++)
        boards[i] = store_board(guest->who.data, BOARD_INDEXED, levels[i].name, levels[i].identity);
    bool goes_on = true;
    for (uint32_t turn = 0; goes_on && shown->request == LEADERBOARD_REFRESH; turn++) {
        if (update_boards(shown, boards, count) &&
            (shown->unchecked == 0 || turn % CHECKS_PER_SUM == 0)) {
            shown->rows.count = 0;
            for (int32_t i = 0; i < count; i++)
                store_add_scores(&shown->rows, &boards[i], &levels[i]);
            scoreboard_rank_totals(&shown->rows);
            shown->chosen = max32(scoreboard_find(&shown->rows, chosen), 0);
        }
        const int32_t before = shown->chosen;
        goes_on = session_run(here, &shown->screen);
        if (shown->rows.count > 0 &&
            (shown->chosen != before || shown->request != LEADERBOARD_REFRESH))
            *chosen = shown->rows.items[shown->chosen].name;
    }
    for (int32_t i = 0; i < count; i++)
        board_close(&boards[i]);
    free(boards);
    free(shown->rows.items);
    return goes_on;
}

static bool open_run(session *here, const char *data, picker_screen *picker,
                     const player_name *name, bool to_watch)
{
    const level_info *level = picker_level(picker);
    board scores = store_board(data, BOARD_INDEXED, level->name, level->identity);
    replay run;
    const bool found = board_load(&scores, name, &run);
    board_close(&scores);
    if (!found)
        return true; /* it has been removed, as the board is about to show */
    buffer title = {0};
    buffer_printf(&title, "%s: %s", name->text, level->title.data);
    const bool goes_on = to_watch ? session_watch(here, &run, title.data)
                                  : race_levels(here, picker->levels, &picker->chosen,
                                                &(rival){&run, name->text}, 1) == RACE_BACK;
    buffer_free(&title);
    replay_free(&run);
    return goes_on;
}

bool standings_show_level(session *here, const kiosk_records *guest, picker_screen *picker)
{
    for (player_name chosen = guest->who.name;;) {
        leaderboard_screen shown =
            leaderboard_start(&guest->who.name, picker_level(picker)->title.data);
        if (!run_leaderboard(here, guest, &shown, picker_level(picker), 1, &chosen))
            return false;
        if (shown.request == LEADERBOARD_BACK)
            return true;
        if (!open_run(here, guest->who.data, picker, &chosen, shown.request == LEADERBOARD_WATCH))
            return false;
        if (shown.request == LEADERBOARD_RACE)
            chosen = guest->who.name;
    }
}

bool standings_show_rankings(session *here, const kiosk_records *guest)
{
    const level_list *all = guest->levels;
    for (int32_t first = 0;;) {
        const level_range levels = first == 0 ? range_of_campaign(all) : range_of_world(all, first);
        player_name chosen = guest->who.name;
        leaderboard_screen shown = leaderboard_start(
            &guest->who.name, first == 0 ? "Campaign" : level_list_at(all, first)->world);
        shown.level_count = levels.count;
        shown.has_next = levels.count < level_list_count(all);
        if (!run_leaderboard(here, guest, &shown, level_list_at(all, levels.first), levels.count,
                             &chosen))
            return false;
        if (shown.request != LEADERBOARD_NEXT)
            return true;
        first = (first + levels.count) % level_list_count(all);
    }
}
