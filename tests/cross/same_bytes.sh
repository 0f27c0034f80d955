#!/usr/bin/env bash
# Another processor makes the same meshes, poses and records as this one.
# Usage: same_bytes.sh SOURCE_FOLDER NATIVE_BUILD_FOLDER FOREIGN_FINGERPRINT_COMMAND...
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

saves() { "${@:2}" >"$1" && [ -s "$1" ]; }
check 'it runs here' saves native.txt "$build_folder/tests/fingerprint"
check 'it runs there' saves foreign.txt "${@:3}"
check 'the hashes are the same' diff native.txt foreign.txt
check 'no two are alike' [ -z "$(awk '{ print $NF }' native.txt | sort | uniq -d)" ]
finish
