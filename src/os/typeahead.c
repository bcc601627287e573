#include "os/typeahead.h"

#include "os/display.h"

enum { MOST_KEPT = 1 << 16 };

bool typeahead_waits(const typeahead_queue *queue)
{
    return queue->taken < queue->bytes.length;
}

bool typeahead_scan(typeahead_queue *queue, const key_decoder *decoder)
{
    if (!typeahead_waits(queue)) {
        buffer_truncate(&queue->bytes, 0);
        queue->taken = 0;
        queue->scout = *decoder;
    }
    for (int32_t byte; queue->bytes.length < MOST_KEPT && (byte = display_read()) >= 0;) {
        key_event event;
        buffer_put_char(&queue->bytes, (char)byte);
        if (keys_feed(&queue->scout, (uint8_t)byte, &event) && key_is_chord(&event, 'c'))
            return true;
    }
    return false;
}

int32_t typeahead_take(typeahead_queue *queue)
{
    return typeahead_waits(queue) ? (uint8_t)queue->bytes.data[queue->taken++] : display_read();
}
