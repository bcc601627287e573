/* The screen on which a level is played. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "draw/hud.h"
#include "draw/screen.h"
#include "play/hints.h"
#include "play/observer.h"
#include "play/rivals.h"
#include "play/settings.h"

typedef enum play_phase {
    PLAY_READY,
    PLAY_RUNNING,
    PLAY_PAUSED,
    PLAY_CHEERING,
    PLAY_RESULTS
} play_phase;

/* Why the screen is done. After PLAY_FINISHED, fill in `verdict` and run it again. */
typedef enum play_request {
    PLAY_BACK,
    PLAY_RESTART,
    PLAY_FINISHED,
    PLAY_NEXT,
    PLAY_OTHER_GHOST,
    PLAY_WATCH,
    PLAY_SAVE,
    PLAY_FAILED
} play_request;

/* It points into itself, so it must stay where it was started. */
typedef struct play_screen {
    screen screen;
    play_request request;

    /* For whoever runs it to set. */
    const char *title;
    int32_t best, author; /* ticks to beat, or 0 */
    bool has_next, can_save;
    bool races_best;           /* the one rival is the run that `best` is the time of */
    int32_t coach_until;       /* the tick up to which the screen shows how to steer */
    const scene_ghost *others; /* borrowed; if there are any, they are shown in place of rivals */
    int32_t other_count;
    uint32_t barred;        /* a bit for each command that is neither obeyed nor named */
    play_observer observer; /* see play_set_observer */
    buffer note;            /* shown in place of the hint until the clock starts */
    buffer verdict;         /* a sentence for the results, such as why the run was not saved */

    settings *settings; /* borrowed, as is the table */
    held_table *held;
    recorder recorder;
    rival_set rivals;
    play_phase phase;
    bool helping;
    bool mouse_seen;
    bool behind;         /* whether `gap` is a loss */
    bool stalled;        /* the player's own solver is slow to answer */
    game_input pending;  /* the change of solver that the next tick will carry */
    int32_t mouse[2];    /* on the canvas */
    int32_t cheer_left;  /* ticks */
    const char *message; /* passing news */
    int32_t message_until;
    buffer gap; /* to the first rival, at the last checkpoint */
    int32_t gap_until;
    buffer outcome;    /* of the race against the rivals, in lines */
    int64_t last_step; /* milliseconds */
    scene scene;
} play_screen;

void play_start(play_screen *play, const map *level, game_options choice, settings *chosen,
                held_table *held);
/* Keeps the solver that is in force. */
void play_restart(play_screen *play);
/* Their runs and names are borrowed. */
void play_set_rivals(play_screen *play, const rival *rivals, int32_t count);
void play_set_observer(play_screen *play, play_observer observer);
/* Starts the clock, or lets it go on after a pause. */
void play_set_off(play_screen *play);
/* Shows a line of news for a moment. The text is borrowed. */
void play_tell(play_screen *play, const char *message);
void play_end(play_screen *play);

/* Whether the run earns medals and records. */
bool play_counts(const play_screen *play);

static inline keyboard play_keyboard(const play_screen *play)
{
    return (keyboard){&play->settings->bindings, play->held, play->barred};
}

/* One sentence on how the keys steer now. */
const char *play_style_summary(const play_screen *play);

/* play_paint.c, help.c and results.c */
void play_layout(screen *self, rect window);
void play_paint(const screen *self, canvas *page);
void play_paint_help(const play_screen *play, canvas *page);
void play_paint_results(const play_screen *play, canvas *page);

#endif
