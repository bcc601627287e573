/* Trying the level out: by playing it, and by autoplay. */
#include "edit/editor.h"

#include "edit/header.h"
#include "text/clock_text.h"

static bool take_trial_map(editor *ed)
{
    map *level = findings_playable_map(ed);
    if (!level)
        return false;
    map_free(ed->trial);
    ed->trial = level;
    return true;
}

/* A large body is moved up and left, if that makes it fit over the cursor. */
static bool start_at_cursor(editor *ed)
{
    enum { MOST_SHIFT = 3 };
    map *level = ed->trial;
    const int32_t reach = min32((map_setting(level, SETTING_SIZE) - 1) / HURTLE_CELL, MOST_SHIFT);
    for (int32_t left = 0; left <= reach; left++) {
        for (int32_t up = 0; up <= reach; up++) {
            level->start_column = ed->doc.cursor.x - left;
            level->start_row = ed->doc.cursor.y - up;
            if (map_complete(level, &(problem){0}))
                return true;
        }
    }
    editor_warn(ed, "The body does not fit here. Move the cursor to free cells.");
    return false;
}

void trials_play(editor *ed, int32_t from_cursor)
{
    ed->from_cursor = from_cursor;
    if (take_trial_map(ed) && (!from_cursor || start_at_cursor(ed)))
        editor_ask(ed, EDIT_PLAY);
}

static void add_point(editor *ed, const int32_t corner[2], bool died)
{
    const int32_t half = map_setting(ed->trial, SETTING_SIZE) / 2;
    const hurtle_vector at = {corner[0] + half, corner[1] + half};
    if (died || ed->path.count == 0 ||
        line_last_step(ed->path.items[ed->path.count - 1].at, at) > 0)
        LIST_ADD(&ed->path, (path_point){at, died});
}

/* Returns the state that the run ends in. */
static game_state trace_path(editor *ed, const replay *run)
{
    playback player;
    playback_start(&player, run);
    const game_state *now = player.game.now;
    ed->path.count = 0;
    do {
        if (game_saw(&player.game, EVENT_DEATH))
            add_point(ed, player.game.players[0].report.died_at, true);
        add_point(ed, player.game.players[0].body.at, false);
    } while (playback_step(&player));
    const game_state end = *now;
    playback_end(&player);
    return end;
}

static void remember_run(editor *ed, const script *keys)
{
    script_free(&ed->run);
    author_keys_copy(&ed->run, keys);
    ed->run_revision = ed->doc.revision;
}

void trials_report(editor *ed, const replay *run)
{
    if (run->keys.ticks == 0)
        return;
    const game_state end = trace_path(ed, run);
    const bool can_keep = !ed->from_cursor && replay_counts(run, &end, &(problem){0});
    if (can_keep)
        remember_run(ed, &run->keys);
    editor_tell(ed, "%s %s. T clears the path.%s", end.finished ? "Finished in" : "Played for",
                clock_text_of(end.tick).text, can_keep ? " K makes this the author run." : "");
}

void trials_keep_run(editor *ed, int32_t unused)
{
    problem fault;
    (void)unused;
    editor_cancel(ed);
    if (ed->run.ticks == 0 || ed->run_revision != ed->doc.revision)
        editor_warn(ed, "First play the level to its finish, with p, after your last change.");
    else if (ed->run.ticks > AUTHOR_MAX_TICKS)
        editor_warn(ed, "An author run can last %s at most.", clock_text_of(AUTHOR_MAX_TICKS).text);
    else if (!header_set_run(&ed->doc, &ed->run, &fault))
        editor_warn(ed, "%s", fault.cause);
    else
        editor_tell(ed, "The author run now takes %s.", clock_text_of(ed->run.ticks).text);
}

/* ---- Autoplay ---- */

enum { KEEP_MEDALS = 1, KEEP_RUN = 2 };

static void add_medal_times(buffer *out, const editor *ed)
{
    buffer line = {0};
    medals_write(&line, autoplay_status(ed->search)->medal_ticks);
    buffer_add(out, span_trim(span_after(buffer_span(&line), strlen("medals:"))));
    buffer_free(&line);
}

static void keep(editor *ed, int32_t what)
{
    buffer times = {0};
    problem fault;
    add_medal_times(&times, ed);
    if ((what & KEEP_MEDALS && !header_set(&ed->doc, "medals", buffer_span(&times), &fault)) ||
        (what & KEEP_RUN && !header_set_run(&ed->doc, &ed->run, &fault)))
        editor_warn(ed, "%s", fault.cause);
    else
        editor_tell(ed, "The level has its new %s.",
                    what == KEEP_MEDALS ? "medals"
                    : what == KEEP_RUN  ? "author run"
                                        : "medals and author run");
    buffer_free(&times);
}

static void end_search(editor *ed, int32_t unused)
{
    (void)unused;
    const autoplay_report *report = autoplay_status(ed->search);
    replay run = author_run(ed->trial, &report->keys);
    trace_path(ed, &run);
    replay_free(&run);
    ed->search_ended = true;
    editor_show_panel(ed, ed->panel.build);
    if (report->finishes)
        remember_run(ed, &report->keys);
    else if (report->outcome == AUTOPLAY_GAVE_UP)
        editor_move_cursor(ed, (hurtle_vector){report->furthest[0], report->furthest[1]});
}

static void search_panel(editor *ed, panel *out)
{
    const autoplay_report *report = autoplay_status(ed->search);
    out->title = "Autoplay";
    if (ed->search_ended && report->finishes)
        buffer_printf(&out->text, "Found a run that finishes in %s.",
                      clock_text_of(report->keys.ticks).text);
    else
        autoplay_describe(&out->text, ed->search);
    if (!ed->search_ended && report->finishes)
        panel_add(out,
                  (panel_item){'t', "take the best run so far", NULL, end_search, .stays = true});
    if (!ed->search_ended || !report->finishes) {
        const bool gave_up = report->outcome == AUTOPLAY_GAVE_UP;
        panel_add(out, (panel_item){'q',
                                    !ed->search_ended ? "stop"
                                    : gave_up         ? "see how far it got"
                                                      : "go back",
                                    NULL});
        return;
    }
    buffer_put(&out->text, "\nBronze, silver and gold, in seconds: ");
    add_medal_times(&out->text, ed);
    panel_add(out, (panel_item){'b', "keep both the medals and the run",
                                "They replace any that the level has. u takes them back.", keep,
                                KEEP_MEDALS | KEEP_RUN});
    panel_add(out, (panel_item){'m', "keep the medals", "You can change the times in the settings.",
                                keep, KEEP_MEDALS});
    panel_add(out,
              (panel_item){'r', "keep the run",
                           "It becomes the author run, which players race for the author medal.",
                           keep, KEEP_RUN});
    panel_add(out, (panel_item){'w', "watch the run", "q comes back here.", editor_ask, EDIT_WATCH,
                                .stays = true});
}

void trials_search(editor *ed, int32_t unused)
{
    (void)unused;
    if (!take_trial_map(ed))
        return;
    ed->search = autoplay_start(ed->trial, (autoplay_options){0});
    ed->search_ended = false;
    editor_show_panel(ed, search_panel);
}

void trials_work(editor *ed)
{
    if (!autoplay_work(ed->search))
        end_search(ed, 0);
}

bool trials_tidy(editor *ed)
{
    if (ed->search && ed->panel.build != search_panel) {
        autoplay_end(ed->search);
        ed->search = NULL;
    }
    return ed->search && !ed->search_ended;
}
