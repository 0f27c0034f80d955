#!/usr/bin/env bash
# `make install` under DESTDIR gives a prefix that works where it lies, and `make uninstall` takes just that away.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"
prefix=$scratch/root/usr/local
make=(make -C "$source_folder" DESTDIR="$scratch/root" PREFIX=/usr/local)

must 'it installs' "${make[@]}" install
check_prefix "$prefix"

touch "$prefix/share/fauna/setups/mine.glsl"
check 'it uninstalls' quietly "${make[@]}" uninstall
check "only the user's own file is left" [ "$(find root ! -type d)" = root/usr/local/share/fauna/setups/mine.glsl ]
check "only its folder is left of fauna's" [ "$(find root -type d -name fauna)" = root/usr/local/share/fauna ]
finish
