/* A party's log with any content and right checksums, played and drawn. */
#include "party/view.h"
#include "target.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { WORD = 4, MOST_TICKS = 1500 };
    static party shown;
    static party_view view;
    static canvas page;
    if (size < 2 * WORD)
        return 0;
    cup from = {data[0], data[1] % 32, data[2], data[3] % 8};
    memcpy((char *)from.members + data[4], data + 5, 3);
    if (!cup_is_sound(&from))
        return 0;
    party_start(&shown, &from, NULL);
    party_view_observe(&view, &shown);
    for (const uint8_t *at = data + 2 * WORD; at + WORD <= data + size && shown.tick < MOST_TICKS;
         at += WORD) {
        const player_name name = {{(char)at[2], (char)at[3]}};
        const log_record record = {0,         at[1] % 40, 0, (uint32_t)at[2] << at[3] % 25,
                                   at[0] % 8, sizeof name};
        party_hear(&shown, &record, name.text);
        for (int32_t i = 0; record.kind == RECORD_SEAL && i < at[2] % 64; i++) {
            party_step(&shown);
            party_view_observe(&view, &shown);
        }
    }
    view.own = cup_find(&shown.cup, 1);
    canvas_reset(&page, 80, 24);
    party_view_layout(&view, &shown, canvas_window(&page));
    party_view_paint(&view, &shown, &page);
    from = party_next_cup(&shown);
    require(cup_is_sound(&from));
    party_end(&shown);
    return 0;
}
