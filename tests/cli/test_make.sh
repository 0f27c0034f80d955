#!/usr/bin/env bash
# What each option of `fauna make` puts in the file.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
small=(wolf --quality crowd --triangles 2000)
plain=("${small[@]}" --vertex-colors)

# So that `holds` reads a GLB.
is_true() { jq -e "$2" <(document "$1") >/dev/null; }
# shellcheck disable=SC2016 # the variable is jq's
key_counts='. as $file | [.animations[0].samplers[] | $file.accessors[.input].count]'

prints '^wolf.glb: adult male grey wolf, seed 1; [0-9]+ triangles, [0-9]+ bones, [0-9]+ clips$' \
    make "${small[@]}" --texture 128 --threads 1
holds wolf.glb "[.animations[].name] == $("$program" species wolf --json | jq -c '.[0].clips')"
holds wolf.glb '[.images[].mimeType] == [range(3) | "image/jpeg"] and all(.meshes[].primitives[]; .attributes.COLOR_0 | not)'
holds wolf.glb 'all(.animations[]; .extras.loop | type == "boolean")'
holds wolf.glb '.animations[] | select(.name == "Walk").extras | .gait == "walk" and .speed > 0 and .footsteps[3].time > 0'
holds wolf.glb 'INDEX(.animations[]; .name) | map_values(.extras) |
    .WalkLeft.turn_rate > 0 and .WalkRight.turn_rate < 0 and .Attack.hit > 0 and (.Walk | .turn_rate or .hit | not)'
for crew in '--threads 2' '--threads 7' '--threads 1 --no-avx2' '--threads 7 --no-avx2'; do
    # shellcheck disable=SC2086 # two or three words
    check "the same GLB with $crew" cmp -s wolf.glb <("$program" make "${small[@]}" --texture 128 $crew -o - 2>/dev/null)
done

prints '"triangles": (1[0-9]{3}|2000), .*"clips": \["Walk", "Idle"\]' make "${plain[@]}" --clips 'walk, IDLE' -o a.glb --json
holds a.glb '.images == null and all(.meshes[].primitives[]; .attributes.COLOR_0)'
prints ' 0 clips' make "${plain[@]}" --clips none -o a.glb
holds a.glb '.animations == null and .skins[0].joints'

prints 'near-lod2.glb: [0-9]{3} triangles' make "${plain[@]}" --lods 1200,800 --clips Walk --fps 20 --loop-names -o near.glb
skeleton() { document "$1" | jq -c '[.nodes, .skins[0].joints, [.animations[] | .name, .channels]]'; }
check 'levels share a skeleton and clips' [ "$(skeleton near.glb)" = "$(skeleton near-lod2.glb)" ]
read -ra recipe <<<"$(document near-lod1.glb | jq -r .asset.extras.recipe)"
prints 'again-lod1.glb' "${recipe[@]:1}" -o again.glb
check 'the recipe makes the same bytes' cmp -s near-lod1.glb again-lod1.glb
prints '"lods": \[\{"file": "a-lod1.glb", "vertices": [0-9]+, "triangles": 6[0-6][0-9]\}\]' \
    make "${plain[@]}" --lods 1 --clips none -o a.glb --json

# first_image FILE: its format and size, as ffprobe finds them
first_image() {
    local start
    start=$(($(document "$1" | wc -c) + 29 + $(document "$1" | jq '.bufferViews[.images[0].bufferView].byteOffset')))
    tail -c "+$start" "$1" | ffprobe -v quiet -show_entries stream=codec_name,width,height -of csv=p=0 -
}
prints 'a-lod1.glb' make "${small[@]}" --texture 512 --texture-format PNG --lods 1 --clips none -o a.glb
check 'textures have the format and size asked for' \
    [ "$(first_image wolf.glb) $(first_image a.glb) $(first_image a-lod1.glb)" = 'mjpeg,128,128 png,512,512 png,256,256' ]

prints ' 0 triangles' make wolf --no-mesh --loop-names -o a.glb
holds a.glb '.meshes == null and .skins[0].joints and all(.animations[]; (.name | endswith("-loop")) == .extras.loop)'
prints 'a.glb' make wolf --no-mesh --clips Idle --fps 12 --all-keys -o a.glb
holds a.glb "($key_counts | unique) == [(.accessors[.animations[0].samplers[0].input].max[0] * 12 | round) + 1]"
prints 'b.glb' make wolf --no-mesh --clips Idle --fps 60 -o b.glb
holds b.glb "$key_counts | add < length * max / 2"

misused 'from 500 to' make wolf --triangles 12
misused "unknown clip 'Juggle'" make wolf --clips Walk,Juggle
misused 'asked for twice' make wolf --clips Walk,walk
misused 'use --clips none' make wolf --clips ,
misused 'power of two from 128 to 4096' make wolf --texture 1000
misused 'jpeg, png' make wolf --texture-format webp
misused '--texture does not apply with --vertex-colors' make wolf --texture 512 --vertex-colors
misused '--triangles does not apply with --no-mesh' make wolf --no-mesh --triangles 900
misused 'from 1 to 240' make wolf --fps 0
misused 'level 3 with 222 triangles' make wolf --lods 3
misused 'fewer than the 1000 before it' make wolf --lods 1000,2000
for lods in 100 '3000,' 3000,1 two -1; do
    misused 'such as 3000,1000' make wolf --lods "$lods"
done
misused 'must name a file' make wolf --lods 1 -o -
mkdir c-lod1.glb
fails 'c-lod1.glb: cannot write it' make wolf --lods 1 -o c.glb
check 'no level is written unless all can be' [ ! -e c.glb ]
finish
