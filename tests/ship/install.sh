#!/usr/bin/env bash
# Builds the tarball without git, installs it elsewhere, removes the source, and uses what is left.
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/prefix
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig
unset BUILD CFLAGS
passed=0 failed=0

try() {
    if (set -eo pipefail && "$1") >"$scratch/log" 2>&1; then
        echo "ok    $1" && passed=$((passed + 1))
    else
        echo "FAIL  $1" && cat "$scratch/log" && failed=$((failed + 1))
    fi
}

installs_and_uninstalls() {
    tar -xzf "$tarball" && cd hurtle-* &&
        $MAKE install PREFIX=/usr DESTDIR="$scratch/a stage" &&
        test -x "$scratch/a stage/usr/bin/hurtle" && grep -a 'libncurses.*\(so\|dylib\)' -c build/hurtle &&
        $MAKE uninstall PREFIX=/usr DESTDIR="$scratch/a stage" &&
        test -z "$(find "$scratch/a stage" ! -type d)" &&
        $MAKE install PREFIX="$prefix" &&
        ls man >"$scratch/pages" && cp -R src/collide "$scratch/alone" &&
        cp tests/collide/manual_examples.sh "$scratch" && cd .. && rm -r hurtle-*
}

levels_and_lessons_are_built_in() {
    [ "$(command -v hurtle)" = "$prefix/bin/hurtle" ] &&
        hurtle trace first-light --author | tail -n 1 | grep finish &&
        hurtle check $(hurtle levels | cut -d' ' -f1) &&
        hurtle cast "$(hurtle lessons | awk 'NR == 1 { print $1 }')" -o lesson.cast && test -s lesson.cast
}

every_page_is_installed() {
    while read -r page; do
        mandoc "$prefix/share/man/man${page##*.}/$page" | grep -c . || return 1
    done <pages && grep hurtle.6 pages
}

# The first literal block under EXAMPLES is the program, and the second is what it prints.
example_block() {
    awk -v wanted="$1" '/^\.Sh EXAMPLES/ { on = 1 } /^\.Ed/ { inside = 0 }
        inside && block == wanted { gsub(/\\e/, "\\"); print }
        on && /^\.Bd/ { inside = 1; block++ }' "$prefix/share/man/man3/hurtle.3"
}

the_manuals_examples_run() {
    sh manual_examples.sh "$prefix"
}

the_library_builds_alone() {
    example_block 1 >example.c && example_block 2 >expected && test -s expected &&
        $CC -std=c11 -Ialone example.c alone/*.c -o example && ./example | diff expected -
}

bash_completes() {
    source "$prefix/share/bash-completion/completions/hurtle"
    offer() { COMP_WORDS=(hurtle "$@") COMP_CWORD=$# && _hurtle; echo "${COMPREPLY[*]}"; }
    set +e
    [ "$(offer pla)" = play ] && [ "$(offer play first-l)" = first-light ] &&
        [ "$(offer play --solver dis)" = discrete ] && [ "$(offer cast --auth)" = --author ]
}

fish_completes() {
    offer() { fish -c "source $prefix/share/fish/vendor_completions.d/hurtle.fish; complete -C 'hurtle $1'"; }
    offer pla | grep ^play && offer 'play first-l' | grep ^first-light &&
        offer 'play --solver dis' | grep ^discrete
}

# zsh completes only at a prompt, so one is run on a pty.
zsh_completes() {
    timeout 60 zsh -f -c "zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell 'fpath=($prefix/share/zsh/site-functions \$fpath); autoload compinit; compinit -u -D'
        zpty -w shell $'hurtle tra\tfirst-l\t--auth\t--solver=dis\t| tail -n 1'
        zpty -r shell seen '*finish*discrete*'"
}

tarball=$1
cd "$scratch" || exit 1
for check in installs_and_uninstalls levels_and_lessons_are_built_in every_page_is_installed \
    the_manuals_examples_run the_library_builds_alone bash_completes fish_completes zsh_completes; do
    try $check
done
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
