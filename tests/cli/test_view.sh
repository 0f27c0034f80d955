#!/usr/bin/env bash
# The viewer's real window, on an X server of its own.
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../support/display.sh"
small=(--quality crowd --triangles 1500 --texture 128 --clips Walk)

fails 'no display.*fauna render' view wolf
misused "Did you mean 'Walk'" view wolf --clip Wlak
misused 'no variant 9' view wolf --variant 9
fails 'wolf.glb: cannot open it' view wolf.glb

start_display 320x240
mkdir saves
"$program" view wolf "${small[@]}" --clip Walk --size 320x240 --detail draft -C saves >out 2>err &
viewer=$!
soon find_window || give_up 'no window opened'
xdotool windowfocus --sync "$window"

picture() { cksum <Xvfb_screen0; }
shows() { [ "$(picture)" = "$1" ]; }
still() {
    now=$(picture)
    sleep 0.2
    shows "$now"
}
differs() { ! shows "$1"; }
# undoable WHAT DOING UNDOING: each is words for xdotool. The picture must change, and come back exactly.
undoable() {
    # shellcheck disable=SC2086 # several words
    xdotool $2
    check "$1 changes the picture" soon differs "$home"
    # shellcheck disable=SC2086
    xdotool $3
    check "$1 is undone" soon shows "$home"
}

soon titled 'wolf, seed 1: Walk' || give_up 'the wolf did not grow'
check 'the clip plays' soon differs "$(picture)"
xdotool key space period Tab Down Up
soon still || give_up 'it does not pause'
# The title changes after all the keys before it have been drawn.
xdotool key n
check 'N grows the next seed' soon titled 'wolf, seed 2: Walk'
xdotool key shift+n
soon titled 'wolf, seed 1: Walk' && soon still
home=$now

undoable 'the skeleton' 'key b' 'key b'
undoable 'the anatomy' 'key l' 'key shift+l'
undoable 'the wireframe' 'key z' 'key z'
undoable 'a channel' 'key c' 'key shift+c'
undoable 'the full mesh' 'key m' 'key m'
undoable 'the help' 'key h' 'key Escape'
undoable 'a step' 'key period' 'key comma'
undoable 'a drag' 'mousemove 160 120 mousedown 1 mousemove 220 130 mouseup 1' 'key 1'
undoable 'the wheel' 'click 4' 'key 1'
undoable 'another species' 'key Right' 'key Left'

xdotool key w
check 'W takes the reins' soon titled 'wolf, seed 1: steering'
check 'and it moves' soon differs "$(picture)"
xdotool key Escape space
check 'Escape gives them up' soon titled 'wolf, seed 1: Walk'

echo precious >saves/wolf-1.glb
xdotool key ctrl+s
check 'a save is reported' soon grep -q '^wolf-1_2.glb: .*wolf, seed 1' out
check 'the file that was there is kept' [ "$(cat saves/wolf-1.glb)" = precious ]
check 'it saves what make writes' cmp -s saves/wolf-1_2.glb <("$program" make wolf "${small[@]}" -o - 2>/dev/null)

mv saves/* . && rmdir saves
xdotool key ctrl+s
check 'a save that fails is reported' soon grep -q 'not saved: wolf-1.glb: cannot write it' err
check 'the window outlives it' soon titled 'wolf, seed 1: Walk'

xdotool key ctrl+s ctrl+q
wait "$viewer"
check 'a save is seen through after the window closes' [ "$(grep -c 'not saved' err)" -eq 2 ]

"$program" view fish --quality crowd --vertex-colors --size 64x64 2>err &
viewer=$!
soon find_window && xdotool windowfocus --sync "$window" key ctrl+q
check 'Ctrl+Q ends it cleanly' wait "$viewer"
check 'with nothing to say' [ ! -s err ]

"$program" view wolf-1_2.glb --clip walk --size 64x64 --detail draft 2>err &
viewer=$!
soon find_window && xdotool windowfocus --sync "$window"
check 'a file plays its clip' soon titled 'wolf-1_2: Walk'
xdotool key Right n w a ctrl+s Down
check 'and has no species, reins or saving' soon titled 'wolf-1_2: bind pose'
xdotool key ctrl+q
check 'it ends cleanly too' wait "$viewer"
finish
