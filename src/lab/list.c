#include "lab/list.h"

#include "draw/widgets.h"

#include <string.h>

enum { LIST_WIDTH = 34 };

static void hear(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    lesson_list *list = (lesson_list *)self;
    const menu_key key = menu_key_of(event);
    list->chosen = menu_move(list->chosen, (int32_t)list->lessons->count, key);
    list->leaving = key == MENU_BACK;
    self->done =
        key == MENU_BACK || (key == MENU_CHOOSE && list->lessons->items[list->chosen].loaded);
}

static void paint(const screen *self, canvas *page)
{
    const lesson_list *list = (const lesson_list *)self;
    const int32_t width = min32(page->width - 2, 100);
    const int32_t rows = min32(page->height - 4, (int32_t)list->lessons->count);
    const rect names = {(page->width - width) / 2, (page->height - rows) / 2, LIST_WIDTH, rows};
    const int32_t first = menu_first_shown(list->chosen, (int32_t)list->lessons->count, rows);
    const rect bar = widget_bar(page, 0);
    widget_left(page, bar, list->title, BOLD_ON(INK_ACCENT, INK_PANEL));
    for (int32_t i = first; i < first + rows; i++) {
        const bool chosen = i == list->chosen;
        const course_entry *entry = &list->lessons->items[i];
        const style how = chosen ? HIGHLIGHT : ON_FLOOR(entry->loaded ? INK_TEXT : INK_BAD);
        const rect line = rect_row(names, i - first);
        canvas_printf(page, line.left, line.top, how, "%s%2d%*s",
                      chosen ? canvas_either(page, "▸", ">") : " ", (int)i + 1,
                      LIST_WIDTH - 3 - (i >= 99), "");
        widget_left(page, (rect){line.left + 5, line.top, LIST_WIDTH - 5, 1},
                    entry->loaded ? entry->lesson.title.data : strrchr(entry->name.data, '/') + 1,
                    how);
    }
    rect about = {names.left + LIST_WIDTH + 3, names.top, width - LIST_WIDTH - 4,
                  page->height - 1 - names.top};
    const course_entry *shown = &list->lessons->items[list->chosen];
    buffer mistake = {0};
    if (!shown->loaded)
        problem_describe(&mistake, shown->name.data, &shown->fault);
    span rest = buffer_span(shown->loaded ? &shown->lesson.parts[PART_EXPLAIN] : &mistake);
    while (about.width >= 24 && rest.length > 0) {
        const span paragraph = lesson_take_block(&rest);
        const int32_t used = 1 + widget_paragraph(page, about, paragraph, ON_FLOOR(INK_DIM));
        about.top += used;
        about.height -= used;
    }
    buffer_free(&mistake);
    widget_keys(page, widget_bar(page, page->height - 1),
                canvas_either(page, "↑↓ choose|enter open|q back", "ws choose|enter open|q back"),
                INK_PANEL, -1);
}

void lesson_list_start(lesson_list *list, const course *lessons, const char *title)
{
    *list = (lesson_list){{paint, hear}, lessons, title};
}
