/* Keeping a name, by a code and by an SSH key. */
#include "kiosk/lookalike.h"
#include "kiosk/names.h"
#include "play/profile.h"
#include "runs.h"
#include "support/shell.h"
#include "support/test.h"
#include "visitor.h"

static uint64_t hash_of(const char *typed)
{
    const player_name name = player_name_of(span_of(typed));
    return lookalike_hash(&name);
}

TEST(names_that_look_alike_are_one)
{
    const char *alike[][2] = {{"Ada", "ADA"},      {"Ada", "\u0410da"}, {"Ada", "\u0391d\u03b1"},
                              {"Ada", "A d a"},    {"Ada", "𝐀𝐝𝐚"},      {"Zoë", "Zoe\u0308"},
                              {"Bill", "B1II"},    {"Bo", "B0"},        {"ΝΙΚΟΣ", "νικος"},
                              {"Ada", "A\u200dda"}};
    const char *unlike[][2] = {{"Ada", "Adam"}, {"李", "季"}, {"p1", "p2"}, {"Иван", "Иванна"}};
    for (int i = 0; i < COUNT_OF(alike); i++)
        check(hash_of(alike[i][0]) == hash_of(alike[i][1]), "%s", alike[i][1]);
    for (int i = 0; i < COUNT_OF(unlike); i++)
        check(hash_of(unlike[i][0]) != hash_of(unlike[i][1]), "%s", unlike[i][1]);
    assert_int_equal(hash_of("Ada"), UINT64_C(0x855476e308c1d31)); /* files are named by it */
}

static const player_name ada = {"Ada"};

static kept_name keep(const char *data, const player_name *name)
{
    kept_name kept;
    problem fault;
    check(names_keep(scratch_path(data), name, &(ssh_key){""}, &kept, &fault), "%s", fault.cause);
    return kept;
}

static const char *tried(int64_t code, int64_t now)
{
    static problem fault;
    char typed[32];
    snprintf(typed, sizeof typed, " %03d-%06d", (int)(code / 1000000), (int)(code % 1000000));
    return names_try_code(scratch_path("codes"), &ada, typed, now, &fault) ? "right" : fault.cause;
}

TEST(each_wrong_code_makes_the_next_try_wait_longer)
{
    const int64_t code = keep("codes", &ada).code;
    assert_true(keep("codes", &(player_name){"Bo"}).code != code);
    int64_t now = 1000;
    const int64_t waits[] = {2, 4, 6, 8, 8};
    for (int i = 0; i < COUNT_OF(waits); now += waits[i++]) {
        assert_string_equal(tried(code + 1, now), "that is not the code");
        assert_contains(tried(code, now + waits[i] - 1), "wait 1 s");
    }
    assert_string_equal(tried(code, now), "right");
    assert_string_equal(tried(code, now), "right");
    assert_contains(shell("ls -ld codes/names").out, "drwx------");
}

TEST(a_name_is_kept_once_until_it_is_freed)
{
    problem fault;
    const player_name alike = {"\u0410da"};
    offer_delayed(first_board("free"), "Ada", 0);
    assert_true(names_may_use(scratch_path("free"), &ada, &fault));
    keep("free", &ada);
    assert_false(names_may_use(scratch_path("free"), &alike, &fault));
    assert_false(names_keep(scratch_path("free"), &alike, &(ssh_key){""}, &(kept_name){0}, &fault));

    shell("cd free/names; echo 'hurtle name 2' | tee *.name");
    assert_false(names_may_use(scratch_path("free"), &ada, &fault));
    assert_false(names_keep(scratch_path("free"), &ada, &(ssh_key){""}, &(kept_name){0}, &fault));
    shell("cd free/names; for f in *.name; do touch ${f%%name}streak ${f%%name}settings; done");
    assert_int_equal(shell("hurtle scores --data free --free ADA").status, 0);
    assert_string_equal(shell("ls free/names").out, "");
    assert_true(names_may_use(scratch_path("free"), &ada, &fault));
    assert_contains(shell("hurtle scores --data free --free Ada").err, "no one has kept");
    const outcome listed = shell("hurtle scores --data free");
    assert_contains(listed.out, ",1,Ada,");
    assert_string_equal(listed.err, "");
}

