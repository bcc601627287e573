/* What every command may write over, and what it may not. */
#include "support/shell.h"
#include "support/test.h"

#define LEVEL "physics: walk\n#@    E#\n"

/* Each is followed by the name of a file. */
static const struct {
    const char *line, *ending;
} writers[] = {{"trace a.map --keys 'right*30' --record", ""},
               {"autoplay a.map --record", ""},
               {"cast first-light --author --to 5 -o", ""},
               {"cast first-light --author --to 5 --cast-version 3 -o", ""},
               {"cast first-light --author --to 5 -o", ".svg"},
               {"handout tunnelling -o", ""},
               {"grade --solver sweep -o", ""},
               {"grade --solver sweep --format tap -o", ""},
               {"grade --solver sweep --format gradescope -o", ""},
               {"mark class -o", ""},
               {"scores --data data -o", ""},
               {"scores --data data --players -o", ""},
               {"autograder -o", ".zip"}};

static void make_inputs(void)
{
    scratch_write("a.map", LEVEL);
    scratch_write("a.sok", "One\n#####\n#@$.#\n#####\n");
    shell("mkdir -p class data/v1; echo mine >class/ada.txt");
}

TEST(each_command_replaces_its_own_kind_of_file_and_no_other)
{
    make_inputs();
    for (int32_t i = 0; i < COUNT_OF(writers); i++) {
        const char *line = writers[i].line;
        const char *ending = writers[i].ending;
        outcome got = shell("f=out%s; : >$f; hurtle %s $f >/dev/null && test -s $f && "
                            "hurtle %s $f >/dev/null",
                            ending, line, line);
        check(got.status == 0, "%s: %s", line, got.err);
        got = shell("f=out%s; cp a.map $f; ! hurtle %s $f && cmp a.map $f", ending, line);
        check(got.status == 0 && strstr(got.err, "exists already"), "%s: %s", line, got.err);
    }
    assert_contains(shell("cp a.map b.map; hurtle play a.map --record b.map").err, "not a replay");
}

TEST(an_imported_map_that_was_edited_is_kept)
{
    make_inputs();
    assert_int_equal(shell("hurtle import a.sok -o one.map && echo '; mine' >>one.map").status, 0);
    assert_contains(shell("hurtle import a.sok -o one.map").err, "exists already");
    assert_contains(scratch_read("one.map"), "; mine");
}

TEST(an_input_is_never_written_over)
{
    make_inputs();
    shell("mkdir runs; hurtle trace a.map --keys 'right*30' --record runs/g.replay;"
          "cp runs/g.replay r.replay; hurtle trace a.map --keys right --record try.replay");
    assert_int_equal(shell("hurtle cast r.replay --ghost runs -o runs/g.replay").status, 1);
    assert_int_equal(shell("hurtle cast r.replay --ghost runs/g.replay -o runs/g.replay").status,
                     2);
    assert_int_equal(shell("cmp r.replay runs/g.replay").status, 0);
    assert_int_equal(shell("hurtle mark class -o class/ada.txt").status, 1);
    assert_string_equal(scratch_read("class/ada.txt"), "mine\n");
    assert_int_equal(shell(": >class/bo.py; hurtle mark class -o class/bo.py").status, 2);
    assert_string_equal(scratch_read("class/bo.py"), "");
    assert_contains(shell("hurtle play a.map --ghost try.replay --record try.replay").err,
                    "would write over this ghost");
}

TEST(a_folder_of_output_keeps_other_files)
{
    shell("mkdir mine; echo mine >mine/rubric; echo mine >mine/no-tunnel.map; echo mine "
          ">mine/open.map");
    assert_int_equal(shell("hurtle autograder -o mine").status, 1);
    assert_int_equal(shell("hurtle autograder -o new && hurtle autograder -o new").status, 0);
    assert_contains(shell("hurtle grade --solver discrete --save mine").err, "not a saved case");
    assert_string_equal(shell("cd mine; cat rubric no-tunnel.map open.map").out,
                        "mine\nmine\nmine\n");
}

TEST(a_run_is_replaced_only_by_one_that_is_as_good)
{
    static const struct {
        const char *options;
        int status;
    } steps[] = {{"--keys right", 0},
                 {"--keys 'right*30' --solver probe", 0},
                 {"--keys 'wait*9 right*30'", 0},
                 {"--keys 'right*30' --solver probe", 1},
                 {"--keys 'wait*10 right*30'", 1},
                 {"--keys right", 1},
                 {"--keys 'wait*8 right*30'", 0}};
    make_inputs();
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const outcome got = shell("touch best; cp best before; hurtle trace a.map %s --record best",
                                  steps[i].options);
        check(got.status == steps[i].status, "%s: %s", steps[i].options, got.err);
        assert_int_equal(shell("cmp best before").status, !steps[i].status);
    }
    assert_contains(shell("echo hurtle replay 99 >later; hurtle autoplay a.map --record later").err,
                    "not replaced");
}

TEST(too_little_memory_is_a_message)
{
    /* A sanitizer cannot even start under the limit. */
    if (shell("ulimit -v 40000; hurtle --version").status != 0)
        skip();
    const outcome got = shell("(printf 'height 4096\\nwidth 4096\\nmap\\n'; yes $(printf %%4096s | "
                              "tr ' ' .) | head -n 4096) >big;"
                              "ulimit -v 40000; hurtle import big");
    assert_string_equal(got.err, "hurtle: there is not enough memory\n");
    assert_int_equal(got.status, 1);
}

TESTS(RUN(each_command_replaces_its_own_kind_of_file_and_no_other),
      RUN(an_imported_map_that_was_edited_is_kept), RUN(an_input_is_never_written_over),
      RUN(a_folder_of_output_keeps_other_files), RUN(a_run_is_replaced_only_by_one_that_is_as_good),
      RUN(too_little_memory_is_a_message))
