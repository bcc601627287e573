/* The screen on which a replay is watched. */
#ifndef PLAY_WATCH_H
#define PLAY_WATCH_H

#include "draw/hud.h"
#include "draw/screen.h"
#include "replay/replay.h"

/* It points into itself, so it must stay where it was started. */
typedef struct watch_screen {
    screen screen;
    const char *title;
    playback player;
    scene scene;
    int32_t speed; /* an index among the speeds */
    bool backward;
    int32_t owed; /* eighths of a tick */
} watch_screen;

/* The replay is borrowed. Plays it through once, so that any seek is quick. */
void watch_start(watch_screen *watch, const replay *run, const char *title);
void watch_end(watch_screen *watch);

#endif
