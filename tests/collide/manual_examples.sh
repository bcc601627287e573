#!/bin/sh
# Usage: manual_examples.sh PREFIX
# Builds each program in the installed pages of section 3 against the installed library, runs it, and
# compares what it prints with what the page says.
set -eu
prefix=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The literal blocks under EXAMPLES come in pairs: a program, and then its output.
awk -v folder="$scratch" '
    /^\.Sh/ { examples = $2 == "EXAMPLES" }
    /^\.Ed/ { file = "" }
    file { sub(/^\\&/, ""); gsub(/\\e/, "\\"); print >file }
    examples && /^\.Bd/ { file = folder "/" int(blocks / 2) (blocks % 2 ? ".out" : ".c"); blocks++ }
' "$prefix/share/man/man3"/hurtle.3 "$prefix/share/man/man3"/hurtle-shapes.3
grep -q hurtle_world_move "$scratch"/*.c || { echo "hurtle(3) has no platformer" >&2; exit 1; }

flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs hurtle)
for program in "$scratch"/*.c; do
    # shellcheck disable=SC2086
    ${CC:-cc} -std=c99 -Wall -Wextra -Wpedantic -Werror "$program" $flags -o "$scratch/example"
    grep -aq 'libhurtle.*[0-9]' "$scratch/example" # the soname
    "$scratch/example" >"$scratch/printed"
    diff "${program%.c}.out" "$scratch/printed"
done
