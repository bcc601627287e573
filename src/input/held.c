#include "input/held.h"

#include <string.h>

enum {
    ACROSS = BUTTON_LEFT | BUTTON_RIGHT,
    UPRIGHT = BUTTON_UP | BUTTON_DOWN,
    FULL = 100,
    TOGETHER_MS = 130,     /* two keys pressed this close are one gesture */
    DOUBT_TRAVEL_MS = 180, /* how far a tap may creep while in doubt, as time at full speed */
    MOST_DOUBT = 50, /* strength; in drift it just cancels the usual friction, so the body coasts */
    WALK_AFTERMATH_MS = 320, /* a walker goes on this much longer after the action key */
    JUMP_MS = 720,           /* a run outlasts a jump this long, however short the repeat delay */
    MODIFIER_MS = 3000,      /* Shift and the like silence a key, and never repeat themselves */
    FAKE_RELEASE_MS = 4      /* older Windows terminals send a release with every press */
};

static const uint8_t axis_buttons[2] = {ACROSS, UPRIGHT};

void held_start(held_table *table, held_style style, held_feel feel, bool remote)
{
    *table = (held_table){style, feel, .last_press = INT64_MIN / 2};
    rhythm_start(&table->beat, remote);
}

void held_drop_guesses(held_table *table)
{
    rhythm_forget_key(&table->beat);
    table->axis[0] = table->axis[1] = (held_axis){0};
    table->leader = table->tapped = 0;
    table->toggle_due = table->pulse_count = 0;
}

void held_clear(held_table *table)
{
    held_drop_guesses(table);
    memset(table->down, 0, sizeof table->down);
}

static bool is_reported(const held_table *table)
{
    return table->style == STYLE_AUTO && table->confirmed;
}

/* Promised key-up is believed for as long as a repeat could still be on its way. */
static bool is_on_trust(const held_table *table)
{
    return table->style == STYLE_AUTO && table->promised && !table->betrayed;
}

const char *held_source(const held_table *table)
{
    if (table->style == STYLE_LATCH)
        return "latched";
    return is_reported(table) || is_on_trust(table) ? "reported" : "inferred";
}

/* ---- Buttons that act once for each press ---- */

