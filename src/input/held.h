/* The held-key table: which buttons are down, whether the terminal says so or not.
 * Times are in milliseconds, on any clock that does not go back. A table can be copied. */
#ifndef INPUT_HELD_H
#define INPUT_HELD_H

#include "input/keys.h"
#include "input/layout.h"
#include "input/rhythm.h"

/* The first four are in the order of the game's directions. */
enum {
    BUTTON_UP = 1,
    BUTTON_DOWN = 2,
    BUTTON_LEFT = 4,
    BUTTON_RIGHT = 8,
    BUTTON_ACTION = 16,
    BUTTON_UNDO = 32,
    BUTTON_STOP = 64,
    BUTTON_NUDGE = 128 /* no key has it: it comes from Shift with an arrow */
};

typedef enum held_style {
    STYLE_AUTO,  /* real key-up once the terminal has shown one, and sticky keys until then */
    STYLE_INFER, /* holds are guessed from auto-repeat */
    STYLE_LATCH  /* a direction stays on until it is changed or stopped */
} held_style;

/* Where the table's knowledge comes from. */
typedef enum key_source {
    SOURCE_REPORTED,
    SOURCE_STICKY,
    SOURCE_INFERRED,
    SOURCE_LATCHED
} key_source;

/* What the keys are for, which decides the best guess. */
typedef enum held_feel {
    FEEL_WALK,  /* the action toggles, and a tap should not go far */
    FEEL_DRIFT, /* the action brakes, and a doubtful key should keep the speed up */
    FEEL_JUMP,  /* the action and up jump, and a run must survive them */
    FEEL_STEP   /* each press or repeat is one pulse */
} held_feel;

typedef struct held_sample {
    uint8_t strength[4]; /* up, down, left, right: 0 to 100 */
    bool action, undo;
    bool nudge; /* the directions are one small step */
} held_sample;

/* Why an axis is on when nothing says that its key is down. */
typedef enum axis_guess {
    AXIS_LEADING,   /* its key is the newest */
    AXIS_CARRIED,   /* silenced while known to be held: full strength while the newest key lives */
    AXIS_ALONGSIDE, /* pressed together with the newest key, and shares its fate */
    AXIS_FADING     /* silenced while in doubt: runs out in its own time */
} axis_guess;

typedef struct held_axis {
    uint8_t button; /* or 0 */
    axis_guess state;
    bool diagonal; /* set by a key that sets both axes */
    int64_t until; /* when fading */
} held_axis;

enum { STICKY_TOGETHER_MS = 80 }; /* two keys pressed this close give a diagonal */

typedef struct sticky_state {
    uint8_t heading; /* the directions that are on */
    uint8_t before;  /* the heading before the newest key, in case that turns out to be a repeat */
    bool follows_hold;  /* the newest key steers, so the end of its hold stops the body */
    int64_t pair_until; /* a key on the other axis joins the heading until then */
    int64_t brake_until, drop_until;
} sticky_state;

enum { HELD_KEYS = 12, HELD_PULSES = 1024 };

typedef struct held_table {
    held_style style;
    held_feel feel;
    bool promised;       /* the terminal has claimed key-up, without proof so far */
    bool promise_broken; /* it made that claim, and a release never came */
    bool marks_repeats;  /* some key has come marked as a repeat */
    bool confirmed;      /* a real release has arrived */
    layout layout;       /* as far as the keys so far have shown it */

    struct {
        uint32_t code;
        uint8_t buttons;
    } down[HELD_KEYS]; /* as reported; free where `buttons` is 0 */
    uint8_t tapped;    /* pressed since the last sample, so that no tap is too short to count */
    int64_t last_press;

    rhythm rhythm;
    sticky_state sticky;
    uint8_t leader; /* when inferring or latching: the buttons of the newest key */
    held_axis axis[2];
    int64_t toggle_due; /* when a byte that might have been a repeat counts as a press; or 0 */

    uint8_t pulses[HELD_PULSES]; /* presses waiting for a tick of their own */
    int32_t pulse_count;
    uint8_t last_pulse;
    int64_t next_nudge; /* the earliest time for it */
} held_table;

/* `remote` allows for the jitter of an SSH link. */
void held_start(held_table *table, held_style style, held_feel feel, bool remote);
/* Lets go of everything, and keeps what has been learned of the terminal. */
void held_clear(held_table *table);
/* Drops what was only guessed or latched. Keys that really are down stay down. */
void held_drop_guesses(held_table *table);
/* Every event should come here: even a key with no buttons silences the repeat of another. */
void held_event(held_table *table, const key_event *event, uint8_t buttons, int64_t now);
/* held_event does this too. Call it sooner to have the layout before looking a key up. */
void held_learn_layout(held_table *table, const key_event *event);
/* Call once for each tick. */
held_sample held_take(held_table *table, int64_t now);
/* The directions that stay on with no key down, as BUTTON_ bits. */
uint8_t held_heading(const held_table *table);
key_source held_source_of(const held_table *table);
/* Its name: "reported", "sticky", "inferred" or "latched". */
const char *held_source(const held_table *table);

#endif
