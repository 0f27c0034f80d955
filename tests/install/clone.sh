#!/usr/bin/env bash
# What is committed builds, runs and installs from a fresh clone, and a game can build its core alone.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"

must 'it is cloned' git clone --depth 1 "file://$source_folder" clone
check_game -DFAUNA_SOURCE="$scratch/clone"
must 'the core alone is configured' cmake -S clone -B core -G Ninja -DFAUNA_CORE_ONLY=ON -DCMAKE_BUILD_TYPE=None
must 'it builds' cmake --build core
must 'it installs' cmake --install core --prefix core/prefix
check 'it brings no header of the tools' [ "$(diff clone/include/fauna core/prefix/include/fauna | sed 's/.*: //' | xargs)" = 'tools.h track.h' ]

# For root, this is `sudo make install` in someone else's checkout.
[ "$EUID" -ne 0 ] || { chmod a+rx . && chown -R nobody: clone; }
must 'it builds and installs' make -C clone install PREFIX="$scratch/my prefix"
check "every file is still its owner's" [ -z "$(find clone ! -user "$(stat -c %u clone)")" ]
check_command "$scratch/clone/build/fauna"

rm -rf clone
check_command "$scratch/my prefix/bin/fauna"
finish