/* `key` is NULL for a login by password. */
static void connect_with(pty *s, const char *data, const char *key)
{
    pty_start(s, 80, 24, "echo '%s%s' >auth; SSH_USER_AUTH=auth exec hurtle kiosk --data %s",
              key ? "publickey ssh-ed25519 " : "password", key ? key : "", data);
}

static void leave(pty *s)
{
    pty_type(s, "\003");
    assert_int_equal(pty_finish(s), 0);
}

static void open_name_screen(pty *s)
{
    pty_type(s, "aaa\r");
    pty_expect(s, "n another name");
}

/* Opens Settings, which is chosen, steps the theme on and leaves. Returns the stored theme. */
static int32_t next_theme(pty *s)
{
    settings stored = settings_usual();
    pty_type(s, "\r");
    pty_expect(s, "arrows change");
    pty_type(s, "ssdq");
    pty_expect(s, "Quit");
    leave(s);
    settings_load(names_path(scratch_path("by-code"), &ada, "settings").text, &stored,
                  &(problem){0});
    return stored.choice[PREFER_THEME];
}

TEST(a_code_brings_back_the_name_and_its_settings)
{
    pty s;
    kept_name kept;
    char code[32];
    connect_with(&s, "by-code", NULL);
    visitor_sign_in(&s, "Ada");
    open_name_screen(&s);
    pty_type(&s, "\r");
    pty_expect(&s, "This name is kept.");
    assert_int_equal(names_find(scratch_path("by-code"), &ada, &kept), NAME_KEPT);
    snprintf(code, sizeof code, "%03d %03d %03d", (int)(kept.code / 1000000),
             (int)(kept.code / 1000 % 1000), (int)(kept.code % 1000));
    pty_expect(&s, code);
    pty_type(&s, "q");
    pty_expect(&s, "Quit");
    pty_type(&s, "d");
    assert_int_equal(next_theme(&s), THEME_LIGHT);

    connect_with(&s, "by-code", NULL);
    pty_expect(&s, "What is your name?");
    pty_type(&s, "\u0410DA\r");
    pty_expect(&s, "Code for Ada?");
    pty_type(&s, code);
    pty_type(&s, "\r");
    pty_expect(&s, "Welcome back, Ada.");
    pty_type(&s, "aa");
    assert_int_equal(next_theme(&s), THEME_COLOUR_BLIND);

    connect_with(&s, "by-code", NULL);
    pty_expect(&s, "What is your name?");
    pty_type(&s, "Ada\r0\r");
    pty_expect(&s, "That is not the code.");
    pty_type(&s, "\r");
    visitor_sign_in(&s, "Eve");
    pty_expect(&s, "Welcome, Eve.");
    leave(&s);
}

TEST(a_key_is_asked_nothing_unless_it_is_shared)
{
    pty s;
    offer_delayed(first_board("by-key"), "Ada", 0);
    connect_with(&s, "by-key", "AAAA");
    visitor_sign_in(&s, "Ada");
    leave(&s);

    connect_with(&s, "by-key", "AAAA");
    pty_expect(&s, "Welcome back, Ada.");
    visitor_open_picker(&s);
    pty_expect(&s, "World 1/");
    pty_type(&s, "q");
    pty_expect(&s, "Quit");
    open_name_screen(&s);
    pty_type(&s, "n");
    visitor_sign_in(&s, "Bo");
    leave(&s);

    connect_with(&s, "by-key", "AAAA");
    visitor_sign_in(&s, "Ada");
    pty_expect(&s, "Welcome back, Ada.");
    leave(&s);

    connect_with(&s, "by-key", "BBBB");
    pty_expect(&s, "What is your name?");
    pty_type(&s, "Ada\r");
    pty_expect(&s, "Code for Ada?");
    leave(&s);
}

TEST(a_run_is_not_saved_under_a_name_that_another_has_just_kept)
{
    pty s;
    connect_with(&s, "late", NULL);
    visitor_sign_in(&s, "Ada");
    keep("late", &ada);
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    pty_expect(&s, "Not saved: someone");
    leave(&s);
    assert_lacks(shell("hurtle scores --data late").out, "Ada");
}

TESTS(RUN(names_that_look_alike_are_one), RUN(each_wrong_code_makes_the_next_try_wait_longer),
      RUN(a_name_is_kept_once_until_it_is_freed), RUN(a_code_brings_back_the_name_and_its_settings),
      RUN(a_key_is_asked_nothing_unless_it_is_shared),
      RUN(a_run_is_not_saved_under_a_name_that_another_has_just_kept))
