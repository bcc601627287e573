/* The editor's screen and files, driven by the bytes that a terminal sends. */
#include "edit/edit.h"
#include "edit/palette.h"
#include "os/files.h"
#include "support/emulator.h"
#include "support/shell.h"
#include "support/test.h"

#include <unistd.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define FAR_RIGHT "\033[1;2C"
#define ROOM "########\n#@     #\n#      #\n#     E#\n########\n"

static edit_job job;
static editor *const ed = &job.editor;
static canvas page;
static int32_t window[2];
static bool running;

static const char *shown(void)
{
    static buffer text;
    page.look = (look){THEME_DARK, DEPTH_256, true};
    screen_paint(&ed->screen, &page, window[0], window[1]);
    buffer_truncate(&text, 0);
    canvas_add_text(&text, &page);
    return text.data;
}

static void serve(void)
{
    if (ed->screen.done)
        running = edit_serve(&job);
    ed->screen.done = false;
}

static void type(const char *bytes)
{
    key_decoder decoder = {0};
    for (key_event event; *bytes; bytes++) {
        if (keys_feed(&decoder, (uint8_t)*bytes, &event)) {
            shown();
            ed->screen.event(&ed->screen, &event, 0);
            serve();
        }
    }
}

static void rest(void)
{
    while (ed->screen.ticking) {
        ed->screen.tick(&ed->screen, 0);
        serve();
    }
}

static void reopen(void)
{
    problem fault;
    edit_close(&job);
    check(edit_open(&job, "a.map", &fault), "%s", fault.cause);
    running = true;
    window[0] = 80;
    window[1] = 24;
}

/* NULL for a file that does not exist. */
static void start(const char *text)
{
    assert_int_equal(chdir(scratch_folder()), 0);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    shell("rm -rf data *.map*");
    if (text)
        scratch_write("a.map", text);
    reopen();
}

enum { PRESS = 0, PRESS_RIGHT = 2, DRAG = 32, HOVER = 35, RELEASE = -1 };

static void mouse_at(int32_t bits, int32_t column, int32_t row)
{
    char report[40];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", (int)max32(bits, 0), (int)column + 1,
             (int)row + 1, bits == RELEASE ? 'm' : 'M');
    type(report);
}

static void mouse(int32_t bits, int32_t column, int32_t row)
{
    const camera *view = &ed->camera;
    shown();
    mouse_at(bits, column * 2 * view->zoom - view->origin[0],
             row * view->zoom - view->origin[1] + view->area.top);
}

static void drag(int32_t column, int32_t row, int32_t to_column, int32_t to_row)
{
    mouse(PRESS, column, row);
    mouse(DRAG, to_column, to_row);
    mouse(RELEASE, to_column, to_row);
}

static void click_on(const char *words)
{
    const char *text = shown();
    assert_contains(text, words);
    const char *found = strstr(text, words);
    int32_t row = 0;
    for (const char *end; (end = strchr(text, '\n')) < found; text = end + 1)
        row++;
    const int32_t column = glyphs_width((span){text, (size_t)(found - text)});
    mouse_at(PRESS, column, row);
    mouse_at(RELEASE, column, row);
}

#define assert_text(wanted) assert_string_equal(buffer_text(&ed->doc.text), wanted)

TEST(keys_paint_each_shape)
{
    start(ROOM);
    type(RIGHT "$" RIGHT "l^ " RIGHT RIGHT "\r");
    assert_text("########\n#@$^^^ #\n#      #\n#     E#\n########\n");
    type("uur# " RIGHT RIGHT DOWN DOWN " ");
    assert_text("########\n#@###  #\n# # #  #\n# ### E#\n########\n");
}

TEST(fill_and_the_pen_are_one_step_each)
{
    start(ROOM);
    type(RIGHT RIGHT "d" DOWN DOWN "d" RIGHT "f~ ");
    assert_text("########\n#@ #~~~#\n#  #~~~#\n#  #~~E#\n########\n");
    type("uu");
    assert_text(ROOM);
    assert_lacks(shown(), "unsaved");
    type("y");
    assert_text("########\n#@ #   #\n#  #   #\n#  #  E#\n########\n");
    assert_contains(shown(), "a.map unsaved");
}

