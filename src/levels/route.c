#include "levels/route.h"

bool route_tile_matters(const map *level, hurtle_kind kind)
{
    return kind == TILE_KEY || kind == TILE_DOOR || kind == TILE_SWITCH ||
           (kind == TILE_COIN && map_setting(level, SETTING_NEED_COINS));
}

static bool read_goal(route *way, const map *level, span word, place where, problem *fault)
{
    span across;
    span down;
    int64_t column = 0;
    int64_t row = 0;
    span_split(word, ',', &across, &down);
    if (!span_integer(across, 0, level->width - 1, &column) ||
        !span_integer(down, 0, level->height - 1, &row))
        return FAIL(fault, where,
                    "'%.*s' is no cell of the map: write COLUMN,ROW from 0,0 to %d,%d",
                    SPAN_SHOWN(word), (int)level->width - 1, (int)level->height - 1);
    const hurtle_kind there = (hurtle_kind)map_tile(level, (int32_t)column, (int32_t)row);
    if (tile_in(there, TILES_FIXED | TILES_DEADLY))
        return FAIL(fault, where, "the body cannot be in the cell %.*s: it holds %s",
                    SPAN_SHOWN(word), tile_table[there].name);
    const bool takes = there == TILE_COIN || route_tile_matters(level, there);
    LIST_ADD(way, (goal){takes ? GOAL_TAKE : GOAL_PASS, {(int32_t)column, (int32_t)row}});
    return true;
}

bool route_parse(route *way, const map *level, span text, problem *fault)
{
    lines reader;
    if (!lines_open(&reader, text, fault))
        return false;
    while (lines_next_content(&reader))
        for (span rest = reader.line, word; span_take_word(&rest, &word) && word.at[0] != ';';)
            if (!read_goal(way, level, word, lines_place(&reader, word), fault))
                return false;
    return true;
}

/* The goal for the last tick's move of a crate, which made the changes from `first` on. */
static goal crate_goal(const game *run, size_t first)
{
    const game_player *who = &run->players[0];
    goal aim = {who->body.grabbing ? GOAL_PULL : GOAL_PUSH,
                {hurtle_cell_of(who->report.from[0]), hurtle_cell_of(who->report.from[1])},
                .facing = who->body.facing};
    for (size_t i = first; i < game_change_count(run); i++) {
        const cell_change *change = game_change(run, i);
        int32_t *cell = tile_in(change->after, TILES_CRATES)    ? aim.crate_to
                        : tile_in(change->before, TILES_CRATES) ? aim.crate_from
                                                                : (int32_t[2]){0};
        cell[0] = change->column;
        cell[1] = change->row;
    }
    return aim;
}

void route_of_run(route *way, const map *level, const script *keys)
{
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    script_cursor cursor = {0};
    for (const game_input *input; (input = script_next(keys, &cursor));) {
        const size_t first = game_change_count(&run);
        game_step(&run, input);
        if (game_saw(&run, EVENT_CRATE))
            LIST_ADD(way, crate_goal(&run, first));
        for (size_t i = first; i < game_change_count(&run); i++) {
            const cell_change *change = game_change(&run, i);
            if (route_tile_matters(level, change->before))
                LIST_ADD(way, (goal){GOAL_TAKE, {change->column, change->row}});
        }
    }
    game_end(&run);
}
