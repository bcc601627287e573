#include "play/session.h"

#include "play/profile.h"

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

bool session_open(session *here, terminal_options limits, game_options options, problem *fault)
{
    *here = (session){.terminal = terminal_open(limits, fault),
                      .settings = settings_usual(),
                      .keeps_settings = !limits.locked,
                      .records = {NULL, load_own_best, offer_own_run},
                      .options = options};
    if (here->terminal && here->keeps_settings) {
        profile_load_settings(&here->settings, &here->news);
        here->streak_path = profile_data_path("/streak");
    }
    here->saved = here->settings;
    return here->terminal != NULL;
}

void session_override(session *here, preference which, int32_t choice)
{
    here->saved.choice[which] = here->settings.choice[which] = choice;
}

void session_close(session *here, buffer *trouble, buffer *share_line)
{
    session_keep_settings(here);
    terminal_close(here->terminal);
    if (here->keeps_settings)
        buffer_add(trouble, buffer_span(here->news.length > 0 ? &here->news : &here->last_news));
    buffer_add(share_line, buffer_span(&here->share_line));
    buffer_free(&here->share_line);
    buffer_free(&here->streak_path);
    buffer_free(&here->news);
    buffer_free(&here->last_news);
}

bool session_run(session *here, screen *shown)
{
    const int32_t *choice = here->settings.choice;
    terminal_set_look(here->terminal, (theme)choice[PREFER_THEME], choice[PREFER_ASCII]);
    return terminal_run(here->terminal, shown);
}

void session_keep_settings(session *here)
{
    if (here->keeps_settings && memcmp(&here->settings, &here->saved, sizeof here->saved) != 0 &&
        profile_save_settings(&here->saved, &here->settings, &here->news))
        here->saved = here->settings;
}

void session_take_news(session *here, buffer *out)
{
    if (here->news.length == 0)
        return;
    buffer_put(out, out->length > 0 ? "\n" : "");
    buffer_add(out, buffer_span(&here->news));
    buffer_free(&here->last_news);
    here->last_news = here->news;
    here->news = (buffer){0};
}
