/* The player that the search imitates. It has a few gestures, and a limit on how soon one can
 * follow another. On the keyboard a gesture is one tap of one key, which acts as it does where no
 * key-up comes, so a run that is found can be played on any terminal. */
#ifndef LEVELS_HANDS_H
#define LEVELS_HANDS_H

#include "sim/game.h"

/* With the mouse, a direction is a stroke at full speed, and GESTURE_COUNT more is a slow one. */
typedef enum gesture {
    GESTURE_STOP,
    GESTURE_RIGHT,
    GESTURE_LEFT,
    GESTURE_DOWN,
    GESTURE_UP,
    GESTURE_DOWN_RIGHT,
    GESTURE_DOWN_LEFT,
    GESTURE_UP_RIGHT,
    GESTURE_UP_LEFT,
    GESTURE_ACTION,
    GESTURE_COUNT
} gesture;

typedef struct tap {
    int32_t gesture, ticks; /* until the next */
} tap;
typedef LIST(tap) tap_list;

typedef enum hand_kind { HAND_DRIFT, HAND_WALK, HAND_JUMP, HAND_MOUSE, HAND_STEP } hand_kind;

typedef struct hand {
    hand_kind kind;
    uint32_t gestures; /* a bit for each that is of use on this map */
    int32_t beat;      /* gestures start on multiples of this many ticks... */
    int32_t shortest;  /* ...and last at least this many */
    int32_t margin;    /* units that it keeps between the body and spikes */
} hand;

typedef struct hand_state {
    int32_t gesture, ticks; /* the last one, and the ticks since it began */
    int32_t made;           /* gestures so far */
    int32_t heading[2];     /* -1, 0 or 1 */
    int32_t pointer[2];     /* the cell */
} hand_state;

hand hand_for(const map *level);
hand_state hand_start(const map *level);
/* A bit for each gesture that may come now, and that would change something. */
uint32_t hand_choices(const hand *player, const hand_state *now);
void hand_begin(const hand *player, hand_state *now, int32_t choice);
/* The input for the game's next tick. */
game_input hand_input(const hand *player, hand_state *now, const game *run);

#endif
