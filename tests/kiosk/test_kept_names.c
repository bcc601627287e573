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

TEST(names_that_look_alike_have_one_hash)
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

/* The kept name that typing this leads to; or "free" or "unreadable". */
static const char *found(const char *data, const char *typed)
{
    static kept_name kept;
    const player_name name = player_name_of(span_of(typed));
    const name_state state = names_find(scratch_path(data), &name, &kept);
    return state == NAME_KEPT ? kept.name.text : state == NAME_FREE ? "free" : "unreadable";
}

TEST(two_real_names_never_lock_each_other_out)
{
    const player_name pairs[][2] = {{{"Ian"}, {"Lan"}},    {{"Mai"}, {"Mal"}}, {{"Zoe"}, {"Zoë"}},
                                    {{"Anna"}, {"An Na"}}, {{"Tom"}, {"Том"}}, {{"B0"}, {"Bo"}}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const char *first = pairs[i][0].text;
        const char *second = pairs[i][1].text;
        const int64_t code = keep("real", &pairs[i][0]).code;
        assert_string_equal(found("real", second), "free");
        assert_int_equal(shell("hurtle scores --data real --free '%s'", second).status, 1);
        assert_true(keep("real", &pairs[i][1]).code != code);
        assert_string_equal(found("real", first), first);
        assert_string_equal(found("real", second), second);
        assert_int_equal(shell("hurtle scores --data real --free '%s'", second).status, 0);
        assert_string_equal(found("real", first), first);
    }
    assert_contains(shell("ls -ld real/names").out, "drwx------");
}

TEST(a_disguise_leads_to_the_name_that_it_imitates)
{
    const char *disguises[] = {"\u0410lo", "AIo", "A1o", "Al0", "A|o", "𝐀𝐥𝐨", "Al\u03bf"};
    keep("mask", &(player_name){"Alo"});
    for (int i = 0; i < COUNT_OF(disguises); i++)
        assert_string_equal(found("mask", disguises[i]), "Alo");
    assert_int_equal(shell("hurtle scores --data mask --free A1o").status, 1);
    assert_string_equal(found("mask", "R2D1"), "free");
}

TEST(a_name_from_release_1_1_keeps_its_files)
{
    shell("mkdir -p old/names; echo >old/names/0855476e308c1d31.streak");
    scratch_write(
        "old/names/0855476e308c1d31.name",
        "hurtle name 1\nname: Ada\ncode: 012345678\nwrong-codes: 2\nlast-try: 9\nkey: \n");
    assert_string_equal(found("old", "ADA"), "Ada");
    assert_true(file_exists(names_path(scratch_path("old"), &ada, "streak").text));
    keep("old", &(player_name){"Adá"});
    assert_false(
        file_exists(names_path(scratch_path("old"), &(player_name){"Adá"}, "streak").text));
    assert_int_equal(shell("hurtle scores --data old --free Ada").status, 0);
    assert_string_equal(found("old", "Adá"), "Adá");
    assert_string_equal(shell("ls old/names | grep -c .").out, "1\n");
}

TEST(a_name_is_kept_once_until_it_is_freed)
{
    problem fault;
    offer_delayed(first_board("free"), "Ada", 0);
    keep("free", &ada);
    assert_false(names_keep(scratch_path("free"), &ada, &(ssh_key){""}, &(kept_name){0}, &fault));

    shell("cd free/names; echo 'hurtle name 2' | tee *.name");
    assert_string_equal(found("free", "Ada"), "unreadable");
    assert_false(names_keep(scratch_path("free"), &ada, &(ssh_key){""}, &(kept_name){0}, &fault));
    shell("cd free/names; for f in *.name; do touch ${f%%name}streak ${f%%name}settings; done");
    assert_int_equal(shell("hurtle scores --data free --free ADA").status, 0);
    assert_string_equal(shell("ls free/names").out, "");
    assert_contains(shell("hurtle scores --data free --free Ada").err, "no one has kept");
    const outcome listed = shell("hurtle scores --data free");
    assert_contains(listed.out, ",1,Ada,");
    assert_string_equal(listed.err, "");
}

TEST(no_number_of_kept_names_keeps_another_out)
{
    shell("mkdir -p many/names; cd many/names; seq -f %%g.name 5000 | xargs touch");
    keep("many", &ada);
    assert_string_equal(found("many", "Ada"), "Ada");
}

