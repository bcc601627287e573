#include "cli/pack_options.h"
#include "cli/session_options.h"
#include "menu/browse.h"
#include "os/files.h"
#include "play/profile.h"
#include "play/race.h"
#include "store/stored.h"
#include "text/glyphs.h"

#include <string.h>

enum { MOST_GHOSTS = 8, NAME_COLUMNS = 20 };

typedef struct ghost_list {
    replay runs[MOST_GHOSTS];
    buffer names[MOST_GHOSTS];
    rival rivals[MOST_GHOSTS];
    int32_t count;
    int32_t choice; /* a ghost_choice in place of the setting, or -1 */
} ghost_list;

/* Takes the run over. */
static void add_ghost(ghost_list *ghosts, replay run, span name)
{
    const int32_t i = ghosts->count++;
    ghosts->runs[i] = run;
    glyphs_add_clean(&ghosts->names[i], glyphs_fit(name, NAME_COLUMNS));
    ghosts->rivals[i] = (rival){&ghosts->runs[i], buffer_text(&ghosts->names[i])};
}

static exit_status load_ghost(ghost_list *ghosts, const char *name, const race_plan *plan)
{
    const source *from = plan->from;
    const map *level = from->run.map;
    const bool is_word = !file_exists(name);
    if (is_word && (strcmp(name, "best") == 0 || strcmp(name, "none") == 0)) {
        ghosts->choice = name[0] == 'b' ? GHOST_BEST : GHOST_NONE;
        return STATUS_OK;
    }
    if (ghosts->count == MOST_GHOSTS)
        return cli_error("too many ghosts: the limit is %d", MOST_GHOSTS);
    buffer text = {0};
    replay run = {0};
    problem fault;
    const bool is_author = is_word && strcmp(name, "author") == 0;
    if (is_author && from->author.ticks == 0)
        return cli_error("this map has no author run");
    if (is_author) {
        /* By way of text it gets a map of its own, since a retry may replace the level's. */
        run = author_run(level, &from->author);
        replay_write(&text, &run);
        replay_free(&run);
    }
    const bool sound = (is_author || file_read(name, REPLAY_MAX_BYTES, &text, &fault)) &&
                       replay_parse(&run, buffer_span(&text), &fault) &&
                       replay_verify(&run, &(game_state){0}, &fault);
    buffer_free(&text);
    add_ghost(ghosts, run, is_author ? span_of("the author") : path_stem(name));
    if (!sound)
        return cli_problem(name, &fault);
    /* Not its identity: a ghost is still of use after a map has been touched up. */
    if (run.map->width != level->width || run.map->height != level->height ||
        run.map->start_column != level->start_column || run.map->start_row != level->start_row)
        return cli_error("%s: this replay is of another map", name);
    /* --record keeps only a better run of the same level. */
    if (plan->record && file_is_same(name, plan->record) &&
        !replay_verify_record(&run, map_identity(level), &fault))
        return cli_error("%s: --record would write over this ghost, and %s", name, fault.cause);
    return STATUS_OK;
}

/* Makes a replay's run a ghost, and plays its level from the campaign or a pack if it is there. */
static exit_status race_replay(race_plan *plan, ghost_list *ghosts, level_list *levels)
{
    source *from = plan->from;
    problem fault;
    if (!replay_verify(&from->run, &(game_state){0}, &fault))
        return cli_problem(plan->name, &fault);
    profile_add_levels(levels);
    add_ghost(ghosts, from->run, path_stem(plan->name));
    const map *level = from->run.map;
    const int32_t index = level_list_find_identity(levels, map_identity(level));
    script_free(&from->author);
    *from = index >= 0 ? source_of_info(level_list_at(levels, index))
                       : (source){-1, .run = {level}, .author = author_keys_of_map(level)};
    plan->name = index >= 0 ? level_list_at(levels, index)->name : plan->name;
    plan->path = NULL;
    return STATUS_OK;
}

static exit_status play_in_terminal(const arguments *args, race_plan *plan,
                                    const ghost_list *ghosts, level_list *levels)
{
    session here;
    const exit_status opened = cli_open_session(&here, args, (terminal_options){0});
    if (opened != STATUS_OK)
        return opened;
    if (ghosts->choice >= 0)
        session_override(&here, PREFER_GHOST, ghosts->choice);
    plan->rivals = ghosts->rivals;
    plan->rival_count = ghosts->choice >= 0 ? 0 : ghosts->count;
    int32_t next = plan->from->level + 1;
    plan->has_next = next > 0 && next < levels_count();
    race_end end = race(&here, plan);
    if (end == RACE_NEXT && level_list_count(levels) == 0)
        level_list_add_campaign(levels);
    if (end == RACE_NEXT)
        end = race_levels(&here, levels, &next, NULL, 0);
    const exit_status closed = cli_close_session(&here);
    return end == RACE_FAILED ? STATUS_FAILED : closed;
}

static exit_status play_pack(const arguments *args)
{
    if (cli_value(args, "record") || cli_value(args, "ghost"))
        return cli_usage_error(args, "--record and --ghost are for one map, not a folder");
    level_list pack = {0};
    session here;
    problem fault;
    const bool loaded = level_list_add_pack(&pack, args->operands[0], &fault);
    exit_status status =
        loaded ? cli_open_session(&here, args, (terminal_options){0}) : STATUS_FAILED;
    if (status == STATUS_OK) {
        browse_levels(&here, &pack, 0, browse_watch_best);
        status = cli_close_session(&here);
    }
    cli_report_lines(&pack.skipped);
    level_list_free(&pack);
    return loaded ? status : cli_problem(args->operands[0], &fault);
}

static exit_status play(const arguments *args)
{
    const char *name = args->operands[0];
    /* A built-in level wins over a folder of its name, which "./NAME" still reaches. */
    if (file_is_folder(name) && levels_find(name) < 0)
        return play_pack(args);
    source from;
    race_plan plan = {&from, name, file_is_regular(name) ? name : NULL, cli_value(args, "record")};
    problem fault;
    if (!source_load(&from, name, &fault))
        return cli_problem(name, &fault);
    ghost_list ghosts = {.choice = -1};
    level_list levels = {0};
    exit_status status = from.is_replay ? race_replay(&plan, &ghosts, &levels) : STATUS_OK;
    const char *ghost;
    for (int32_t i = 0; status == STATUS_OK && (ghost = cli_value_at(args, "ghost", i)); i++)
        status = load_ghost(&ghosts, ghost, &plan);
    if (status == STATUS_OK)
        status = play_in_terminal(args, &plan, &ghosts, &levels);
    for (int32_t i = 0; i < ghosts.count; i++) {
        replay_free(&ghosts.runs[i]);
        buffer_free(&ghosts.names[i]);
    }
    level_list_free(&levels);
    source_free(&from);
    return status;
}

const command play_command = {
    "play",
    "MAP|REPLAY|DIR",
    "Play a level or a folder of maps, or race a replay",
    1,
    1,
    play,
    {{"record", "FILE", "write a replay at the finish or on quitting", .writes = &replay_output},
     {"ghost", "FILE", "race a replay, or 'best', 'author' or 'none'; may be repeated"},
     OPTIONS_SOLVER,
     OPTIONS_STEERING,
     OPTIONS_TERMINAL}};
