#include "input/keys.h"

#include "input/layout.h"
#include "text/glyphs.h"

#include <wctype.h>

typedef enum match { MATCH_NONE, MATCH_INCOMPLETE, MATCH_EVENT } match;

enum { FIELDS = 6, PARTS = 3, PASTE_BRACKET = 200 };
/* The kitty protocol's keys. */
enum { FIRST_SPECIAL = 57344, LAST_SPECIAL = 63743, KEYPAD_SIGNS = 57399, KEYPAD_MOVES = 57417 };

/* "\e[?1:2;3u" has the marker '?', the numbers {{1, 2}, {3}} and the final byte 'u'. */
typedef struct csi {
    uint8_t marker, final;
    uint32_t number[FIELDS][PARTS];
} csi;

static uint32_t lower_case(uint32_t code)
{
    return code < CODE_UP ? (uint32_t)towlower((wint_t)code) : code;
}

static uint32_t upper_case(uint32_t code)
{
    return code < CODE_UP ? (uint32_t)towupper((wint_t)code) : code;
}

static key_event plain_key(uint32_t code)
{
    code = code == '\n' ? CODE_ENTER : code == '\b' ? CODE_BACKSPACE : code;
    const bool control =
        code < ' ' && code != CODE_TAB && code != CODE_ENTER && code != CODE_ESCAPE;
    code = control ? lower_case(code + '@') : code;
    const uint32_t label = lower_case(code);
    return (key_event){INPUT_KEY,          .code = layout_place_in_script(label),
                       .text = code,       .label = label,
                       .control = control, .shift = code != label};
}

/* A release keeps its code whatever else is down, so that it always ends its own press. */
static key_event apply_modifiers(key_event event, bool alt)
{
    if (event.phase == PHASE_RELEASE)
        return event;
    if (alt)
        event.code = event.text = event.label = CODE_OTHER;
    else if (event.control && event.label > 0 && event.label < 0x80)
        event.code = event.label; /* Ctrl-C is the key that says C, wherever it is */
    else if (event.control && layout_is_other_script(event.code))
        event.code = 'c'; /* the key is unknown, and there must always be a way to quit */
    return event;
}

static csi split_csi(const sequence *seq)
{
    csi out = {.final = seq->bytes[seq->length - 1]};
    int32_t field = 0;
    int32_t part = 0;
    for (int32_t i = 2; i < seq->length - 1; i++) {
        const uint8_t byte = seq->bytes[i];
        if (byte == ';') {
            field++;
            part = 0;
        } else if (byte == ':') {
            part++;
        } else if (byte >= '<') {
            out.marker = byte;
        } else if (byte >= '0' && field < FIELDS && part < PARTS &&
                   out.number[field][part] < CODE_UP) {
            out.number[field][part] = out.number[field][part] * 10 + byte - '0';
        }
    }
    return out;
}

static uint32_t kitty_code(uint32_t number)
{
    static const char signs[] = "0123456789./*-+\r=,";
    static const uint32_t moves[] = {CODE_LEFT,    CODE_RIGHT,     CODE_UP,           CODE_DOWN,
                                     CODE_PAGE_UP, CODE_PAGE_DOWN, CODE_HOME,         CODE_END,
                                     CODE_OTHER,   CODE_DELETE,    CODE_KEYPAD_CENTRE};
    if (number - KEYPAD_SIGNS < sizeof signs - 1)
        return (uint32_t)signs[number - KEYPAD_SIGNS];
    if (number - KEYPAD_MOVES < (uint32_t)COUNT_OF(moves))
        return moves[number - KEYPAD_MOVES];
    const bool special = number >= FIRST_SPECIAL && number <= LAST_SPECIAL;
    return number == 0 || number >= CODE_UP || special ? CODE_OTHER : number;
}

static bool is_rxvt_shifted_arrow(const csi *seq)
{
    return seq->final >= 'a' && seq->final <= 'd';
}

