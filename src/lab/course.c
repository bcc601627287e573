#include "lab/course.h"

#include "lab/classroom.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The plan in hurtle-collision(7): each class's lessons, and then its homework. */
static const struct {
    const char *title, *lessons;
} classes[] = {
    {"Boxes and tunnelling",
     "touching aabb tunnelling pixels probe-points cells stretched-boxes hitbox"},
    {"Resolution on a grid",
     "penetration seams diagonal gaps frame-rate corners platforms triggers"},
    {"Continuous detection", "slabs two-boxes responses swept rays"},
    {"Many bodies", "broad-phase lifts crush timestep held-keys"},
    {"Circles and polygons",
     "dot-product circles closest-point separating-axes way-out moving-circle"},
    {"Slopes and impulses", "slope-sliding slope-walking impulses restitution taking-turns"}};

const char *course_class_title(int32_t meeting)
{
    return classes[meeting - 1].title;
}

static course_entry *add_entry(course *self, const char *name)
{
    LIST_ADD(self, (course_entry){0});
    course_entry *entry = &self->items[self->count - 1];
    entry->number = (int32_t)self->count;
    buffer_put(&entry->name, name);
    return entry;
}

void course_add_built_in(course *self)
{
    for (int32_t i = 0; i < COUNT_OF(classes); i++) {
        for (span rest = span_of(classes[i].lessons), name; span_take_word(&rest, &name);) {
            course_entry *entry = add_entry(self, "");
            buffer_add(&entry->name, name);
            entry->number = lessons_find(entry->name.data) + 1;
            entry->meeting = i + 1;
            entry->lesson = lessons_load(entry->number - 1);
            entry->loaded = true;
        }
    }
}

void course_add_lesson(course *self, const char *name)
{
    course_entry *entry = add_entry(self, name);
    entry->loaded = classroom_load(&entry->lesson, name, &entry->fault);
}

/* So that 2-rays comes before 10-lifts. */
static int compare_names(const void *a, const void *b)
{
    const char *const names[2] = {*(char *const *)a, *(char *const *)b};
    const long numbers[2] = {strtol(names[0], NULL, 10), strtol(names[1], NULL, 10)};
    return numbers[0] != numbers[1] ? (numbers[0] > numbers[1]) - (numbers[0] < numbers[1])
                                    : strcmp(names[0], names[1]);
}

bool course_add_folder(course *self, const char *path, problem *fault)
{
    name_list names = {0};
    if (!folder_list(path, &names, fault))
        return false;
    if (names.count > 1)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    size_t found = 0;
    for (size_t i = 0; i < names.count && found <= COURSE_MAX_LESSONS; i++) {
        const char *ending = strrchr(names.items[i], '.');
        buffer file = {0};
        buffer_printf(&file, "%s%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/",
                      names.items[i]);
        if (ending && strcasecmp(ending, ".lesson") == 0 && file_is_regular(file.data)) {
            course_add_lesson(self, file.data);
            found++;
        }
        buffer_free(&file);
    }
    name_list_free(&names);
    if (found > COURSE_MAX_LESSONS)
        return FAIL(fault, NOWHERE, "the folder has too many lessons: the limit is %d",
                    COURSE_MAX_LESSONS);
    return found > 0 ||
           FAIL(fault, NOWHERE, "no file in this folder has a name that ends in .lesson");
}

void course_free(course *self)
{
    for (size_t i = 0; i < self->count; i++) {
        buffer_free(&self->items[i].name);
        lesson_free(&self->items[i].lesson);
    }
    free(self->items);
    *self = (course){0};
}

bool course_names_folder(const char *name)
{
    return lessons_find(name) < 0 && file_is_folder(name);
}
