/* A screenful of characters. Everything is painted here, and only then sent anywhere. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "draw/theme.h"
#include "text/buffer.h"

#include <string.h>

enum { CANVAS_MAX_COLUMNS = 1000, CANVAS_MAX_ROWS = 500, CANVAS_MAX_BUTTONS = 256 };

/* Has no padding, so cells can be compared as memory. */
typedef struct cell {
    uint32_t glyph;    /* 0 in the second column of a wide one */
    uint16_t marks[2]; /* combining characters, or 0; those of living scripts all fit */
    style style;
} cell;

typedef struct rect {
    int32_t left, top, width, height;
} rect;

/* The part that is in both. It has no width or no height if there is none. */
static inline rect rect_overlap(rect a, rect b)
{
    const int32_t left = max32(a.left, b.left);
    const int32_t top = max32(a.top, b.top);
    return (rect){left, top, max32(min32(a.left + a.width, b.left + b.width) - left, 0),
                  max32(min32(a.top + a.height, b.top + b.height) - top, 0)};
}

static inline bool rect_has(rect area, int32_t column, int32_t row)
{
    return column >= area.left && column < area.left + area.width && row >= area.top &&
           row < area.top + area.height;
}

/* Something painted that can be clicked. The screen gives the numbers their meaning. */
typedef struct canvas_button {
    rect area;
    int32_t kind, value;
} canvas_button;

/* Rows that show part of a larger picture. When its origin moves, the terminal can be asked to
 * shift what it has, which costs far fewer bytes than drawing it again. */
typedef struct viewport {
    int32_t top, height; /* 0 high if there is none */
    int32_t origin_column, origin_row;
    uint8_t palette; /* of its floor */
} viewport;

/* Zero one to start. */
typedef struct canvas {
    int32_t width, height;
    cell *cells;
    look look;
    viewport viewport;
    int32_t button_count;
    canvas_button buttons[CANVAS_MAX_BUTTONS];
} canvas;

/* Sets the size, and fills it with floor. */
void canvas_reset(canvas *page, int32_t width, int32_t height);
void canvas_copy(canvas *to, const canvas *from);
void canvas_free(canvas *page);

static inline rect canvas_window(const canvas *page)
{
    return (rect){0, 0, page->width, page->height};
}

static inline cell *canvas_row(const canvas *page, int32_t row)
{
    return &page->cells[row * page->width];
}

static inline bool cell_equal(const cell *a, const cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* NULL outside the canvas. */
cell *canvas_at(const canvas *page, int32_t column, int32_t row);
/* A blank has no foreground, so that all blanks on one background are equal. */
cell cell_of_glyph(uint32_t glyph, style how);

/* All drawing is clipped. A control character becomes '?', as does anything outside ASCII when
 * the look has no Unicode. Each returns the column after what it drew. */
int32_t canvas_glyph(canvas *page, int32_t column, int32_t row, uint32_t glyph, style how);
int32_t canvas_span(canvas *page, int32_t column, int32_t row, span text, style how);
int32_t canvas_text(canvas *page, int32_t column, int32_t row, const char *text, style how);
int32_t canvas_printf(canvas *page, int32_t column, int32_t row, style how, const char *format, ...)
    PRINTF_LIKE(5);
void canvas_fill(canvas *page, rect area, uint32_t glyph, style how);
/* Gives the floor, walls and backdrop that have been drawn in an area a map's colours. */
void canvas_set_palette(canvas *page, rect area, uint8_t palette_number);

/* Any beyond CANVAS_MAX_BUTTONS are left out. */
void canvas_add_button(canvas *page, rect area, int32_t kind, int32_t value);
/* The last one added at this place, or NULL. The canvas may be NULL. */
const canvas_button *canvas_button_at(const canvas *page, int32_t column, int32_t row);

/* The first if the look has Unicode, and otherwise the second. */
const char *canvas_either(const canvas *page, const char *unicode, const char *ascii);

void cell_add_text(buffer *out, const cell *from);

#endif
