/* The built-in lessons, and the lesson format as people type it. */
#include "lab/handout.h"
#include "levels/levels.h"
#include "play/steering.h"
#include "support/test.h"

#define TEXTS "title: T\nexplain: E\npredict: P\nanswer: A\ntry: Y\n"
#define SECOND "lesson-format: 2\n" TEXTS
#define THIRD "lesson-format: 3\n" TEXTS
#define BALL "shape: 0,0 radius 9\n"
#define SCENE "lane: discrete\nlane: sweep\nmove: 768 0\n"
#define GRID "map:\n@.#..\n"

static lesson parsed(const char *text)
{
    lesson out;
    problem fault;
    check(lesson_parse(&out, span_of(text), &fault), "%d: %s", (int)fault.where.line, fault.cause);
    return out;
}

TEST(every_built_in_lesson_makes_claims_and_they_are_true)
{
    assert_true(lessons_count() >= 37);
    for (int32_t i = 0; i < lessons_count(); i++) {
        const lesson_entry entry = lessons_at(i);
        lesson taught = parsed(entry.text.at);
        problem fault;
        assert_true(taught.claims.count >= 2);
        assert_true(taught.try_answer.length > 0);
        check(lesson_check_claims(&taught, &fault), "%s:%d: %s", entry.name, (int)fault.where.line,
              fault.cause);
        assert_int_equal(lessons_find(entry.name), i);
        assert_int_equal(levels_find(entry.name), -1);
        lesson_free(&taught);
    }
}

static bool has_number(const char *text, long number)
{
    for (char *end; *text; text = end) {
        text += strcspn(text, "0123456789");
        if (strtol(text, &end, 10) == number && end > text)
            return true;
    }
    return false;
}

/* So that the prose cannot drift from what is checked. Small numbers are counts and rows. */
TEST(each_large_number_in_an_answer_is_claimed_or_was_given)
{
    for (int32_t i = 0; i < lessons_count(); i++) {
        lesson taught = lessons_load(i);
        buffer known = {0};
        buffer_printf(&known, "%s %s %d", taught.parts[PART_EXPLAIN].data,
                      taught.parts[PART_PREDICT].data, HURTLE_CELL);
        trial run;
        const trial_source scene = lesson_scene(&taught);
        trial_start(&run, &scene);
        trial_seek(&run, 1);
        for (size_t k = 0; k < run.lanes[0].log.working.lines.count; k++)
            buffer_printf(&known, " %s", run.lanes[0].log.working.lines.items[k].text);
        trial_end(&run);
        for (size_t k = 0; k < taught.claims.count; k++)
            buffer_printf(&known, " %s", taught.claims.items[k].text.data);
        for (char *at = taught.parts[PART_ANSWER].data; *at;) {
            at += strcspn(at, "0123456789");
            const long number = strtol(at, &at, 10);
            check(number <= HURTLE_CELL || has_number(known.data, number), "%s: nothing claims %ld",
                  lessons_at(i).name, number);
        }
        buffer_free(&known);
        lesson_free(&taught);
    }
}

TEST(the_keys_of_the_held_keys_lesson_are_what_the_game_infers_from_its_presses)
{
    lesson taught = lessons_load(lessons_find("held-keys"));
    held_table table;
    script_cursor keys = {0};
    script_cursor presses = {0};
    held_start(&table, STYLE_INFER, FEEL_WALK, false);
    for (int64_t tick = 0; tick < taught.keys.ticks; tick++) {
        const int64_t now = 1000 + tick * 1000 / TICKS_PER_SECOND;
        const game_input *press = script_next(&taught.presses, &presses);
        if (press && press->strength[DIRECTION_RIGHT] > 0)
            held_event(&table, &(key_event){INPUT_KEY, .code = CODE_RIGHT}, BUTTON_RIGHT, now);
        const game_input inferred = steering_input(&table, now);
        check(input_equal(&inferred, script_next(&taught.keys, &keys)), "tick %d differs",
              (int)tick);
    }
    lesson_free(&taught);
}

