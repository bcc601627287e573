#include "map/physics.h"

#include "collide/hurtle.h"
#include "text/fields.h"

enum { CELL = HURTLE_CELL, FASTEST = 6000 * CELL };

const char *const physics_kind_names[] = {"drift", "walk", "gravity", "mouse", NULL};
const char *const game_kind_names[] = {"none", "sumo", "football", "tag", "free", NULL};
static const char *const names[] = {SETTING_NAMES};

typedef struct range {
    int32_t scale; /* stored units in one written unit; 0 for a setting that is a word */
    int32_t low, high, usual;
    const char *limits;
} range;

#define SPEED_RANGE(usual)                                                   \
    {                                                                        \
        CELL, CELL / 4, FASTEST, (usual)*CELL, "0.25 to 6000 cells a second" \
    }

static const range ranges[SETTING_COUNT] = {
    [SETTING_SIZE] = {CELL, CELL / 16, 4096 * CELL, CELL, "0.0625 to 4096 cells"},
    [SETTING_SPEED] = SPEED_RANGE(15),
    [SETTING_THRUST] = {1, 1, 25600, 8, "a whole number from 1 to 25600"},
    [SETTING_FRICTION] = {1, 0, 25600, 0, "a whole number from 0 to 25600"},
    [SETTING_TOP_SPEED] = {CELL, CELL / 4, FASTEST, 45 * CELL,
                           "'none', or 0.25 to 6000 cells a second"},
    [SETTING_BOOST] = SPEED_RANGE(75),
    [SETTING_GRAVITY] = {1, 1, 25600, 7, "a whole number from 1 to 25600"},
    [SETTING_JUMP] = {CELL, 0, 256 * CELL, 9 * CELL / 2, "0 to 256 cells"},
    [SETTING_SPRING] = {CELL, 0, 256 * CELL, 10 * CELL, "0 to 256 cells"},
    [SETTING_PATROL_SPEED] = SPEED_RANGE(6),
    [SETTING_PULL] = {.usual = 1},
};

static bool read_number(setting which, span value, int32_t *out, place where, problem *fault)
{
    const range *limit = &ranges[which];
    int64_t number = 0;
    int64_t thousandths = 0;
    if (which == SETTING_TOP_SPEED && name_is(value, "none")) {
        *out = 0;
        return true;
    }
    if (!span_decimal(value, limit->scale, &number) || !span_decimal(value, 1000, &thousandths) ||
        number < limit->low || number > limit->high || (limit->scale == 1 && thousandths % 1000))
        return FAIL(fault, where, "%s must be %s, not '%.*s'", names[which], limit->limits,
                    SPAN_SHOWN(value));
    *out = (int32_t)number;
    return true;
}

bool physics_read(physics *settings, setting which, span value, place where, problem *fault)
{
    int32_t *out = &settings->value[which];
    settings->given |= 1U << which;
    value = field_bare(value);
    if (which == SETTING_PHYSICS)
        return name_choose(value, physics_kind_names, "physics", out, where, fault);
    if (which == SETTING_GAME)
        return name_choose(value, game_kind_names, "game", out, where, fault);
    if (ranges[which].scale > 0)
        return read_number(which, value, out, where, fault);
    bool on = false;
    const bool understood = name_switch(value, names[which], &on, where, fault);
    *out = on;
    return understood;
}

static void fall_back(physics *settings, setting which, int32_t value)
{
    if (!(settings->given >> which & 1))
        settings->value[which] = value;
}

void physics_complete(physics *settings)
{
    const int32_t *value = settings->value;
    for (setting which = 0; which < SETTING_COUNT; which++)
        fall_back(settings, which, ranges[which].usual);
    fall_back(settings, SETTING_FRICTION, max32(value[SETTING_THRUST] / 2, 1));
    if (value[SETTING_STEP])
        fall_back(settings, SETTING_PHYSICS, PHYSICS_WALK);
    if (value[SETTING_PHYSICS] == PHYSICS_MOUSE)
        fall_back(settings, SETTING_TOP_SPEED, 120 * CELL);
    if (value[SETTING_GAME]) /* slow enough for a key that arrives 100 ms late */
        fall_back(settings, SETTING_SPEED, 7 * CELL);
}

static void write_value(buffer *out, setting which, int32_t value)
{
    if (which == SETTING_PHYSICS)
        buffer_put(out, physics_kind_names[value]);
    else if (which == SETTING_GAME)
        buffer_put(out, game_kind_names[value]);
    else if (ranges[which].scale == 0)
        buffer_put(out, value ? "on" : "off");
    else if (which == SETTING_TOP_SPEED && value == 0)
        buffer_put(out, "none");
    else
        buffer_put_decimal(out, value, ranges[which].scale);
}

/* A newer setting counts only where a map changes it, so that adding one changes no other map. */
static bool is_part_of_identity(const physics *settings, setting which)
{
    return which < FIRST_SETTINGS || settings->value[which] != ranges[which].usual;
}

uint64_t physics_hash(uint64_t hash, const physics *settings)
{
    for (setting which = 0; which < SETTING_COUNT; which++) {
        const uint64_t number = which < FIRST_SETTINGS ? 0 : (uint64_t)which << 32;
        if (is_part_of_identity(settings, which))
            hash = hash_mix(hash, number | (uint64_t)settings->value[which]);
    }
    return hash;
}

void physics_write(buffer *out, const physics *settings, bool all)
{
    for (setting which = 0; which < SETTING_COUNT; which++) {
        if (all ? !is_part_of_identity(settings, which) : !(settings->given >> which & 1))
            continue;
        buffer_printf(out, "%s: ", names[which]);
        write_value(out, which, settings->value[which]);
        buffer_put_char(out, '\n');
    }
}
