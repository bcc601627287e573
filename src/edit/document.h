/* A map file as it is being edited. The text is the document: every change is made to it, and
 * the grid is then read from it again. So no other byte changes, and the text may have mistakes. */
#ifndef EDIT_DOCUMENT_H
#define EDIT_DOCUMENT_H

#include "edit/history.h"
#include "edit/sheet.h"
#include "map/map.h"

typedef struct document {
    buffer text;
    history history;
    int64_t revision;     /* counts changes, undoing included */
    bool step_open;       /* the next change is undone together with the last */
    hurtle_vector cursor; /* undo brings it back to the change */

    /* Read from the text. */
    map *header;      /* what the sound lines above the grid say; it has no tiles */
    LIST(lines) rows; /* they last until the text changes */
    int32_t width, height;
    sheet grid;  /* draw on it, and the text follows at document_commit */
    span ending; /* for new lines */
    char floor;  /* how this file writes floor */
} document;

/* Text without a grid gets an empty room. False if it is no text, or is past a map's limits.
 * Close it even after a failure. */
bool document_open(document *doc, span text, problem *fault);
void document_close(document *doc);

/* `old` is a part of the text. False, changing nothing, if the result could not be opened. */
bool document_replace(document *doc, span old, span replacement, problem *fault);
/* Redoes if `again`. False if there is nothing to do. */
bool document_undo(document *doc, bool again);

/* False if the line is no row of the grid. */
bool document_cell_at(const document *doc, place where, hurtle_vector *out);
/* Takes the first character off a row's text, as a cell. */
uint8_t document_take_cell(span *row);

/* ---- grid.c ---- */

/* Takes the start from wherever else it is, or in an arena adds one; and commits. */
void document_move_start(document *doc, hurtle_vector to);
/* The first start, or -1, -1. */
hurtle_vector document_find_start(const document *doc);
void document_commit(document *doc);
/* Makes this part the whole grid. It overlaps the grid, and may reach outside it. An edge that is
 * all wall moves, so that a room stays closed. */
bool document_resize(document *doc, rect part, problem *fault);

#endif
