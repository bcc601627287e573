#include "kiosk/csv.h"

#include "kiosk/store.h"
#include "levels/medals.h"

#include <stdlib.h>
#include <time.h>

static void add_place_and_name(buffer *out, const score *row)
{
    buffer_printf(out, "%d,", (int)row->place);
    buffer_add_csv(out, span_of(row->name.text));
}

static void add_time(buffer *out, int32_t ticks)
{
    buffer_printf(out, ",%d,%.3f", (int)ticks, (double)ticks / TICKS_PER_SECOND);
}

/* A level's name has its world before it, if an earlier level has the same name. */
static void add_level(buffer *out, const level_list *levels, int32_t index, const board *scores)
{
    const level_info *level = level_list_at(levels, index);
    const file_path name = level_list_find(levels, level->name) == index
                               ? path_of("%s", level->name)
                               : path_of("%s/%s", level->world, level->name);
    for (size_t i = 0; i < scores->scores.count; i++) {
        const score *row = &scores->scores.items[i];
        const medal rank = medal_for(level->medal_ticks, level->author.ticks, row->ticks);
        char date[32];
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&(time_t){(time_t)row->date}));
        buffer_add_csv(out, span_of(name.text));
        buffer_put_char(out, ',');
        add_place_and_name(out, row);
        add_time(out, row->ticks);
        buffer_printf(out, ",%s,%s,", medal_names[rank], date);
        buffer_add_csv(out, span_of(board_path(scores, row->source).text));
        buffer_put_char(out, '\n');
    }
}

static void add_player(buffer *out, const score *row)
{
    add_place_and_name(out, row);
    buffer_printf(out, ",%d", (int)row->points);
    add_time(out, row->ticks);
    for (medal rank = MEDAL_AUTHOR; rank > MEDAL_NONE; rank--)
        buffer_printf(out, ",%d", (int)row->medals[rank]);
    buffer_put_char(out, '\n');
}

void csv_add_scores(buffer *out, const char *data, level_list *levels, bool of_players)
{
    scoreboard players = {0};
    buffer_put(out, of_players ? "place,name,levels,ticks,seconds,author,gold,silver,bronze\n"
                               : "level,place,name,ticks,seconds,medal,date,replay\n");
    for (int32_t index = 0; index < level_list_count(levels); index++) {
        const level_info *level = level_list_at(levels, index);
        board scores = store_board(data, BOARD_SHARED, level->name, level->identity);
        board_update(&scores, NULL);
        if (of_players)
            store_add_scores(&players, &scores, level);
        else
            add_level(out, levels, index, &scores);
        buffer_add(&levels->skipped, buffer_span(&scores.faults));
        board_close(&scores);
    }
    scoreboard_rank_totals(&players);
    for (size_t i = 0; i < players.count; i++)
        add_player(out, &players.items[i]);
    free(players.items);
}
