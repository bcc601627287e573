#include "levels/hands.h"

/* What sticky keys make of one tap; see input/sticky.c. */
enum { TAP_TICKS = 3, DROP_TICKS = 7, BRAKE_TICKS = 44, SECOND_GRAB_TICKS = 46 };
enum { SCREEN_CELLS = 40, POINTER_LEAD = 4 };

#define BIT(gesture) (1U << (gesture))
#define ARROWS (BIT(GESTURE_RIGHT) | BIT(GESTURE_LEFT) | BIT(GESTURE_DOWN) | BIT(GESTURE_UP))
#define DROPS (BIT(GESTURE_DOWN) | BIT(GESTURE_DOWN_RIGHT) | BIT(GESTURE_DOWN_LEFT))
#define STEERING (BIT(GESTURE_ACTION) - 1)

static const int32_t ways[GESTURE_COUNT][2] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},   {0, -1},
                                               {1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {0, 0}};

static bool has_platforms(const map *level)
{
    for (size_t i = 0; i < level->movers.count; i++)
        if (level->movers.items[i].one_way)
            return true;
    return level->count[TILE_PLATFORM] > 0;
}

/* The pointer crosses a cell in half a beat. It goes more gently among hazards on one screen. */
static hand mouse_hand(const map *level)
{
    const int32_t hazards = level->count[TILE_SPIKES] + level->count[TILE_PATROL_UPRIGHT];
    return (hand){HAND_MOUSE, STEERING | (STEERING - 1) << GESTURE_COUNT,
                  hazards > 0 && level->width <= SCREEN_CELLS ? 6 : 4, 12, 32};
}

hand hand_for(const map *level)
{
    const bool pulls = map_setting(level, SETTING_PULL) && map_count(level, TILES_CRATES) > 0;
    const uint32_t grab = pulls ? BIT(GESTURE_ACTION) : 0;
    switch ((physics_kind)map_setting(level, SETTING_PHYSICS)) {
    case PHYSICS_DRIFT:
        return (hand){HAND_DRIFT, STEERING, 4, 8, 16};
    case PHYSICS_WALK:
        return map_setting(level, SETTING_STEP) ? (hand){HAND_STEP, ARROWS | grab, 9, 9, 0}
                                                : (hand){HAND_WALK, STEERING | grab, 2, 8, 16};
    case PHYSICS_GRAVITY:
        return (hand){HAND_JUMP,
                      (BIT(GESTURE_COUNT) - 1) & ~BIT(GESTURE_UP) &
                          ~(has_platforms(level) ? 0 : DROPS),
                      3, 9, 16};
    default:
        return mouse_hand(level);
    }
}

hand_state hand_start(const map *level)
{
    return (hand_state){.pointer = {level->start_column, level->start_row}};
}

static uint32_t useless_to_runner(int32_t heading)
{
    if (heading == 0)
        return BIT(GESTURE_STOP);
    return BIT(GESTURE_DOWN) | (heading > 0 ? BIT(GESTURE_RIGHT) | BIT(GESTURE_UP_RIGHT)
                                            : BIT(GESTURE_LEFT) | BIT(GESTURE_UP_LEFT));
}

uint32_t hand_choices(const hand *player, const hand_state *now)
{
    if (now->made == 0) /* only a key that does something starts the clock */
        return player->gestures & ~BIT(GESTURE_STOP);
    if (now->ticks < player->shortest)
        return 0;
    if (player->kind == HAND_JUMP)
        return player->gestures & ~useless_to_runner(now->heading[0]);
    const bool again = now->gesture == GESTURE_ACTION ? now->ticks >= SECOND_GRAB_TICKS
                                                      : player->kind == HAND_STEP;
    return player->gestures & ~(again ? 0 : BIT(now->gesture));
}

void hand_begin(const hand *player, hand_state *now, int32_t choice)
{
    now->gesture = choice;
    now->ticks = 0;
    now->made++;
    if (choice == GESTURE_ACTION && player->kind != HAND_STEP)
        return;
    now->heading[0] = ways[choice % GESTURE_COUNT][0];
    now->heading[1] = player->kind == HAND_JUMP ? 0 : ways[choice % GESTURE_COUNT][1];
}

/* A straight stroke, which never takes the pointer far ahead of the body. */
static game_input stroke(const hand *player, hand_state *now, const game *run)
{
    const int32_t sides[2] = {run->map->width, run->map->height};
    const bool moves = now->ticks % (player->beat / (now->gesture < GESTURE_COUNT ? 2 : 1)) == 0;
    for (int32_t axis = 0; axis < 2 && moves; axis++) {
        const int32_t next = now->pointer[axis] + now->heading[axis];
        const int32_t ahead = next - hurtle_cell_of(run->players[0].body.at[axis]);
        if (ahead * now->heading[axis] <= POINTER_LEAD)
            now->pointer[axis] = clamp32(next, 0, sides[axis] - 1);
    }
    return (game_input){
        .points = true, .column = (int16_t)now->pointer[0], .row = (int16_t)now->pointer[1]};
}

static game_input keys(const hand *player, const hand_state *now)
{
    const bool tapping = now->ticks < (player->kind == HAND_STEP ? 1 : TAP_TICKS);
    game_input input = {.action = tapping && now->gesture == GESTURE_ACTION};
    for (int32_t axis = 0; axis < 2; axis++)
        if (now->heading[axis] && (tapping || player->kind != HAND_STEP))
            input.strength[direction_of(axis, now->heading[axis])] = FULL_STRENGTH;
    if (player->kind == HAND_DRIFT)
        input.action = now->gesture == GESTURE_STOP && now->ticks < BRAKE_TICKS;
    if (player->kind == HAND_JUMP) {
        const int32_t down = ways[now->gesture][1];
        input.action |= tapping && down < 0;
        input.strength[DIRECTION_DOWN] = down > 0 && now->ticks < DROP_TICKS ? FULL_STRENGTH : 0;
    }
    return input;
}

game_input hand_input(const hand *player, hand_state *now, const game *run)
{
    const game_input input =
        player->kind == HAND_MOUSE ? stroke(player, now, run) : keys(player, now);
    now->ticks++;
    return input;
}
