/* The editor's screen. See hurtle-edit(6). It does no I/O, and asks edit.c for what it needs.
 * Its files are listed below, and each calls only those before it. */
#ifndef EDIT_EDITOR_H
#define EDIT_EDITOR_H

#include "draw/camera.h"
#include "draw/prompt.h"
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

/* What is half done, and follows the cursor until it is finished or cancelled. Each function may be
 * NULL. */
typedef struct operation {
    const char *hint, *keys;               /* for the status line, and for the last row */
    void (*finish)(editor *ed);            /* Space or a click; NULL uses the tool afresh */
    bool (*hear)(editor *ed, int32_t key); /* true for a key that means something else now */
    void (*follow)(editor *ed, hurtle_vector from); /* the cursor has moved */
    void (*draw)(const editor *ed, sheet *onto);    /* what finishing would paint */
    rect (*area)(const editor *ed);                 /* the cells that it covers */
    enum { SHADE_AREA, SHADE_EDGE, SHADE_ANCHOR } shade;
    bool resizes;         /* the cursor may leave the map */
    bool holds_mover;     /* it changes `mover` */
    bool ends_on_release; /* of the mouse's button, even if the mouse has not moved */
    bool follows_change;  /* undo takes that change back, and does not only cancel */
} operation;

typedef struct edit_tool {
    int32_t key;
    const char *label, *name; /* for the top bar, and for the help */
    sheet_shape *draw;        /* NULL if it paints no tile */
    const operation *corners; /* between its two presses; NULL if it takes one */
    const char *hint, *help;
    bool (*grab)(editor *ed); /* takes up what is under the cursor instead, if it can; or NULL */
} edit_tool;

/* What a prompt is for. */
typedef struct question {
    const char *title, *help;
    /* False keeps the prompt open, and shows the fault. NULL while nothing is asked. */
    bool (*accept)(editor *ed, int32_t argument, span typed, problem *fault);
    int32_t argument;
    bool selected;   /* typing replaces what is offered */
    bool is_trouble; /* the help tells of something that is wrong */
} question;

typedef struct form_field {
    const char *name, *help;
    int32_t step;               /* for a number: what Left and Right add, in hundredths */
    const char *const *choices; /* NULL for a number or a text */
} form_field;

/* Values that a panel shows and changes, each by way of its text. */
typedef struct form {
    const form_field *fields;
    int32_t count;
    bool (*get)(const editor *ed, int32_t index, buffer *out); /* false for a mere default */
    bool (*set)(editor *ed, int32_t index, span typed, problem *fault);
    const char *advice; /* added to the help of a prompt */
} form;

typedef struct path_point {
    hurtle_vector at; /* the body's centre, in units */
    bool died;        /* here, so no line leads on to the next point */
} path_point;

/* The kinds of button. The value is a key, a tool's index, a tile's character or a direction. */
enum { PRESS_KEY, PRESS_TOOL, PRESS_TILE, PRESS_SCROLL };

/* There is only one, so its fields are in order of subject and not of size. */
struct editor { // NOLINT(clang-analyzer-optin.performance.Padding)
    screen screen;
    edit_request request;
    const storage *file; /* borrowed */
    buffer new_path;
    size_t loaded_step; /* the step of the history that loaded the other version, or 0 */
    bool went_back;     /* that step has been undone */
    bool leaving;       /* quit once the save is done */

    document doc;
    int64_t seen_revision;
    bool unsaved;
    int32_t quiet_ticks, owed_ticks; /* since the last change, and since the draft fell behind */
    bool draft_owed;
    hurtle_vector start; /* -1, -1 if there is none */

    warning_list findings; /* the mistake, or else the warnings */
    bool checked, has_mistake;
    int32_t next_finding;

    const edit_tool *tool;
    uint8_t tile;    /* chosen from the palette */
    uint8_t painted; /* by the operation: that tile, or floor */
    const operation *operation;
    hurtle_vector anchor; /* where it began */
    rect selection;
    sheet clipboard;
    mover_plan mover;    /* in hand; its line is 0 if it is new */
    int32_t mover_point; /* the one that follows the cursor */
    hurtle_vector grip;  /* from that point to the cursor */
    bool dragging, panning;
    hurtle_vector pressed; /* the cell where a drag began, or the place on the canvas for a pan */

    rect window;
    camera camera;
    int32_t zoom;         /* 0 for the largest that shows the whole map */
    bool follow;          /* bring the cursor into view at the next layout */
    uint8_t pointed_tile; /* the palette's tile under the mouse, or 0 */
    buffer message;       /* until the next key or click */
    bool message_is_bad;
    panel panel;
    const form *form; /* of that panel */
    question asked;
    prompt prompt;

    map *trial; /* the map as it was last played or searched */
    bool from_cursor;
    autoplay *search;
    bool search_ended;
    script run;           /* the last that finished from the start... */
    int64_t run_revision; /* ...of the document in this state */
    LIST(path_point) path;
};

