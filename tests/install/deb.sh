#!/usr/bin/env bash
# `make package` gives a .deb that works once unpacked, and that names what it needs.
# shellcheck source=tests/install/installed.sh
source "$(dirname "$0")/installed.sh"

must 'it is packaged' make -C "$source_folder" package
package=$(echo "$build_folder"/fauna_*.deb)
must 'it unpacks' dpkg-deb -x "$package" root
check_prefix "$scratch/root/usr"

for need in libc6 libgomp1 libsdl2-2.0-0 libegl1 libgles2 libgl1-mesa-dri ffmpeg fonts-dejavu-core; do
    check "it depends on $need" says "(^| )$need( |,|$)" dpkg-deb -f "$package" Depends
done
check 'apt can meet its needs' says '^Inst fauna ' apt-get install --simulate --reinstall "$package"
finish
