#include "input/styles.h"

#include <string.h>

enum {
    MODIFIER_MS = 3000,  /* Shift and the like silence a key, and never repeat themselves */
    STALL_MS = 660,      /* the longest gap between repeats that a busy terminal is allowed */
    FAKE_RELEASE_MS = 4, /* older Windows terminals send a release with every press */
    NUDGE_MS = 100,      /* between nudges, so that a held key never gets ahead of the body */
    NUDGE_CODE = 1 << 24 /* marks an arrow with Shift, which repeats as a key of its own */
};

void held_start(held_table *table, held_style style, held_feel feel, bool remote)
{
    *table = (held_table){style, feel, .last_press = INT64_MIN / 2, .next_nudge = INT64_MIN};
    rhythm_start(&table->rhythm, remote);
}

void held_drop_guesses(held_table *table)
{
    /* Sticky keys go on following a hold, so that its end is still seen. */
    if (table->style != STYLE_AUTO)
        rhythm_forget_key(&table->rhythm);
    table->sticky = (sticky_state){0};
    table->axis[0] = table->axis[1] = (held_axis){0};
    table->leader = table->tapped = 0;
    table->toggle_due = table->pulse_count = 0;
}

void held_clear(held_table *table)
{
    held_drop_guesses(table);
    rhythm_forget_key(&table->rhythm);
    memset(table->down, 0, sizeof table->down);
}

static bool is_reported(const held_table *table)
{
    return table->style == STYLE_AUTO && table->confirmed;
}

/* Promised key-up is believed for as long as a repeat could still be on its way. */
static bool is_on_trust(const held_table *table)
{
    return table->style == STYLE_AUTO && table->promised && !table->promise_broken;
}

key_source held_source_of(const held_table *table)
{
    if (table->style != STYLE_AUTO)
        return table->style == STYLE_LATCH ? SOURCE_LATCHED : SOURCE_INFERRED;
    return is_reported(table) || is_on_trust(table) ? SOURCE_REPORTED : SOURCE_STICKY;
}

const char *held_source(const held_table *table)
{
    static const char *const names[] = {"reported", "sticky", "inferred", "latched"};
    return names[held_source_of(table)];
}

/* ---- Buttons that act once for each press ---- */

uint8_t pulsed_buttons(held_feel feel)
{
    switch (feel) {
    case FEEL_STEP:
        return ACROSS | UPRIGHT | BUTTON_ACTION | BUTTON_UNDO;
    case FEEL_JUMP:
        return BUTTON_UP | BUTTON_ACTION;
    case FEEL_WALK:
        return BUTTON_ACTION;
    default:
        return 0;
    }
}

static void pulse(held_table *table, uint8_t buttons)
{
    if (buttons && table->pulse_count < HELD_PULSES)
        table->pulses[table->pulse_count++] = buttons;
}

/* The game acts on a button going down, so the same one twice needs a tick between. */
static uint8_t next_pulse(held_table *table, int64_t now)
{
    if (table->pulse_count == 0 || table->pulses[0] & table->last_pulse)
        return table->last_pulse = 0;
    if (table->pulses[0] & BUTTON_NUDGE) {
        if (now < table->next_nudge)
            return table->last_pulse = 0;
        table->next_nudge = now + NUDGE_MS;
    }
    table->last_pulse = table->pulses[0];
    memmove(table->pulses, table->pulses + 1, (size_t)--table->pulse_count);
    return table->last_pulse;
}

