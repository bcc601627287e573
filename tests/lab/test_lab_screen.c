/* The lab's screen: bytes go in as a terminal sends them, and the canvas is read as text. */
#include "draw/sprites.h"
#include "lab/lab.h"
#include "support/emulator.h"
#include "support/test.h"

#define UP "\x1b[A"
#define DOWN "\x1b[B"
#define RIGHT "\x1b[C"
#define LEFT "\x1b[D"

typedef struct fixture {
    lesson taught;
    lab_screen lab;
    held_table held;
    key_decoder decoder;
    canvas page;
    buffer text;
    int32_t width, height;
    int64_t now;
} fixture;

static const char *shown(fixture *d)
{
    screen_paint(&d->lab.screen, &d->page, d->width, d->height);
    buffer_truncate(&d->text, 0);
    canvas_add_text(&d->text, &d->page);
    return d->text.data;
}

static void open_text(fixture *d, const char *text)
{
    *d = (fixture){.page = {.look = {THEME_DARK, DEPTH_MONO, false}}, .width = 80, .height = 24};
    problem fault;
    check(lesson_parse(&d->taught, span_of(text), &fault), "%s", fault.cause);
    const trial_source scene = lesson_scene(&d->taught);
    lab_start(&d->lab, &scene, &d->taught, d->taught.title.data);
    held_start(&d->held, STYLE_INFER, FEEL_WALK, false);
    d->lab.held = &d->held;
    shown(d);
}

static void open_lesson(fixture *d, int32_t index)
{
    open_text(d, lessons_at(index).text.at);
}

static void leave(fixture *d)
{
    lab_end(&d->lab);
    lesson_free(&d->taught);
    canvas_free(&d->page);
    buffer_free(&d->text);
}

static const char *type(fixture *d, const char *bytes)
{
    screen *self = &d->lab.screen;
    for (key_event event; *bytes; bytes++) {
        self->byte(self, (uint8_t)*bytes, d->now);
        if (keys_feed(&d->decoder, (uint8_t)*bytes, &event)) {
            self->event(self, &event, d->now);
            while (trial_is_busy(&d->lab.trial))
                self->tick(self, d->now);
            shown(d);
        }
    }
    return shown(d);
}

/* Returns how many ticks passed before the lab was still, or the most that were allowed. */
static int32_t let_run(fixture *d, int32_t most)
{
    int32_t ticks = 0;
    for (; ticks < most && d->lab.screen.ticking; ticks++)
        d->lab.screen.tick(&d->lab.screen, d->now += 17);
    return ticks;
}

TEST(a_tunnel_looks_like_this_without_colour_or_unicode)
{
    fixture d;
    open_lesson(&d, lessons_find("tunnelling"));
    d.height = 22;
    assert_string_equal(
        type(&d, "\r\r\r\r"),
        " Move, then test                      box 256x256  move 768,0  || 1/s  tick 2/2\n"
        "> discrete                   tunnelled    sweep                          exact\n"
        "   0   1   2   3   4   5   6   7   8       0   1   2   3   4   5   6   7   8\n"
        "0 .   .   .   .   +###.   .   .   .   / 0 .   .   .   .   +###.   .   .   .   /\n"
        "                  ####                /                   ####                /\n"
        "1 .   .   .   .   +###.   .   .   .   / 1 .   .   .   .   +###.   .   .   .   /\n"
        "                  ####                /                   ####                /\n"
        "2 .....   .   {==}!!!!.       .   .   / 2 .....   .       XXXX.   .   .   .   /\n"
        "  ''''        {==}********  @         /   ''''          @ <XXX                /\n"
        "3 .   .   .   .   +###.   .   .   .   / 3 .   .   .   .   +###.   .   .   .   /\n"
        "                  ####                /                   ####                /\n"
        "4 .   .   .   .   +###.   .   .   .   / 4 .   .   .   .   +###.   .   .   .   /\n"
        "                  ####                /                   ####                /\n"
        "  at 1536,512            tests 1, all 2   at 768,512             tests 1, all 4\n"
        "! Tick 2: discrete tunnelled through the wall at column 4, row 2. Its answer\n"
        "! was 1536,512; the exact one is 768,512.\n"
        " Explain  Predict [Answer] Try         1 place [2 aim] 3 size  4 paint  5 drive\n"
        " discrete ends at 1536, beyond the wall. It tested 768 and then 1536, and both\n"
        " were free: the wall lay between two ticks, where nothing looked. That is\n"
        " tunnelling. sweep stays at 768, touching the wall.\n"
        "\n"
        " enter try  space play  ,. tick  [] test  m magnify              ? help  q back\n");
    leave(&d);
}

