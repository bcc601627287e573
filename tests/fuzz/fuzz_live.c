/* Records of players with any content and a right checksum, and any inputs to follow them by. */
#include "live/feed.h"
#include "os/files.h"
#include "target.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span text = fuzz_text(data, size);
    char folder[4096];
    char inputs[4200];
    snprintf(folder, sizeof folder, "%s/hurtle-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    require(mkdtemp(folder));
    snprintf(inputs, sizeof inputs, "%s/inputs-0", folder);
    FILE *file = fopen(inputs, "wb");
    require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);

    presence record = {
        .heartbeat = 5000, .round = {1, 4000, 60, ROUND_RACE}, .attempt = 1, .tick = 300};
    for (size_t i = 0; i + 1 < text.length && i < 16; i += 2)
        ((uint8_t *)&record)[data[i] % 2 ? data[i] / 2 : sizeof record - 1 - data[i]] = data[i + 1];
    presence_table writer;
    presence_table reader;
    problem fault;
    require(presence_open(&writer, folder, &fault) && presence_open(&reader, folder, &fault) &&
            presence_publish(&writer, &record));
    presence_read(&reader, 5000);
    const live_round *round = presence_busiest(&reader, (live_round){0}, true, 5000);
    require(!round || round_end(round) >= round->start);
    if (reader.others.count > 0) {
        map *level =
            map_parse(span_of("physics: mouse\nmover: 2,1 1x1 to 4,1\n@.$.^E\n.o.H..\n"), &fault);
        feed_reader feed;
        feed_start(&feed, level);
        feed_follow(&feed, folder, &reader.others.items[0], &(scene){0});
        require(feed.game.now->tick <= record.tick &&
                strlen(reader.others.items[0].state.name.text) <= PLAYER_NAME_BYTES);
        feed_end(&feed);
        map_free(level);
    }
    unlink(inputs);
    unlink(writer.path.data);
    presence_close(&reader);
    presence_close(&writer);
    rmdir(folder);
    return 0;
}
