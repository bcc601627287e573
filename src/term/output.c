#include "term/output.h"

#include "term/display.h"
#include "term/terminfo.h"
#include "term/tty.h"

#include <string.h>

/* The kitty keyboard protocol, win32-input-mode, and reports of focus. */
#define KEYS_ON "\033[>15u\033[?9001h\033[?1004h"
#define KEYS_OFF "\033[?1004l\033[?9001l\033[<u"
#define MOUSE_ON "\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l"
#define PASTE_ON "\033[?2004h" /* brackets around what is pasted */
#define PASTE_OFF "\033[?2004l"
#define ASK_FEATURES "\033[?u\033[?2026$p"
#define SYNC_BEGIN "\033[?2026h"
#define SYNC_END "\033[?2026l"

enum { LEAVE_TIMEOUT = 3000000 }; /* microseconds without progress */

static const char *const queries[] = {
    [QUERY_NONE] = "", [QUERY_STATUS] = "\033[5n", [QUERY_IDENTITY] = "\033[c"};

void output_flush(output *out)
{
    if (out->unsent.length == 0)
        return;
    const span rest = span_after(buffer_span(&out->unsent), tty_write(buffer_span(&out->unsent)));
    memmove(out->unsent.data, rest.at, rest.length);
    buffer_truncate(&out->unsent, rest.length);
    out->backed_up = rest.length > 0;
}

static void ask_and_send(output *out, int64_t now, bool scrolled)
{
    const query asked = pacer_query(&out->pacer, now);
    buffer_put(&out->unsent, queries[asked]);
    pacer_sent(&out->pacer, now, (int32_t)out->unsent.length, asked, scrolled);
    output_flush(out);
}

bool output_resume(void)
{
    buffer reset_escapes = {0};
    buffer_put(&reset_escapes, SYNC_END MOUSE_OFF KEYS_OFF PASTE_OFF);
    terminfo_add_leave(&reset_escapes);
    const bool taken = tty_take(buffer_span(&reset_escapes));
    buffer_free(&reset_escapes);
    return taken;
}

bool output_enter(output *out)
{
    out->entered = output_resume();
    if (!out->entered)
        return false;
    /* Each screen has its own stack of keyboard modes, so they are set inside the alternate one. */
    terminfo_add(&out->unsent, "smcup");
    terminfo_add(&out->unsent, "civis");
    output_want_keys(out, true);
    buffer_put(&out->unsent, PASTE_ON);
    buffer_put(&out->unsent, out->recorded ? "" : ASK_FEATURES);
    /* Asked before any frame, this gives the round trip of a link with nothing on it. */
    if (out->pacer.asks)
        ask_and_send(out, clock_microseconds(), false);
    return true;
}

static void await_replies(output *out, key_decoder *decoder)
{
    int64_t deadline = clock_microseconds() + LEAVE_TIMEOUT;
    for (int64_t now; (now = clock_microseconds()) < deadline;) {
        const int32_t owed = out->pacer.count;
        if (out->unsent.length == 0 && !pacer_awaits(&out->pacer, now))
            return;
        const int64_t next_check = now + LEAVE_TIMEOUT / 100;
        if (tty_wait(next_check, out->unsent.length > 0) & TTY_GONE)
            return;
        output_flush(out);
        key_event event;
        for (int32_t byte, count = 0; count < 4096 && (byte = display_read()) >= 0; count++)
            if (keys_feed(decoder, (uint8_t)byte, &event))
                output_take_reply(out, &event, clock_microseconds());
        deadline = out->pacer.count < owed ? now + LEAVE_TIMEOUT : deadline;
    }
}

void output_leave(output *out, key_decoder *decoder)
{
    if (!out->entered)
        return;
    out->entered = false;
    output_want_mouse(out, false);
    output_want_keys(out, false);
    buffer_put(&out->unsent, PASTE_OFF);
    terminfo_add_leave(&out->unsent);
    /* The last reply also shows that no key event of the old modes is still on its way. */
    if (out->pacer.answered)
        ask_and_send(out, clock_microseconds(), false);
    output_flush(out);
    await_replies(out, decoder);
    tty_give_back();
    buffer_free(&out->unsent);
    out->backed_up = false;
}

void output_want_mouse(output *out, bool wanted)
{
    if (wanted != out->mouse)
        buffer_put(&out->unsent, wanted ? MOUSE_ON : MOUSE_OFF);
    out->mouse = wanted;
}

void output_want_keys(output *out, bool wanted)
{
    wanted &= !out->recorded;
    if (wanted != out->keys)
        buffer_put(&out->unsent, wanted ? KEYS_ON : KEYS_OFF);
    out->keys = wanted;
}

int64_t output_next_frame(const output *out, int64_t now)
{
    return out->backed_up ? NO_DEADLINE : pacer_next_frame(&out->pacer, now);
}

void output_send_frame(output *out, const canvas *page, int64_t now)
{
    const size_t start = out->unsent.length;
    buffer_put(&out->unsent, out->synchronised ? SYNC_BEGIN : "");
    const size_t empty = out->unsent.length;
    const bool scrolled = display_render(page, out->pacer.detail.reduced, &out->unsent);
    if (out->unsent.length == empty) {
        buffer_truncate(&out->unsent, start);
        return;
    }
    buffer_put(&out->unsent, out->synchronised ? SYNC_END : "");
    ask_and_send(out, now, scrolled);
}

bool output_take_reply(output *out, const key_event *event, int64_t now)
{
    if (event->kind == INPUT_SYNC_SUPPORTED)
        out->synchronised = true;
    else if (event->kind == INPUT_FRAME_SHOWN || event->kind == INPUT_CAUGHT_UP)
        pacer_reply(&out->pacer, now,
                    event->kind == INPUT_CAUGHT_UP ? QUERY_IDENTITY : QUERY_STATUS);
    else
        return false;
    return true;
}
