#include "kiosk/name_screens.h"

#include <stdio.h>

static void hear_prompt(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    prompt_screen *ask = (prompt_screen *)self;
    const prompt_result result = prompt_hear(&ask->line, event);
    /* Going back from the first prompt would hang up, which is too much for a stray Esc. */
    if (result == PROMPT_OPEN ||
        (result == PROMPT_CANCELLED && ask->needs_answer && !key_is_chord(event, 'd')))
        return;
    ask->answer =
        player_name_of(result == PROMPT_ACCEPTED ? prompt_answer(&ask->line) : span_of(""));
    self->done = ask->answer.text[0] || !ask->needs_answer || result == PROMPT_CANCELLED;
    prompt_set_text(&ask->line, span_of(""));
    prompt_refuse(&ask->line, self->done ? "" : "Type a name first.");
}

static void paint_prompt(const screen *self, canvas *page)
{
    prompt_paint(&((const prompt_screen *)self)->line, page);
}

prompt_screen prompt_screen_start(const char *question, const char *help)
{
    prompt_screen ask = {{paint_prompt, hear_prompt, .wants_text = true},
                         {"H U R T L E", question, "enter go|ctrl-c leave", PLAYER_NAME_COLUMNS}};
    prompt_set_help(&ask.line, help);
    return ask;
}

static void on_event(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    name_screen *shown = (name_screen *)self;
    const menu_key key = menu_key_of(event);
    const bool changes = key_command(event) == 'n';
    self->done = changes || key == MENU_BACK || key == MENU_CHOOSE;
    shown->request = changes                                         ? NAME_CHANGE
                     : key == MENU_CHOOSE && shown->guest->code == 0 ? NAME_KEEP
                                                                     : NAME_BACK;
}

static const char *explanation_for(const visitor *guest)
{
    if (guest->code == 0)
        return "Anyone can play under this name. Keep it, and only you can. You get a code for it, "
               "and your settings are saved.";
    if (guest->is_back)
        return "This name is kept. Its code was shown when it was new. If that is lost, ask the "
               "host to free the name.";
    if (guest->has_key)
        return "Your SSH key keeps this name. Without that key you need this code. Write it down: "
               "no later visit shows it.";
    return "This name is kept. You need this code at each visit. Write it down: no later visit "
           "shows it.";
}

static void paint(const screen *self, canvas *page)
{
    const name_screen *shown = (const name_screen *)self;
    const visitor *guest = shown->guest;
    const rect room = widget_panel(page, 34, 7, guest->name.text);
    widget_paragraph(page, (rect){room.left, room.top + 1, room.width, 4},
                     span_of(shown->trouble ? shown->trouble : explanation_for(guest)),
                     ON_PANEL(shown->trouble ? INK_BAD : INK_TEXT));
    if (guest->code != 0 && !guest->is_back) {
        char code[40];
        snprintf(code, sizeof code, "%03d %03d %03d", (int)(guest->code / 1000000),
                 (int)(guest->code / 1000 % 1000), (int)(guest->code % 1000));
        widget_centred(page, rect_row(room, 6), code, BOLD_ON(INK_ACCENT, INK_PANEL));
    }
    widget_keys(page, widget_bar(page, page->height - 1),
                guest->code ? "q back|n another name" : "enter keep it|q back|n another name",
                INK_PANEL, 0);
}

name_screen name_screen_start(const visitor *guest)
{
    return (name_screen){{paint, on_event}, guest};
}
