/* Any map that parses must write back the same, play under every solver, and draw. */
#include "draw/hud.h"
#include "map/reach.h"
#include "target.h"

static void play_and_draw(const map *level, uint64_t seed)
{
    game run;
    scene view = {.smooth = seed & 1};
    canvas page = {.look = {THEME_DARK, DEPTH_256, true}};
    game_input input = {0};
    game_start(&run, level, (game_options){SOLVER_SWEEP, 64});
    for (int32_t tick = 0; tick < 120; tick++) {
        seed = hash_mix(seed, (uint64_t)tick);
        if (tick % 6 == 0)
            input = (game_input){
                {seed & 1 ? 100 : 0, seed & 2 ? 35 : 0, seed & 4 ? 60 : 0, seed & 24 ? 100 : 0},
                seed & 32,
                seed & 64,
                !(seed & 3072),
                !(seed & 384),
                tick > 60,
                (uint8_t)((seed >> 12) % SOLVER_OWN),
                .column = (int16_t)(seed >> 20 & 63),
                .row = (int16_t)(seed >> 30 & 63)};
        game_step(&run, &input);
        scene_observe(&view, &run);
        require(run.now->off_sweep ||
                !hurtle_box_overlaps(run.grid, player_box(&run.players[0]), TILES_WALLS));
    }
    canvas_reset(&page, 41, 11);
    hud_layout(&view, &run, canvas_window(&page), 0, true);
    hud_paint(&(hud){level->title, 0, "held", "", level->hint}, &view, &run, &page);
    canvas_free(&page);
    game_end(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    problem fault;
    map *level = map_parse(fuzz_text(data, size), &fault);
    if (!level) {
        require_clear(&fault);
        return 0;
    }
    if (level->width * level->height < 20000) {
        buffer text = {0};
        map_write(&text, level);
        map *again = map_parse(buffer_span(&text), &fault);
        require(again && map_identity(again) == map_identity(level));
        map_free(again);
        buffer_free(&text);
        reach_can_finish(level, &fault);
        play_and_draw(level, map_identity(level));
    }
    map_free(level);
    return 0;
}