static uint32_t named_code(const csi *seq)
{
    static const uint32_t by_letter[] = {
        CODE_UP,  CODE_DOWN,          CODE_RIGHT, CODE_LEFT, CODE_KEYPAD_CENTRE,
        CODE_END, CODE_KEYPAD_CENTRE, CODE_HOME};
    static const uint32_t by_number[] = {CODE_OTHER,     CODE_HOME, CODE_OTHER,
                                         CODE_DELETE,    CODE_END,  CODE_PAGE_UP,
                                         CODE_PAGE_DOWN, CODE_HOME, CODE_END};
    if (seq->final >= 'A' && seq->final <= 'H')
        return by_letter[seq->final - 'A'];
    if (is_rxvt_shifted_arrow(seq))
        return by_letter[seq->final - 'a'];
    if (seq->final == '~' && seq->number[0][0] < (uint32_t)COUNT_OF(by_number))
        return by_number[seq->number[0][0]];
    if (seq->final == '~' && seq->number[0][0] - PASTE_BRACKET < 2)
        return CODE_PASTE_BEGIN + seq->number[0][0] - PASTE_BRACKET;
    return seq->final == 'Z' ? CODE_TAB
           : seq->final == 'u' || (seq->final == '~' && seq->number[0][0] >= FIRST_SPECIAL)
               ? kitty_code(seq->number[0][0])
               : CODE_OTHER;
}

/* The kitty protocol's form, of which xterm's arrows are a special case. */
static key_event csi_key(const csi *seq)
{
    enum { SHIFT = 1, CONTROL = 4, ALT_OR_SUPER = 2 | 8 | 16 | 32, CAPS_LOCK = 64 };
    const uint32_t modifiers = seq->number[1][0] > 0 ? seq->number[1][0] - 1 : 0;
    const uint32_t phase = seq->number[1][1];
    key_event event = {INPUT_KEY,
                       phase == 3   ? PHASE_RELEASE
                       : phase == 2 ? PHASE_REPEAT
                                    : PHASE_PRESS,
                       seq->final == 'u' || phase > 0 ? PROTOCOL_KITTY : PROTOCOL_PLAIN};
    event.text = named_code(seq);
    event.label = lower_case(event.text);
    event.code = seq->number[0][2] ? lower_case(kitty_code(seq->number[0][2]))
                                   : layout_place_in_script(event.label);
    event.control = modifiers & CONTROL;
    event.shift = modifiers & SHIFT || seq->final == 'Z' || is_rxvt_shifted_arrow(seq);
    if (event.shift && seq->number[0][1])
        event.text = kitty_code(seq->number[0][1]);
    else if (modifiers & (SHIFT | CAPS_LOCK))
        event.text = upper_case(event.text);
    return apply_modifiers(event, modifiers & ALT_OR_SUPER);
}

static key_event win32_key(const csi *seq)
{
    enum { CLEAR = 12, PAGE_UP = 33, DELETE = 46, DIVIDE = 111 }; /* virtual keys */
    enum { ALTS = 3, CONTROLS = 12, SHIFT = 16 };
    static const uint32_t moves[] = {CODE_PAGE_UP, CODE_PAGE_DOWN, CODE_END,   CODE_HOME,
                                     CODE_LEFT,    CODE_UP,        CODE_RIGHT, CODE_DOWN};
    const uint32_t key = seq->number[0][0];
    const uint32_t place = key == DIVIDE ? 0 : layout_place_of_scan_code(seq->number[1][0]);
    const uint32_t modifiers = seq->number[4][0];
    const bool letter = key >= 'A' && key <= 'Z';
    uint32_t character = seq->number[2][0];
    if (key - PAGE_UP < (uint32_t)COUNT_OF(moves))
        character = moves[key - PAGE_UP];
    else if (key == DELETE || key == CLEAR)
        character = key == DELETE ? CODE_DELETE : CODE_KEYPAD_CENTRE;
    else if (character == 0 || character >= 0xd800)
        character = letter || key == ' ' ? lower_case(key) : CODE_OTHER;

    key_event event = plain_key(character);
    event.protocol = PROTOCOL_WIN32;
    event.phase = seq->number[3][0] ? PHASE_PRESS : PHASE_RELEASE;
    event.shift = modifiers & SHIFT;
    if (letter && !layout_is_other_script(event.label))
        event.label = lower_case(key);
    else if (place && (character == CODE_OTHER || (!letter && modifiers & (SHIFT | ALTS))))
        event.label = 0;
    if (character != CODE_OTHER && (place || letter))
        event.code = place ? place : lower_case(key);
    /* Both together are AltGr. */
    event.control |= modifiers & CONTROLS && !(modifiers & ALTS);
    return apply_modifiers(event, modifiers & ALTS && !(modifiers & CONTROLS));
}

