#include "levels/typist.h"

#include "play/steering.h"

#include <stdio.h>

enum { REPEAT_DELAY_MS = 660, REPEAT_INTERVAL_MS = 40, SCREEN_COLUMNS = 80, MAP_ROWS = 22 };

static int64_t ms_at(int32_t tick)
{
    return (int64_t)tick * 1000 / TICKS_PER_SECOND;
}

void typist_start(typist *hands, const map *level, held_style how)
{
    *hands = (typist){.repeat_delay = REPEAT_DELAY_MS};
    held_start(&hands->table, how, steering_feel(level), false);
}

static key_event send_bytes(typist *hands, const char *bytes, int64_t now)
{
    key_event event = {0};
    for (; *bytes; bytes++)
        if (keys_feed(&hands->decoder, (uint8_t)*bytes, &event))
            steering_hear(&hands->table, &usual_bindings, &event, now);
    return event;
}

static void send_key(typist *hands, uint32_t key, int64_t now)
{
    static const char *const arrows[] = {"\033[A", "\033[B", "\033[D", "\033[C"};
    send_bytes(hands, key >= CODE_UP ? arrows[key - CODE_UP] : (char[]){(char)key, '\0'}, now);
}

void typist_hold(typist *hands, game *run, uint32_t key, int32_t ticks)
{
    hands->next_byte = ms_at(run->now->tick);
    for (bool repeating = false; ticks > 0 && !run->now->finished; ticks--) {
        const int64_t now = ms_at(run->now->tick + 1);
        for (; key && hands->next_byte <= now; repeating = true) {
            send_key(hands, key, hands->next_byte);
            hands->next_byte += repeating ? REPEAT_INTERVAL_MS : hands->repeat_delay;
        }
        const game_input input = steering_input(&hands->table, now);
        game_step(run, &input);
        steering_observe(&hands->table, run);
    }
}

static const char *const gesture_keys[GESTURE_COUNT] = {"x", "right", "left", "down", "up",
                                                        "n", "b",     "u",    "y",    "space"};

uint32_t typist_key_of(int32_t made)
{
    return key_named(span_of(gesture_keys[made]));
}

bool typist_read_taps(tap_list *taps, span line)
{
    for (span word; span_take_word(&line, &word);) {
        span key;
        span count;
        int64_t ticks = 0;
        int32_t made = 0;
        span_split(word, '*', &key, &count);
        while (made < GESTURE_COUNT && !span_is(key, gesture_keys[made]))
            made++;
        if (made == GESTURE_COUNT || !span_integer(count, 1, SCRIPT_MAX_TICKS, &ticks))
            return false;
        LIST_ADD(taps, (tap){made, (int32_t)ticks});
    }
    return true;
}

void typist_write_taps(buffer *out, const tap_list *taps)
{
    for (size_t i = 0; i < taps->count; i++) {
        char word[32];
        snprintf(word, sizeof word, "%s*%d", gesture_keys[taps->items[i].gesture],
                 (int)taps->items[i].ticks);
        script_wrap(out, span_of(word));
    }
    buffer_put_char(out, '\n');
}

int32_t typist_play_taps(game *run, span text)
{
    typist hands;
    lines reader;
    typist_start(&hands, run->map, STYLE_AUTO);
    int32_t pace = lines_open(&reader, text, &(problem){0}) ? INT32_MAX : -1;
    while (pace >= 0 && lines_next_content(&reader)) {
        for (span rest = reader.line, word; span_take_word(&rest, &word);) {
            span key;
            span count;
            int64_t ticks = 0;
            span_split(word, '*', &key, &count);
            if (!key_named(key) || !span_integer(count, 1, SCRIPT_MAX_TICKS, &ticks))
                return -1;
            send_key(&hands, key_named(key), ms_at(run->now->tick));
            typist_hold(&hands, run, 0, (int32_t)ticks);
            pace = run->now->finished ? pace : min32(pace, (int32_t)ticks);
        }
    }
    return pace;
}

void typist_play_mouse(game *run, const script *keys)
{
    typist hands;
    typist_start(&hands, run->map, STYLE_AUTO);
    script_cursor cursor = {0};
    for (const game_input *wanted; (wanted = script_next(keys, &cursor));) {
        const int32_t *at = run->players[0].body.at;
        const camera view = {
            .area = {0, 1, SCREEN_COLUMNS, MAP_ROWS},
            .origin = {column_of(at[0]) - SCREEN_COLUMNS / 2, row_of(at[1]) - MAP_ROWS / 2}};
        char report[32];
        snprintf(report, sizeof report, "\033[<35;%d;%dM",
                 (int)clamp32(2 * wanted->column - view.origin[0] + 1, 1, SCREEN_COLUMNS),
                 (int)clamp32(wanted->row - view.origin[1] + 1, 1, MAP_ROWS) + 1);
        const key_event event = send_bytes(&hands, report, ms_at(run->now->tick));
        game_input input = steering_input(&hands.table, ms_at(run->now->tick + 1));
        steering_point(&input, run, &view, (int32_t[]){event.column, event.row});
        game_step(run, &input);
    }
}

int32_t typist_pace_of(const map *level, const script *keys)
{
    const bool only_taps = map_setting(level, SETTING_STEP);
    const bool jumps = map_setting(level, SETTING_PHYSICS) == PHYSICS_GRAVITY;
    game_input before = {0};
    int32_t pace = INT32_MAX;
    int32_t last = -1;
    int32_t tick = 0;
    for (size_t i = 0; i < keys->runs.count; tick += keys->runs.items[i++].ticks) {
        const game_input *now = &keys->runs.items[i].input;
        bool changes = now->action && !before.action;
        for (direction way = 0; way < DIRECTION_COUNT; way++)
            changes |= only_taps || (jumps && way == DIRECTION_DOWN)
                           ? now->strength[way] > before.strength[way]
                           : now->strength[way] != before.strength[way];
        if (changes && last >= 0)
            pace = min32(pace, tick - last);
        last = changes ? tick : last;
        before = *now;
    }
    return pace;
}
