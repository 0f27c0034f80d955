#!/usr/bin/env bash
# For the scripts that run the command as a user does. They start in an empty folder.
# shellcheck source=tests/support/script.sh
source "$(dirname "${BASH_SOURCE[0]}")/script.sh"
find . -mindepth 1 -delete
program=$build_folder/fauna

# ends STATUS STREAM PATTERN ARGUMENTS...: the stream is out or err
ends() {
    "$program" "${@:4}" >out 2>err
    local status=$?
    if [ "$status" -ne "$1" ] || ! grep -qaE -- "$3" "$2"; then
        echo "exit $status: $(head -c 600 out err)"
        return 1
    fi
}
prints() { check "fauna ${*:2}" ends 0 out "$@"; }
fails() { check "fauna ${*:2}" ends 1 err "$@"; }
misused() { check "fauna ${*:2}" ends 2 err "$@"; }
# As `ends`, with room for only 16 KiB in a file.
cramped() { (ulimit -f 16 && ends "$@"); }

trap 'jobs -p | xargs -r kill' EXIT
# soon COMMAND...: it succeeds within a minute
soon() {
    for _ in {1..600}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}
give_up() { echo "FAILED: $1" && cat err && exit 1; }

# holds FILE FILTER
holds() { check "$1 holds $2" is_true "$@"; }

# document GLB: its JSON
document() { tail -c +21 "$1" | head -c "$(od -An -tu4 -j12 -N4 "$1")"; }

# probes FILE ENTRIES EXPECTED: of a picture or a film, as ffprobe finds them
probes() {
    check "$1 is $3" [ "$(ffprobe -v error -count_frames -select_streams v:0 -show_entries "stream=$2" -of csv=p=0 "$1")" = "$3" ]
}

# misses_by TAKE_FILE TRUTH_FILE TEST: the test is jq's, of the joints' mean miss in % of the length
misses_by() {
    jq --slurpfile truth "$2" -f "$source_folder/tests/support/truth.jq" "$1" >miss.json
    check "$1 misses by $(cat miss.json)%, which should be $3" is_true miss.json ". $3"
}