static void add_words(buffer *out, span text)
{
    for (span word; span_take_word(&text, &word); buffer_put_char(out, ' '))
        buffer_add(out, word);
}

TEST(enter_leads_through_every_word_of_every_lesson_and_the_answer_comes_after_the_scene)
{
    for (int32_t i = 0; i < 2 * lessons_count(); i++) {
        fixture d;
        buffer read = {0};
        buffer written = {0};
        open_lesson(&d, i / 2);
        d.height = i % 2 ? 22 : 24;
        for (d.lab.has_next = true; !d.lab.screen.done; type(&d, "\r")) {
            assert_true(let_run(&d, 1200) < 1200);
            const char *tabs = strstr(shown(&d), "1 place");
            const char *hints = strstr(d.text.data, "\n enter ");
            check(tabs && hints, "no tabs or hints in:\n%s", d.text.data);
            tabs += strcspn(tabs, "\n");
            if (d.lab.test == 0)
                add_words(&read, (span){tabs, (size_t)(hints - tabs)});
            assert_contains(d.text.data, d.taught.title.data);
            assert_int_equal(d.lab.trial.tick, d.lab.part < PART_ANSWER && d.lab.test == 0
                                                   ? 0
                                                   : trial_length(&d.lab.trial));
        }
        for (lesson_part part = 0; part < PART_COUNT; part++)
            add_words(&written, buffer_span(&d.taught.parts[part]));
        assert_string_equal(read.data, written.data);
        assert_true(d.lab.wants_next);
        buffer_free(&read);
        buffer_free(&written);
        leave(&d);
    }
}

