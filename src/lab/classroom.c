#include "lab/classroom.h"

#include "os/files.h"

#include <errno.h>
#include <string.h>

bool classroom_run(session *here, lab_screen *lab)
{
    lab->held = terminal_held(here->terminal);

    lab->held->style =
        lab->shows_bytes ? STYLE_INFER : (held_style)here->settings.choice[PREFER_INPUT];
    lab->student = here->options.own.context;
    lab_schedule(lab);
    const bool goes_on = session_run(here, &lab->screen);
    lab_pause(lab);
    lab_end(lab);
    return goes_on;
}

int32_t classroom_built_in(const char *name)
{
    return file_is_regular(name) ? -1 : lessons_find(name);
}

bool classroom_names_lesson(const char *name)
{
    const char *ending = strrchr(name, '.');
    if (classroom_built_in(name) >= 0 || (ending && strcmp(ending, ".lesson") == 0))
        return true;
    buffer head = {0};
    const bool is_lesson = file_peek(name, 16384, &head) && lesson_recognise(buffer_span(&head));
    buffer_free(&head);
    return is_lesson;
}

bool classroom_load(lesson *out, const char *name, problem *fault)
{
    const int32_t index = classroom_built_in(name);
    if (index >= 0)
        return lesson_parse(out, lessons_at(index).text, fault);
    buffer text = {0};
    const bool was_read = file_read(name, LESSON_MAX_BYTES, &text, fault);
    if (!was_read && errno == ENOENT && !strpbrk(name, "./"))
        problem_set(fault, NOWHERE, "no such file or lesson; 'hurtle lessons' lists the lessons");
    const bool loaded = was_read && lesson_parse(out, buffer_span(&text), fault);
    buffer_free(&text);
    return loaded;
}
