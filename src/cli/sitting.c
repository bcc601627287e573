#include "cli/sitting.h"

#include "cli/solver_options.h"
#include "os/profile.h"
#include "ui/options.h"
#include "ui/watch.h"

#include <string.h>

static bool load_own_best(void *context, uint64_t identity, replay *out, buffer *news)
{
    (void)context;
    return profile_load_best(identity, out, news);
}

static void offer_own_run(void *context, const replay *run, buffer *news)
{
    (void)context;
    profile_offer_run(run, news);
}

static bool read_rate(const arguments *args, int32_t *rate)
{
    const char *typed = cli_value(args, "max-rate");
    if (!typed)
        return true;
    const span number = {typed, strcspn(typed, "kK")};
    const span unit = span_after(span_of(typed), number.length + 1);
    int64_t bytes = 0;
    if (!span_decimal(number, typed[number.length] ? 1000 : 1, &bytes) || bytes < 100 ||
        bytes > 1000000000 || !(unit.length == 0 || span_is(unit, "B"))) {
        cli_usage_error(args, "--max-rate is bytes a second, 100 at least, such as 2000 or 2k");
        return false;
    }
    *rate = (int32_t)bytes;
    return true;
}

static void read_settings(sitting *here, const arguments *args)
{
    int32_t *choice = here->settings.choice;
    here->settings = settings_usual();
    if (here->keeps_settings)
        profile_load_settings(&here->settings, &here->news);
    choice[PREFER_THEME] = cli_choice(args, "theme", choice[PREFER_THEME]);
    choice[PREFER_INPUT] = cli_choice(args, "input", choice[PREFER_INPUT]);
    choice[PREFER_SMOOTH] = cli_choice(args, "view", choice[PREFER_SMOOTH]);
    here->saved = here->settings; /* so that an option lasts only for this sitting */
}

exit_status sitting_open(sitting *here, const arguments *args, terminal_options options)
{
    *here = (sitting){.keeps_settings = !options.locked,
                      .records = {NULL, load_own_best, offer_own_run}};
    if (!cli_number(args, "fps", 1, 1000, &options.fps) || !read_rate(args, &options.max_rate))
        return STATUS_USAGE;
    const exit_status status = solver_options_open(args, &here->solver);
    if (status != STATUS_OK)
        return status;
    problem fault;
    here->terminal = terminal_open(options, &fault);
    if (!here->terminal) {
        solver_options_close(&here->solver);
        return cli_error("%s", fault.cause);
    }
    read_settings(here, args);
    return STATUS_OK;
}

exit_status sitting_close(sitting *here)
{
    sitting_keep_settings(here);
    terminal_close(here->terminal);
    const buffer *last_word = here->news.length > 0 ? &here->news : &here->parting;
    if (last_word->length > 0 && here->keeps_settings)
        cli_error("%s", last_word->data);
    buffer_free(&here->news);
    buffer_free(&here->parting);
    return solver_options_close(&here->solver);
}

bool sitting_run(sitting *here, screen *shown)
{
    terminal_set_theme(here->terminal, (theme)here->settings.choice[PREFER_THEME]);
    return terminal_run(here->terminal, shown);
}

void sitting_keep_settings(sitting *here)
{
    if (here->keeps_settings && memcmp(&here->settings, &here->saved, sizeof here->saved) != 0 &&
        profile_save_settings(&here->saved, &here->settings, &here->news))
        here->saved = here->settings;
}

void sitting_take_news(sitting *here, buffer *out)
{
    if (here->news.length == 0)
        return;
    buffer_put(out, out->length > 0 ? " " : "");
    buffer_add(out, buffer_span(&here->news));
    buffer_free(&here->parting);
    here->parting = here->news;
    here->news = (buffer){0};
}

bool sitting_watch(sitting *here, const replay *run, const char *title)
{
    watch_screen watch;
    watch_start(&watch, run, title);
    watch.scene.smooth = here->settings.choice[PREFER_SMOOTH];
    watch.scene.calm = here->settings.choice[PREFER_CALM];
    const bool goes_on = sitting_run(here, &watch.screen);
    watch_end(&watch);
    return goes_on;
}

bool sitting_change_settings(sitting *here)
{
    options_screen options;
    buffer note = {0};
    bool goes_on = true;
    options_start(&options, &here->settings);
    while (goes_on && !options.leaving) {
        buffer_truncate(&note, 0);
        sitting_take_news(here, &note);
        options.note = note.length > 0 ? note.data : NULL;
        goes_on = sitting_run(here, &options.screen);
        sitting_keep_settings(here);
    }
    buffer_free(&note);
    return goes_on;
}