/* `key` is NULL for a login by password. */
static void connect_with(pty *s, const char *data, const char *key)
{
    pty_start(s, 80, 24, "echo '%s%s' >auth$$; SSH_USER_AUTH=auth$$ exec hurtle kiosk --data %s",
              key ? "publickey ssh-ed25519 " : "password", key ? key : "", data);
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
    pty_quit(s);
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

    /* A stranger's wrong code makes only the stranger wait. */
    pty stranger;
    connect_with(&s, "by-code", NULL);
    connect_with(&stranger, "by-code", NULL);
    pty_expect(&s, "What is your name?");
    pty_expect(&stranger, "What is your name?");
    pty_type(&stranger, "Ada\r0\r0\r");
    pty_expect(&stranger, "Too soon after a wrong code");
    pty_quit(&stranger);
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
    pty_quit(&s);
}

TEST(a_key_offers_its_name_and_never_shows_the_code_again)
{
    pty s;
    kept_name kept;
    char digits[16];
    connect_with(&s, "by-key", "AAAA");
    visitor_sign_in(&s, "Ada");
    assert_int_equal(names_find(scratch_path("by-key"), &ada, &kept), NAME_KEPT);
    snprintf(digits, sizeof digits, "%03d %03d", (int)(kept.code / 1000 % 1000),
             (int)(kept.code % 1000));
    open_name_screen(&s);
    pty_expect(&s, digits);
    pty_quit(&s);

    connect_with(&s, "by-key", "AAAA");
    pty_expect(&s, "If this is you, press Enter.");
    pty_type(&s, "\r");
    pty_expect(&s, "Welcome back, Ada.");
    open_name_screen(&s);
    assert_lacks(pty_screen(&s), digits);
    pty_quit(&s);

    connect_with(&s, "by-key", "AAAA");
    visitor_sign_in(&s, "Bo");
    pty_expect(&s, "Welcome, Bo.");
    pty_quit(&s);

    connect_with(&s, "by-key", "AAAA");
    pty_expect(&s, "Everyone here will see it.");
    visitor_sign_in(&s, "Ada");
    pty_expect(&s, "Welcome back, Ada.");
    pty_quit(&s);

    connect_with(&s, "by-key", "BBBB");
    pty_expect(&s, "What is your name?");
    pty_type(&s, "Ada\r");
    pty_expect(&s, "Code for Ada?");
    pty_quit(&s);
}

TEST(a_name_in_use_cannot_be_taken)
{
    pty cy;
    pty other;
    connect_with(&cy, "busy", NULL);
    visitor_sign_in(&cy, "Cy");
    connect_with(&other, "busy", "AAAA");
    pty_expect(&other, "What is your name?");
    pty_type(&other, "cy\r");
    pty_expect(&other, "Someone is playing under this");
    assert_contains(shell("hurtle race --data busy --name CY").err, "someone is playing");
    visitor_open_picker(&cy);
    visitor_finish_level(&cy);
    pty_expect(&cy, "Saved: you take place 1 of 1.");
    pty_quit(&cy);
    visitor_sign_in(&other, "Cy");

    /* Its owner can come back while a lost connection holds it, unless the key is shared. */
    connect_with(&cy, "busy", "AAAA");
    pty_expect(&cy, "Everyone here will see it.");
    visitor_sign_in(&cy, "Cy");
    pty_quit(&cy);
    connect_with(&cy, "busy", "AAAA");
    visitor_sign_in(&cy, "Di");
    open_name_screen(&cy);
    pty_type(&cy, "n");
    pty_expect(&cy, "What is your name?");
    pty_type(&cy, "Cy\r");
    pty_expect(&cy, "This name is in use.");
    pty_quit(&cy);
    pty_quit(&other);
}

TEST(one_visit_takes_few_new_names)
{
    pty s;
    connect_with(&s, "few", "AAAA");
    visitor_sign_in(&s, "a");
    open_name_screen(&s);
    for (char name[] = "b"; name[0] < 'f'; name[0]++) {
        pty_type(&s, "n");
        visitor_sign_in(&s, name);
        pty_type(&s, "\r");
        pty_expect(&s, "n another name");
    }
    pty_type(&s, "n");
    pty_expect(&s, "What is your name?");
    pty_type(&s, "f\r");
    pty_expect(&s, "only 5 new");
    visitor_sign_in(&s, "a");
    pty_quit(&s);
}

TESTS(RUN(names_that_look_alike_have_one_hash), RUN(two_real_names_never_lock_each_other_out),
      RUN(a_disguise_leads_to_the_name_that_it_imitates),
      RUN(a_name_from_release_1_1_keeps_its_files), RUN(a_name_is_kept_once_until_it_is_freed),
      RUN(no_number_of_kept_names_keeps_another_out),
      RUN(a_code_brings_back_the_name_and_its_settings),
      RUN(a_key_offers_its_name_and_never_shows_the_code_again), RUN(a_name_in_use_cannot_be_taken),
      RUN(one_visit_takes_few_new_names))
