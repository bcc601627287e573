#include "store/board.h"

#include <string.h>

void index_write(buffer *out, const entry_list *entries)
{
    for (size_t i = 0; i < entries->count; i++) {
        const board_entry *entry = &entries->items[i];
        if (entry->checked)
            buffer_printf(out, "%llx %d %lld %s\n", (unsigned long long)entry->stamp,
                          (int)entry->score.ticks, (long long)entry->score.date,
                          entry->score.name.text);
    }
}

entry_list index_parse(span text)
{
    entry_list entries = {0};
    for (span line, word; span_split(text, '\n', &line, &text);) {
        board_entry entry = {.checked = true};
        int64_t ticks = 0;
        if (!span_split(line, ' ', &word, &line) || !span_hex(word, &entry.stamp) ||
            !span_split(line, ' ', &word, &line) || !span_integer(word, 0, INT32_MAX, &ticks) ||
            !span_split(line, ' ', &word, &line) ||
            !span_integer(word, 0, INT64_MAX, &entry.score.date) || line.length > PLAYER_NAME_BYTES)
            break;
        memcpy(entry.score.name.text, line.at, line.length);
        entry.score.name_hash = player_name_hash(&entry.score.name);
        entry.score.ticks = (int32_t)ticks;
        LIST_ADD(&entries, entry);
    }
    return entries;
}