/* editor.c */
extern const operation no_operation, pen_stroke;
/* Empties the message, and returns it to be written. */
buffer *editor_message(editor *ed, bool is_bad);
#define editor_tell(ed, ...) buffer_printf(editor_message(ed, false), __VA_ARGS__)
#define editor_warn(ed, ...) buffer_printf(editor_message(ed, true), __VA_ARGS__)
/* Takes an edit_request. */
void editor_ask(editor *ed, int32_t request);
void editor_show_panel(editor *ed, panel_builder *build);
void editor_show_prompt(editor *ed, question asked, span typed);
/* The first leaves the view where it is. */
void editor_put_cursor(editor *ed, hurtle_vector to);
void editor_move_cursor(editor *ed, hurtle_vector to);
/* The rectangle from the anchor to the cursor. */
rect editor_span(const editor *ed);
/* Draws with `painted`, up to the cursor. The start is only moved there. */
void editor_draw(editor *ed, sheet_shape *shape, hurtle_vector from);
/* Ends the step of undo, unless the pen is down, and takes note of any change. */
void editor_settle(editor *ed);
void editor_cancel(editor *ed);
/* Replaces all the text, as a step that can be undone. */
bool editor_load(editor *ed, span text, problem *fault);

/* form.c */
void form_add_items(editor *ed, const form *shown);

/* settings_panel.c */
panel_builder settings_panel;
/* Opens a prompt on a line of the file, or on a new one for 0. `trouble` may be NULL. */
void settings_edit_line(editor *ed, int32_t number, const char *trouble);

/* movers.c */
extern const operation mover_marking;
bool movers_grab(editor *ed);
void movers_shift(editor *ed, hurtle_vector by);
/* The cells that a mover covers at one of its points. */
rect movers_box(const mover_plan *plan, int32_t point);

/* resize.c */
void resize_begin(editor *ed, int32_t top_left);

/* tools.c. The first tool is the brush, and the last has no key. */
extern const edit_tool edit_tools[];
void tools_choose(editor *ed, int32_t index);
void tools_choose_tile(editor *ed, int32_t character);
/* Space, Enter or a button going down. `character` is what it paints. */
void tools_use(editor *ed, uint8_t character);
void tools_toggle_pen(editor *ed, int32_t unused);
void tools_erase(editor *ed, int32_t unused);
void tools_bevel(editor *ed, int32_t unused);
void tools_paste(editor *ed, int32_t unused);
/* Before anything is selected; a selection hears those keys itself. */
void tools_copy(editor *ed, int32_t unused);

/* findings.c */
void findings_update(editor *ed);
/* Goes to the next one; for a mistake outside the grid, offers the line to mend. */
void findings_visit(editor *ed, int32_t unused);
/* The map, which the caller frees; or NULL, after going to its mistake. */
map *findings_playable_map(editor *ed);
/* What ends its cause as a sentence: nothing, after a question. */
const char *findings_full_stop(const problem *finding);
/* The cell that a finding is about, if there is one. */
bool findings_cell(const editor *ed, const problem *finding, hurtle_vector *out);

/* trials.c */
void trials_play(editor *ed, int32_t from_cursor);
/* Draws the path of a run that was played on `trial`, and says how it went. */
void trials_report(editor *ed, const replay *run);
void trials_search(editor *ed, int32_t unused);
/* Ends the search unless its panel is open. Returns whether it has work to do. */
bool trials_tidy(editor *ed);
void trials_work(editor *ed);
void trials_keep_run(editor *ed, int32_t unused);

/* view.c */
void editor_view_layout(editor *ed, rect area);
void editor_view_paint(const editor *ed, canvas *page);
hurtle_vector editor_view_cell_under(const editor *ed, int32_t column, int32_t row);
bool editor_view_shows(const editor *ed, hurtle_vector at);
/* In cells. */
hurtle_vector editor_view_size(const editor *ed);
void editor_view_scroll(editor *ed, int32_t columns, int32_t rows);
void editor_view_scroll_page(editor *ed, int32_t way);
void editor_view_zoom(editor *ed, int32_t by);

/* commands.c */
void commands_run(editor *ed, int32_t key);
/* What edit.c opens when a save goes wrong. */
panel_builder commands_conflict_panel;
void commands_save_as(editor *ed, const char *trouble);

/* toolbars.c. The first gives the room between the bars. */
rect toolbars_room(const editor *ed);
void toolbars_paint(const editor *ed, canvas *page);
void toolbars_paint_status(const editor *ed, canvas *page);
/* The key in the last row that the event is a click on, or 0. */
int32_t toolbars_key_clicked(const editor *ed, const key_event *event);

/* screen.c. Close it even after a failure. */
bool editor_open(editor *ed, const storage *file, problem *fault);
void editor_close(editor *ed);
/* Call after anything but an event has changed the document or its file. */
void editor_refresh(editor *ed);

#endif
