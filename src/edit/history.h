/* Changes to a text, and undoing them. */
#ifndef EDIT_HISTORY_H
#define EDIT_HISTORY_H

#include "collide/hurtle.h"
#include "text/buffer.h"

/* Undo forgets its oldest steps when they take more than this. */
enum { HISTORY_MAX_BYTES = 256 << 20 };

/* A part of the text, and its other version. Doing, undoing and redoing all swap the two. */
typedef struct history_step {
    size_t at, length; /* in bytes */
    buffer other;
    hurtle_vector cursor; /* where the change was made */
    bool joined;          /* it is undone together with the step before it */
} history_step;

/* Zero one to start. */
typedef struct history {
    LIST(history_step) steps;
    size_t done; /* the steps after these are for redo */
} history;

/* A step that would replace `old`, a part of `text`. It leaves out the ends that are alike. */
history_step history_step_of(span text, span old, span replacement);
void history_swap(history_step *step, buffer *text);
/* Takes over a step that has been done, and forgets what could be redone. */
void history_add(history *past, history_step step);
/* Undoes, or redoes if `again`. False if there is nothing to do; otherwise it sets the cursor. */
bool history_travel(history *past, bool again, buffer *text, hurtle_vector *cursor);
void history_free(history *past);

#endif