static void check_same_page(const char *clean, const char *typed)
{
    buffer pages[2] = {{0}};
    for (int32_t i = 0; i < 2; i++) {
        lesson taught = parsed(i ? typed : clean);
        assert_true(lesson_recognise(span_of(i ? typed : clean)));
        handout_add(&pages[i], &taught, true);
        lesson_free(&taught);
    }
    assert_string_equal(pages[0].data, pages[1].data);
    buffer_free(&pages[0]);
    buffer_free(&pages[1]);
}

TEST(a_lesson_as_people_type_it_is_the_same_lesson)
{
    static const char clean[] = "title: My wall\nexplain: One two: three.\n\n  Four; five.\n"
                                "predict: P\nanswer: A\ntry: Y\n" SCENE GRID;
    static const char *const typed[] = {
        "\xef\xbb\xbftitle: My wall\r\nexplain: One two: three.\r\n\r\n  Four; five.\r\npredict: "
        "P\r\n"
        "answer: A\r\ntry: Y\r\nlane: discrete\r\nlane: sweep\r\nmove: 768 0\r\nmap:\r\n@.#..",
        "# My wall\n\nLesson Format : 1\nEXPLAIN:\n\tOne\n\ttwo:  three. \n\nFour; five.\n; a "
        "note\n"
        "Predict:P\nANSWER : A\nTry:\n\nY\nLane: Discrete ; why not\nlane: \"SWEEP\"\n"
        "move: +768,0\n\nMap :\n\n@ #..\n\n\n",
        "try: Y\nanswer: A\npredict: P\nexplain: One two: three.\n\nFour; five.\nformat: 1\n" SCENE
        "box: 0, 0, 256, 256\nticks: 1\nmap:\ntitle: My wall\n@.#..\n"};
    for (int32_t i = 0; i < COUNT_OF(typed); i++)
        check_same_page(clean, typed[i]);
}