TEST(the_mouse_paints_without_gaps_and_erases)
{
    start(ROOM);
    drag(1, 2, 6, 2);
    mouse(PRESS_RIGHT, 3, 2);
    mouse(HOVER, 5, 2); /* the release was lost */
    assert_text("########\n#@     #\n### ####\n#     E#\n########\n");
    type("uu");
    click_on("R block");
    click_on("t tiles");
    click_on("water");
    drag(2, 1, 2, 1);
    drag(3, 3, 3, 3);
    assert_text("########\n#@~~   #\n# ~~   #\n# ~~  E#\n########\n");
}

TEST(a_copy_leaves_the_start_and_a_cut_takes_it)
{
    start("########\n#@>    #\n#      #\n#     E#\n########\n");
    type("a " RIGHT "c" DOWN "m ");
    assert_text("########\n#@>    #\n#<     #\n#     E#\n########\n");
    type(UP " " RIGHT " x" FAR_RIGHT LEFT " ");
    assert_text("########\n#    @>#\n#<     #\n#     E#\n########\n");
}

TEST(the_palette_names_every_tile_that_a_map_can_hold)
{
    start(ROOM);
    for (int32_t large = 0; large < 2; large++) {
        type(large ? "q" : "t");
        window[0] <<= large;
        window[1] = large ? 45 : 24;
        for (int32_t kind = 0; kind < TILE_COUNT; kind++)
            if (!tile_has((hurtle_kind)kind, TRAIT_PLAY_ONLY))
                assert_contains(shown(), tile_table[kind].name);
    }
    type("to" RIGHT " ");
    assert_contains(ed->doc.text.data, "#@o ");
}

#define HALL "##########\n#@       #\n#        #\n#        #\n#       E#\n##########\n"

TEST(one_drag_draws_a_ramp_on_the_floor_or_under_the_ceiling)
{
    start(HALL);
    type("/");
    drag(2, 4, 6, 2);
    assert_text("##########\n#@       #\n#     /  #\n#   -/#  #\n# -/### E#\n##########\n");
    assert_contains(shown(), "▁");
    type("u");
    drag(8, 3, 7, 1);
    assert_text("##########\n#@     \\##\n#       \\#\n#       |#\n#       E#\n##########\n");
    assert_false(ed->has_mistake);
}

TEST(a_corner_is_bevelled_and_so_are_stairs_in_an_area)
{
    start("#######\n#@    #\n#    ##\n#   ###\n#E ####\n#######\n");
    type(RIGHT "\\");
    assert_contains(shown(), "There is no corner here");
    type(DOWN "a " RIGHT RIGHT RIGHT DOWN "\\");
    assert_text("#######\n#@    #\n#   /##\n#  /###\n#E ####\n#######\n");
    type("a " LEFT LEFT UP "cm ");
    assert_text("#######\n#@    #\n#  #\\ #\n#  ##\\#\n#E ####\n#######\n");
}

TEST(painting_a_start_in_an_arena_adds_one)
{
    start("game: sumo\n#######\n#@   @#\n#     #\n#######\n");
    type(DOWN RIGHT RIGHT "@");
    assert_text("game: sumo\n#######\n#@   @#\n#  @  #\n#######\n");
    assert_false(ed->has_mistake);
}

TEST(the_settings_offer_every_key_of_a_map)
{
    start(ROOM);
    window[1] = 40;
    type("o");
    for (const char *const *key = map_keys; *key; key++)
        if (!strstr("animation format author-run mover", *key))
            assert_contains(shown(), *key);
    type("\rCaf\xc3\xa9z\177" LEFT "f\r" DOWN DOWN DOWN RIGHT DOWN DOWN DOWN "\rbig\r");
    assert_contains(shown(), "size must be");
    type("\0252\rq");
    assert_text("title: Caff\xc3\xa9\nphysics: walk\nsize: 2\n" ROOM);
}

TEST(a_mover_is_drawn_and_changed_by_keys)
{
    start(ROOM);
    type("m" DOWN " " RIGHT " " RIGHT RIGHT " " UP "\r");
    assert_text("mover: 1,2 2x1 to 3,2 to 3,1 speed 6\n" ROOM);
    type(RIGHT DOWN "\r0.5\r" DOWN DOWN DOWN "\rw" DOWN DOWN " ");
    assert_text("mover: 1,2 2x1 to 3,2 to 3,1 speed 7 pause 0.5 loop switch 1,4\n"
                "########\n#@     #\n#      #\n#     E#\n#!######\n");
    type("z\t" LEFT UP " ");
    assert_contains(ed->doc.text.data,
                    "mover: 2,3 2x1 to 4,3 to 4,2 speed 7 pause 0.5 loop switch 2,5\n");
    type("u");
    assert_contains(ed->doc.text.data, "mover: 1,2");
    assert_int_equal(ed->doc.width, 8);
}

