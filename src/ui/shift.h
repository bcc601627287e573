/* Scrolling a view by having the terminal move what it already shows. */
#ifndef UI_SHIFT_H
#define UI_SHIFT_H

#include "ui/canvas.h"

/* If the viewport has moved from `shown` to `next`, adds the escapes that shift those rows for
 * which it pays, does the same to `shown`, and marks them. Cells that the terminal uncovers get
 * the style `erased`. Returns whether any row was shifted. */
bool shift_plan(canvas *shown, const canvas *next, style erased, buffer *escapes, bool shifted[]);

#endif
