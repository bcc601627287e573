/* A run: one player on one level, with its recorder, its phase, its keys and its picture. It is no
 * screen, but is owned by one: solo play in race.c, or a live room. */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "draw/hud.h"
#include "play/rivals.h"
#include "play/settings.h"

typedef enum run_phase {
    RUN_LOCKED, /* by its owner: keys are heard, but cannot start or change the run */
    RUN_READY,
    RUN_GOING,
    RUN_PAUSED,
    RUN_CHEERING,
    RUN_RESULTS
} run_phase;

/* What a key or a tick asks of the owner. */
typedef enum run_request {
    RUN_NOTHING,
    RUN_BACK,
    RUN_RESTART,
    RUN_OTHER_GHOST,
    RUN_WATCH,
    RUN_SAVE,
    RUN_NEXT,     /* Enter, after the finish */
    RUN_FINISHED, /* the owner may now add to `verdict` */
    RUN_FAILED    /* the solver had no answer */
} run_request;

/* What the owner decides. All pointers are borrowed. */
typedef struct run_plan {
    const map *level;
    game_options options;
    settings *settings;
    held_table *held;
    int32_t pace; /* per cent of full speed */
    const char *title;
    int32_t author;  /* ticks, or 0 */
    uint32_t barred; /* a bit for each control that is neither obeyed nor named */
    bool has_next;
} run_plan;

/* It points into itself, so it must stay where it was started. */
typedef struct player_run {
    /* For the owner to set, at any time. */
    int32_t best;        /* ticks to beat, or 0 */
    bool races_best;     /* the one rival is the run that `best` is the time of */
    int32_t coach_until; /* the tick up to which it shows how to steer */
    buffer note;         /* shown in place of the hint until the clock starts */
    buffer verdict;      /* a sentence for the results, such as why the run was not saved */

    run_plan plan;
    recorder recorder;
    const game *game; /* the recorder's */
    rival_set rivals;
    run_phase phase;
    bool helping;
    bool mouse_seen;
    bool stalled;        /* the player's own solver is slow to answer */
    game_input pending;  /* the change of solver that the next tick will carry */
    int32_t mouse[2];    /* on the canvas */
    int32_t cheer_left;  /* ticks */
    const char *message; /* passing news */
    int32_t message_until;
    int32_t gap, gap_until; /* ticks behind the first rival, at the last checkpoint */
    buffer outcome;         /* of the race against the rivals, in lines */
    int32_t runaways;  /* deaths in a row, long after the last key, with a direction still on */
    int64_t last_step; /* milliseconds */
    scene scene;
} player_run;

void run_start(player_run *run, run_plan plan);
/* Keeps the solver that is in force. */
void run_restart(player_run *run);
/* Their runs and names are borrowed. */
void run_set_rivals(player_run *run, const rival *rivals, int32_t count);
/* Stops the clock, until run_set_off starts it. */
void run_lock(player_run *run);
void run_set_off(player_run *run);
void run_pause(player_run *run);
/* Shows a line of news for a moment. The text is borrowed. */
void run_tell(player_run *run, const char *message);
void run_end(player_run *run);

run_request run_hear(player_run *run, const key_event *event, int64_t now);
/* Does nothing unless run_is_ticking. */
run_request run_tick(player_run *run, int64_t now);
bool run_is_ticking(const player_run *run);
/* Whether it earns medals and records. */
bool run_counts(const player_run *run);
/* One sentence on how the keys steer now. */
const char *run_style_summary(const player_run *run);

/* run_paint.c. `spare_rows` are left free above the lower bar. The `others`, which are borrowed,
 * are shown in place of the rivals if there are any. */
void run_layout(player_run *run, rect window, detail limit, int32_t spare_rows,
                const scene_ghost *others, int32_t other_count);
void run_paint(const player_run *run, canvas *page);
/* hints.c. The first adds one control, unless it is barred or has no key. */
void hints_add(buffer *out, const run_plan *plan, control what, const char *label);
void hints_add_stopping(buffer *out, const run_plan *plan);
void hints_add_commands(buffer *out, const run_plan *plan);
void hints_add_steering(buffer *out, const run_plan *plan, bool unicode);
/* What the action does on this level, or NULL if it does nothing. */
const char *hints_action(const map *level);
/* help.c and results.c */
void run_paint_help(const player_run *run, canvas *page);
void run_paint_results(const player_run *run, canvas *page);

#endif
