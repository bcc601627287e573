#!/bin/sh
# Installs whatever the given make targets need and this machine lacks.
#   usage: deps.sh build [TARGET...]
set -u
: "${CC:=cc}"

# Homebrew keeps its ncurses out of the usual paths.
! command -v brew >/dev/null 2>&1 ||
    export PKG_CONFIG_PATH="$(brew --prefix)/opt/ncurses/lib/pkgconfig:${PKG_CONFIG_PATH:-}"

manager=none
for candidate in apt-get dnf pacman apk brew; do
    command -v "$candidate" >/dev/null 2>&1 && manager=$candidate && break
done

missing='' unnamed=''

# lack APT DNF PACMAN APK BREW: notes this manager's package; "-" where it has none.
lack() {
    usual=$1
    case $manager in
    dnf) shift 1 ;; pacman) shift 2 ;; apk) shift 3 ;; brew) shift 4 ;;
    esac
    if [ "$manager" = none ] || [ "${1:--}" = - ]; then
        case " $unnamed " in *" $usual "*) ;; *) unnamed="$unnamed $usual" ;; esac
    else
        case " $missing " in *" $1 "*) ;; *) missing="$missing $1" ;; esac
    fi
}

# program NAME PACKAGES...
program() {
    PATH=$PATH:/usr/sbin:/usr/games command -v "$1" >/dev/null 2>&1 || { shift && lack "$@"; }
}

# library HEADER PKG-CONFIG-NAME PACKAGES...
library() {
    # shellcheck disable=SC2046,SC2086
    echo "#include <$1>" | $CC ${CPPFLAGS:-} $(pkg-config --cflags "$2" 2>/dev/null) -E - >/dev/null 2>&1 ||
        { shift 2 && lack "$@"; }
}

# macOS comes with ncurses 5.7, which lacks functions that the game calls.
recent_ncurses() {
    # shellcheck disable=SC2046,SC2086
    printf '#include <curses.h>\n#if NCURSES_VERSION_PATCH < 20180127\n#error\n#endif\n' |
        $CC ${CPPFLAGS:-} $(pkg-config --cflags ncursesw 2>/dev/null) -E - >/dev/null 2>&1 && return
    echo "hurtle needs ncurses 6.1 or later, with its headers." >&2
    lack libncurses-dev ncurses-devel ncurses ncurses-dev ncurses
}

sanitizers() {
    program clang clang clang clang clang llvm
    echo 'int main(void) { return 0; }' |
        clang -fsanitize=address,fuzzer-no-link -x c - -o /dev/null >/dev/null 2>&1 ||
        lack libclang-rt-dev compiler-rt compiler-rt compiler-rt llvm
}

for target; do
    case $target in
    build)
        program "${CC%% *}" gcc gcc gcc gcc -
        program pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf pkg-config
        library stdio.h none libc6-dev glibc-devel glibc musl-dev -
        [ "$(uname)" != Linux ] || library linux/seccomp.h none linux-libc-dev kernel-headers linux-api-headers linux-headers -
        recent_ncurses
        ;;
    test | test-long | bench-game)
        library cmocka.h cmocka libcmocka-dev libcmocka-devel cmocka cmocka-dev cmocka
        library vterm.h vterm libvterm-dev libvterm-devel libvterm libvterm-dev libvterm
        program python3 python3 python3 python python3 python
        program asciinema asciinema asciinema asciinema asciinema asciinema
        program c++ g++ gcc-c++ gcc g++ -
        program javac default-jdk-headless java-latest-openjdk-devel jdk-openjdk openjdk17-jdk openjdk
        program node nodejs nodejs nodejs nodejs node
        command -v lua >/dev/null 2>&1 || program lua5.4 lua5.4 lua lua lua5.4 lua
        program unzip unzip unzip unzip unzip unzip
        program bsdtar libarchive-tools bsdtar libarchive libarchive-tools libarchive
        [ "$(uname)" != Linux ] || program strace strace strace strace strace -
        program zip zip zip zip zip zip
        infocmp putty-256color >/dev/null 2>&1 || lack ncurses-term ncurses-term ncurses ncurses-terminfo ncurses
        infocmp foot >/dev/null 2>&1 || lack foot-terminfo ncurses-term ncurses ncurses-terminfo ncurses
        program ps procps procps-ng procps-ng procps -
        if [ "$target" = test-long ]; then
            program chromium chromium chromium chromium chromium -
            # Other programs are named convert too.
            program identify imagemagick ImageMagick imagemagick imagemagick imagemagick
            fc-list 2>/dev/null | grep -q DejaVuSansMono ||
                lack fonts-dejavu-core dejavu-sans-mono-fonts ttf-dejavu font-dejavu -
        fi
        ;;
    test-ssh)
        program sshd openssh-server openssh-server openssh openssh openssh
        program ssh openssh-client openssh-clients openssh openssh openssh
        [ "$(id -u)" -ne 0 ] || program useradd passwd shadow-utils shadow shadow -
        ;;
    lint)
        program clang-format clang-format clang-tools-extra clang clang-extra-tools clang-format
        program clang-tidy clang-tidy clang-tools-extra clang clang-extra-tools llvm
        program mandoc mandoc mandoc mandoc mandoc mandoc
        program mypy mypy python3-mypy mypy py3-mypy mypy
        ;;
    bench | bench-bodies)
        program c++ g++ gcc-c++ gcc g++ -
        library box2d/b2_api.h none libbox2d-dev Box2D-devel - - -
        ;;
    bench-ssh)
        library cmocka.h cmocka libcmocka-dev libcmocka-devel cmocka cmocka-dev cmocka
        library vterm.h vterm libvterm-dev libvterm-devel libvterm libvterm-dev libvterm
        program sshd openssh-server openssh-server openssh openssh openssh
        program ssh openssh-client openssh-clients openssh openssh openssh
        ;;
    bench-terminal | bench-live)
        library cmocka.h cmocka libcmocka-dev libcmocka-devel cmocka cmocka-dev cmocka
        library vterm.h vterm libvterm-dev libvterm-devel libvterm libvterm-dev libvterm
        program vitetris vitetris
        program ninvaders ninvaders
        ;;
    test-python | bench-python)
        program git git git git git git
        /usr/bin/python3 -c 'import ensurepip' 2>/dev/null || lack python3-venv python3 python python3 python
        /usr/bin/python3 -c 'import pygame' >/dev/null 2>&1 || lack python3-pygame python3-pygame python-pygame py3-pygame -
        ;;
    fuzz)
        sanitizers
        ;;
    test-install)
        program mandoc mandoc mandoc mandoc mandoc mandoc
        program zsh zsh zsh zsh zsh zsh
        program fish fish fish fish fish fish
        ;;
    esac
done

give_up() {
    echo "hurtle: please install:$missing$unnamed" >&2
    exit 1
}

[ -z "$unnamed" ] || give_up
[ -n "$missing" ] || exit 0

elevate=''
if [ "$(id -u)" -ne 0 ] && [ "$manager" != brew ]; then
    command -v sudo >/dev/null 2>&1 || give_up
    elevate=sudo
fi

echo "Installing with $manager:$missing" >&2
# shellcheck disable=SC2086
case $manager in
apt-get)
    $elevate apt-get update -qq
    $elevate env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    ;;
dnf) $elevate dnf install -y $missing ;;
pacman) $elevate pacman -S --needed --noconfirm $missing ;;
apk) $elevate apk add $missing ;;
brew) brew install $missing ;;
esac >&2 || give_up
