#include "kiosk/sign_in.h"

#include "kiosk/name_screens.h"
#include "kiosk/names.h"
#include "os/clock.h"
#include "os/slots.h"
#include "play/profile.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_FREE_NAMES = 5, CODE_WAIT_MS = 2000 }; /* in one visit */

visitor visitor_arrive(const char *data)
{
    const int playing = slots_open(path_of("%s/.playing", data).text, &(problem){0});
    return (visitor){data, names_own_key(), playing};
}

/* ---- Who may take a name ---- */

static int32_t slot_of(const player_name *name)
{
    return (int32_t)(player_name_hash(name) % INT32_MAX);
}

/* Marks the name as in use. False if another visitor has done so. */
static bool claim(const visitor *guest, const player_name *name)
{
    return slots_take(guest->playing, slot_of(name)) ||
           slots_holder(guest->playing, slot_of(name)) == 0;
}

static bool key_opens(const visitor *guest, const kept_name *kept)
{
    return guest->key.text[0] && strcmp(guest->key.text, kept->key.text) == 0;
}

/* Whether the visitor may have the name without a code. If not, a code will do if `kept` has one.
 * A key that nobody shares opens its name even while that is in use, as after a lost connection. */
static bool may_take(visitor *guest, const player_name *name, kept_name *kept, problem *fault)
{
    const name_state state = names_find(guest->data, name, kept);
    if (state == NAME_UNREADABLE)
        return FAIL(fault, NOWHERE, "the file of this kept name cannot be read; ask the host");
    if (state == NAME_KEPT && !key_opens(guest, kept))
        return FAIL(fault, NOWHERE, "someone has kept the name '%s'", kept->name.text);
    if (state == NAME_FREE && guest->free_names == MOST_FREE_NAMES)
        return FAIL(fault, NOWHERE, "one visit can take only %d new names", MOST_FREE_NAMES);
    if (!claim(guest, &kept->name) &&
        !(state == NAME_KEPT && names_find_by_key(guest->data, &guest->key, &(kept_name){0})))
        return FAIL(fault, NOWHERE, "someone is playing under this name now");
    guest->free_names += state == NAME_FREE;
    return true;
}

/* Only the digits count. The wait is this visit's own, so that no stranger keeps the owner out. */
static bool try_code(visitor *guest, const kept_name *kept, const char *typed, problem *fault)
{
    int64_t code = 0;
    for (; *typed && code < NAME_CODE_LIMIT; typed++)
        if (*typed >= '0' && *typed <= '9')
            code = code * 10 + *typed - '0';
    if (clock_milliseconds() < guest->next_try)
        return FAIL(fault, NOWHERE, "too soon after a wrong code; try again");
    if (code == kept->code)
        return true;
    guest->next_try = clock_milliseconds() + CODE_WAIT_MS;
    return FAIL(fault, NOWHERE, "that is not the code");
}

bool sign_in_without_asking(visitor *guest, const player_name *name, problem *fault)
{
    kept_name kept;
    const bool allowed = may_take(guest, name, &kept, fault);
    guest->name = kept.name;
    guest->code = kept.code;
    return allowed;
}

/* ---- Taking it ---- */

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

static void set_welcome(visitor *guest)
{
    const bool is_back = guest->is_back;
    snprintf(guest->welcome, sizeof guest->welcome, "Welcome%s, %s.%s", is_back ? " back" : "",
             guest->name.text,
             is_back          ? ""
             : guest->has_key ? " Your SSH key keeps this name; Name shows its code."
             : guest->code    ? " This name is kept."
                              : " Choose Name to keep this name.");
}

