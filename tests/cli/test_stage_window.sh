#!/usr/bin/env bash
# The stage's real window, on an X server of its own.
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../support/display.sh"
start_display 320x180

open_stage() {
    "$program" stage "$@" >out 2>err &
    stage=$!
    soon find_window || give_up 'no window opened'
    xdotool windowfocus --sync "$window"
}
leave() {
    xdotool key Escape
    check 'Esc ends it well' wait "$stage"
}
# reads FILTER: of the last texel that was probed
reads() { tail -n 2 out | head -n 1 | jq -e ".value | $1" >/dev/null 2>&1; }
said() { [ "$(grep -cE -- "$2" err)" = "$1" ]; }
# tab FILE COLOUR
tab() { echo "void mainImage(out vec4 c, vec2 p) { c = vec4($2); }" >"$1"; }

# Its one texel has the people who are confirmed, those of them who are near, the first's x, and its width.
mkdir census
tab census/image.glsl 0
echo '{"channels": {"buffer_b": ["blobs"]}}' >census/setup.json
echo 'void mainImage(out vec4 c, vec2 p) {
    c = vec4(0, 0, texelFetch(iChannel0, ivec2(0, 1), 0).x, iResolution.x);
    for (int slot = 0; slot < 8; slot++) {
        vec4 about = texelFetch(iChannel0, ivec2(slot, 2), 0);
        c.xy += about.y == 2. ? vec2(1, about.w > .7) : vec2(0);
    }
}' >census/buffer_b.glsl
open_stage census --test-input --probe B:0,0 --set least_render_scale=0.5
check 'it fills the screen, at half scale' soon reads '. == [0, 0, 0, 160]'
xdotool mousemove 80 90 mousedown 1
check 'the mouse paints one far person' soon reads '.[:2] == [1, 0] and (.[2] - 0.25 | fabs) < 0.01'
xdotool keydown shift
check 'Shift makes them near' soon reads '.[:2] == [1, 1]'
xdotool key space keyup shift mouseup 1 mousemove 240 90 mousedown 1
check 'Space parks them' soon reads '.[:2] == [2, 1]'
xdotool key c
check 'C clears those who are parked' soon reads '.[:2] == [1, 0]'
xdotool mouseup 1
check 'letting go ends the other' soon reads '.[0] == 0'
leave

# Its buffer counts frames, so a resize that lost it would show.
mkdir -p show/{count,other,broken}
tab show/count/buffer_b.glsl 'texelFetch(iChannel1, ivec2(0), 0).x + 1., iFrame + 1, iResolution.x, texelFetch(iChannel0, ivec2(0), 0).x'
cp show/count/buffer_b.glsl show/other
tab show/count/image.glsl 0 && tab show/other/image.glsl 0 && tab show/broken/image.glsl oops
echo '["count", "other", "broken"]' >show/setups.json
mkfifo camera
open_stage show --size 200x100 --source mask:2x2@10:camera --probe B:0,0 --set least_render_scale=0.5
(while printf '\377\377\377\377'; do sleep 0.1; done >camera) &
camera=$!
check 'it sees the camera' soon reads '.[3] == 1'
stalls=$(grep -c 'waiting for it' err)
kill "$camera"
check 'a lost camera empties the Body' soon reads '.[3] == 0'
xdotool windowsize "$window" 120 80
check 'a resize keeps the buffers' soon reads '.[2] == 60 and .[0] == .[1] and .[0] > 1'
for key in n Right n Right; do
    before=$(xdotool getwindowname "$window")
    xdotool key "$key"
    [ "$before" = 'count - fauna' ] && next=other || next=count
    check "$key goes on to $next" soon titled "$next"
done
tab "show/$next/buffer_b.glsl" 'oops'
check 'a broken save is told' soon said 1 "not reloaded: show/$next/buffer_b.glsl:1"
tab "show/$next/buffer_b.glsl" '7, iFrame, 0, 0'
check 'a good one plays' soon reads '.[0] == 7 and .[1] > 20'
xdotool key r
restarted() { [ "$(grep -c '\[7, 0, 0, 0\]' out)" = 2 ]; }
check 'R starts it again' soon restarted
leave
check 'the broken Setup is told once' said 1 'skipped: show/broken/image.glsl:1'
check 'the lost camera is told once' said $((stalls + 1)) 'waiting for it'

open_stage show/broken --windowed --size 64x64
check 'with nothing to play it waits' soon titled waiting
tab show/broken/image.glsl 1
check 'and plays once it is mended' soon titled broken
leave
fails 'no display 3' stage show --display 3

open_stage --calibrate --mock-camera
xdotool key Up Up Left m t t t shift+t
xdotool keydown shift mousemove 44 29 mousedown 1 mousemove 119 97 mouseup 1 keyup shift
xdotool mousemove 44 97 mousedown 1 mousemove 59 97 mouseup 1 key 3 Down Escape s
soon test -s stage.local.json
holds stage.local.json '.range == [0.9, 4.2] and .mirror and .tilt == 2 and (has("fps") | not)'
holds stage.local.json '[.crop, [0.25, 0.2, 0.75, 0.8]] | transpose | all(.[0] - .[1] | fabs < 0.01)'
holds stage.local.json '(.corners[0][0] - 0.2 | fabs) < 0.02 and .corners[2][1] < 1 and .corners[3] == [0, 1]'
leave
finish