TEST(a_mover_is_changed_by_mouse_and_keeps_its_comment)
{
    start("Mover: 2,2  1 x 1 to 5,2 ; lift\n" ROOM);
    type("m");
    drag(2, 2, 2, 2);
    assert_contains(shown(), "back and forth");
    type("q");
    assert_false(ed->unsaved);
    drag(5, 2, 5, 1);
    drag(2, 2, 3, 2);
    assert_text("Mover: 3,2 1x1 to 6,1 speed 6 ; lift\n" ROOM);
    type("e");
    assert_text(ROOM);
}

TEST(a_panel_has_the_keys_of_every_list)
{
    start(ROOM);
    type("o\033[6~");
    assert_int_equal(ed->panel.chosen, LIST_PAGE);
    type("j\033[5~");
    assert_int_equal(ed->panel.chosen, 1);
    type("\033[H" UP);
    assert_int_equal(ed->panel.chosen, ed->panel.items.count - 1);
}

TEST(a_list_stays_still_under_the_mouse)
{
    start(ROOM);
    window[1] = 14;
    type("o" DOWN DOWN DOWN DOWN DOWN DOWN);
    click_on("jump ");
    type("\007");
    click_on("→");
    click_on("→");
    click_on("←");
    click_on("q close");
    assert_text("jump: 5.5\n" ROOM);
    type("z");
    click_on("tab other corner");
    type(RIGHT);
    click_on("space finish");
    assert_int_equal(ed->doc.width, 7);
}

TEST(a_level_opens_at_its_mistake_and_is_mended)
{
    start("title: T\nspeed: fast\n#####\n#@ %E#\n#####\n");
    assert_contains(shown(), "Line 2: speed must be");
    type("9\033[3~\033[3~\033[3~\033[3~\r");
    assert_contains(shown(), "unknown tile '%'");
    type("p");
    assert_int_not_equal(ed->request, EDIT_PLAY);
    type("es");
    assert_string_equal(scratch_read("a.map"), "title: T\nspeed: 9\n#####\n#@  E#\n#####\n");
    start("#####\n#@ %E#\n#####\n");
    assert_int_equal(ed->doc.cursor.x, 3);
}

TEST(a_warning_shows_until_it_is_mended)
{
    start("#####\n#@#E#\n#####\n");
    assert_contains(shown(), "warning:");
    type("s");
    assert_contains(shown(), "warning:");
    type(RIGHT "e");
    assert_lacks(shown(), "warning:");
}

TEST(a_command_under_caps_lock_is_explained)
{
    start(ROOM);
    type("U");
    assert_contains(shown(), "Caps Lock");
}

TEST(autoplay_offers_medals_and_a_run_that_check_accepts)
{
    start("physics: walk\n" ROOM);
    type("gq");
    assert_false(ed->screen.ticking);
    type("g");
    rest();
    type("bs");
    assert_contains(scratch_read("a.map"), "physics: walk\nmedals: ");
    assert_contains(shell("hurtle trace a.map --author").out, "finish");
    assert_string_equal(shell("hurtle check a.map").err, "");
    assert_contains(shown(), "•");
    type("u");
    assert_text("physics: walk\n" ROOM);
}

TEST(play_from_the_cursor_leaves_the_level_alone)
{
    start("size: 2\n" ROOM);
    type(DOWN DOWN RIGHT "P");
    assert_int_equal(ed->request, EDIT_PLAY);
    assert_true(ed->trial->start_column == 2 && ed->trial->start_row == 2);
    assert_false(ed->unsaved);
    type(DOWN "P");
    assert_contains(shown(), "does not fit here");
}

TEST(a_large_map_scrolls_to_the_cursor)
{
    start(ROOM);
    type("z900x700\rj800,600\r$");
    assert_int_equal(sheet_get(&ed->doc.grid, (hurtle_vector){800, 600}), '$');
    assert_contains(shown(), "coin 800,600");
    assert_contains(shown(), "$");
    const int32_t before = ed->camera.origin[0];
    click_on("←");
    assert_int_equal(ed->camera.origin[0], before - 40);
    click_on("←");
    type("e");
    shown();
    assert_true(editor_view_shows(ed, ed->doc.cursor));
}

