/* What goes back to Canvas and Moodle: the filled gradebook, and the reports. */
#include "mark/class.h"
#include "support/shell.h"
#include "support/test.h"

#define MARK "hurtle mark --rubric quick "
/* Prints the lines of the filled file that differ from the export's. */
#define CHANGES(export) " | diff " export " - | sed -n 's/^> //p'"

static void prepare(void)
{
    scratch_write("quick", QUICK_RUBRIC);
    shell(TOOLS "[ -d c ] && exit; cp \"$SOURCE\"/tests/fuzz/inputs/gradebook/*.csv .;"
                "right python | put c/lab_a_1_101_9001_a.py; cp c/lab* c/daydi_104_9004_a.py;"
                "hurtle starter python >c/łąckazoë_LATE_102_9002_a.py; : >c/roeed_105_text.html;"
                "cp c/lab* c/guest_999_9009_a.py;"
                "put 'm/Zoë Łącka_31_assignsubmission_file/a.py' <c/daydi_104_9004_a.py;"
                "hurtle starter python >'m/Li_Wei 李_32_assignsubmission_file_a.py'");
}

TEST(canvas_gets_one_column_filled_and_reports_under_the_numbers_of_its_files)
{
    prepare();
    const outcome got = shell(
        MARK "c --gradebook canvas.csv --column walls --feedback c.zip" CHANGES("canvas.csv"));
    assert_string_equal(got.out, "\"Lee, Ann\",101,007,ann,A,4.50,20,90\r\n"
                                 "\"Łącka, Zoë\",102,008,zoe,A,3.00,0,60\r\n");
    assert_contains(got.err, "Changed: Łącka, Zoë, who had 7.00\nHanded in nothing: O'Neil, Cy\n"
                             "Excused: Day, Di, who had EX\nNo score, so not filled in: Roe, Ed\n"
                             "Not on the list: guest_999\n");
    assert_string_equal(shell("LC_ALL=C.UTF-8 bsdtar -tf c.zip | LC_ALL=C sort").out,
                        "daydi_104_9004_hurtle-report.txt\nguest_999_9009_hurtle-report.txt\n"
                        "laba_101_9001_hurtle-report.txt\nłąckazoë_102_9002_hurtle-report.txt\n");
    assert_contains(shell("bsdtar -xOf c.zip 'laba*'").out, "Score: 1 of 1");
}

TEST(moodle_gets_grades_out_of_its_own_maximum)
{
    prepare();
    assert_string_equal(shell(MARK "m --gradebook moodle.csv --feedback m.zip" CHANGES(
                                  "moodle.csv") " | cut -d, -f1,5,6")
                            .out,
                        "\"Participant 31\",100,100.00\n\"Participant 32\",0,100.00\n");
    assert_string_equal(shell("LC_ALL=C.UTF-8 bsdtar -tf m.zip").out,
                        "LiWei 李_32_assignsubmission_file_hurtle-report.txt\n"
                        "Zoë Łącka_31_assignsubmission_file_hurtle-report.txt\n");
}

TEST(a_worksheet_from_a_german_spreadsheet_goes_back_with_commas)
{
    prepare();
    scratch_write(
        "de.csv",
        "sep=;\r\nID;Name;Bewertung;Bestwertung\r\nTeilnehmer/in31;Zo\xeb;;12,50\r\n;;;\r\n");
    assert_string_equal(
        shell(MARK "m --gradebook de.csv --column Bewertung").out,
        "ID,Name,Bewertung,Bestwertung\r\nTeilnehmer/in31,Zo\xeb,12.5,\"12,50\"\r\n,,,\r\n");
}

TEST(nothing_is_marked_with_the_wrong_gradebook_or_over_another_file)
{
    static const char *const cases[][2] = {
        {"c --gradebook canvas.csv",
         "--column one of these assignments: 'Essay (70)', 'Walls (71)'"},
        {"c --gradebook canvas.csv --column ID", "--column one of these"},
        {"c --gradebook moodle.csv", "none of these students' IDs is in the gradebook"},
        {"c --gradebook cut.csv --column Walls", "has no Points Possible"},
        {"c --gradebook quick", "neither Canvas's"},
        {"c --gradebook open.csv", "open.csv:2:1: a quote in this row is never closed"},
        {"m --gradebook moodle.csv -o moodle.csv", "would destroy the input"},
        {"m -o moodle.csv", "is not a table of marks"},
        {"c -o c/guest_999_9009_a.py", "is not a table of marks"},
        {"c --feedback download.zip", "is not a zip file of reports"},
        {"c --save c/.", "another folder"},
        {"c --feedback both -o both", "another file than the marks"}};
    prepare();
    shell("zip -qr download.zip c; sed 2d canvas.csv >cut.csv; printf 'a,b\\n\"c,d\\n' >open.csv");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome got = shell(MARK "%s", cases[i][0]);
        assert_int_not_equal(got.status, 0);
        assert_contains(got.err, cases[i][1]);
        assert_string_equal(got.out, "");
    }
    for (int i = 0; i < 2; i++) /* its own files can be made again */
        assert_int_equal(
            shell(MARK "m --gradebook moodle.csv -o m/up.csv --feedback m/up.zip").status, 0);
}

TESTS(RUN(canvas_gets_one_column_filled_and_reports_under_the_numbers_of_its_files),
      RUN(moodle_gets_grades_out_of_its_own_maximum),
      RUN(a_worksheet_from_a_german_spreadsheet_goes_back_with_commas),
      RUN(nothing_is_marked_with_the_wrong_gradebook_or_over_another_file))
