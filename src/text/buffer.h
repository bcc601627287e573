/* Memory that grows. Limits on input keep it small, so running out aborts. */
#ifndef TEXT_BUFFER_H
#define TEXT_BUFFER_H

#include "text/span.h"

void *memory_zeroed(size_t count, size_t size);
/* Makes room for `needed` items, and returns where the array now is. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* A growing array: zero it to start, and free its items to end. */
#define LIST(type)              \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }
#define LIST_ADD(list, ...)                                                              \
    ((list)->items = memory_reserve((list)->items, &(list)->capacity, (list)->count + 1, \
                                    sizeof *(list)->items),                              \
     (void)((list)->items[(list)->count++] = __VA_ARGS__))

/* Growing text: zero it to start. A NUL always follows the data, once there is any. */
typedef struct buffer {
    char *data;
    size_t length, capacity;
} buffer;

void buffer_add(buffer *out, span text);
/* Replaces all that it holds. */
void buffer_set(buffer *out, span text);
void buffer_put(buffer *out, const char *text);
void buffer_put_char(buffer *out, char c);
/* Far cheaper than printf, for the escapes of every frame. */
void buffer_put_number(buffer *out, uint32_t number);
/* value / scale in full, with no zeros at its end. The scale has no prime factors but 2 and 5. */
void buffer_put_decimal(buffer *out, int32_t value, int32_t scale);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2);
/* As a quoted JSON string, with bytes that are not UTF-8 replaced. */
void buffer_add_json(buffer *out, span text);
/* As one CSV field that a spreadsheet shows as text and never runs as a formula. */
void buffer_add_csv(buffer *out, span text);
/* Drops all but the first `length` bytes. */
void buffer_truncate(buffer *out, size_t length);
span buffer_span(const buffer *text);
const char *buffer_text(const buffer *text);
void buffer_free(buffer *text);

#endif
