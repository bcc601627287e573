/* The list of a course's lessons, and going from one to the next. */
#include "lab/classroom.h"

#include "draw/table.h"

enum { LIST_WIDTH = 36 };

typedef struct lesson_list {
    screen screen;
    const course *lessons; /* borrowed, and not empty */
    const char *title;
    int32_t chosen;
    bool leaving; /* otherwise, it is done because a lesson was chosen */
} lesson_list;

static void hear(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    lesson_list *list = (lesson_list *)self;
    const menu_key key = list_hear(&list->chosen, (int32_t)list->lessons->count, event);
    list->leaving = key == MENU_BACK;
    self->done =
        key == MENU_BACK || (key == MENU_CHOOSE && list->lessons->items[list->chosen].loaded);
}

/* Each class has a heading above its lessons. */
static int32_t row_of(const course *lessons, int32_t index)
{
    return index + lessons->items[index].meeting;
}

static void paint_entry(canvas *page, const list_view *view, const course *lessons, int32_t index)
{
    const course_entry *entry = &lessons->items[index];
    const int32_t at = row_of(lessons, index);
    if (entry->meeting > (index > 0 ? entry[-1].meeting : 0) && at > view->first &&
        at <= view->end) {
        table_row heading = table_list_row(page, view, at - 1, INK_PANEL);
        table_left(&heading, TABLE_REST, INK_ACCENT, "Class %d: %s", (int)entry->meeting,
                   course_class_title(entry->meeting));
    }
    if (at < view->first || at >= view->end)
        return;
    table_row row = table_list_row(page, view, at, INK_FLOOR);
    table_left(&row, 5, INK_TEXT, "%s%2d", row.chosen ? canvas_either(page, "▸", ">") : " ",
               (int)entry->number);
    table_left(&row, TABLE_REST, entry->loaded ? INK_TEXT : INK_BAD, "%s",
               entry->loaded ? entry->lesson.title.data : strrchr(entry->name.data, '/') + 1);
}

static void paint(const screen *self, canvas *page)
{
    const lesson_list *list = (const lesson_list *)self;
    const int32_t width = min32(page->width - 2, 100);
    const int32_t count = row_of(list->lessons, (int32_t)list->lessons->count - 1) + 1;
    const int32_t rows = min32(page->height - 4, count);
    const rect names = {(page->width - width) / 2, (page->height - rows) / 2, LIST_WIDTH, rows};
    const list_view view = list_layout(names, count, row_of(list->lessons, list->chosen));
    widget_left(page, widget_bar(page, 0), list->title, BOLD_ON(INK_ACCENT, INK_PANEL));
    for (int32_t i = 0; i < (int32_t)list->lessons->count; i++)
        paint_entry(page, &view, list->lessons, i);
    list_paint_more(page, &view, INK_FLOOR);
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

/* Leaves the index at the last lesson that was open. */
static bool teach_from(session *here, const course *lessons, int32_t *index)
{
    for (;; ++*index) {
        const lesson *taught = &lessons->items[*index].lesson;
        trial_source scene = lesson_scene(taught);
        scene.program = here->options.own;
        lab_screen lab;
        lab_start(&lab, &scene, taught, taught->title.data);
        lab.has_next = (size_t)*index + 1 < lessons->count && lessons->items[*index + 1].loaded;
        const bool goes_on = classroom_run(here, &lab);
        if (!goes_on || !lab.wants_next)
            return goes_on;
    }
}

bool classroom_teach(session *here, int32_t index)
{
    course lessons = {0};
    course_add_built_in(&lessons);
    int32_t at = 0;
    while (lessons.items[at].number != index + 1)
        at++;
    const bool goes_on = teach_from(here, &lessons, &at);
    course_free(&lessons);
    return goes_on;
}

bool classroom_browse_course(session *here, const course *lessons, const char *title)
{
    lesson_list list = {{paint, hear}, lessons, title};
    bool goes_on = session_run(here, &list.screen);
    while (goes_on && !list.leaving)
        goes_on = teach_from(here, lessons, &list.chosen) && session_run(here, &list.screen);
    return goes_on;
}

bool classroom_browse(session *here)
{
    course lessons = {0};
    course_add_built_in(&lessons);
    const bool goes_on = classroom_browse_course(here, &lessons, "Lessons in collision");
    course_free(&lessons);
    return goes_on;
}
