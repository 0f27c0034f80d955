#!/usr/bin/env bash
# The player and the doctor with no display.
# shellcheck source=tests/support/display.sh
source "$(dirname "$0")/../support/display.sh"
small=(--headless --size 32x18)

fails 'no display.*--headless' stage blob_debug --windowed
fails "Did you mean 'blob_debug'" stage blob_debgu "${small[@]}"
fails 'no such folder' stage ./absent "${small[@]}"
misused 'keep one' stage --camera --test-input
misused '--windowed does not apply' stage --headless --windowed
misused 'as in B:0,3' stage --probe B:0
misused "Did you mean 'blobs'" stage --probe blob:0,0
misused "Did you mean 'wolf'" stage --creature wlof
misused 'standard output' stage --probe B:0,0 --record -
misused 'mp4' stage --record film.avi
misused '--probe does not apply' stage --calibrate --probe B:0,0
misused 'plays no Setup' stage blob_debug --calibrate
fails 'absent.glb: cannot open' stage stalker "${small[@]}" --creature absent.glb
fails 'blob_debug has no B' stage blob_debug "${small[@]}" --probe B:0,0
fails 'absent/a.png' stage blob_debug "${small[@]}" --record absent/a.png

prints '"frames": 3' stage "${small[@]}" --frames 3 --seed -7 --json
holds out '.width == 32 and .height == 18 and .ms_per_frame > 0'

# Ten masks at 10 Hz, with someone in their right half.
for _ in {1..10}; do for _ in {1..16}; do printf '\0\0\0\0\0\0\0\0\377\377\377\377\377\377\377\377'; done; done >masks.raw
"$program" stage BLOB_DEBUG "${small[@]}" --source mask:16x16@10:- --probe blobs:0,2 <masks.raw >out 2>err
jq -s . out >lines.json
holds lines.json 'length == 28 and .[27].frame == 27 and .[27].t == 0.9 and .[0].value[1] == 1 and .[27].value[1] == 2'
prints '"frame": 99.*\[0, 0, 0, 0\]' stage blob_debug "${small[@]}" --source mask:16x16@10:masks.raw --frames 100 --probe blobs:0,2
prints '"value": \[1, 1, 0, 1\]' stage blob_debug "${small[@]}" --source mask:16x16@10:masks.raw --probe A:15,0

"$program" stage blob_debug "${small[@]}" --probe blobs:0,2 >/dev/full 2>err
check 'a probe that fills the disk is a failure' [ "$? $(grep -c 'standard output: cannot write it' err)" = '1 1' ]
first_probe() { "$program" stage blob_debug "${small[@]}" --frames 100000 --probe blobs:0,2 2>err | head -n 1 >out; }
check 'one whose reader leaves is not' first_probe

prints 'film.mp4: 12 frames' stage blob_debug "${small[@]}" --frames 12 --record film.mp4
misused 'it is the source' stage blob_debug "${small[@]}" --source film.mp4 --record ./film.mp4
probes film.mp4 nb_read_frames 12
printf '\xef\xbb\xbfvoid mainImage(out vec4 c, vec2 p) {\r\n c = vec4(p.y > 9., iFrame == 4, 0, 0);\r\n}' >'rouge é.glsl'
prints 'last.png' stage 'rouge é.glsl' "${small[@]}" --frames 5 --record last.png
top_left() { ffmpeg -v error -i "$1" -f rawvideo -pix_fmt rgb24 - 2>/dev/null | od -An -N3 -tx1; }
check 'the picture is the last, and upright' [ "$(top_left last.png)" = ' ff ff 00' ]

jq -n '{Shader: {renderpass: [
    {type: "image", code: "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel1, p); }",
     inputs: [{channel: 1, id: 257, ctype: "buffer"}]},
    {type: "buffer", outputs: [{id: 257}], code: "void mainImage(out vec4 c, vec2 p) { c += ONE; }"},
    {type: "common", code: "#define ONE 1."}]}}' >toy.json
prints '"value": \[1, 1, 1, 1\]' stage toy.json "${small[@]}" --frames 1 --probe image:0,0
sed -i 's/c += ONE/\\nc += TWO/' toy.json
fails 'toy.json, buffer_a:2: error' stage toy.json "${small[@]}"

# Each file of the docs' first Setup is in the block that follows its name.
mkdir ripples
awk 'match($0, /`ripples\/[a-z_.]+`/) { file = substr($0, RSTART + 1, RLENGTH - 2) }
     /^```/ { inside = !inside; close(file); next } inside { print >file }' "$source_folder/docs/first-setup.md"
prints '"value": \[0\.(09|1)' stage ripples "${small[@]}" --source mask:16x16@10:masks.raw --frames 1 --probe B:31,0

prints 'blob_debug takes [0-9.]+ ms at 32 x 18' doctor blob_debug --source mask:16x16@10:masks.raw --size 64x36
check 'the doctor times the source' grep -q 'sends 16 x 16 at' out
fails 'would spoil the show' doctor toy.json --source camera:absent --json
holds out '.faults == 2 and ([.findings[].topic] | contains(["settings", "camera", "display", "ffmpeg", "GL", "Setup"]))'
echo '{"fps": 0}' >stage.json
DISPLAY='' WAYLAND_DISPLAY='' PATH=/absent "$program" doctor blob_debug --source camera:absent --size 64x36 >out 2>err
check 'it says how to get ffmpeg' grep -qiE '^warning +ffmpeg .*install' out
check 'an empty DISPLAY is no desktop' [ "$(grep -c 'a desktop is named' out)" = 0 ]
check 'it reads the settings' grep -qE '^fault +settings +stage.json.*fps' out
finish
