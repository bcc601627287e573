/* The editor's screen. See hurtle-edit(6). It does no I/O, and asks edit.c for what it needs. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "draw/camera.h"
#include "draw/screen.h"
#include "edit/document.h"
#include "edit/panel.h"
#include "edit/storage.h"
#include "levels/autoplay.h"
#include "levels/warnings.h"

typedef enum edit_request {
    EDIT_QUIT, /* throwing away what is unsaved */
    EDIT_SAVE,
    EDIT_SAVE_OVER, /* although the file has changed */
    EDIT_SAVE_AS,   /* to `new_path` */
    EDIT_RELOAD,
    EDIT_DRAFT, /* keep unsaved work safe */
    EDIT_PLAY,  /* `trial` */
    EDIT_WATCH  /* `run`, on `trial` */
} edit_request;

typedef enum edit_tool {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_BLOCK,
    TOOL_FILL,
    TOOL_AREA,
    TOOL_MOVER,
    EDIT_TOOL_COUNT
} edit_tool;

/* What is half done, and follows the cursor until it is finished or cancelled. */
typedef enum operation {
    OPERATION_NONE,
    OPERATION_STROKE, /* the brush is down */
    OPERATION_SHAPE,  /* from the anchor to the cursor */
    OPERATION_SELECTED,
    OPERATION_PASTE,
    OPERATION_RESIZE, /* the anchor is the corner that stays */
    OPERATION_PATH,   /* this and the rest change `mover` */
    OPERATION_POINT,
    OPERATION_CARRY,
    OPERATION_SWITCH
} operation;

typedef struct clipboard {
    int32_t width, height;
    uint8_t *cells;
} clipboard;

typedef struct mover_edit {
    mover_plan plan;
    int32_t line;    /* its number; 0 for a new mover */
    int32_t point;   /* the one that follows the cursor */
    int32_t grip[2]; /* from the box's top-left corner to the cursor */
} mover_edit;

typedef struct path_point {
    int32_t at[2]; /* the body's centre, in units */
    bool died;     /* here, so no line leads on to the next point */
} path_point;

/* The kinds of button. The value is a key, a tool, a tile's character or a direction. */
enum { PRESS_KEY, PRESS_TOOL, PRESS_TILE, PRESS_SCROLL };

typedef struct question {
    /* False keeps the prompt open, and shows the fault. NULL while nothing is asked. */
    bool (*accept)(editor *ed, int32_t argument, span typed, problem *fault);
    int32_t argument;
    const char *title;
    bool selected; /* typing replaces what is offered */
} question;

/* There is only one, so its fields are in order of subject and not of size. */
struct editor { // NOLINT(clang-analyzer-optin.performance.Padding)
    screen screen;
    edit_request request;
    const storage *file; /* borrowed */
    buffer new_path;
    buffer set_aside; /* this version, since the other one was loaded */
    bool went_back;   /* to it, by undo */
    bool leaving;     /* quit once the save is done */

    document doc;
    int64_t seen_revision;
    bool unsaved;
    int32_t quiet_ticks, owed_ticks; /* since the last change, and since the draft fell behind */
    bool draft_owed;
    bool has_start;
    brush_point start;

    warning_list findings; /* the mistake, or else the warnings */
    bool checked, has_mistake;
    int32_t next_finding;

    edit_tool tool;
    uint8_t tile;    /* chosen from the palette */
    uint8_t painted; /* by the operation: that tile, or floor */
    operation operation;
    brush_point anchor;
    rect selection;
    clipboard clipboard;
    mover_edit mover;
    bool dragging, panning;
    brush_point pressed; /* the cell where a drag began, or the place on the canvas for a pan */

    camera camera;
    int32_t zoom;       /* 0 for the largest that shows the whole map */
    bool follow;        /* bring the cursor into view at the next paint */
    hurtle_kind *shown; /* the grid as tiles; only the part in view is kept up to date */
    int32_t shown_cells;
    int32_t pointed_tile; /* the palette's entry under the mouse, or -1 */
    buffer message;       /* until the next key or click */
    bool message_is_bad;
    panel panel;
    question asked;
    prompt prompt;
    rect window;

    map *trial; /* the map as it was last played or searched */
    bool from_cursor;
    autoplay *search;
    bool search_ended;
    script run;           /* the last that finished from the start... */
    int64_t run_revision; /* ...of the document in this state */
    LIST(path_point) path;
};