static void pulse_for(held_table *table, uint8_t buttons, keystroke kind, int64_t now, int64_t gap)
{
    buttons &= pulsed_buttons(table->feel);
    if (table->toggle_due && (kind == KEYSTROKE_PRESS || now >= table->toggle_due))
        pulse(table, BUTTON_ACTION);
    table->toggle_due = 0;

    if (buttons & BUTTON_ACTION && table->feel != FEEL_JUMP && kind == KEYSTROKE_EITHER) {
        table->toggle_due = now + rhythm_longest_interval(&table->rhythm);
    } else if (kind != KEYSTROKE_REPEAT) {
        pulse(table, buttons);
    } else if (table->feel == FEEL_STEP && (table->pulse_count < 2 || gap < FAKE_RELEASE_MS)) {
        /* Repeats must not pile up, but moves that a slow link brings at once are all meant. */
        pulse(table, buttons & (uint8_t)~BUTTON_ACTION);
    }
}

/* ---- Keys as the terminal reports them ---- */

/* Returns whether the key was down before. */
static bool set_down(held_table *table, uint32_t code, uint8_t buttons)
{
    int32_t slot = HELD_KEYS - 1;
    for (int32_t i = 0; i < HELD_KEYS; i++) {
        if (table->down[i].buttons && table->down[i].code == code) {
            table->down[i].buttons = buttons;
            return true;
        }
        slot = table->down[i].buttons ? slot : i;
    }
    if (buttons) {
        table->down[slot].code = code;
        table->down[slot].buttons = buttons;
    }
    return false;
}

static bool is_down(const held_table *table, uint32_t code)
{
    for (int32_t i = 0; i < HELD_KEYS; i++)
        if (table->down[i].buttons && table->down[i].code == code)
            return true;
    return false;
}

static uint8_t buttons_down(const held_table *table)
{
    uint8_t buttons = 0;
    for (int32_t i = 0; i < HELD_KEYS; i++)
        buttons |= table->down[i].buttons;
    return buttons;
}

static void release(held_table *table, const key_event *event, int64_t now)
{
    set_down(table, event->code, 0);
    if (event->protocol == PROTOCOL_WIN32 && now - table->last_press < FAKE_RELEASE_MS) {
        table->promise_broken = true;
    } else {
        table->confirmed = true;
        table->sticky = (sticky_state){0};
    }
}

/* ---- Both together ---- */

/* Shift with an arrow. A letter will not do, since Shift cannot be told from Caps Lock there. */
static bool is_nudge(const held_table *table, const key_event *event, uint8_t buttons)
{
    const uint8_t ways = table->feel == FEEL_JUMP ? ACROSS : ACROSS | UPRIGHT;
    return table->style == STYLE_AUTO && table->feel != FEEL_STEP && event->shift &&
           event->code >= CODE_UP && buttons && !(buttons & ~ways) && !is_down(table, event->code);
}

/* A terminal that marks its repeats very likely reports releases too, however late and unevenly
 * the repeats come. So the first mark gives a broken promise one more chance. */
static void trust_marked_repeat(held_table *table, int64_t now)
{
    table->promise_broken &= table->marks_repeats;
    table->marks_repeats = true;
    if (is_on_trust(table))
        table->rhythm.until = now + STALL_MS;
}

static void press(held_table *table, const key_event *event, uint8_t buttons, int64_t now)
{
    const bool plain = event->protocol == PROTOCOL_PLAIN;
    /* The kitty protocol presses an arrow just as any terminal does. */
    const bool will_release = !plain || (event->code >= CODE_UP && table->promised);
    table->promised |= !plain;
    /* A plain letter shows that the terminal is no longer the one that reported releases. */
    if (plain && event->code < CODE_UP && buttons && !buttons_down(table))
        table->confirmed = table->promised = false;

    const int64_t gap = now - table->last_press;
    table->last_press = now;
    if (is_nudge(table, event, buttons)) {
        sticky_press(table, event->code | NUDGE_CODE, 0, now);
        table->sticky = (sticky_state){0};
        const bool repeats = event->phase == PHASE_REPEAT || rhythm_is_hold(&table->rhythm);
        if (!repeats || table->pulse_count == 0 || gap < FAKE_RELEASE_MS)
            pulse(table, buttons | BUTTON_NUDGE);
        return;
    }
    const bool was_down = will_release && set_down(table, event->code, buttons);
    keystroke kind = table->style == STYLE_AUTO ? sticky_press(table, event->code, buttons, now)
                                                : infer_press(table, event->code, buttons, now);
    if (event->phase == PHASE_REPEAT)
        trust_marked_repeat(table, now);
    /* Some terminals send a repeat as another press. */
    if (event->phase == PHASE_REPEAT || (was_down && (table->confirmed || is_on_trust(table))))
        kind = KEYSTROKE_REPEAT;
    else if (table->confirmed)
        kind = KEYSTROKE_PRESS;
    pulse_for(table, buttons, kind, now, gap);
    table->tapped |= buttons;
}

