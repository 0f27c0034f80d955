#!/usr/bin/env bash
# The command, as a user runs it.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
mushroom=$source_folder/examples/mushroom.json
small=(--quality crowd)

prints 'Commands:' --help
prints '^fauna [0-9.]+$' --version
for name in species mesh make render view; do
    prints "^  fauna $name" "$name" --help
done
prints '^\[\{"name": "wolf", "plan": "paws", "variants": \["grey", "black", "pale", "tawny"\], "clips": \[.*"Walk_Root"' \
    species WOLF --json

prints '"vertices": [0-9]+, "triangles": [0-9]+, "ms": \{"total": .*"paint".*"sex": "male", "age": "adult", "variant": "black", "size": 1.047158' \
    mesh wolf --seed 5 "${small[@]}" --json
prints 'juvenile female tawny wolf, seed 4294967295' mesh Wolf --seed -1 --SEX=Female --age juvenile --variant 3 "${small[@]}" -o a.obj
prints 'seed 3;' mesh wolf --seed 18446744073709551619 "${small[@]}" --pose phase:0.3 -o a.ply
prints 'a.stl' mesh wolf "${small[@]}" --pose idle:1.5 -o a.stl
posed() { "$program" mesh fish "${small[@]}" --pose "$1" -o - 2>/dev/null | cksum; }
check 'a share of a clip is a moment of it' [ "$(posed Idle:0)" = "$(posed idle:100%)" ]
check 'and half way differs' [ "$(posed Idle:0)" != "$(posed Idle:50%)" ]
prints '^ply' mesh - -o - --format ply <"$mushroom"
mkdir 'é a'
prints 'mushroom-mesh.glb' -C 'é a' mesh "$mushroom"
check '-C sets where it writes' [ -s 'é a/mushroom-mesh.glb' ]

prints '90 x 60' render wolf "${small[@]}" --view face --size 90x60 -o face.png
probes face.png codec_name,width,height png,90,60
prints 'sheet.png' render wolf "${small[@]}" --view sheet --size 160x100 --pose gape -o sheet.png
prints 'strip.png' render wolf "${small[@]}" --clip Walk_Root --triangles 2000 --texture 128 --show skeleton,wireframe --size 160x100 -o strip.png
prints 'rows.png' render wolf "${small[@]}" --clip idle,WALK --frames 3 --size 120x80 -o rows.png
probes rows.png width,height 120,80
prints 'wolf-cat.png: 96 x 96' render wolf,cat "${small[@]}" --clip Walk --frames 2 --no-captions --size 96x96
prints 'pair.gif' render wolf,cat "${small[@]}" --clip Walk --seconds 0.12 --size 64x32 -o pair.gif
probes pair.gif width,nb_read_frames 64,3
prints 'wolf-variants.png' render wolf "${small[@]}" --variants --size 64x64
prints 'wolf-seeds.png' render wolf "${small[@]}" --seed 4 --seeds 2 --outline --size 64x32
prints 'listed.png' render wolf "${small[@]}" --seeds 4,5 --outline --size 64x32 -o listed.png
check 'a count of seeds draws what their list does' cmp wolf-seeds.png listed.png
prints 'gallery.png' render --gallery "${small[@]}" --size 192x128
prints 'walk.gif' render wolf "${small[@]}" --clip Walk --seconds 0.2 --size 64x48 -o walk.gif
probes walk.gif codec_name,nb_read_frames gif,5
prints 'fall.gif' render wolf "${small[@]}" --clip Death --view side --fps 1 --outline --detail draft --size 32x24 -o fall.gif
prints 'fall.png' render wolf "${small[@]}" --clip Death --view side --frames 2 --outline --no-captions --size 64x24 -o fall.png
# ink FILE FILTER: the dark pixels of its last frame
ink() { ffmpeg -v error -i "$1" -vf "$2" -f rawvideo -pix_fmt gray - | tail -c 768 | tr '\0-\377' '[1*128][0*]'; }
check 'a film of a one-shot ends as its strip does' [ "$(ink fall.gif null)" = "$(ink fall.png crop=32:24:32:0)" ]
prints 'turn.mp4' render "$mushroom" --view 30,20 --seconds 0.5 --fps 8 --size 65x47 -o turn.mp4
probes turn.mp4 codec_name,width,height,nb_read_frames h264,66,48,4

misused 'Usage'
misused "Did you mean 'render'" rendr wolf
misused "Did you mean 'wolf'" make wlof
misused 'SPECIES is missing' make
misused 'one word too many' make wolf pup
misused "Did you mean '--seed'" make wolf --sed 3
misused '--seed needs a value' make wolf --seed
misused 'whole number' make wolf --seed 1.5
misused 'hero, high, medium, low, crowd' make wolf --quality best
misused 'grey, black, pale, tawny' make wolf --variant red
misused 'no variant 4' make wolf --variant 4
misused 'from 0 to 1024' make wolf --threads -2
misused 'standard output' make wolf -o - --json
misused 'glb, obj, ply, stl' mesh wolf -o wolf.fbx
misused 'from 0 to 1' mesh wolf --pose phase:2
misused "Wlak:1: unknown clip.*Did you mean 'Walk'" mesh wolf --pose Wlak:1
misused 'Death lasts [0-9.]+ seconds and does not loop' mesh wolf --pose death:60
misused '0% to 100%' mesh wolf --pose Death:120%
for moment in Walk Walk: Walk:-1 Walk:nan Walk:1s Walk:5%% Walk:1e9; do
    misused 'such as Idle:0.4' mesh wolf --pose "$moment"
done
misused "Did you mean 'skeleton'" render wolf --show skelton
misused 'both clay and uvs' render wolf --show clay,uvs
misused 'has no skeleton' render "$mushroom" --show skeleton
misused 'power of two' render wolf --texture 1000
misused 'does not apply to a solids file' mesh "$mushroom" --seed 2
misused "Did you mean 'side'" render wolf --view sied
misused 'from 16 to 8192' render wolf --size 99999x10
misused 'does not apply to a PNG' render wolf --fps 10
misused "snake: unknown clip 'Trot'.*Idle" render snake,wolf --clip Trot
misused "Did you mean 'horse'" render wolf,hrose
misused 'names no clip' render wolf --clip ,
misused 'from 1 to 48' render wolf --clip all --frames 0
misused 'does not apply to anything but a PNG of clips' render wolf --frames 4
misused 'too few for 2 rows of 48' render wolf "${small[@]}" --clip Idle,Walk --frames 48 --size 32x64
misused 'choose one' render wolf --variants --seeds 3

echo '{"cell": 0.1, "solids": [{"kind": "ball"}]}' >bad.json
echo 'precious' >kept.glb
fails 'bad.json: solids\[0\]: unknown kind' mesh bad.json -o kept.glb
fails 'absent.json: cannot open it' mesh absent.json -o kept.glb
fails 'nowhere/wolf.glb: cannot write it' make wolf -o nowhere/wolf.glb
fails 'nowhere: cannot work in it' -C nowhere species
check 'a full disk' cramped 1 err 'kept.glb: cannot write it' make wolf "${small[@]}" -o kept.glb
check 'failures leave the old file whole' [ "$(cat kept.glb)" = precious ]
without_ffmpeg() { ! PATH=/nowhere "$program" render "$mushroom" --size 16x16 -o none.gif 2>err && grep -q 'cannot run ffmpeg' err; }
check 'a missing ffmpeg is named' without_ffmpeg
check 'nothing is left half written' [ -z "$(find . -name '.fauna-*' -o -name none.gif)" ]
finish
