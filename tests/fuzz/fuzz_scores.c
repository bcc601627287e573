/* Any bytes, as a typed name, as the head of a score and as an index. */
#include "store/board.h"
#include "store/score.h"
#include "target.h"

#include <stdlib.h>
#include <string.h>

static void try_name(span input)
{
    const player_name name = player_name_of(input);
    buffer head = {0};
    score entry;
    buffer_printf(&head, "hurtle score 1\nname: %s\ndate: 0\n", name.text);
    const bool accepted = score_parse_head(&entry, buffer_span(&head), &(problem){0});
    require(accepted == (name.text[0] != '\0') && strcmp(entry.name.text, name.text) == 0);
    buffer_free(&head);
}

static void try_index(span input)
{
    const entry_list entries = index_parse(input);
    buffer text = {0};
    index_write(&text, &entries);
    const entry_list again = index_parse(buffer_span(&text));
    require(again.count == entries.count);
    free(again.items);
    free(entries.items);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span input = fuzz_text(data, size);
    try_name(input);
    score_parse_head(&(score){0}, input, &(problem){0});
    try_index(input);
    return 0;
}
