# shellcheck shell=sh
# The part of ./course that finds missing packages and installs them, or says how to.

have() {
    command -v "$1" >/dev/null 2>&1
}

have_googletest() {
    # CMake has already found or fetched it, or it is where Debian puts it.
    [ -f "${build:?}/CTestTestfile.cmake" ] || [ -f /usr/include/gtest/gtest.h ] || [ -f /usr/local/include/gtest/gtest.h ]
}

# Prints this system's command for installing some Debian packages. Elsewhere the names differ, so
# it names all that the course uses: a package that is there already does no harm.
install_command() {
    if have apt-get; then
        echo "sudo apt-get update && sudo apt-get install -y $*"
    elif have dnf; then
        echo "sudo dnf install gcc-c++ libasan libubsan cmake make gtest-devel doxygen git"
    elif have pacman && [ -n "${MSYSTEM-}" ]; then
        [ -n "${MINGW_PACKAGE_PREFIX-}" ] || printf '(in the UCRT64 shell) '
        echo "pacman -S --needed git ${MINGW_PACKAGE_PREFIX:-mingw-w64-ucrt-x86_64}-{gcc,cmake,ninja,gtest,doxygen}"
    elif have pacman; then
        echo "sudo pacman -S --needed gcc cmake make gtest doxygen git"
    elif have zypper; then
        echo "sudo zypper install gcc-c++ cmake make gtest doxygen git"
    elif have apk; then
        echo "sudo apk add g++ cmake make gtest-dev doxygen git"
    elif [ "$(uname)" = Darwin ]; then
        echo "xcode-select --install; brew install cmake googletest doxygen"
    elif have winget; then
        echo "winget install MSYS2.MSYS2"
        echo "    and then, in its UCRT64 shell, where you also run ./course:"
        echo "    pacman -S --needed git mingw-w64-ucrt-x86_64-{gcc,cmake,ninja,gtest,doxygen}"
    else
        echo "(with your package manager) $* googletest git"
    fi
}

apt_install() {
    as_root=''
    if [ "$(id -u)" != 0 ]; then
        have sudo && [ -t 0 ] || return 1
        printf 'Install with sudo apt-get? [y/N] ' >&2
        read -r reply || return 1
        case $reply in y | Y | yes) as_root=sudo ;; *) return 1 ;; esac
    fi
    echo "Installing..." >&2
    # Stale or unreachable package lists are no reason not to try.
    $as_root apt-get update >/dev/null 2>&1 </dev/null || true
    log=$($as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@" 2>&1 </dev/null) && return 0
    printf '%s\n' "$log" | tail -n 5 >&2
    return 1
}

have_libarchive() {
    for folder in /usr /usr/local /opt/homebrew/opt/libarchive /usr/local/opt/libarchive "${MINGW_PREFIX-}" "${CONDA_PREFIX-}"; do
        [ -f "$folder/include/archive.h" ] && return
    done
    echo '#include <archive.h>' | "${CXX:-c++}" -E -x c++ - >/dev/null 2>&1
}

# install_missing [doxygen] [libarchive]
install_missing() {
    needed=''
    have "${CXX:-c++}" || have g++ || have clang++ || have cl || needed="$needed g++"
    have cmake || needed="$needed cmake"
    have make || have ninja || have cl || needed="$needed make"
    # The course can do without these: CMake can fetch GoogleTest, and only the site uses Doxygen.
    wanted=''
    if have apt-get && ! have_googletest; then wanted=' libgtest-dev'; fi
    case $* in *doxygen*) have doxygen || wanted="$wanted doxygen" ;; esac
    case $* in *libarchive*) have_libarchive || needed="$needed libarchive-dev" ;; esac
    [ -n "$needed$wanted" ] || return 0

    echo "The course needs these packages:$needed$wanted" >&2
    # shellcheck disable=SC2086 # Each word is a package.
    if ! { have apt-get && apt_install $needed $wanted; }; then
        printf 'To install them yourself:\n    %s\n' "$(install_command $needed $wanted)" >&2
        case $needed in *libarchive*) have apt-get || echo "    and libarchive, which some systems call libarchive-devel" >&2 ;; esac
        [ -z "$needed" ] || exit 2
    fi
}