static key_event mouse_report(const csi *seq)
{
    enum { MOTION = 32, WHEEL = 64 };
    const uint32_t bits = seq->number[0][0];
    return (key_event){INPUT_MOUSE,
                       seq->final == 'm' ? PHASE_RELEASE
                       : bits & MOTION   ? PHASE_REPEAT
                                         : PHASE_PRESS,
                       .button =
                           (mouse_button)(bits & WHEEL ? MOUSE_WHEEL_UP + (bits & 1) : bits & 3),
                       .column = clamp32((int32_t)seq->number[1][0] - 1, 0, 9999),
                       .row = clamp32((int32_t)seq->number[2][0] - 1, 0, 9999)};
}

static match match_reply(const csi *seq, key_event *event)
{
    enum { REPORTS_EVENT_TYPES = 2, SYNCHRONISED_OUTPUT = 2026 };
    const uint32_t first = seq->number[0][0];
    if (seq->final == 'u' && first & REPORTS_EVENT_TYPES)
        *event = (key_event){INPUT_KEY_UP_PROMISED};
    else if (seq->final == 'c')
        *event = (key_event){INPUT_CAUGHT_UP};
    else if (seq->final == 'y' && first == SYNCHRONISED_OUTPUT && seq->number[1][0] - 1 < 2)
        *event = (key_event){INPUT_SYNC_SUPPORTED};
    else
        return MATCH_NONE;
    return MATCH_EVENT;
}

static match match_csi(const csi *seq, key_event *event)
{
    if (seq->marker == '?')
        return match_reply(seq, event);
    enum { FIRST_SIDEWAYS_WHEEL = 66, MOUSE_MODIFIERS = 4 | 8 | 16 | 32 };
    const bool known_button =
        (seq->number[0][0] & ~(uint32_t)MOUSE_MODIFIERS) < FIRST_SIDEWAYS_WHEEL;
    if (seq->marker == '<' && (seq->final == 'M' || seq->final == 'm') && known_button)
        *event = mouse_report(seq);
    else if (seq->marker || seq->final == 'I')
        return MATCH_NONE;
    else if (seq->final == 'O')
        *event = (key_event){INPUT_FOCUS_LOST};
    else if (seq->final == 'n')
        *event = (key_event){INPUT_FRAME_SHOWN};
    else
        *event = seq->final == '_' ? win32_key(seq) : csi_key(seq);
    return MATCH_EVENT;
}

static match match_character(const sequence *seq, key_event *event)
{
    const uint8_t first = seq->bytes[0];
    if (seq->length < (first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1))
        return MATCH_INCOMPLETE;
    span text = {(const char *)seq->bytes, (size_t)seq->length};
    *event = plain_key(glyph_take(&text));
    return event->text == GLYPH_BROKEN ? MATCH_NONE : MATCH_EVENT;
}

static match match_sequence(const sequence *seq, key_event *event)
{
    const uint8_t last = seq->bytes[seq->length - 1];
    if (seq->bytes[0] != CODE_ESCAPE)
        return match_character(seq, event);
    /* The Linux console's F1 to F5 are "\e[[A" to "\e[[E". */
    const bool function_key = seq->length > 2 && seq->bytes[1] == '[' && seq->bytes[2] == '[';
    if (seq->length <= 2 + function_key || last < '@')
        return MATCH_INCOMPLETE;
    if (function_key) {
        *event = plain_key(CODE_OTHER);
    } else if (seq->bytes[1] == 'O' && last > 'H') {
        const bool keypad_digit = last >= 'p' && last <= 'y';
        *event = plain_key(keypad_digit  ? (uint32_t)(last - 'p' + '0')
                           : last == 'M' ? CODE_ENTER
                                         : CODE_OTHER);
    } else {
        const csi parts = split_csi(seq);
        return match_csi(&parts, event);
    }
    return MATCH_EVENT;
}