TEST(the_keys_that_each_lesson_suggests_do_what_it_says)
{
    static const char *const cases[][3] = {
        {"circles", "e3" UP UP, "10000 >= 10000"},
        {"impulses", "e4" UP UP, "vA + j*n/mA = 0,0"},
        {"impulses", "e4\t" DOWN DOWN DOWN, "vA + j*n/mA = -80,0"},
        {"restitution", "e4" RIGHT RIGHT, "vB - j*n/mB = 64,-48"},
        {"moving-circle", "e" UP UP UP UP, "no hit"},
        {"taking-turns", "e*", "at 938,512"},
        {"cells", ".", "drawn at 256,256"},
        {"cells", "..", "drawn at 384,256"},
        {"cells", "....", "drawn at 384,256"},
        {"cells", "e", "drawn at 512,256"},
        {"cells", "e" DOWN DOWN, "at 456,416"},
        {"touching", "e3g" UP "o", "box 256x255"},
        {"touching", "e3g" UP DOWN DOWN, "at 512,512"},
        {"tunnelling", "e4" RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "#", "in the same place"},
        {"tunnelling", "e4" RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "#x", "tunnelled"},
        {"pixels", "e)", "tests 960"},
        {"pixels", "e4" RIGHT RIGHT RIGHT "#))))))", "tunnelled"},
        {"pixels", "e///////", "move 12,0"},
        {"pixels", "e///////", "at 16,512"},
        {"rays", "e*", "t = 0.34. Cells tested: 9"},
        {"two-boxes", "e/", "1024 / 1024 = 1.00"},
        {"broad-phase", "e)", "199 pairs and not on 1128"},
        {"probe-points", "e1" DOWN DOWN DOWN DOWN, "stopped short"},
        {"stretched-boxes", "eg" LEFT, "dualbox ended 15 units deep in the wall"},
        {"diagonal", "e4" RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "#", "at 1280,768"},
        {"corners", "e" UP UP UP UP UP UP UP, "The boxes are in the same place"},
        {"gaps", "e****", "at 1024,512"},
        {"gaps", "e3g" RIGHT, "The boxes are in the same place"},
        {"hitbox", "e1" UP UP, "at 1696,352"},
        {"frame-rate", "e\t\t\t\t\t\tc\t\t\t\t\t\t", "The boxes are in the same place"},
        {"platforms", "e4" UP UP "_" UP "_", "at 1024,1024"},
        {"triggers", "e//", "move 256,0"},
        {"triggers", "e", "missed 6"},
        {"hitbox", "e", "unhurt"},
        {"aabb", "e", "A.bottom > B.top   640 > 640   false"},
        {"aabb", "e" DOWN, "all four are true: overlap"},
        {"penetration", "]]]]", "A.right - B.left = 384"},
        {"penetration", "egg" LEFT, "least: 128 up, normal 0,-1"},
        {"seams", "e" UP UP, "The boxes are in the same place"},
        {"swept", "e1" UP, "at 768,112"},
        {"slabs", "egg" UP UP, "no hit from t = 0 to 1"},
        {"slabs", "egg" UP UP UP UP, "y has no motion: never overlaps"},
        {"rays", "e", " 9  t 0.69  x = 1536  cell 6,3 wall"},
        {"rays", "e" UP UP UP UP UP UP UP UP UP UP UP, "hits column 4, row 1"},
        {"responses", "e*", "at 0,512"},
        {"two-boxes", "]", "A's move - B's move = 2048,-1024"},
        {"two-boxes", "e**", "A misses B"},
        {"broad-phase", "e))", "96 * 95 / 2 = 4560"},
        {"lifts", "e" UP UP UP UP, "carried by B"},
        {"lifts", ".", "inside a body"},
        {"crush", "e", "Lane 2: in tick 5, A was pushed"},
        {"crush", "e4" RIGHT RIGHT RIGHT RIGHT "#", "at 1792,512"},
        {"crush", "5" RIGHT, "Only lanes with a solver can be driven"},
        {"timestep", "e" UP UP UP UP, "rose 768"},
        {"touching", "e", "at t=0.31"},
        {"probe-points", "e", "ended 512 units deep"},
        {"frame-rate", "e\t\t\t\t\t\tc\t\t\t\t\t\tg" UP UP UP UP UP UP UP UP UP,
         "503 does not divide by 8"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        fixture d;
        open_lesson(&d, lessons_find(cases[i][0]));
        assert_contains(type(&d, cases[i][1]), cases[i][2]);
        leave(&d);
    }
}

TEST(single_tests_are_stepped_through_both_ways_and_across_ticks)
{
    fixture d;
    open_lesson(&d, lessons_find("tunnelling"));
    assert_contains(type(&d, "]"), "box 768,512: free");
    assert_contains(type(&d, "]]"), "edge 768,512: free");
    assert_contains(d.text.data, "test 3/3");
    assert_contains(type(&d, "]"), "at 768,512");
    assert_contains(type(&d, "]"), "edge 1024,512: HIT");
    assert_lacks(d.text.data, "tunnelled");
    assert_contains(type(&d, "]"), "tunnelled");
    assert_contains(type(&d, "[[["), "test 3/3");
    assert_contains(d.text.data, "tick 1/2");
    leave(&d);
    open_lesson(&d, lessons_find("touching"));
    assert_contains(type(&d, "}"), "point 780,768: HIT");
    leave(&d);
}

TEST(playing_can_be_slowed_stopped_at_a_difference_and_run_backward)
{
    fixture d;
    open_lesson(&d, lessons_find("corners"));
    assert_false(d.lab.screen.ticking);
    type(&d, "F ");
    assert_between(let_run(&d, 999), 9 * 60 / 8 - 2, 9 * 60 / 8 + 2);
    assert_contains(shown(&d), "differed since tick 9");
    assert_contains(d.text.data, "tick 9/28");
    type(&d, "- ");
    assert_between(let_run(&d, 999), 19 * 60 / 4 - 2, 19 * 60 / 4 + 2);
    assert_contains(shown(&d), "tick 28/28");
    assert_contains(type(&d, "f"), "tick 9/28");
    type(&d, "b");
    assert_true(let_run(&d, 999) < 999);
    assert_contains(shown(&d), "tick 0/28");
    leave(&d);
}

/* Cell (c, r) of the left pane is at column 3 + 4c and row 4 + 2r, counting from 1. */
TEST(the_mouse_places_aims_resizes_and_paints)
{
    fixture d;
    open_lesson(&d, lessons_find("tunnelling"));
    type(&d, "gg1\x1b[<0;8;4M\x1b[<0;8;4m");
    assert_contains(shown(&d), "at 256,0");
    assert_contains(type(&d, "2\x1b[<0;12;4M\x1b[<32;16;7M\x1b[<0;16;7m\x1b[<35;30;9M"),
                    "move 512,256");
    assert_contains(type(&d, "\x1b[<64;16;7M"), "move 640,320");
    assert_contains(type(&d, "3\x1b[<0;14;9M\x1b[<0;14;9m"), "box 512x768");
    type(&d, "4\x1b[<0;68;4M\x1b[<32;68;6M\x1b[<0;68;6m\x1b[<2;4;12M\x1b[<2;4;12m\x1b[<0;20;4M");
    const map *level = &d.lab.trial.map;
    assert_int_equal(map_tile(level, 6, 0), TILE_WALL);
    assert_int_equal(map_tile(level, 6, 1), TILE_WALL);
    assert_int_equal(map_tile(level, 0, 4), TILE_PLATFORM);
    assert_int_equal(map_tile(level, 4, 0), TILE_FLOOR);
    assert_contains(type(&d, "x"), "box 256x256  move 768,0");
    assert_memory_equal(level->tiles, d.taught.map->tiles, 9 * 5);
    leave(&d);
}

TEST(a_probe_point_on_the_box_leaves_no_hole_in_it)
{
    fixture d;
    open_lesson(&d, lessons_find("pixels"));
    d.page.look = (look){THEME_DARK, DEPTH_256, true};
    type(&d, "e");
    const cell *corner = canvas_at(&d.page, 2 + 4 * 6, 3 + 2 * 2);
    assert_int_equal(corner->glyph, U'●');
    assert_int_equal(corner->style.back, INK_BODY);
    leave(&d);
}

TEST(aiming_a_keyed_box_takes_its_move_out_of_the_game)
{
    fixture d;
    open_lesson(&d, lessons_find("corners"));
    assert_contains(type(&d, "c...*"), "move 128,0");
    assert_contains(d.text.data, "at 256,352");
    assert_contains(d.text.data, "tick 1/1");
    leave(&d);
}

TEST(driving_shows_the_bytes_of_keys_alone_and_falls_still_by_itself)
{
    fixture d;
    open_lesson(&d, lessons_find("held-keys"));
    type(&d, "\x1b[?2026;0$y" RIGHT "\x1b[0n\x1b[<35;3;3M");
    assert_int_equal(let_run(&d, 30), 30);
    assert_contains(type(&d, "\x1bOC"), " \\e[C 510ms \\eOC\n");
    assert_true(let_run(&d, 600) < 600);
    assert_int_equal(d.lab.trial.lanes[0].now.box.x, 2 * 64);
    assert_true(d.lab.trial.lanes[1].now.box.x > 16 * 64);
    leave(&d);
}

TEST(a_wider_window_gets_more_lanes_until_they_are_chosen)
{
    fixture d;
    open_lesson(&d, lessons_find("tunnelling"));
    d.lab.fills_window = true;
    d.width = 160;
    assert_lacks(shown(&d), "probe"); /* a frame runs no simulation */
    let_run(&d, 10);
    assert_contains(shown(&d), "probe");
    d.width = 80;
    shown(&d);
    let_run(&d, 10);
    assert_lacks(shown(&d), "probe");
    assert_contains(type(&d, "nnn"), "dualbox");

    assert_int_equal(d.lab.trial.plan.lane_count, 5);
    leave(&d);
}

TEST(whatever_is_typed_at_any_size_the_lab_stays_whole_and_x_brings_the_scene_back)
{
    static const char *const keys[] = {
        UP, DOWN, LEFT, RIGHT, "zzzzzzzzzzzz", "ZZZZZZZZZZZZ", "********", "\r", "\x7f"};
    static const char letters[] = " .,<>[]}rebfFmzZot?12345g*/#_\tnN()c+-";
    uint64_t seed = 5;
    for (int32_t index = 0; index < lessons_count(); index++) {
        fixture d;
        open_lesson(&d, index);
        d.page.look = (look){THEME_DARK, (colour_depth)(index % 3), index % 2};
        for (int32_t i = 0; i < 150; i++) {
            char bytes[32] = {letters[roll(&seed, 0, COUNT_OF(letters) - 2)]};
            d.width = roll(&seed, LAB_LEAST_WIDTH, 130);
            d.height = roll(&seed, LAB_LEAST_HEIGHT, 40);
            if (i % 5 == 0)
                snprintf(bytes, sizeof bytes, "\x1b[<0;%d;%dM", (int)roll(&seed, 1, 130),
                         (int)roll(&seed, 1, 30));
            type(&d, i % 3 == 1 ? keys[roll(&seed, 0, COUNT_OF(keys) - 1)] : bytes);
            let_run(&d, roll(&seed, 0, 20));
            assert_contains(shown(&d), "tick");
        }
        fixture fresh;
        open_lesson(&fresh, index);
        type(&fresh, "e");
        type(&d, "orxe");
        for (int32_t i = 0; i < d.taught.plan.lane_count; i++) {
            assert_memory_equal(&d.lab.trial.lanes[i].now.box, &fresh.lab.trial.lanes[i].now.box,
                                sizeof(hurtle_box));
            assert_int_equal(lane_coins(&d.lab.trial.lanes[i]),
                             lane_coins(&fresh.lab.trial.lanes[i]));
        }
        leave(&fresh);
        leave(&d);
    }
}

TEST(enter_writes_the_slab_test_one_line_at_a_time)
{
    static const char *const written[] = {"x entry   512 / 2048 = 0.25",
                                          "x     ........################........\n",
                                          "y entry   512 / 1024 = 0.50",
                                          "y     ................################\n",
                                          "both  ................########........\n",
                                          "hit at t = 0.50, normal 0,-1"};
    fixture d;
    open_lesson(&d, lessons_find("slabs"));
    while (d.lab.part != PART_PREDICT)
        type(&d, "\r");
    for (int32_t i = 0; i < COUNT_OF(written); i++) {
        assert_int_equal(d.lab.part, PART_PREDICT);
        assert_lacks(shown(&d), written[i]);
        assert_contains(type(&d, "\r"), written[i]);
    }
    assert_int_equal(d.lab.part, PART_ANSWER);
    leave(&d);
}

TEST(a_mover_is_drawn_where_it_is_and_goes_back_with_its_rider)
{
    fixture d;
    open_text(&d, "lesson-format: 2\ntitle: T\nexplain: E\npredict: P\nanswer: A\ntry: Y\nlane: "
                  "sweep\nlane: axes\nkeys: wait*200\n"
                  "claim: all y 256 if ticks 60\nclaim: all crushed-at 81\nmap:\nphysics: "
                  "gravity\nmover: 2,5 3x1 to 2,0 speed 3\n"
                  ".......\n.......\n.......\n.......\n...@...\n.......\n");
    problem fault;
    check(lesson_check_claims(&d.taught, &fault), "%s", fault.cause);
    const cell drawn = sprite_cell(d.page.look, SPRITE_MOVER, 1, 0, 0);
    static const struct {
        const char *keys;
        int32_t row;
    } stops[] = {{"", 5}, {">", 2}, {"e<<<r", 5}, {">><", 2}};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        type(&d, stops[i].keys);
        for (int32_t row = 2; row <= 5; row += 3) {
            const hurtle_vector spot =
                view_spot(&d.lab.panes[1].view, box_centre(box_of_cell((hurtle_vector){2, row})));
            assert_int_equal(cell_equal(canvas_at(&d.page, spot.x, spot.y), &drawn),
                             row == stops[i].row);
        }
        assert_int_equal(d.lab.trial.lanes[1].now.box.y, (stops[i].row - 1) * HURTLE_CELL);
    }
    assert_contains(type(&d, "e"), "crushed");
    leave(&d);
}

