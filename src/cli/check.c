#include "cli/cli.h"
#include "lab/classroom.h"
#include "levels/source.h"
#include "levels/warnings.h"
#include "os/files.h"
#include "play/settings.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdio.h>

static bool check_replay(const replay *run, buffer *verdict, problem *fault)
{
    game_state end;
    if (!replay_verify(run, &end, fault))
        return false;
    buffer_printf(verdict, "replay, %d ticks, %s %s", (int)end.tick,
                  end.finished ? "finished in" : "unfinished after", clock_text_of(end.tick).text);
    return true;
}

static bool check_map(const map *level, const char *name, buffer *verdict, problem *fault)
{
    warning_list warnings;
    if (!warnings_find(&warnings, level, fault))
        return false;
    for (int32_t i = 0; i < warnings.count; i++)
        cli_problem(name, &warnings.items[i]);
    if (map_is_arena(level))
        buffer_printf(verdict, "%s arena for %d", game_kind_names[map_setting(level, SETTING_GAME)],
                      (int)level->start_count);
    else
        buffer_printf(verdict, "%s map", physics_kind_names[map_setting(level, SETTING_PHYSICS)]);
    buffer_printf(verdict, ", %d by %d", (int)level->width, (int)level->height);
    return true;
}

static bool check_lesson(const char *name, buffer *verdict, problem *fault)
{
    lesson taught;
    if (!classroom_load(&taught, name, fault))
        return false;
    const bool sound = lesson_check_claims(&taught, fault);
    buffer_printf(verdict, "lesson, %zu true claim%s", taught.claims.count,
                  taught.claims.count == 1 ? "" : "s");
    lesson_free(&taught);
    return sound;
}

static bool check_file(const char *name, buffer *verdict, problem *fault)
{
    if (file_is_folder(name) && levels_find(name) < 0 && classroom_built_in(name) < 0)
        return FAIL(
            fault, NOWHERE,
            "this is a folder; name its files, or check a pack with 'hurtle levels --pack'");
    if (classroom_names_lesson(name))
        return check_lesson(name, verdict, fault);
    buffer head = {0};
    if (file_peek(name, SETTINGS_MAX_BYTES + 1, &head) && settings_recognise(buffer_span(&head))) {
        const bool sound = settings_parse(&(settings){{0}}, buffer_span(&head), fault);
        buffer_put(verdict, "settings");
        buffer_free(&head);
        return sound;
    }
    buffer_free(&head);
    source from;
    if (!source_load(&from, name, fault))
        return false;
    const bool sound = from.is_replay ? check_replay(&from.run, verdict, fault)
                                      : check_map(from.run.map, name, verdict, fault);
    source_free(&from);
    return sound;
}

static exit_status check(const arguments *args)
{
    exit_status status = STATUS_OK;
    for (int32_t i = 0; i < args->count; i++) {
        buffer verdict = {0};
        problem fault;
        glyphs_add_clean(&verdict, span_of(args->operands[i]));
        buffer_put(&verdict, ": ok: ");
        if (check_file(args->operands[i], &verdict, &fault))
            puts(buffer_text(&verdict));
        else
            status = cli_problem(args->operands[i], &fault);
        buffer_free(&verdict);
    }
    return status;
}

const command check_command = {"check", "FILE...", "Validate maps, replays, lessons and settings",
                               1,       INT32_MAX, check};