/* Whether the byte cannot belong to what has come so far. Control keys never do, so Ctrl-C works
 * even in the middle of a broken sequence. */
static bool breaks(const sequence *seq, uint8_t byte)
{
    if (seq->bytes[0] != CODE_ESCAPE)
        return (byte & 0xc0) != 0x80;
    if (seq->length == 1)
        return byte != '[' && (byte != 'O' || seq->escape_given);
    return byte < ' ' || byte >= CODE_BACKSPACE;
}

static bool is_lone_escape(const sequence *seq)
{
    return seq->length == 1 && seq->bytes[0] == CODE_ESCAPE && !seq->escape_given;
}

static bool feed(sequence *seq, uint8_t byte, key_event *event)
{
    const bool after_escape = is_lone_escape(seq);
    const bool second_escape = after_escape && byte == CODE_ESCAPE;
    if (seq->length > 0 && breaks(seq, byte))
        *seq = (sequence){.alt = after_escape && byte >= ' '};
    /* One that is too long keeps its last place for the final byte, and is then dropped. */
    const bool overlong = seq->length == COUNT_OF(seq->bytes);
    seq->length -= overlong;
    seq->bytes[seq->length++] = byte;
    if (second_escape) {
        *event = plain_key(CODE_ESCAPE);
        return true;
    }
    const match found = match_sequence(seq, event);
    if (found == MATCH_EVENT && seq->alt)
        *event = apply_modifiers(*event, true);
    if (found != MATCH_INCOMPLETE)
        *seq = (sequence){0};
    return found == MATCH_EVENT && !overlong;
}

static bool decode(key_decoder *decoder, uint8_t byte, key_event *event)
{
    const sequence before = decoder->outer;
    if (!feed(&decoder->outer, byte, event))
        return false;
    if (event->protocol != PROTOCOL_WIN32)
        return true;
    sequence whole = before;
    whole.bytes[whole.length++] = byte;
    const csi parts = split_csi(&whole);
    if (parts.number[0][0] != 0 || parts.number[2][0] >= 0x80)
        return true;
    /* With no virtual key, the event only carries a byte. */
    return event->phase == PHASE_PRESS && parts.number[2][0] > 0 &&
           feed(&decoder->wrapped, (uint8_t)parts.number[2][0], event);
}

/* A paste is one line of text. Ctrl-C still ends it, in case its closing bracket was lost. */
bool keys_feed(key_decoder *decoder, uint8_t byte, key_event *event)
{
    if (!decode(decoder, byte, event))
        return false;
    const uint32_t code = event->code;
    const bool is_bracket = code == CODE_PASTE_BEGIN || code == CODE_PASTE_END;
    if (is_bracket || key_is_chord(event, 'c')) {
        decoder->pasting = code == CODE_PASTE_BEGIN;
        return !is_bracket;
    }
    if (!decoder->pasting || event->kind > INPUT_MOUSE || event->phase == PHASE_RELEASE)
        return true;
    const uint32_t text = code == CODE_ENTER || code == CODE_TAB ? ' ' : event->text;
    const bool is_text =
        key_is_typed(event) && !event->control && text < CODE_UP && glyph_width(text) >= 0;
    *event = (key_event){INPUT_PASTE, .text = text};
    return is_text;
}

bool keys_escape_waits(const key_decoder *decoder)
{
    return is_lone_escape(&decoder->outer) && !decoder->pasting;
}

uint32_t key_command(const key_event *event)
{
    if (!key_is_typed(event) || event->control)
        return 0;
    if (!layout_is_other_script(event->text))
        return event->text;
    return event->text == lower_case(event->text) ? event->code : upper_case(event->code);
}

key_event keys_take_escape(key_decoder *decoder)
{
    decoder->outer.escape_given = true;
    return plain_key(CODE_ESCAPE);
}