TEST(a_fast_drag_paints_a_line_with_no_gap)
{
    fixture d;
    open_lesson(&d, lessons_find("pixels"));
    type(&d, "4\x1b[<0;4;4M\x1b[<32;36;4M");
    assert_int_equal(d.lab.trial.map.count[TILE_WALL], 9);
    leave(&d);
}

static hurtle_result never_answer(void *context, const hurtle_move *move)
{
    ++*(int32_t *)context;
    return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_PENDING};
}

TEST(keys_that_arrive_together_wait_for_a_program_only_once)
{
    fixture d;
    int32_t asked = 0;
    open_lesson(&d, lessons_find("tunnelling"));
    trial_source scene = lesson_scene(&d.taught);
    scene.program = (hurtle_solver){"own", never_answer, &asked};
    scene.plan.lanes[0].solver = SOLVER_OWN;
    lab_end(&d.lab);
    lab_start(&d.lab, &scene, NULL, "T");
    for (const char *key = ".r.r*e/xfe"; *key; key++)
        d.lab.screen.event(&d.lab.screen,
                           &(key_event){INPUT_KEY, .code = (uint32_t)*key, .text = (uint32_t)*key},
                           5);
    assert_int_equal(asked, 1);
    assert_contains(shown(&d), "Waiting for your solver");
    assert_true(d.lab.screen.ticking);
    assert_lacks(type(&d, " "), "Waiting");
    assert_false(d.lab.screen.ticking);
    leave(&d);
}

