#include "play/profile.h"

#include "levels/days.h"
#include "store/board.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdlib.h>
#include <string.h>

static const player_name no_name;

/* The XDG specification says to ignore a relative path. */
static file_path path_for(const char *variable, const char *under_home, const char *inside)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return path_of("%s/hurtle%s", base, inside);
    return home && home[0] ? path_of("%s/%s/hurtle%s", home, under_home, inside) : (file_path){""};
}

static file_path data_path(const char *inside)
{
    return path_for("XDG_DATA_HOME", ".local/share", inside);
}

static file_path settings_path(void)
{
    return path_for("XDG_CONFIG_HOME", ".config", "/settings");
}

buffer profile_data_path(const char *inside)
{
    buffer path = {0};
    buffer_put(&path, data_path(inside).text);
    return path;
}

void profile_add_levels(level_list *levels)
{
    level_list_add_campaign(levels);
    level_list_add_packs(levels, data_path("/packs").text);
}

void profile_add_played_days(level_list *levels)
{
    const file_path folder = data_path("/records");
    name_list names = stored_list(folder.text, ".replay", NULL);
    for (size_t i = 0; i < names.count; i++)
        days_add_played(levels, NULL, path_of("%s/%s", folder.text, names.items[i]).text);
    name_list_free(&names);
    days_sort(levels);
}

static bool has_home(const file_path *path, problem *fault)
{
    return path->text[0] || FAIL(fault, NOWHERE, "HOME is not set");
}

bool profile_report(buffer *news, const char *lead, const char *path, const problem *fault)
{
    if (news->length == 0) {
        buffer_put(news, lead);
        problem_describe(news, path[0] ? path : "your folder", fault);
    }
    return false;
}

/* ---- Settings ---- */

bool settings_load(const char *path, settings *out, problem *fault)
{
    buffer text = {0};
    const bool sound = stored_read(path, SETTINGS_MAX_BYTES, &text, fault) &&
                       (text.length == 0 || settings_parse(out, buffer_span(&text), fault));
    buffer_free(&text);
    return sound;
}

bool settings_save(const char *path, const settings *before, const settings *after, problem *fault)
{
    stored_change file;
    const bool sound = stored_begin(&file, path, SETTINGS_MAX_BYTES, fault) &&
                       settings_parse(&(settings){{0}}, buffer_span(&file.old_text), fault);
    if (sound)
        settings_rewrite(&file.new_text, buffer_span(&file.old_text), before, after);
    return stored_end(&file, fault) && sound;
}

void profile_load_settings(settings *out, buffer *news)
{
    problem fault;
    *out = settings_usual();
    if (!settings_load(settings_path().text, out, &fault))
        profile_report(news, "", settings_path().text, &fault);
}

bool profile_save_settings(const settings *before, const settings *after, buffer *news)
{
    const file_path path = settings_path();
    problem fault;
    return (has_home(&path, &fault) && settings_save(path.text, before, after, &fault)) ||
           profile_report(news, "Settings not saved: ", path.text, &fault);
}

/* ---- Runs ---- */

bool profile_load_best(uint64_t identity, replay *out, buffer *news)
{
    board records = board_open(BOARD_OWN, data_path("/records").text, identity);
    const bool found = board_load(&records, &no_name, out);
    if (records.unreadable > 0 && records.files.count > 0 && news->length == 0)
        buffer_printf(news, "A record cannot be read, and is kept: %.*s",
                      (int)strcspn(buffer_text(&records.faults), "\n"),
                      buffer_text(&records.faults));
    board_close(&records);
    return found;
}

bool profile_offer_run(const replay *run, buffer *news)
{
    const file_path folder = data_path("/records");
    board records = board_open(BOARD_OWN, folder.text, map_identity(run->map));
    problem fault;
    const bool saved =
        has_home(&folder, &fault) && board_offer(&records, &no_name, run, &fault) != OFFER_FAILED;
    board_close(&records);
    return saved || profile_report(news, "Not saved: ", folder.text, &fault);
}

/* False if the file holds another run. */
static bool save_copy(const char *path, const replay *run, bool *saved, problem *fault)
{
    stored_change file;
    const bool is_read = stored_begin(&file, path, REPLAY_MAX_BYTES, fault);
    replay_write(&file.new_text, run);
    const bool is_free =
        !file_exists(path) || span_is(buffer_span(&file.old_text), file.new_text.data);
    if (!is_read || !is_free)
        buffer_truncate(&file.new_text, 0);
    *saved = stored_end(&file, fault) && is_read;
    return is_free;
}

bool profile_save_run(const replay *run, const char *level_name, buffer *news)
{
    enum { LONGEST_STEM = 48 };
    const file_path folder = data_path("/runs");
    const span stem = glyphs_fit(path_stem(level_name ? level_name : "run"), LONGEST_STEM);
    clock_text time = clock_text_of(run->keys.ticks);
    for (char *colon; (colon = strchr(time.text, ':'));)
        *colon = '.'; /* scp takes a colon for the end of a host's name */
    const file_path base = path_of("%s/%.*s-%s", folder.text, (int)stem.length, stem.at, time.text);
    file_path path = path_of("%s.replay", base.text);
    problem fault;
    bool saved = false;
    for (int copy = 2; has_home(&folder, &fault) && !save_copy(path.text, run, &saved, &fault);)
        path = path_of("%s-%d.replay", base.text, copy++);
    if (!saved)
        return profile_report(news, "Not saved: ", folder.text, &fault);
    buffer_put(news, "Saved as ");
    glyphs_add_clean(news, span_of(path.text));
    return true;
}
