/* Any text that opens can be edited by any keys, and undo then gives every byte back. */
#include "edit/editor.h"
#include "target.h"

enum { KEYS = 80, MOST_CELLS = 20000 };

static key_event event_from(uint64_t seed)
{
    static const uint32_t keys[] = {CODE_UP,    CODE_DOWN, CODE_LEFT,      CODE_RIGHT, CODE_END,
                                    CODE_ENTER, CODE_TAB,  CODE_BACKSPACE, ' ',        ' '};
    static const char letters[] = "blrRfamdeticxvuyzoj+-Pnqw?@#$^!;3";
    const uint32_t pick = (uint32_t)(seed >> 8);
    if (seed % 4 == 0)
        return (key_event){INPUT_MOUSE, (key_phase)(pick % 3),
                           .button = (mouse_button)(pick / 3 % 6),
                           .column = (int32_t)(seed >> 40 & 63), .row = (int32_t)(seed >> 50 & 15)};
    const uint32_t code = seed % 4 == 1 ? (uint32_t)letters[pick % (sizeof letters - 1)]
                                        : keys[pick % COUNT_OF(keys)];
    return (key_event){INPUT_KEY, .code = code, .text = code};
}

static void edit_at_random(editor *ed, uint64_t seed)
{
    canvas page = {.look = {THEME_DARK, DEPTH_256, true}};
    buffer opened = {0};
    buffer_add(&opened, buffer_span(&ed->doc.text));
    for (uint64_t i = 0; i < KEYS && ed->doc.width * ed->doc.height < MOST_CELLS; i++) {
        seed = hash_mix(seed, i);
        const key_event event = event_from(seed);
        if (i % 8 == 0)
            screen_paint(&ed->screen, &page, 60, 16);
        ed->screen.event(&ed->screen, &event, 0);
    }
    editor_cancel(ed);
    while (document_undo(&ed->doc, false))
        continue;
    require(strcmp(opened.data, ed->doc.text.data) == 0);
    buffer_free(&opened);
    canvas_free(&page);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    storage file = {0};
    editor ed;
    problem fault;
    uint64_t seed = 1;
    for (size_t i = 0; i < size; i++)
        seed = hash_mix(seed, data[i]);
    buffer_put(&file.path, "a.map");
    buffer_add(&file.stored, fuzz_text(data, size));
    if (editor_open(&ed, &file, &fault))
        edit_at_random(&ed, seed);
    else
        require_clear(&fault);
    editor_close(&ed);
    storage_close(&file);
    return 0;
}