TEST(every_panel_fits_the_smallest_window)
{
    static const char *const keys[] = {"?", "t", "o", "o\r", "z", "m  \r", "$q", "g"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        start(ROOM);
        window[0] = SCREEN_LEAST_WIDTH;
        window[1] = SCREEN_LEAST_HEIGHT;
        assert_contains(shown(), " b  l  r  R  f  /  a  m ");
        type(DOWN);
        type(keys[i]);
        assert_contains(shown(), i == 3 ? "cancel" : i == 4 ? "finish" : "close");
        if (ed->panel.build && !ed->asked.accept) {
            type("\033[F");
            assert_contains(shown(), ed->panel.items.items[ed->panel.items.count - 1].label);
        }
    }
}

TEST(a_new_level_is_written_only_when_it_is_saved)
{
    start(NULL);
    type("q");
    assert_false(running);
    assert_string_equal(shell("ls | grep map").out, "");
    start(NULL);
    type(RIGHT "Eq");
    assert_true(running);
    type("s");
    assert_false(running);
    assert_contains(shell("hurtle check a.map").out, "ok");
}

TEST(a_draft_comes_back_and_is_a_map)
{
    start(ROOM);
    type(RIGHT "$");
    rest();
    assert_contains(shell("hurtle check a.map.unsaved").out, "ok");
    reopen();
    assert_contains(shown(), "unsaved work is back");
    assert_contains(ed->doc.text.data, "#@$");
    type("u");
    assert_text(ROOM);
    type("ys");
    assert_string_equal(shell("ls a.map*").out, "a.map\n");
}

TEST(a_draft_of_the_first_format_opens)
{
    start("@ E");
    scratch_write("a.map.unsaved",
                  "@$E\n; unsaved work of hurtle edit, format 1, based on a0c24b442532d7b7\n");
    reopen();
    type("s");
    assert_string_equal(scratch_read("a.map"), "@$E");
}

TEST(a_draft_never_replaces_another_file)
{
    start(ROOM);
    type(RIGHT "$");
    rest();
    scratch_write("a.map.unsaved", "someone else's");
    type(RIGHT "$");
    rest();
    assert_contains(scratch_read("a.map.unsaved-2"), "#@$$");
    type("s");
    assert_string_equal(shell("ls a.map*").out, "a.map\na.map.unsaved\n");
    assert_string_equal(scratch_read("a.map.unsaved"), "someone else's");
}

TEST(a_draft_goes_to_the_data_folder_if_it_cannot_lie_beside_the_file)
{
    start(ROOM);
    shell("mkdir a.map.unsaved.%ld.new", (long)getpid()); /* in the way of the scratch file */
    type(RIGHT "$");
    rest();
    assert_contains(shell("cat data/hurtle/unsaved/*").out, "#@$");
    reopen();
    assert_contains(ed->doc.text.data, "#@$");
}

TEST(a_file_that_changed_underneath_is_never_lost)
{
    start(ROOM);
    type(RIGHT "$");
    rest();
    scratch_write("a.map", "; theirs\n" ROOM);
    reopen(); /* the draft remembers what it was based on */
    type("s");
    assert_contains(shown(), "The file has changed");
    assert_string_equal(scratch_read("a.map"), "; theirs\n" ROOM);
    type("o");
    assert_contains(scratch_read("a.map"), "#@$");
    assert_string_equal(scratch_read("a.map.other"), "; theirs\n" ROOM);

    scratch_write("a.map", "; again\n" ROOM);
    type("sl");
    assert_text("; again\n" ROOM);
    type("uw\r");
    assert_contains(shown(), "that name is in use");
    type("\025b.map\r");
    assert_contains(scratch_read("b.map"), "#@$");
    assert_string_equal(scratch_read("a.map"), "; again\n" ROOM);
}

TEST(loading_the_other_version_loses_neither)
{
    start(ROOM);
    type(RIGHT "$");
    scratch_write("a.map", "; theirs\n" ROOM);
    type("slq");
    assert_false(running);
    assert_contains(scratch_read("a.map.mine"), "#@$");
    assert_string_equal(scratch_read("a.map"), "; theirs\n" ROOM);

    start(ROOM);
    type(RIGHT "$");
    scratch_write("a.map", "; theirs\n" ROOM);
    type("slu" RIGHT "$s");
    assert_contains(shown(), "The file has changed");
}

