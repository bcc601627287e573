/* A terminal's bytes, decoded into events: plain keys, the kitty keyboard protocol,
 * win32-input-mode, SGR mouse reports, focus, and the replies to our queries. */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include "text/basics.h"

/* Keys are Unicode code points. Those that type nothing come after them. */
enum {
    CODE_TAB = '\t',
    CODE_ENTER = '\r',
    CODE_ESCAPE = 27,
    CODE_BACKSPACE = 127,
    CODE_UP = 0x110000,
    CODE_DOWN,
    CODE_LEFT,
    CODE_RIGHT,
    CODE_HOME,
    CODE_END,
    CODE_PAGE_UP,
    CODE_PAGE_DOWN,
    CODE_DELETE,
    CODE_KEYPAD_CENTRE, /* 5, with Num Lock off */
    CODE_PASTE_BEGIN,   /* these two never leave the decoder */
    CODE_PASTE_END,
    CODE_OTHER /* a modifier, a key typed with Alt or Super, or one that has no use here */
};

typedef enum event_kind {
    INPUT_KEY,
    INPUT_MOUSE,
    INPUT_PASTE, /* a character of pasted text, in `text`. It is never a key. */
    INPUT_FOCUS_LOST,
    INPUT_FRAME_SHOWN,     /* the reply to "\e[5n" */
    INPUT_CAUGHT_UP,       /* the reply to "\e[c" */
    INPUT_KEY_UP_PROMISED, /* the terminal says that it will report releases */
    INPUT_SYNC_SUPPORTED   /* the terminal has synchronised output */
} event_kind;

typedef enum key_phase { PHASE_PRESS, PHASE_REPEAT, PHASE_RELEASE } key_phase;
typedef enum key_protocol { PROTOCOL_PLAIN, PROTOCOL_KITTY, PROTOCOL_WIN32 } key_protocol;
typedef enum mouse_button {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_NONE,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN
} mouse_button;

typedef struct key_event {
    event_kind kind;
    key_phase phase; /* for the mouse, PHASE_REPEAT is motion */
    key_protocol protocol;
    uint32_t code; /* the key itself: lower case, and by its place on a US keyboard if known */
    uint32_t text; /* what it types, or the same as `code` */
    bool control, shift;
    mouse_button button;
    int32_t column, row; /* of the mouse, from 0 */
    uint32_t label;      /* what the key types without Shift or Caps Lock; 0 if that is not known */
} key_event;

typedef struct sequence {
    uint8_t bytes[48];
    int32_t length;
    bool escape_given; /* the lone Esc at its start has been reported already */
    bool alt;          /* an Esc came just before it, which is how Alt is sent */
} sequence;

/* Zero one to start. */
typedef struct key_decoder {
    sequence outer;
    sequence wrapped; /* win32-input-mode can deliver a sequence one character to an event */
    bool pasting;     /* between the brackets that a terminal puts around a paste */
} key_decoder;

/* Takes one byte, and returns whether it completed an event. */
bool keys_feed(key_decoder *decoder, uint8_t byte, key_event *event);

/* Whether an Esc is waiting, which may be the key or the start of a sequence. If nothing follows
 * for KEYS_ESCAPE_MS, take it as the key; a sequence that then arrives late is still understood. */
enum { KEYS_ESCAPE_MS = 120 };
bool keys_escape_waits(const key_decoder *decoder);
key_event keys_take_escape(key_decoder *decoder);

/* Whether the event is a key going down or repeating: what a menu acts on. */
static inline bool key_is_typed(const key_event *event)
{
    return event->kind == INPUT_KEY && event->phase != PHASE_RELEASE && event->code != CODE_OTHER;
}

static inline bool key_is_click(const key_event *event)
{
    return event->kind == INPUT_MOUSE && event->phase == PHASE_PRESS && event->button < MOUSE_NONE;
}

/* For one-key commands: what was typed, with the letters of other scripts turned into the US
 * letters on the same keys. 0 unless the event is a key that is typed without Ctrl. */
uint32_t key_command(const key_event *event);

/* Whether it is that letter, typed with Ctrl. */
static inline bool key_is_chord(const key_event *event, uint32_t letter)
{
    return key_is_typed(event) && event->control && event->code == letter;
}

#endif