/* `kept` has no code if the name is free. */
static void take_name(session *here, visitor *guest, const kept_name *kept, bool is_back)
{
    if (slot_of(&guest->name) != slot_of(&kept->name))
        slots_release(guest->playing, slot_of(&guest->name));
    claim(guest, &kept->name);
    guest->name = kept->name;
    guest->code = kept->code;
    guest->has_key = key_opens(guest, kept);
    guest->is_back = is_back;
    guest->stored_settings = guest->usual_settings;
    if (is_back) {
        settings_load(names_path(guest->data, &guest->name, "settings").text,
                      &guest->stored_settings, &(problem){0});
        here->settings = guest->stored_settings;
    }
    visitor_keep_streak(guest, here);
    set_welcome(guest);
}

static const char *as_sentence(problem *fault)
{
    const size_t length = strlen(fault->cause);
    fault->cause[0] = (char)toupper((unsigned char)fault->cause[0]);
    snprintf(fault->cause + length, sizeof fault->cause - length, ".");
    return fault->cause;
}

static bool ask_for_code(session *here, visitor *guest, const kept_name *kept, bool *given)
{
    char question[PLAYER_NAME_BYTES + 16];
    problem fault;
    snprintf(question, sizeof question, "Code for %s?", kept->name.text);
    prompt_screen ask = prompt_screen_start(
        question, key_opens(guest, kept) ? "This name is in use. To take another, press only Enter."
                                         : "This name is kept. To take another, press only Enter.");
    while (session_run(here, &ask.screen)) {
        *given = ask.answer.text[0] && try_code(guest, kept, ask.answer.text, &fault);
        if (*given || !ask.answer.text[0])
            return true;
        prompt_refuse(&ask.line, as_sentence(&fault));
    }
    return false;
}

/* A visitor who has a name already may go back to it. `likely` may be NULL. */
static bool ask_for_name(session *here, visitor *guest, const player_name *likely)
{
    static const char usual_help[] = "Everyone here will see it. Use the same one next time.";
    prompt_screen ask = prompt_screen_start(
        "What is your name?",
        likely ? "If this is you, press Enter. If not, type your own name." : usual_help);
    prompt_set_text(&ask.line, span_of(likely ? likely->text : ""));
    ask.line.selected = likely;
    ask.needs_answer = !guest->name.text[0];
    while (session_run(here, &ask.screen)) {
        if (!ask.answer.text[0])
            return !ask.needs_answer;
        kept_name kept;
        problem fault;
        bool allowed = may_take(guest, &ask.answer, &kept, &fault);
        const bool is_back = kept.code != 0;
        if (!allowed && is_back && !ask_for_code(here, guest, &kept, &allowed))
            return false;
        if (allowed && !is_back && guest->key.text[0] &&
            !names_keep(guest->data, &ask.answer, &guest->key, &kept, &fault))
            kept = (kept_name){ask.answer};
        if (allowed) {
            take_name(here, guest, &kept, is_back);
            return true;
        }
        prompt_set_help(&ask.line, usual_help);
        prompt_refuse(&ask.line, is_back ? "" : as_sentence(&fault));
    }
    return false;
}

/* A key with one name may be that of a class, of which only one has come so far. */
bool sign_in(session *here, visitor *guest)
{
    kept_name kept;
    const bool is_likely = names_find_by_key(guest->data, &guest->key, &kept) &&
                           slots_holder(guest->playing, slot_of(&kept.name)) == 0;
    guest->usual_settings = here->settings;
    return ask_for_name(here, guest, is_likely ? &kept.name : NULL);
}

bool sign_in_show_name(session *here, visitor *guest)
{
    name_screen shown = name_screen_start(guest);
    problem fault;
    while (session_run(here, &shown.screen)) {
        if (shown.request == NAME_BACK)
            return true;
        if (shown.request == NAME_CHANGE) {
            sign_out(here, guest);
            return ask_for_name(here, guest, NULL);
        }
        kept_name kept;
        const bool is_kept = names_keep(guest->data, &guest->name, &guest->key, &kept, &fault);
        if (is_kept)
            take_name(here, guest, &kept, false);
        shown.trouble = is_kept ? NULL : as_sentence(&fault);
    }
    return false;
}
