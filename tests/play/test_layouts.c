/* On six layouts and in three protocols, every control has a key, and the screen names that key. */
#include "play/run.h"
#include "play/steering.h"
#include "support/test.h"

enum { KEYS = 33 };
static const char places[] = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
static const uint_least32_t *const layouts[] = {
    U"qwertyuiop[]asdfghjkl;'zxcvbnm,./", U"azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    U"qwertzuiopü+asdfghjklöäyxcvbnm,.-", U"',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    U"qwfpgjluy;[]arstdhneio'zxcvbkm,./", U"йцукенгшщзхъфывапролджэячсмитьбю.",
    U"qdrwbjfup;[]ashtgyneoi'zxmcvkl,./" /* Workman, which the game has no table for */};
/* The place where Shift gives '?'. */
static const char question_marks[] = "/m-[/7/";
enum { RUSSIAN = 5, WORKMAN = 6 };

static struct {
    int layout;
    key_protocol protocol;
    key_decoder decoder;
    held_table held;
    settings settings;
    map *level;
    player_run run;
    int64_t now;
} t;

static void start(int which, key_protocol protocol)
{
    t.layout = which;
    t.protocol = protocol;
    t.settings = settings_usual();
    t.level = map_parse(span_of("physics: walk\n@...E\n"), &(problem){0});
    held_start(&t.held, STYLE_AUTO, FEEL_WALK, false);
    run_start(&t.run, (run_plan){t.level, {SOLVER_SWEEP}, &t.settings, &t.held, 100, ""});
}

static void end(void)
{
    run_end(&t.run);
    map_free(t.level);
}

static int scan_code(char where)
{
    const char *at = strchr(places, where);
    const int index = at ? (int)(at - places) : 0;
    return !at ? 8 : index + (index < 12 ? 16 : index < 23 ? 18 : 21);
}

static control send(const char *bytes)
{
    control what = CONTROL_NONE;
    key_event event;
    for (const char *c = bytes; *c; c++)
        if (keys_feed(&t.decoder, (uint8_t)*c, &event) && event.phase == PHASE_PRESS)
            what = steering_hear(&t.held, &t.settings.bindings, &event, t.now += 1000);
    return what;
}

/* Presses the key at a place, which types its label, or with Shift another character. */
static control press(char where, uint32_t shifted)
{
    const char *at = strchr(places, where);
    const unsigned label = at ? layouts[t.layout][at - places] : (unsigned)where;
    const unsigned typed = shifted ? shifted : label;
    const unsigned letter = t.layout == RUSSIAN ? (unsigned)where : label;
    buffer bytes = {0};
    if (t.protocol == PROTOCOL_PLAIN)
        glyph_add(&bytes, typed);
    else if (t.protocol == PROTOCOL_WIN32)
        buffer_printf(&bytes, "\033[%u;%d;%u;1;%d;1_",
                      letter >= 'a' && letter <= 'z' ? letter - 32 : 186, scan_code(where), typed,
                      shifted ? 16 : 0);
    else if (label == (unsigned)where)
        buffer_printf(&bytes, shifted ? "\033[%u:%u;2u" : "\033[%uu", label, typed);
    else if (shifted)
        buffer_printf(&bytes, "\033[%u:%u:%d;2u", label, typed, where);
    else
        buffer_printf(&bytes, "\033[%u::%du", label, where);
    const control what = send(bytes.data);
    buffer_free(&bytes);
    return what;
}

/* As a player would: finds the key that has this name printed on it. */
static control press_named(uint32_t name)
{
    static const char *const bytes[][3] = {{"\033[A", "\033[A", "\033[38;72;0;1;256;1_"},
                                           {"\033[B", "\033[B", "\033[40;80;0;1;256;1_"},
                                           {"\033[D", "\033[D", "\033[37;75;0;1;256;1_"},
                                           {"\033[C", "\033[C", "\033[39;77;0;1;256;1_"},
                                           {" ", "\033[32u", "\033[32;57;32;1;0;1_"},
                                           {"\t", "\033[9u", "\033[9;15;9;1;0;1_"}};
    if (name >= CODE_UP || name == ' ' || name == CODE_TAB)
        return send(bytes[name >= CODE_UP ? name - CODE_UP : name == ' ' ? 4 : 5][t.protocol]);
    if (name == '?')
        return press(question_marks[t.layout], '?');
    /* A Russian keyboard has the US letters printed on it too. */
    for (int i = 0; i < KEYS; i++)
        if (layouts[t.layout == RUSSIAN ? 0 : t.layout][i] == name)
            return press(places[i], 0);
    return CONTROL_NONE;
}