static void assert_work_is_kept(void)
{
    buffer news = {0};
    assert_true(edit_keep_work(&job, &news));
    assert_contains(news.data, "kept in a.map.unsaved,");
    assert_contains(scratch_read("a.map.unsaved"), "#@$");
    buffer_free(&news);
}

TEST(work_is_kept_whatever_became_of_its_draft)
{
    static edit_job second;
    start(ROOM);
    type(RIGHT "$");
    rest();
    assert_true(edit_open(&second, "a.map", &(problem){0}));
    assert_false(second.editor.unsaved);
    assert_true(edit_keep_work(&second, &(buffer){0}));
    edit_close(&second);
    assert_contains(scratch_read("a.map.unsaved"), "#@$");
    assert_work_is_kept();
    shell("rm a.map.unsaved");
    assert_work_is_kept();
}

TEST(copies_of_a_private_map_are_private)
{
    start(ROOM);
    shell("chmod 600 a.map");
    type(RIGHT "$");
    rest();
    assert_contains(shell("ls -l a.map.unsaved").out, "-rw-------");
    scratch_write("a.map", "; theirs\n" ROOM);
    type("so");
    assert_contains(shell("ls -l a.map.other").out, "-rw-------");
}

TEST(a_paste_is_text_in_a_prompt_and_nothing_elsewhere)
{
    start(ROOM);
    type("\033[200~east side\033[201~o\033[200~q\r\033[201~");
    assert_text(ROOM);
    type("\r\033[200~east\tside\033[D\r\033[201~");
    assert_text(ROOM);
    type("\r");
    assert_text("title: east side\n" ROOM);
}

TEST(what_is_no_map_is_refused)
{
    start(ROOM);
    assert_contains(shell("hurtle edit .").err, "needs an ordinary file");
    assert_contains(shell("hurtle edit no/such.map").err, "cannot write");
    assert_contains(shell("printf 'a\\0b' >b.map; hurtle edit b.map").err, "b.map:1:2: a NUL byte");
    assert_contains(shell("rm b.map; hurtle autoplay a.map --record b.map; hurtle edit b.map").err,
                    "a replay");
}

TESTS(RUN(keys_paint_each_shape), RUN(fill_and_the_pen_are_one_step_each),
      RUN(the_mouse_paints_without_gaps_and_erases),
      RUN(a_copy_leaves_the_start_and_a_cut_takes_it),
      RUN(the_palette_names_every_tile_that_a_map_can_hold),
      RUN(the_settings_offer_every_key_of_a_map), RUN(a_mover_is_drawn_and_changed_by_keys),
      RUN(a_mover_is_changed_by_mouse_and_keeps_its_comment),
      RUN(a_panel_has_the_keys_of_every_list), RUN(a_list_stays_still_under_the_mouse),
      RUN(a_level_opens_at_its_mistake_and_is_mended), RUN(a_warning_shows_until_it_is_mended),
      RUN(a_command_under_caps_lock_is_explained),
      RUN(autoplay_offers_medals_and_a_run_that_check_accepts),
      RUN(play_from_the_cursor_leaves_the_level_alone), RUN(a_large_map_scrolls_to_the_cursor),
      RUN(every_panel_fits_the_smallest_window), RUN(a_new_level_is_written_only_when_it_is_saved),
      RUN(a_draft_comes_back_and_is_a_map), RUN(a_draft_of_the_first_format_opens),
      RUN(a_draft_never_replaces_another_file),
      RUN(a_draft_goes_to_the_data_folder_if_it_cannot_lie_beside_the_file),
      RUN(a_file_that_changed_underneath_is_never_lost),
      RUN(loading_the_other_version_loses_neither), RUN(work_is_kept_whatever_became_of_its_draft),
      RUN(copies_of_a_private_map_are_private), RUN(painting_a_start_in_an_arena_adds_one),
      RUN(one_drag_draws_a_ramp_on_the_floor_or_under_the_ceiling),
      RUN(a_corner_is_bevelled_and_so_are_stairs_in_an_area),
      RUN(a_paste_is_text_in_a_prompt_and_nothing_elsewhere), RUN(what_is_no_map_is_refused))