static uint8_t pulsed_buttons(const held_table *table)
{
    switch (table->feel) {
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
static uint8_t next_pulse(held_table *table)
{
    if (table->pulse_count == 0 || table->pulses[0] & table->last_pulse)
        return table->last_pulse = 0;
    table->last_pulse = table->pulses[0];
    memmove(table->pulses, table->pulses + 1, (size_t)--table->pulse_count);
    return table->last_pulse;
}

typedef enum stroke { STROKE_PRESS, STROKE_EITHER, STROKE_REPEAT } stroke;

static void pulse_for(held_table *table, uint8_t buttons, stroke kind, int64_t now, int64_t gap)
{
    buttons &= pulsed_buttons(table);
    if (table->toggle_due && (kind == STROKE_PRESS || now >= table->toggle_due))
        pulse(table, BUTTON_ACTION);
    table->toggle_due = 0;

    if (buttons & BUTTON_ACTION && table->feel != FEEL_JUMP && kind == STROKE_EITHER) {
        table->toggle_due = now + rhythm_longest_interval(&table->beat);
    } else if (kind != STROKE_REPEAT) {
        pulse(table, buttons);
    } else if (table->feel == FEEL_STEP && (table->pulse_count < 2 || gap < FAKE_RELEASE_MS)) {
        /* Repeats must not pile up, but pasted moves, which come all at once, are all meant. */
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
    if (event->protocol == PROTOCOL_WIN32 && now - table->last_press < FAKE_RELEASE_MS)
        table->betrayed = true;
    else
        table->confirmed = true;
}

/* ---- Keys as guessed ---- */

static int32_t doubt_strength(const held_table *table)
{
    if (table->feel == FEEL_DRIFT)
        return MOST_DOUBT;
    return min32(FULL * DOUBT_TRAVEL_MS / max32(table->beat.wait - RHYTHM_FRESH_MS, 1), MOST_DOUBT);
}

static int32_t guessed_strength(const held_table *table, const held_axis *axis, int64_t now)
{
    const certainty newest = rhythm_certainty(&table->beat, now);
    if (!axis->button)
        return 0;
    if (table->style == STYLE_LATCH)
        return table->feel == FEEL_JUMP && axis->button == BUTTON_DOWN && newest < KEY_FRESH ? 0
                                                                                             : FULL;
    if (axis->state == AXIS_FADING)
        return now <= axis->until ? doubt_strength(table) : 0;
    const bool jumping = table->feel == FEEL_JUMP && table->leader & (BUTTON_UP | BUTTON_ACTION) &&
                         now <= table->beat.last + JUMP_MS;
    if (jumping && axis->state == AXIS_CARRIED)
        return FULL;
    if (newest == KEY_GONE) {
        const bool after_action = table->feel == FEEL_WALK && table->leader == BUTTON_ACTION;
        return after_action && now <= table->beat.until + WALK_AFTERMATH_MS ? doubt_strength(table)
                                                                            : 0;
    }
    const bool sure = newest != KEY_DOUBTFUL || axis->state == AXIS_CARRIED || is_on_trust(table);
    return sure ? FULL : doubt_strength(table);
}

/* A new key ends the repeats of an older one for good, so decide now whether that is still down. */
static void silence(const held_table *table, held_axis *axis, bool by_direction, bool by_jump,
                    int64_t now)
{
    const bool together = now - table->beat.last <= TOGETHER_MS + table->beat.jitter;
    if (guessed_strength(table, axis, now) == 0 || (by_direction && axis->diagonal)) {
        axis->button = 0;
    } else if (table->style == STYLE_LATCH) {
        axis->button = by_direction && !together ? 0 : axis->button;
    } else if (by_jump || (axis->state != AXIS_FADING && table->beat.repeats > 0)) {
        axis->state = AXIS_CARRIED;
    } else if (axis->state == AXIS_LEADING || axis->state == AXIS_ALONGSIDE) {
        axis->state = together && by_direction ? AXIS_ALONGSIDE : AXIS_FADING;
        axis->until = table->beat.until;
    }
}

static stroke guess(held_table *table, uint32_t code, uint8_t buttons, int64_t now)
{
    const uint8_t steering = buttons & (ACROSS | UPRIGHT) & (uint8_t)~pulsed_buttons(table);
    const bool stops = buttons & BUTTON_STOP ||
                       (table->feel == FEEL_DRIFT && buttons & BUTTON_ACTION) ||
                       (table->feel == FEEL_JUMP && buttons == BUTTON_DOWN);
    const bool jumps = table->feel == FEEL_JUMP && buttons & (BUTTON_UP | BUTTON_ACTION);
    const bool same_key = code == table->beat.code && now <= table->beat.until;
    for (int32_t i = 0; i < 2; i++) {
        held_axis *axis = &table->axis[i];
        /* A runner who renews the run that a jump silenced must not be slowed by it. */
        const bool renewed = table->feel == FEEL_JUMP && steering == axis->button &&
                             axis->state == AXIS_CARRIED && guessed_strength(table, axis, now) > 0;
        if (steering & axis_buttons[i])
            *axis = (held_axis){steering & axis_buttons[i], renewed ? AXIS_CARRIED : AXIS_LEADING,
                                steering & axis_buttons[!i]};
        else if (stops)
            axis->button = 0;
        else if (!same_key)
            silence(table, axis, steering != 0, jumps, now);
        /* Up and sideways in one key is a running jump. */
        if (table->feel == FEEL_JUMP && buttons & BUTTON_UP && axis->button)
            axis->state = AXIS_CARRIED;
    }
    table->leader = buttons;
    if (!rhythm_hear(&table->beat, code, now))
        return STROKE_PRESS;
    return table->beat.repeats > 0 ? STROKE_REPEAT : STROKE_EITHER;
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

    const bool was_down = will_release && set_down(table, event->code, buttons);
    stroke kind = guess(table, event->code, buttons, now);
    if (event->phase == PHASE_REPEAT ||
        (was_down && event->protocol == PROTOCOL_WIN32 && table->confirmed))
        kind = STROKE_REPEAT;
    else if (table->confirmed)
        kind = STROKE_PRESS;
    pulse_for(table, buttons, kind, now, now - table->last_press);
    table->tapped |= buttons;
    table->last_press = now;
}

void held_event(held_table *table, const key_event *event, uint8_t buttons, int64_t now)
{
    if (event->kind == INPUT_FOCUS_LOST) {
        held_clear(table);
    } else if (event->kind == INPUT_KEY_UP_PROMISED) {
        table->promised = true;
    } else if (event->kind == INPUT_KEY && event->phase == PHASE_RELEASE) {
        table->promised = true;
        release(table, event, now);
    } else if (key_is_typed(event)) {
        press(table, event, buttons, now);
    } else if (event->kind == INPUT_KEY && is_on_trust(table)) {
        table->beat.until = now + MODIFIER_MS;
    }
}

held_sample held_take(held_table *table, int64_t now)
{
    if (table->toggle_due && now >= table->toggle_due) {
        pulse(table, BUTTON_ACTION);
        table->toggle_due = 0;
    }
    const bool lapsed = rhythm_certainty(&table->beat, now) == KEY_GONE;
    if (!table->confirmed && lapsed && buttons_down(table)) {
        table->betrayed = true;
        memset(table->down, 0, sizeof table->down);
    }

    uint8_t firm = lapsed ? 0 : table->leader & BUTTON_ACTION;
    if (is_reported(table))
        firm = buttons_down(table) | table->tapped;
    else if (is_on_trust(table))
        firm |= buttons_down(table);
    firm = (firm & (uint8_t)~pulsed_buttons(table)) | next_pulse(table);
    table->tapped = 0;

    held_sample sample = {{0}, firm & BUTTON_ACTION, firm & BUTTON_UNDO};
    for (int32_t way = 0; way < 4; way++) {
        const held_axis *axis = &table->axis[way < 2];
        if (firm >> way & 1)
            sample.strength[way] = FULL;
        else if (!is_reported(table) && axis->button == 1 << way)
            sample.strength[way] = (uint8_t)guessed_strength(table, axis, now);
    }
    return sample;
}