void held_learn_layout(held_table *table, const key_event *event)
{
    if (event->kind == INPUT_KEY && event->protocol != PROTOCOL_PLAIN && !event->control)
        layout_learn(&table->layout, event->code, event->label);
}

void held_event(held_table *table, const key_event *event, uint8_t buttons, int64_t now)
{
    held_learn_layout(table, event);
    if (event->kind == INPUT_FOCUS_LOST) {
        held_clear(table);
    } else if (event->kind == INPUT_KEY_UP_PROMISED) {
        table->promised = true;
    } else if (event->kind == INPUT_MOUSE) {
        table->sticky = (sticky_state){0}; /* the pointer takes over */
    } else if (event->kind == INPUT_KEY && event->phase == PHASE_RELEASE) {
        table->promised = true;
        release(table, event, now);
    } else if (key_is_typed(event)) {
        press(table, event, buttons, now);
    } else if (event->kind == INPUT_KEY && is_on_trust(table)) {
        table->rhythm.until = now + MODIFIER_MS;
    }
}

/* A key that has neither repeated nor come up shows that the promise of key-up was false. */
static void check_promise(held_table *table, int64_t now)
{
    if (table->confirmed || !buttons_down(table) ||
        rhythm_certainty(&table->rhythm, now) != KEY_GONE)
        return;
    if (is_on_trust(table))
        table->sticky = (sticky_state){0};
    table->promise_broken = true;
    memset(table->down, 0, sizeof table->down);
}

held_sample held_take(held_table *table, int64_t now)
{
    if (table->toggle_due && now >= table->toggle_due) {
        pulse(table, BUTTON_ACTION);
        table->toggle_due = 0;
    }
    check_promise(table, now);

    uint8_t buttons = 0;
    if (is_reported(table))
        buttons = buttons_down(table) | table->tapped;
    else if (is_on_trust(table) && buttons_down(table))
        buttons = buttons_down(table);
    else if (table->style == STYLE_AUTO)
        buttons = sticky_buttons(table, now);
    if (table->style == STYLE_AUTO && table->feel == FEEL_DRIFT && buttons & BUTTON_STOP)
        buttons |= BUTTON_ACTION;
    buttons &= (uint8_t)~pulsed_buttons(table->feel);
    table->tapped = 0;

    const uint8_t pulsed = next_pulse(table, now);
    buttons = pulsed & BUTTON_NUDGE ? pulsed : buttons | pulsed;
    held_sample sample = {
        {0}, buttons & BUTTON_ACTION, buttons & BUTTON_UNDO, buttons & BUTTON_NUDGE};
    for (int32_t way = 0; way < 4; way++)
        sample.strength[way] = buttons >> way & 1 ? FULL : 0;
    if (table->style != STYLE_AUTO)
        infer_sample(table, &sample, now);
    return sample;
}

uint8_t held_heading(const held_table *table)
{
    const uint8_t ways = table->feel == FEEL_JUMP ? ACROSS : ACROSS | UPRIGHT;
    switch (held_source_of(table)) {
    case SOURCE_STICKY:
        return table->sticky.heading;
    case SOURCE_LATCHED:
        return (table->axis[0].button | table->axis[1].button) & ways;
    default:
        return 0;
    }
}
