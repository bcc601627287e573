#include "input/keys.h"

#include "text/glyphs.h"

typedef enum match { MATCH_NONE, MATCH_INCOMPLETE, MATCH_EVENT } match;

enum { FIELDS = 6, PARTS = 3 };

/* "\e[?1:2;3u" has the marker '?', the numbers {{1, 2}, {3}} and the final byte 'u'. */
typedef struct csi {
    uint8_t marker, final;
    uint32_t number[FIELDS][PARTS];
} csi;

static uint32_t lower_case(uint32_t code)
{
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

static key_event plain_key(uint32_t code)
{
    code = code == '\n' ? CODE_ENTER : code == '\b' ? CODE_BACKSPACE : code;
    const bool control =
        code < ' ' && code != CODE_TAB && code != CODE_ENTER && code != CODE_ESCAPE;
    code = control ? lower_case(code + '@') : code;
    return (key_event){INPUT_KEY, .code = lower_case(code), .text = code, .control = control,
                       .shift = code != lower_case(code)};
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
    enum { FIRST_SPECIAL = 57344, LAST_SPECIAL = 63743, KEYPAD = 57399 };
    static const uint32_t keypad[] = {
        '0',       '1',     '2',       '3',        '4',     '5',       '6',          '7',
        '8',       '9',     '.',       '/',        '*',     '-',       '+',          CODE_ENTER,
        '=',       ',',     CODE_LEFT, CODE_RIGHT, CODE_UP, CODE_DOWN, CODE_PAGE_UP, CODE_PAGE_DOWN,
        CODE_HOME, CODE_END};
    if (number - KEYPAD < (uint32_t)COUNT_OF(keypad))
        return keypad[number - KEYPAD];
    const bool special = number >= FIRST_SPECIAL && number <= LAST_SPECIAL;
    return number == 0 || number >= CODE_UP || special ? CODE_OTHER : number;
}

static uint32_t named_code(const csi *seq)
{
    static const uint32_t by_letter[] = {CODE_UP,    CODE_DOWN, CODE_RIGHT, CODE_LEFT,
                                         CODE_OTHER, CODE_END,  CODE_OTHER, CODE_HOME};
    static const uint32_t by_number[] = {CODE_OTHER,     CODE_HOME, CODE_OTHER,
                                         CODE_DELETE,    CODE_END,  CODE_PAGE_UP,
                                         CODE_PAGE_DOWN, CODE_HOME, CODE_END};
    if (seq->final >= 'A' && seq->final <= 'H')
        return by_letter[seq->final - 'A'];
    if (seq->final == '~' && seq->number[0][0] < (uint32_t)COUNT_OF(by_number))
        return by_number[seq->number[0][0]];
    return seq->final == 'Z'   ? CODE_TAB
           : seq->final == 'u' ? kitty_code(seq->number[0][0])
                               : CODE_OTHER;
}

/* The kitty protocol's form, of which xterm's arrows are a special case. */
static key_event csi_key(const csi *seq)
{
    enum { SHIFT = 1, CONTROL = 4, CAPS_LOCK = 64 };
    const uint32_t modifiers = seq->number[1][0] > 0 ? seq->number[1][0] - 1 : 0;
    const uint32_t phase = seq->number[1][1];
    key_event event = {INPUT_KEY,
                       phase == 3   ? PHASE_RELEASE
                       : phase == 2 ? PHASE_REPEAT
                                    : PHASE_PRESS,
                       seq->final == 'u' || phase > 0 ? PROTOCOL_KITTY : PROTOCOL_PLAIN};
    event.text = named_code(seq);
    event.code = lower_case(seq->number[0][2] ? kitty_code(seq->number[0][2]) : event.text);
    event.control = modifiers & CONTROL;
    /* Ctrl-C is the key that says C, wherever it is; only other alphabets go by its place. */
    if (event.control && event.text < 0x80)
        event.code = lower_case(event.text);
    event.shift = modifiers & SHIFT || seq->final == 'Z';
    if (event.shift && seq->number[0][1])
        event.text = kitty_code(seq->number[0][1]);
    else if (modifiers & (SHIFT | CAPS_LOCK) && event.text >= 'a' && event.text <= 'z')
        event.text += (uint32_t)('A' - 'a');
    return event;
}

static key_event win32_key(const csi *seq)
{
    enum { PAGE_UP = 33, DELETE = 46, CONTROLS = 12, ALTS = 3, SHIFT = 16 };
    static const uint32_t moves[] = {CODE_PAGE_UP, CODE_PAGE_DOWN, CODE_END,   CODE_HOME,
                                     CODE_LEFT,    CODE_UP,        CODE_RIGHT, CODE_DOWN};
    const uint32_t key = seq->number[0][0];
    const uint32_t character = seq->number[2][0];
    const uint32_t modifiers = seq->number[4][0];
    key_event event = plain_key(character > 0 && character < 0xd800 ? character : CODE_OTHER);
    if (key - PAGE_UP < (uint32_t)COUNT_OF(moves))
        event.code = event.text = moves[key - PAGE_UP];
    else if (key == DELETE)
        event.code = event.text = CODE_DELETE;
    else if ((key >= 'A' && key <= 'Z') || key == ' ')
        event.code = lower_case(key);
    event.protocol = PROTOCOL_WIN32;
    event.phase = seq->number[3][0] ? PHASE_PRESS : PHASE_RELEASE;
    event.control |= modifiers & CONTROLS && !(modifiers & ALTS); /* both together are AltGr */
    event.shift = modifiers & SHIFT;
    return event;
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
    if (seq->marker == '<' && (seq->final == 'M' || seq->final == 'm'))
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
    if (seq->length <= 2 || last < '@')
        return MATCH_INCOMPLETE;
    csi parts = split_csi(seq);
    if (seq->bytes[1] == 'O' && parts.final > 'H') {
        *event = plain_key(parts.final == 'M' ? CODE_ENTER : CODE_OTHER);
        return MATCH_EVENT;
    }
    return match_csi(&parts, event);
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

static bool feed(sequence *seq, uint8_t byte, key_event *event)
{
    const bool second_escape = byte == CODE_ESCAPE && seq->length == 1 &&
                               seq->bytes[0] == CODE_ESCAPE && !seq->escape_given;
    if (seq->length > 0 && breaks(seq, byte))
        *seq = (sequence){0};
    /* One that is too long keeps its last place for the final byte, and is then dropped. */
    const bool overlong = seq->length == COUNT_OF(seq->bytes);
    seq->length -= overlong;
    seq->bytes[seq->length++] = byte;
    if (second_escape) {
        *event = plain_key(CODE_ESCAPE);
        return true;
    }
    const match found = match_sequence(seq, event);
    if (found != MATCH_INCOMPLETE)
        *seq = (sequence){0};
    return found == MATCH_EVENT && !overlong;
}

bool keys_feed(key_decoder *decoder, uint8_t byte, key_event *event)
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

bool keys_escape_waits(const key_decoder *decoder)
{
    const sequence *seq = &decoder->outer;
    return seq->length == 1 && seq->bytes[0] == CODE_ESCAPE && !seq->escape_given;
}

key_event keys_take_escape(key_decoder *decoder)
{
    decoder->outer.escape_given = true;
    return plain_key(CODE_ESCAPE);
}