/* The one-letter name that stands before a word in the lower bar. */
static uint32_t name_in_bar(const char *word)
{
    canvas page = {0};
    buffer bar = {0};
    canvas_reset(&page, 80, 24);
    run_layout(&t.run, canvas_window(&page), (detail){0}, 0, NULL, 0);
    run_paint(&t.run, &page);
    for (int32_t column = 0; column < page.width; column++)
        glyph_add(&bar, canvas_row(&page, 23)[column].glyph);
    const char *at = strstr(buffer_text(&bar), word);
    check(at && at[-2] == ' ', "no key for%s in: %s", word, bar.data);
    const uint32_t name = (uint8_t)at[-1];
    buffer_free(&bar);
    canvas_free(&page);
    return name;
}

static void check_every_control(void)
{
    static const char *const words[CONTROL_COUNT] = {[CONTROL_HELP] = " help",
                                                     [CONTROL_RESTART] = " retry",
                                                     [CONTROL_BACK] = " back",
                                                     [CONTROL_PAUSE] = " pause",
                                                     [CONTROL_STYLE] = " style"};
    for (control what = 0; what < CONTROL_COUNT; what++) {
        const uint32_t name = words[what]
                                  ? name_in_bar(words[what])
                                  : bindings_label(&t.settings.bindings, &t.held.layout, what, 0);
        check(press_named(name) == what, "layout %d, protocol %d: '%c' is not %s", t.layout,
              t.protocol, (int)name, control_names[what]);
    }
}

TEST(once_a_player_has_steered_every_key_that_is_named_is_right)
{
    for (int i = 0; i < 3 * WORKMAN; i++) {
        start(i / 3, (key_protocol)(i % 3));
        const bool by_place = t.protocol != PROTOCOL_PLAIN || t.layout == RUSSIAN;
        const char *steering = "wsadyubn";
        for (control what = 0; what < CONTROL_ACTION; what++)
            check((by_place ? press(steering[what], 0) : press_named((uint32_t)steering[what])) ==
                      what,
                  "case %d, %s", i, control_names[what]);
        check_every_control();
        end();
    }
}

TEST(a_named_key_that_turns_out_to_steer_is_replaced_at_once)
{
    for (int i = 0; i < 2 * WORKMAN * CONTROL_COUNT; i++) {
        const control what = (control)(i / 2 / WORKMAN);
        start(i / 2 % WORKMAN, i % 2 ? PROTOCOL_KITTY : PROTOCOL_WIN32);
        const bindings *table = &t.settings.bindings;
        const control first = press_named(bindings_label(table, &t.held.layout, what, 0));
        const control second = press_named(bindings_label(table, &t.held.layout, what, 0));
        check(first == what || second == what || what < CONTROL_ACTION, "case %d", i);
        end();
    }
}

TEST(a_layout_that_is_not_in_the_table_is_learned_key_by_key)
{
    start(WORKMAN, PROTOCOL_KITTY);
    for (int i = 0; i < KEYS; i++)
        press(places[i], 0);
    check_every_control();
    t.layout = 0; /* the player switches to QWERTY */
    press('s', 0);
    press('w', 0);
    check_every_control();
    end();
}

TEST(the_bytes_that_real_terminals_send_do_what_the_bar_says)
{
    start(4, PROTOCOL_KITTY);
    assert_int_equal(send("\033[114::115u"), CONTROL_DOWN);
    assert_int_equal(send("\033[112::114u"), CONTROL_PAUSE);
    assert_int_equal(press_named(name_in_bar(" retry")), CONTROL_RESTART);
    end();
    start(1, PROTOCOL_WIN32);
    assert_int_equal(send("\033[81;30;113;1;0;1_"), CONTROL_LEFT);
    assert_int_equal(name_in_bar(" back"), 'a');
    end();
}

TEST(a_barred_command_is_neither_obeyed_nor_named)
{
    buffer hints = {0};
    start(0, PROTOCOL_PLAIN);
    t.run.plan.barred = 1U << CONTROL_RESTART;
    hints_add_commands(&hints, &t.run.plan);
    assert_lacks(hints.data, "retry");
    assert_contains(hints.data, "q back");
    assert_int_equal(run_hear(&t.run, &(key_event){.code = 'r', .text = 'r'}, 0), RUN_NOTHING);
    assert_int_equal(run_hear(&t.run, &(key_event){.code = 'q', .text = 'q'}, 0), RUN_BACK);
    buffer_free(&hints);
    end();
}

TESTS(RUN(a_barred_command_is_neither_obeyed_nor_named),
      RUN(once_a_player_has_steered_every_key_that_is_named_is_right),
      RUN(a_named_key_that_turns_out_to_steer_is_replaced_at_once),
      RUN(a_layout_that_is_not_in_the_table_is_learned_key_by_key),
      RUN(the_bytes_that_real_terminals_send_do_what_the_bar_says))
