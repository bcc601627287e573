#include "kiosk/sign_in.h"

#include "kiosk/name_screens.h"
#include "kiosk/names.h"
#include "play/profile.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

bool visitor_holds_name(const visitor *guest)
{
    kept_name kept;
    const name_state state = names_find(guest->data, &guest->name, &kept);
    return state == NAME_FREE || (state == NAME_KEPT && kept.code == guest->code);
}

bool sign_in_without_asking(visitor *guest, const char *data, const player_name *name,
                            problem *fault)
{
    kept_name kept;
    const bool is_kept = names_find(data, name, &kept) == NAME_KEPT;
    *guest = (visitor){data, is_kept ? kept.name : *name, is_kept ? kept.code : 0};
    return names_may_use(data, name, fault);
}

void sign_out(const session *here, visitor *guest)
{
    kept_name kept;
    if (memcmp(&here->settings, &guest->stored_settings, sizeof(settings)) != 0 &&
        names_find(guest->data, &guest->name, &kept) == NAME_KEPT && kept.code == guest->code) {
        settings_save(names_path(guest->data, &guest->name, "settings").text,
                      &guest->stored_settings, &here->settings, &(problem){0});
        guest->stored_settings = here->settings;
    }
}

void visitor_keep_streak(const visitor *guest, session *here)
{
    buffer_free(&here->streak_path);
    if (guest->code != 0)
        buffer_put(&here->streak_path, names_path(guest->data, &guest->name, "streak").text);
}

static void set_welcome(visitor *guest, bool is_back)
{
    snprintf(guest->welcome, sizeof guest->welcome, "Welcome%s, %s.%s", is_back ? " back" : "",
             guest->name.text,
             is_back          ? ""
             : guest->has_key ? " Your SSH key now keeps this name."
             : guest->code    ? " This name is kept."
                              : " Choose Name to keep this name.");
}

/* `kept` has no code if the name is free. */
static void take_name(session *here, visitor *guest, const kept_name *kept, bool is_back)
{
    const ssh_key key = names_own_key();
    guest->name = kept->name;
    guest->code = kept->code;
    guest->has_key = key.text[0] && strcmp(key.text, kept->key.text) == 0;
    guest->stored_settings = guest->usual_settings;
    if (is_back) {
        settings_load(names_path(guest->data, &guest->name, "settings").text,
                      &guest->stored_settings, &(problem){0});
        here->settings = guest->stored_settings;
    }
    visitor_keep_streak(guest, here);
    set_welcome(guest, is_back);
}

static const char *as_sentence(problem *fault)
{
    const size_t length = strlen(fault->cause);
    fault->cause[0] = (char)toupper((unsigned char)fault->cause[0]);
    snprintf(fault->cause + length, sizeof fault->cause - length, ".");
    return fault->cause;
}

static bool ask_for_code(session *here, const char *data, const player_name *name, bool *given)
{
    char question[PLAYER_NAME_BYTES + 16];
    problem fault;
    snprintf(question, sizeof question, "Code for %s?", name->text);
    prompt_screen ask =
        prompt_screen_start(question, "This name is kept. To take another, press only Enter.");
    while (session_run(here, &ask.screen)) {
        *given =
            ask.answer.text[0] && names_try_code(data, name, ask.answer.text, time(NULL), &fault);
        if (*given || !ask.answer.text[0])
            return true;
        prompt_refuse(&ask.line, as_sentence(&fault));
    }
    return false;
}

/* A visitor who has a name already may go back to it. */
static bool ask_for_name(session *here, visitor *guest)
{
    const ssh_key key = names_own_key();
    problem fault;
    prompt_screen ask = prompt_screen_start(
        "What is your name?", "Everyone here will see it. Use the same one next time.");
    ask.needs_answer = !guest->name.text[0];
    while (session_run(here, &ask.screen)) {
        if (!ask.answer.text[0])
            return !ask.needs_answer;
        kept_name kept;
        const name_state state = names_find(guest->data, &ask.answer, &kept);
        bool allowed = state == NAME_FREE || names_may_use(guest->data, &ask.answer, &fault);
        if (state == NAME_KEPT && !allowed &&
            !ask_for_code(here, guest->data, &kept.name, &allowed))
            return false;
        if (state == NAME_FREE &&
            !(key.text[0] && names_keep(guest->data, &ask.answer, &key, &kept, &fault)))
            kept = (kept_name){ask.answer};
        if (allowed) {
            take_name(here, guest, &kept, state == NAME_KEPT);
            return true;
        }
        if (state == NAME_UNREADABLE)
            prompt_refuse(&ask.line, as_sentence(&fault));
    }
    return false;
}

bool sign_in(session *here, visitor *guest)
{
    const ssh_key key = names_own_key();
    kept_name kept;
    guest->usual_settings = here->settings;
    if (!names_find_by_key(guest->data, &key, &kept))
        return ask_for_name(here, guest);
    take_name(here, guest, &kept, true);
    return true;
}

bool sign_in_show_name(session *here, visitor *guest)
{
    const ssh_key key = names_own_key();
    name_screen shown = name_screen_start(guest);
    problem fault;
    while (session_run(here, &shown.screen)) {
        if (shown.request == NAME_BACK)
            return true;
        if (shown.request == NAME_CHANGE) {
            sign_out(here, guest);
            return ask_for_name(here, guest);
        }
        kept_name kept;
        const bool is_kept = names_keep(guest->data, &guest->name, &key, &kept, &fault);
        if (is_kept)
            take_name(here, guest, &kept, false);
        shown.trouble = is_kept ? NULL : as_sentence(&fault);
    }
    return false;
}
