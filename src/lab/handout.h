/* Lessons as a page to print: one HTML file with its diagrams in SVG, and no scripts or links. */
#ifndef LAB_HANDOUT_H
#define LAB_HANDOUT_H

#include "lab/lesson.h"

void handout_begin(buffer *out, const char *title);
/* Each lesson starts a new sheet. Without answers, there is room to write and draw in their place.
 */
void handout_add(buffer *out, const lesson *taught, bool with_answers);
void handout_finish(buffer *out);

/* ---- handout_figure.c ---- */

/* A lane's start and the move that is asked of it; or its whole run, with the tests of its most
 * telling tick. Leaves the trial at the tick that is drawn. */
void handout_draw_lane(buffer *out, trial *run, const lane *self, bool with_answer);

#endif
