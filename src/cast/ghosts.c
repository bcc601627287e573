#include "cast/ghosts.h"

#include "draw/scene.h"
#include "draw/table.h"
#include "levels/source.h"
#include "store/score.h"
#include "store/stored.h"
#include "text/fields.h"
#include "text/glyphs.h"

#include <stdlib.h>
#include <string.h>

/* That of a kiosk's score, or else the file's. */
static player_name name_in(const char *path)
{
    score head;
    return score_read_head(&head, path, &(problem){0}) ? head.name
                                                       : player_name_of(path_stem(path));
}

static bool load_ghost(cast_ghost *ghost, const char *path, uint64_t identity, problem *fault)
{
    source from;
    if (!source_load(&from, path, fault))
        return false;
    ghost->name = from.is_replay ? name_in(path) : (player_name){"author"};
    ghost->run = from.is_replay ? from.run : author_run(from.run.map, &from.author);
    ghost->run.owned_map = from.run.owned_map;
    from.run = (replay){0};
    const bool has_run = from.is_replay || from.author.ticks > 0;
    source_free(&from);
    game_state end = {0};
    const bool sound =
        (has_run || FAIL(fault, NOWHERE, "a ghost is a replay, and this is a map")) &&
        (map_identity(ghost->run.map) == identity ||
         FAIL(fault, NOWHERE, "the ghost's run is of another level")) &&
        replay_verify(&ghost->run, &end, fault);
    ghost->finishes = end.finished;
    if (!sound)
        replay_free(&ghost->run);
    return sound;
}

static int32_t result_of(const cast_ghost *ghost)
{
    return ghost->finishes ? ghost->run.keys.ticks : INT32_MAX;
}

/* Of equals, the one that came last goes. */
static void drop_slowest(cast_race *race)
{
    cast_ghost *slowest = race->ghosts.items;
    cast_ghost *last = slowest + --race->ghosts.count;
    for (cast_ghost *ghost = slowest; ghost <= last; ghost++)
        slowest = result_of(ghost) >= result_of(slowest) ? ghost : slowest;
    replay_free(&slowest->run);
    memmove(slowest, slowest + 1, (size_t)(last - slowest) * sizeof *last);
}

static bool add_file(cast_race *race, const char *path, buffer *trouble)
{
    cast_ghost ghost;
    problem fault;
    if (!load_ghost(&ghost, path, map_identity(race->run->map), &fault)) {
        problem_describe(trouble, path, &fault);
        return false;
    }
    LIST_ADD(&race->ghosts, ghost);
    if (race->ghosts.count > CAST_MAX_GHOSTS)
        drop_slowest(race);
    return true;
}

bool cast_race_add(cast_race *race, const char *name, buffer *trouble)
{
    static const char *const endings[] = {"score", "replay", NULL};
    name_list files = {0};
    if (!race->name.text[0])
        race->name = name_in(race->file);
    if (!folder_list(name, &files, &(problem){0}))
        return add_file(race, name, trouble);
    bool sound = true;
    bool found = false;
    for (size_t i = 0; sound && i < files.count; i++) {
        const char *dot = strrchr(files.items[i], '.');
        if (!dot || name_find(span_of(dot + 1), endings) < 0)
            continue;
        const file_path path = path_of("%s/%s", name, files.items[i]);
        found = true;
        sound = file_is_same(path.text, race->file) || add_file(race, path.text, trouble);
    }
    name_list_free(&files);
    if (!found)
        problem_describe(trouble, name,
                         &(problem){NOWHERE, "the folder has no .replay or .score file"});
    return sound && found;
}

void cast_race_free(cast_race *race)
{
    for (size_t i = 0; i < race->ghosts.count; i++)
        replay_free(&race->ghosts.items[i].run);
    free(race->ghosts.items);
}

void cast_race_paint_results(const cast_race *race, canvas *page)
{
    scoreboard results = {0};
    int32_t widest = glyphs_width(span_of(race->name.text));
    LIST_ADD(&results, score_of(&race->name, 1, race->run->keys.ticks));
    for (size_t i = 0; i < race->ghosts.count; i++) {
        const cast_ghost *ghost = &race->ghosts.items[i];
        score row =
            score_of(&ghost->name, ghost->finishes, ghost->finishes ? ghost->run.keys.ticks : 0);
        row.source = (int32_t)i + 1;
        LIST_ADD(&results, row);
        widest = max32(widest, glyphs_width(span_of(ghost->name.text)));
    }
    scoreboard_rank(&results);
    const int32_t count = (int32_t)results.count;
    const rect room = widget_panel(page, widest + 26, min32(count, page->height - 4), "Results");
    const int32_t shown = count > room.height ? room.height - 1 : count;
    for (int32_t i = 0; i < shown; i++) {
        const score *entry = &results.items[i];
        const ink colour = entry->source == 0 ? INK_BODY : ghost_ink(entry->source - 1);
        table_row row = table_row_begin(page, rect_row(room, i), INK_PANEL, false);
        if (entry->points == 0)
            table_right(&row, 0, INK_DIM, "did not finish");
        table_paint_result(&row, entry->points == 0
                                     ? (table_result){0, entry->name.text, colour}
                                     : (table_result){entry->place, entry->name.text, colour,
                                                      entry->ticks, results.items[0].ticks});
    }
    if (shown < count)
        canvas_printf(page, room.left + 1 + TABLE_PLACE_WIDTH, room.top + shown, ON_PANEL(INK_DIM),
                      "and %d more", (int)(count - shown));
    free(results.items);
}
