/* The lab: solvers side by side, and a lesson's text below them. See hurtle-collision(7). */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "draw/screen.h"
#include "input/held.h"
#include "lab/figure.h"
#include "lab/lesson.h"
#include "program/student.h"

#include <stdio.h>

enum { LAB_LEAST_WIDTH = 60, LAB_LEAST_HEIGHT = 18, LAB_HEARD = 24 };

typedef enum lab_tool {
    TOOL_PLACE,
    TOOL_AIM,
    TOOL_SIZE,
    TOOL_PAINT,
    TOOL_DRIVE,
    TOOL_COUNT,
    TOOL_TURN = TOOL_SIZE, /* in a scene of shapes */
    TOOL_WEIGH = TOOL_PAINT
} lab_tool;

typedef struct lab_pane {
    pane_view view;
    int32_t lane;
    rect area;
    bool quantised; /* shows the box as the game draws it */
} lab_pane;

/* The bytes of one key event. */
typedef struct heard_key {
    uint8_t bytes[24];
    int32_t length;
    int64_t at; /* milliseconds */
} heard_key;

/* It points into itself, so it must stay where it was started. */
typedef struct lab_screen {
    screen screen;
    trial trial;
    const char *title;    /* borrowed */
    const lesson *lesson; /* borrowed; or NULL */
    /* For the owner to set, if it can. */
    held_table *held;       /* without one, nothing can be driven */
    const student *student; /* whose program has a lane, or NULL */
    bool fills_window;      /* add lanes while there is room, until the user chooses them */
    bool has_next;          /* a lesson follows this one... */
    bool wants_next;        /* ...and the screen is done because the user asked for it */

    /* Time */
    int32_t way;         /* 1 when playing, -1 when rewinding, 0 when still */
    int32_t pace;        /* ticks a second */
    int32_t accumulator; /* sixtieths of a tick */
    bool animates;       /* in slow motion, this tick's tests appear one after another */
    bool stops;          /* at a difference */
    bool may_stop;       /* it has played a tick since it was started */
    int32_t test;        /* show the tick only up to this test; 0 for all of it */
    int32_t search_from; /* the tick at which the search for a difference began, or -1 */
    int64_t last_event_at;

    /* View */
    int32_t focus; /* a lane */
    int32_t zoom, hidden;
    bool magnifies, shows_bytes, helping, hides_text;
    char notice[200]; /* lasts until the next key */
    lab_pane panes[LAB_MAX_LANES];
    int32_t pane_count;
    int32_t lanes_to_fit;        /* how many the window has room for; 0 before the first layout */
    rect working, verdict, text; /* the first is empty unless a method's working is on show */

    /* Editing */
    lab_tool tool;
    int32_t step_size;   /* units by which an arrow changes something */
    hurtle_vector brush; /* a cell */
    bool dragging;       /* while it is, the panes hold still */
    int32_t dragged_pane;
    tile brush_tile;
    int32_t in_hand;    /* the shape that the tools change: 0 for A and 1 for B */
    hurtle_vector grip; /* from its place to where the mouse picked it up */
    int32_t grip_turn;  /* how far it was turned then */

    /* Driving */
    bool driving;
    int32_t quiet_ticks;
    game_input pressed; /* since the last tick */
    key_decoder decoder;
    heard_key hearing, heard[LAB_HEARD];
    int32_t heard_count;

    /* The lesson's text */
    lesson_part part;
    size_t text_from, text_to; /* the bytes of it on show */
    bool revealing;            /* the answer follows when the scene ends */
} lab_screen;

/* `taught` may be NULL. */
void lab_start(lab_screen *lab, const trial_source *source, const lesson *taught,
               const char *title);
void lab_end(lab_screen *lab);

/* ---- What the parts of the lab share ---- */

/* lab.c. Call the first after anything that may leave the trial with work to do. */
void lab_schedule(lab_screen *lab);
void lab_pause(lab_screen *lab);
#define lab_notify(lab, ...) (void)snprintf((lab)->notice, sizeof(lab)->notice, __VA_ARGS__)
/* How much of the lane's tick is on show. */
moment lab_moment(const lab_screen *lab, const lane *self);
/* Whether Enter goes through the answer one step of the working at a time. */
bool lab_has_steps(const lab_screen *lab);

/* edit.c. The first returns whether the event was one of its own. */
bool lab_edit(lab_screen *lab, const key_event *event);
void lab_fill_window(lab_screen *lab);
void lab_add_tool_help(buffer *out, const lab_screen *lab);

/* edit_shapes.c. The first is like lab_edit, and leaves it the keys that are the same for boxes. */
bool lab_edit_shapes(lab_screen *lab, const key_event *event);
int32_t lab_usual_step(const lab_plan *plan);

/* drive.c */
bool lab_steer(lab_screen *lab, const key_event *event, int64_t now);
void lab_drive(lab_screen *lab, int64_t now);
void lab_hear_byte(screen *self, uint8_t byte, int64_t now);
void lab_paint_bytes(const lab_screen *lab, canvas *page, rect area);

/* paint.c, pane.c, framing.c and picture.c, from the outside in */
void lab_layout(screen *self, rect window);
void lab_paint(const screen *self, canvas *page);
void lab_layout_panes(lab_screen *lab, rect stage);
void lab_paint_panes(const lab_screen *lab, canvas *page);
pane_view lab_frame(const lab_screen *lab, const lane *self, rect area);
void lab_paint_picture(const lab_screen *lab, const lab_pane *pane, canvas *page);

/* working_pane.c */
void lab_paint_working(const lab_screen *lab, const lane *self, canvas *page, rect area);

#endif