TEST(a_held_arrow_reaches_the_numbers_in_the_answers_to_try)
{
    static const struct {
        int32_t lesson, presses; /* of the arrow, after the keys */
        const char *keys, *arrow, *wanted;
    } tries[] = {
        {2, 1, "e3g", UP, "same place"},
        {3, 9, "e", LEFT, "stopped short by 144"},
        {8, 6, "e", UP, "at 1536,512"},
        {9, 48, "e", LEFT, "at 1024,512"},
        {16, 17, "e", LEFT, "least: 112 left"},
        {17, 8, "e", RIGHT, "not asked to, by 64"},
        {18, 22, "e", UP, "512 / 672 = 0.76"},
        {19, 4, "e", LEFT, "every move was exact"},
        {20, 10, "e", UP, "hits column 4, row 1"},
        {21, 48, "e", UP, "at 768,0"},
        {24, 8, "e", RIGHT, "at 1536,257"},
        {25, 8, "e2", UP, "at 1536,0"},
    };
    for (int32_t i = 0; i < COUNT_OF(tries); i++) {
        fixture d;
        open_lesson(&d, tries[i].lesson - 1);
        type(&d, tries[i].keys);
        for (int32_t k = 0; k < tries[i].presses; k++)
            type(&d, tries[i].arrow);
        assert_contains(shown(&d), tries[i].wanted);
        leave(&d);
    }
}

