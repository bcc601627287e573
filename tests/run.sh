#!/bin/sh
# Runs test programs, shows the output of those that fail, and adds up their results.
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
log=$scratch/log
# No test may see or change the player's own files, or depend on how this shell was reached.
export XDG_DATA_HOME="$scratch/data" XDG_CONFIG_HOME="$scratch/config" TMPDIR="$scratch"
export CMOCKA_MESSAGE_OUTPUT=TAP
unset SSH_CONNECTION SSH_TTY NO_COLOR ASCIINEMA_REC ASCIINEMA_SESSION LINES COLUMNS TMUX MAKEFLAGS

passed=0 failed=0 skipped=0
for program; do
    "$program" >"$log" 2>&1 </dev/null
    status=$?
    good=$(grep -ac '^ok' "$log")
    bad=$(grep -a '^not ok' "$log" | grep -avc '# SKIP')
    skipped=$((skipped + $(grep -ac '^not ok.*# SKIP' "$log")))
    # A crash or a sanitizer's report fails the program even if every test that ran passed.
    [ "$bad" -eq 0 ] && { [ "$status" -ne 0 ] || [ "$good" -eq 0 ]; } && bad=1
    if [ "$bad" -eq 0 ]; then
        echo "ok    ${program##*/tests/} ($good)"
    else
        echo "FAIL  ${program##*/tests/}"
        grep -av '^ok' "$log"
    fi
    passed=$((passed + good)) failed=$((failed + bad))
done
[ "$skipped" -eq 0 ] || echo "$skipped tests were skipped for want of a program: try make deps test"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
