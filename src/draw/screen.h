/* Something that fills the terminal for a while. It is the first member of its own larger struct.
 *
 * Events and ticks change its state. A frame is then made in two steps: `layout` fits that state to
 * the window, and `paint` draws it and changes nothing.
 *
 * A screen does no I/O, and never waits. For work such as saving, it sets `done`: whoever ran it
 * does the work, and may run it again. What others share reaches it through `exchange`. */
#ifndef DRAW_SCREEN_H
#define DRAW_SCREEN_H

#include "draw/canvas.h"
#include "draw/detail.h"
#include "input/keys.h"

typedef struct screen screen;

struct screen {
    void (*paint)(const screen *self, canvas *page);
    /* Times are in milliseconds. Ctrl-C, Ctrl-Z and Ctrl-L never arrive. */
    void (*event)(screen *self, const key_event *event, int64_t now);
    /* The rest may be NULL. */
    void (*tick)(screen *self, int64_t now);
    void (*pause)(screen *self); /* the player cannot see it: suspended, or the window is tiny */
    void (*byte)(screen *self, uint8_t byte, int64_t now); /* input before it is decoded */
    void (*layout)(screen *self, rect window);             /* cameras, scrolling and paging */

    bool done;
    bool ticking; /* while false, nothing wakes the program but input */
    int32_t pace; /* per cent of 60 ticks a second; 0 means 100 */
    bool wants_mouse;
    bool wants_text; /* what is typed, after dead keys and input methods, and not the keys */
    int32_t least_width, least_height; /* 0 for the usual least size */
    int32_t most_fps; /* while ticking, only so many ticks a second bring a frame; 0 for all */

    /* Set for the screen, by whoever runs it. */
    detail detail;
    /* Reads and writes what other processes share. It is called after the ticks of each frame,
     * and while the screen is not ticking, after any input. It may be NULL. */
    void (*exchange)(screen *self);
    const canvas *shown; /* as last painted, to find what a click is on; NULL before that */
};

enum { SCREEN_LEAST_WIDTH = 40, SCREEN_LEAST_HEIGHT = 10 };

bool screen_fits(const screen *self, int32_t width, int32_t height);
/* Makes a frame of this size: the screen, or a message if it does not fit. */
void screen_paint(screen *self, canvas *page, int32_t width, int32_t height);

#endif