TEST(a_whole_calculation_fits_the_smallest_window)
{
    static const struct {
        int32_t lesson;
        const char *title, *first, *longest;
    } cases[] = {{15, "The AABB overlap test", "512 < 1536  true", "640 > 640   false"},
                 {16, "Pushing out of an overlap", "A moves to 896,256", "B.right - A.left = 1152"},
                 {18, "Time of impact, by slabs", "512 / 2048 = 0.25", "first exit 0.75"},
                 {22, "Two moving boxes", "B's move = 2048,-1024", "first exit 0.75"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        fixture d;
        open_lesson(&d, cases[i].lesson - 1);
        d.width = 60;
        d.height = 18;
        const char *text = type(&d, "e");
        assert_contains(text, cases[i].title);
        assert_contains(text, cases[i].first);
        assert_contains(text, cases[i].longest);
        leave(&d);
    }
}

TEST(a_picture_shows_what_its_text_is_about)
{
    fixture d;
    open_lesson(&d, lessons_find("two-boxes"));
    assert_contains(type(&d, "]"), "As seen from B");
    /* From the middle of A, the path climbs one unit in two. */
    const hurtle_vector on_path = view_spot(&d.lab.panes[0].view, (hurtle_vector){768, 384});
    assert_int_equal(canvas_at(&d.page, on_path.x, on_path.y)->glyph, '*');
    leave(&d);
    open_lesson(&d, lessons_find("seams"));
    assert_contains(shown(&d), "+###+###+###");
    leave(&d);
    open_lesson(&d, lessons_find("aabb"));
    assert_lacks(d.taught.parts[PART_EXPLAIN].data, "B.top");
    assert_lacks(d.taught.parts[PART_PREDICT].data, "B.top");
    leave(&d);
}

TESTS(RUN(a_picture_shows_what_its_text_is_about),
      RUN(a_held_arrow_reaches_the_numbers_in_the_answers_to_try),
      RUN(a_whole_calculation_fits_the_smallest_window),
      RUN(keys_that_arrive_together_wait_for_a_program_only_once),
      RUN(enter_writes_the_slab_test_one_line_at_a_time),
      RUN(a_mover_is_drawn_where_it_is_and_goes_back_with_its_rider),
      RUN(a_fast_drag_paints_a_line_with_no_gap),
      RUN(a_tunnel_looks_like_this_without_colour_or_unicode),
      RUN(enter_leads_through_every_word_of_every_lesson_and_the_answer_comes_after_the_scene),
      RUN(the_keys_that_each_lesson_suggests_do_what_it_says),
      RUN(single_tests_are_stepped_through_both_ways_and_across_ticks),
      RUN(playing_can_be_slowed_stopped_at_a_difference_and_run_backward),
      RUN(the_mouse_places_aims_resizes_and_paints),
      RUN(a_probe_point_on_the_box_leaves_no_hole_in_it),
      RUN(aiming_a_keyed_box_takes_its_move_out_of_the_game),
      RUN(driving_shows_the_bytes_of_keys_alone_and_falls_still_by_itself),
      RUN(a_wider_window_gets_more_lanes_until_they_are_chosen),
      RUN(whatever_is_typed_at_any_size_the_lab_stays_whole_and_x_brings_the_scene_back))