TEST(a_wrong_lesson_is_refused_with_its_line_and_cause)
{
    static const struct {
        const char *text;
        int32_t line;
        const char *cause;
    } cases[] = {
        {"title: T\nexplain: E\npredcit: P\n", 3, "did you mean 'predict'"},
        {TEXTS "lnae: sweep\n", 6, "did you mean 'lane'"},
        {TEXTS "lane: swep\n", 6, "did you mean 'sweep'"},
        {TEXTS "lane: probe pixle 4\n", 6, "did you mean 'pixel'"},
        {TEXTS "lane: probe pixel 0\n", 6, "from 1 to 65536"},
        {TEXTS SCENE "ticks 3\n" GRID, 9, "needs a colon"},
        {TEXTS SCENE "ticks: 3601\n", 9, "from 1 to 3600"},
        {TEXTS SCENE "move: 1 1\n", 9, "given twice"},
        {TEXTS SCENE "box: 0 0 256\n", 9, "height is missing"},
        {TEXTS SCENE "box: 0 0 1.5 256\n", 9, "whole number"},
        {TEXTS SCENE "box: 0 0 1 1 1\n", 9, "unexpected '1'"},
        {TEXTS SCENE "size: 2\n" GRID, 9, "below 'map:'"},
        {TEXTS SCENE "@.#..\n", 9, "below a line 'map:'"},
        {TEXTS SCENE, 8, "no map"},
        {TEXTS SCENE "map:\n@.#\n.\t.\n", 11, "a tab in the grid"},
        {TEXTS SCENE SCENE, 11, "given twice"},
        {TEXTS "lane: axes\nlane: axes\nlane: axes\nlane: axes\nlane: axes\n" SCENE, 12,
         "limit is 6"},
        {TEXTS "move: 1 1\n" GRID, 7, "lane: sweep"},
        {TEXTS "lane: sweep\n" GRID, 6, "move: DX DY"},
        {TEXTS "lane: sweep inset 4\nkeys: right\n" GRID, 6, "do nothing"},
        {TEXTS "lane: sweep raw\nkeys: right\n" GRID, 6, "presses"},
        {TEXTS "lane: sweep\nkeys: right\nbox: 0 0 8 9\n" GRID, 8, "square"},
        {TEXTS "lane: sweep\nkeys: right\nticks: 2\n" GRID, 8, "not both"},
        {TEXTS "lane: sweep\nkeys: right\n  rihgt\n" GRID, 8, "did you mean 'right'"},
        {TEXTS "lane: sweep\nkeys: right*3601\n" GRID, 7, "limit is 3600"},
        {TEXTS "lane: sweep\nkeys: right solver:axes\n" GRID, 7, "lane"},
        {"title: T\nexplain: E\npredict: P\ntry: Y\n" SCENE GRID, 8, "'answer:'"},
        {"lesson-format: 4\n", 1, "newer hurtle"},
        {TEXTS SCENE "body: 0 0 1 1\n" GRID, 9, "needs the line 'lesson-format: 2'"},
        {TEXTS SCENE "lane: ray\n" GRID, 9, "needs the line 'lesson-format: 2'"},
        {TEXTS SCENE "lane: axes label mine\n" GRID, 9, "needs the line 'lesson-format: 2'"},
        {SECOND "lane: impact\n" GRID, 7, "one line 'body:"},
        {SECOND "lane: impcat\n" GRID, 7, "did you mean 'impact'"},
        {SECOND SCENE "body: 0 0 1 1\n" GRID, 10, "sees only cells"},
        {SECOND "lane: world\nbody: 0 0 1 1 soild\n" GRID, 8, "did you mean 'solid'"},
        {SECOND "lane: world\nbody: 0 0 1 1 move 4\n" GRID, 8, "a y is missing"},
        {SECOND "lane: sweep bounce\nmove: 1 1\n" GRID, 7, "lane of 'world'"},
        {SECOND "lane: world parts 2\n" GRID, 7, "for a solver"},
        {SECOND "lane: world\nkeys: right\n" GRID, 7, "cannot play keys"},
        {SECOND "lane: sweep\nkeys: right\ngravity: 9\n" GRID, 9, "belongs to the map"},
        {SECOND "lane: pairs crowd 1025\n" GRID, 7, "from 1 to 1024"},
        {SECOND "lane: sweep label\n" GRID, 7, "a label is"},
        {SECOND "lane: program python3 x.py\n" GRID, 7, "unknown lane option"},
        {SECOND "lane: ray\nclaim: 1 time soon\n" GRID, 8, "such as 0.25"},
        {SECOND "lane: circle\n" BALL, 8, "needs the line 'lesson-format: 3'"},
        {SECOND "lane: world grips\n" GRID, 7, "needs the line 'lesson-format: 3'"},
        {THIRD "lane: circle\n" BALL, 7, "two lines 'shape:'"},
        {THIRD "lane: sweep\n" BALL BALL, 7, "not for shapes"},
        {THIRD "lane: project\n" BALL BALL, 7, "needs B to be a polygon of two"},
        {THIRD "lane: circle\n" BALL BALL BALL, 10, "too many shapes"},
        {THIRD "lane: circle\n" BALL BALL GRID, 10, "has no 'map'"},
        {THIRD SCENE "restitution: 1\n" GRID, 10, "for a scene of shapes"},
        {THIRD "restitution: 0.125\n", 7, "steps of 0.01"},
        {THIRD "shape: 0,0\n", 7, "needs 'radius N'"},
        {THIRD "shape: 0,0 9,0 0,9 9,9\n", 7, "must be convex"},
        {THIRD "shape: 0,0 9,0 9 turn 15\n", 7, "a y must be"},
        {THIRD "shape: 0,0 9,0 turn 10\n", 7, "multiple of 15"},
        {THIRD "shape: 0,0 radius 9 mass 0\n", 7, "from 1 to 100"},
        {THIRD "lane: circle\n" BALL BALL "claim: 1 hits 1 if move 1 1\n", 10, "unknown change"},
        {"\xff\xfet", 1, "UTF-16"},
        {TEXTS SCENE "claim: axes exact\n" GRID, 9, "a lane's solver"},
        {TEXTS SCENE "claim: sweep\n" GRID, 9, "no fact"},
        {TEXTS SCENE "claim: 1 tunneled\n" GRID, 9, "did you mean 'tunnelled'"},
        {TEXTS SCENE "claim: 1 exact if wall 5 0\n" GRID, 9, "from 0 to 4"},
        {TEXTS SCENE "lane: sweep\nclaim: sweep exact\n" GRID, 10, "several lanes"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        lesson taught;
        problem fault;
        check(!lesson_parse(&taught, span_of(cases[i].text), &fault), "case %d was accepted",
              (int)i);
        assert_contains(fault.cause, cases[i].cause);
        check(fault.where.line == cases[i].line, "'%s' is at line %d", fault.cause,
              (int)fault.where.line);
    }
}

TEST(a_false_claim_of_any_kind_is_refuted_with_the_truth)
{
    static const char *const cases[][2] = {
        {"1 exact", "lane 1 gives 'tunnelled', not 'exact'"},
        {"all tunnelled", "lane 2 gives 'exact', not 'tunnelled'"},
        {"sweep exact x 255", "'x 256', not 'x 255'"},
        {"sweep y 1", "'y 0'"},
        {"discrete tests 2", "'tests 1'"},
        {"1 coins 1", "'coins 0'"},
        {"1 hurt", "'unhurt'"},
        {"all agree", "'part-at 1'"},
        {"all part-at 1 if floor 2 0", "'agree'"},
        {"1 tunnelled if wall 3 0", "'short'"},
        {"1 tunnelled if solver axes", "'exact'"},
        {"1 x 768 if ticks 0", "'x 0'"},
        {"2 time 0,5", "'time 0.00', not 'time 0.50'"},
        {"2 x 0 if parts 5", "768 does not divide by 5"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        problem fault;
        buffer_printf(&text, TEXTS SCENE "claim: 1 tunnelled\nclaim: %s\n" GRID, cases[i][0]);
        lesson taught = parsed(text.data);
        assert_false(lesson_check_claims(&taught, &fault));
        assert_contains(fault.cause, cases[i][1]);
        assert_int_equal(fault.where.line, 10);
        lesson_free(&taught);
        buffer_free(&text);
    }
}

TEST(text_from_a_lesson_stays_text)
{
    lesson taught = parsed("title: \x1b[2J<b>\nexplain: </p><script>a&b\x07\xc2\x9b\npredict: P\n"
                           "answer: A\ntry: Y\n" SCENE "map:\n@<#>.\n");
    buffer page = {0};
    assert_string_equal(taught.title.data, "?[2J<b>");
    handout_begin(&page, taught.title.data);
    handout_add(&page, &taught, true);
    assert_contains(page.data, "<title>?[2J&lt;b&gt;</title>");
    assert_contains(page.data, "<p>&lt;/p&gt;&lt;script&gt;a&amp;b?"
                               "?</p>");
    assert_contains(page.data, ">&#60;</text>");
    buffer_free(&page);
    lesson_free(&taught);
}

/* A box that slides off a corner ends one unit beyond the pencil's answer, so no scene does that.
 */
TEST(where_sweep_ends_in_a_lesson_is_what_a_pencil_gives)
{
    for (int32_t i = 0; i < lessons_count(); i++) {
        lesson taught = lessons_load(i);
        const trial_source scene = lesson_scene(&taught);
        trial run;
        trial_start(&run, &scene);
        trial_seek(&run, INT32_MAX);
        for (const lane *each = run.lanes; each < run.lanes + run.plan.lane_count; each++)
            check(run.plan.keyed || run.plan.shape_count > 0 || each->plan.solver != SOLVER_SWEEP ||
                      (each->now.box.x % 8 == 0 && each->now.box.y % 8 == 0),
                  "%s ends at %d,%d", lessons_at(i).name, (int)each->now.box.x,
                  (int)each->now.box.y);
        trial_end(&run);
        lesson_free(&taught);
    }
}

TEST(code_in_a_text_is_kept_as_typed)
{
    lesson taught = parsed(
        "title: T\nexplain: Both\n  hold:\n\n    if a  < b:\n\t    c\n\n    d\n  So.\n\n  Next.\n"
        "predict: P\nanswer: A\ntry: Y\n" SCENE GRID);
    buffer page = {0};
    handout_add(&page, &taught, false);
    assert_contains(
        page.data,
        "<p>Both hold:</p>\n<pre>  if a  &lt; b:\n      c\n \n  d</pre>\n<p>So.</p>\n<p>Next.</p>");
    buffer_free(&page);
    lesson_free(&taught);
}

TEST(the_words_of_format_2_are_prose_in_format_1)
{
    lesson taught = parsed(
        "title: T\nexplain: One\n  body: two.\npredict: P\nanswer: A\ntry: Y\n  gravity\n" SCENE
            GRID);
    assert_string_equal(taught.parts[PART_EXPLAIN].data, "One body: two.");
    assert_string_equal(taught.parts[PART_TRY].data, "Y gravity");
    assert_int_equal(lesson_scene(&taught).rules, RULES_FIRST);
    lesson_free(&taught);
}

TEST(a_handout_has_labels_as_text_and_the_answers_to_try_only_when_asked)
{
    lesson taught = parsed(
        SECOND "try-answer: Because\n  of this.\nlane: ray label <b>\x1b, 1\nmove: 900 0\n" GRID);
    for (int32_t answers = 0; answers < 2; answers++) {
        buffer page = {0};
        handout_add(&page, &taught, answers);
        assert_contains(page.data, "<b>&lt;b&gt;?, 1</b>");
        assert_int_equal(strstr(page.data, "<p>Because of this.</p>") != NULL, answers);
        assert_int_equal(strstr(page.data, "cell 2,0 wall") != NULL, answers);
        buffer_free(&page);
    }
    lesson_free(&taught);
}

/* The last step of a ray's working is worked out apart from the library's answer. */
TEST(the_cells_that_a_ray_lists_join_up_and_end_at_the_library_s_hit)
{
    lesson taught = lessons_load(lessons_find("rays"));
    trial_source scene = lesson_scene(&taught);
    uint64_t seed = 3;
    for (int32_t i = 0; i < 500; i++) {
        scene.plan.box = (hurtle_box){roll(&seed, 0, 2000), roll(&seed, 0, 1000), 256, 256};
        scene.plan.move =
            (hurtle_vector){roll(&seed, -3000, 3000), i % 9 ? roll(&seed, -3000, 3000) : 0};
        trial run;
        trial_start(&run, &scene);
        trial_seek(&run, 1);
        const working *work = &run.lanes[0].log.working;
        const working_step *last = &work->steps.items[work->steps.count - 1];
        hurtle_vector at = box_centre(scene.plan.box);
        for (const working_step *step = work->steps.items; step < last;
             at = box_corner(step++->shade))
            assert_int_equal(abs32(hurtle_cell_of(at.x) - hurtle_cell_of(step->shade.x)) +
                                 abs32(hurtle_cell_of(at.y) - hurtle_cell_of(step->shade.y)),
                             1);
        const hurtle_vector end =
            last->outline.width > 0 ? box_corner(last->outline) : last->ray_end;
        assert_int_equal(hurtle_cell_of(at.x), hurtle_cell_of(end.x));
        assert_int_equal(hurtle_cell_of(at.y), hurtle_cell_of(end.y));
        trial_end(&run);
    }
    lesson_free(&taught);
}

TESTS(RUN(the_words_of_format_2_are_prose_in_format_1),
      RUN(a_handout_has_labels_as_text_and_the_answers_to_try_only_when_asked),
      RUN(the_cells_that_a_ray_lists_join_up_and_end_at_the_library_s_hit),
      RUN(where_sweep_ends_in_a_lesson_is_what_a_pencil_gives),
      RUN(code_in_a_text_is_kept_as_typed),
      RUN(every_built_in_lesson_makes_claims_and_they_are_true),
      RUN(each_large_number_in_an_answer_is_claimed_or_was_given),
      RUN(the_keys_of_the_held_keys_lesson_are_what_the_game_infers_from_its_presses),
      RUN(a_lesson_as_people_type_it_is_the_same_lesson),
      RUN(a_wrong_lesson_is_refused_with_its_line_and_cause),
      RUN(a_false_claim_of_any_kind_is_refuted_with_the_truth), RUN(text_from_a_lesson_stays_text))