/* editor.c. Close it even after a failure. */
bool editor_open(editor *ed, const storage *file, problem *fault);
void editor_close(editor *ed);
/* Call after anything but an event has changed the document or its file. */
void editor_refresh(editor *ed);
/* Replaces all the text, as a step that can be undone. */
bool editor_load(editor *ed, span text, problem *fault);
void editor_ask(editor *ed, edit_request request);
void editor_tell(editor *ed, const char *format, ...) PRINTF_LIKE(2);
void editor_warn(editor *ed, const char *format, ...) PRINTF_LIKE(2);
void editor_move_cursor(editor *ed, brush_point to);
/* NULL closes the panel. */
void editor_show_panel(editor *ed, void (*build)(editor *ed, panel *out));
void editor_show_prompt(editor *ed, question asked, span typed, const char *help);

/* commands.c */
void commands_run(editor *ed, int32_t key);
void commands_choose_tile(editor *ed, int32_t character);
/* The panels that edit.c opens when a save goes wrong. */
void commands_conflict_panel(editor *ed, panel *out);
void commands_save_as(editor *ed, const char *help);

/* tools.c */
void tools_choose(editor *ed, int32_t tool);
/* Space, Enter or a button going down. `character` is what it paints. */
void tools_use(editor *ed, uint8_t character);
/* The button has come up. */
void tools_release(editor *ed);
/* Call when the cursor has moved. */
void tools_follow(editor *ed, brush_point from);
void tools_cancel(editor *ed);
void tools_toggle_pen(editor *ed, int32_t unused);
void tools_erase(editor *ed, int32_t unused);
void tools_copy(editor *ed, int32_t cut);
void tools_paste(editor *ed, int32_t unused);
void tools_fill_selection(editor *ed, uint8_t character);
/* Mirrors what is being pasted: axis 0 swaps left and right. */
void tools_mirror(editor *ed, int32_t axis);
/* Draws the line or rectangle that is under way. */
void tools_trace_shape(const editor *ed, brush with);
/* The rectangle from the anchor to the cursor. */
rect tools_span(const editor *ed);

/* resize.c */
void resize_begin(editor *ed, int32_t unused);
void resize_other_corner(editor *ed);
void resize_ask_size(editor *ed, span typed);
void resize_finish(editor *ed);

/* mover_tool.c */
/* Takes up the mover or the point under the cursor, if there is one. */
bool mover_tool_grab(editor *ed);
void mover_tool_begin(editor *ed, rect box);
void mover_tool_follow(editor *ed);
/* Puts down what follows the cursor. A path goes on to another point unless `last`. */
void mover_tool_drop(editor *ed, bool last);
/* Takes back a point, or removes the mover under the cursor. */
bool mover_tool_erase(editor *ed);
void mover_tool_shift(editor *ed, int32_t columns, int32_t rows);
/* Starts an operation on `mover`, with the cursor on one of its points. */
void mover_tool_hold(editor *ed, operation how, int32_t point);
/* Writes `mover` into the document, or takes it out. */
void mover_tool_store(editor *ed);
void mover_tool_remove(editor *ed, int32_t unused);
/* mover_panel.c */
void mover_panel(editor *ed, panel *out);

/* settings_panel.c */
void settings_panel(editor *ed, panel *out);
void settings_edit_line(editor *ed, int32_t number, const char *help);

/* findings.c */
void findings_update(editor *ed);
/* Goes to the next one; for a mistake outside the grid, offers the line to mend. */
void findings_visit(editor *ed, int32_t unused);
/* The map, which the caller frees; or NULL, after going to its mistake. */
map *findings_playable_map(editor *ed);
/* What ends its cause as a sentence: nothing, after a question. */
const char *findings_full_stop(const problem *finding);
/* The cell that a finding is about, if there is one. */
bool findings_cell(const editor *ed, const problem *finding, brush_point *out);

/* trials.c */
void trials_play(editor *ed, int32_t from_cursor);
/* Draws the path of a run that was played on `trial`, and says how it went. */
void trials_report(editor *ed, const replay *run);
void trials_search(editor *ed, int32_t unused);
bool trials_searching(const editor *ed);
void trials_work(editor *ed);
/* Ends the search unless its panel is open. */
void trials_tidy(editor *ed);
void trials_keep_run(editor *ed, int32_t unused);

/* view.c */
void editor_view_layout(editor *ed, rect area);
void editor_view_paint(const editor *ed, canvas *page);
brush_point editor_view_cell_under(const editor *ed, int32_t column, int32_t row);
bool editor_view_shows(const editor *ed, brush_point at);
/* In cells. */
brush_point editor_view_size(const editor *ed);
void editor_view_scroll(editor *ed, int32_t columns, int32_t rows);
void editor_view_scroll_page(editor *ed, int32_t way);
void editor_view_zoom(editor *ed, int32_t by);

/* toolbars.c. The first gives the room between the bars. */
rect toolbars_room(const editor *ed, rect window);
void toolbars_paint(const editor *ed, canvas *page);
void toolbars_paint_status(const editor *ed, canvas *page);

#endif
