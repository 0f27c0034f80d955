#!/usr/bin/env bash
# What must hold however fauna was installed. The scripts that use it work in a folder outside the checkout.
# shellcheck source=tests/support/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/script.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
unset DESTDIR MAKEFLAGS

# quietly COMMAND...: shows what it printed only if it fails
quietly() { "$@" >"$scratch/log" 2>&1 || ! tail -n 30 "$scratch/log"; }
# must DESCRIPTION COMMAND...: nothing else can be checked without it
must() { quietly "${@:2}" || { echo "FAILED: $1" && exit 1; }; }
# says PATTERN COMMAND...
says() { quietly "${@:2}" && grep -qE -- "$1" "$scratch/log"; }
# silent COMMAND...
silent() { quietly "$@" && ! grep . "$scratch/log"; }

# check_command PROGRAM
check_command() {
    rm -f wolf.glb
    check 'it makes a wolf' quietly "$1" make wolf
    check 'the wolf is a GLB' [ "$(head -c 4 wolf.glb)" = glTF ]
    check 'it plays its own rotation' quietly "$1" stage --headless --size 64x48 --frames 3
}

check_files() {
    local prefix=$1
    check 'every Setup is there' diff -r "$source_folder/setups" "$prefix/share/fauna/setups"
    check 'every header is there' diff -r "$source_folder/include" "$prefix/include"
    check 'the docs are there' diff -r "$source_folder/docs" "$prefix/share/doc/fauna/docs"
    check 'the unit is there' cmp "$source_folder/packaging/fauna-stage.service" "$prefix/lib/systemd/system/fauna-stage.service"
    check 'no text names the checkout' [ -z "$(grep -rlIF "$source_folder/" "$prefix")" ]
}

# symbols LIBRARY NM_OPTION
symbols() { nm --defined-only "$2" "$1" | awk 'NF == 3 { print $3 }' | sort -u; }

check_symbols() {
    local prefix=$1 libraries=$2 name
    for name in fauna fauna-tools; do
        check "lib$name has a soname" says "SONAME.*lib$name\.so\.[0-9]+\]" readelf -d "$libraries/lib$name.so"
        symbols "$libraries/lib$name.so" --dynamic >>exported
        symbols "$libraries/lib$name.a" --extern-only >>archived
    done
    grep -rhoP '^FAUNA_API [^(]*\b\Kfauna_\w+(?=\()' "$prefix/include" | sort >declared
    check 'the shared libraries export just what the headers declare' diff declared <(sort exported)
    check 'the static ones add only fauna_private_ names' diff declared <(grep -v ^fauna_private_ archived | sort)
}

# one_liner PACKAGE COMPILER SOURCE [OPTION...]
one_liner() {
    local flags
    read -ra flags <<<"$(pkg-config --cflags --libs "${@:4}" "$1")"
    "$2" "$3" "${flags[@]}" -o program && ./program
}

check_pkg_config() {
    local prefix=$1 libraries=$2 examples=$1/share/doc/fauna/examples header
    local -x PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries
    check 'pkg-config knows the version' [ "fauna $(pkg-config --modversion fauna-tools)" = "$("$prefix/bin/fauna" --version)" ]
    check 'C links the core' quietly one_liner fauna cc "$examples/walk.c"
    check 'C++ links the tools' quietly one_liner fauna-tools c++ "$source_folder/tests/project/test_from_cpp.cpp"
    mkdir archives && cp "$libraries"/libfauna*.a archives
    check 'C links the archives' quietly one_liner fauna-tools cc "$examples/shape.c" --static --define-variable=libdir="$scratch/archives" \
        --define-variable=includedir="$prefix/include"
    for header in "$prefix"/include/fauna/*.h; do
        check "${header##*/} is C11" cc -x c -std=c11 -pedantic -Wall -Wextra -Werror -fsyntax-only -I "$prefix/include" "$header"
        check "${header##*/} is C++11" c++ -x c++ -std=c++11 -pedantic -Wall -Wextra -Werror -fsyntax-only -I "$prefix/include" "$header"
    done
}

# check_game CMAKE_OPTION
check_game() {
    rm -rf game
    must 'a CMake project finds it' cmake -S "$source_folder/tests/install/game" -B game -G Ninja "$1"
    must 'it builds' cmake --build game
    check 'its programs run' quietly ctest --test-dir game --output-on-failure --no-tests=error
}

check_manual() {
    local prefix=$1 page=$1/share/man/man1/fauna.1.gz name word
    check 'the man page has no warnings' silent mandoc -T lint -W warning "$page"
    mandoc -T ascii -O width=200 "$page" | sed 's/.\x08//g' >manual.txt
    for name in $("$prefix/bin/fauna" --help | grep -oP '^  \K[a-z]+(?=  )'); do
        sed -n "/^   fauna $name /,/Examples:/p; /^OPTIONS/,/^COMMANDS/p" manual.txt >section.txt
        for word in "fauna $name" $("$prefix/bin/fauna" "$name" --help | grep -oP '^  (-., )?\K--[a-z0-9-]+'); do
            check "the man page's $name has $word" grep -qw -- "$word" section.txt
        done
    done
}

check_completion() {
    local prefix=$1 shell
    local -x PATH=$prefix/bin:$PATH
    touch solids.json
    for shell in bash zsh fish; do
        local press_tab=(zsh "$source_folder/tests/install/press_tab.zsh" "$prefix" "$shell")
        check "$shell completes commands, species, options and files" \
            says '^mesh wolf --quality hero -o solids.json$' "${press_tab[@]}" $'fauna mes\two\t--qual\the\t-o soli\t'
    done
}

check_prefix() {
    local prefix=$1 libraries
    libraries=$(dirname "$(find "$prefix" -name libfauna.so)")
    check_command "$prefix/bin/fauna"
    check_files "$prefix"
    check_symbols "$prefix" "$libraries"
    check_pkg_config "$prefix" "$libraries"
    check_game -DCMAKE_PREFIX_PATH="$prefix"
    check_manual "$prefix"
    check_completion "$prefix"
}
