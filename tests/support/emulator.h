/* A real terminal emulator, libvterm, for reading what a stream of bytes shows. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include "draw/canvas.h"
#include "text/buffer.h"

#include <vterm.h>

typedef struct emulator {
    VTerm *vterm;
    VTermScreen *screen;
    int width, height;
    bool alternate, cursor_visible;
    int mouse;
    buffer replies; /* to queries; for the owner to pass on or drop */
    buffer text;
} emulator;

/* It points into itself, so it must stay where it was started. */
void emulator_start(emulator *e, int width, int height);
void emulator_feed(emulator *e, span bytes);
void emulator_resize(emulator *e, int width, int height);
/* A line for each row, without trailing spaces. Lasts until the next call. */
const char *emulator_text(emulator *e);
pen emulator_pen(const emulator *e, int column, int row);
/* NULL if characters and colours are those of the canvas, or else the first difference. */
const char *emulator_differs(emulator *e, const canvas *page);
void emulator_end(emulator *e);

/* Adds a canvas's characters, a line for each row, without trailing spaces. */
void canvas_add_text(buffer *out, const canvas *page);

#endif
