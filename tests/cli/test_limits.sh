#!/usr/bin/env bash
# What is past a stated limit is refused by name, with a gigabyte of memory and no more.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
cp -r "$source_folder"/tests/formats/1/. .
rm stage.json
ulimit -v 1000000
export LP_NUM_THREADS=2 OMP_NUM_THREADS=2 # each thread's stack and arena would count

huge() { truncate -s 5G "$1"; }
huge huge.json && fails 'huge.json.*limit of 64 MiB' mesh huge.json
huge huge.glb && fails 'huge.glb.*limit of 1024 MiB' init big --model huge.glb
huge huge.bvh && fails 'huge.bvh.*limit of 256 MiB' capture doll huge.bvh big
huge huge.csv && fails 'huge.csv.*limit of 128 MiB' capture doll huge.csv big
huge huge.txt && fails 'huge.txt.*limit of 1024 MiB' track boxes:64x48@10:huge.txt
huge huge.glsl && fails 'huge.glsl.*limit of 4 MiB' stage huge.glsl --headless
rm huge.*
fails 'limit of 64 MiB' mesh - </dev/zero
printf '{"solids": %s' "$(printf '[%.0s' {1..3000})" >deep.json
fails 'deep.json.*depth' mesh deep.json
# A sound file that does not fit in memory is not called invalid.
{ printf '{"solids": [' && yes '{},' | head -n 3000000 && printf '{}]}'; } >hungry.json
starved() { (ulimit -v 200000 && ends "$@"); }
check 'memory runs out in JSON' starved 1 err '^fauna: out of memory' mesh hungry.json
rm hungry.json
check 'a cap too low for GL is named' starved 1 err 'ulimit -v. allows 195 MiB' render shape.json
check 'and for a window' starved 1 err 'ulimit -v. allows 195 MiB' view fish
jq '.cell = 0.00001' shape.json >fine.json
fails 'fine.json.*(limit|budget)' mesh fine.json

misused '8192' render wolf --size 9000x100
misused '600' render wolf --clip Walk --seconds 601 -o long.mp4
misused '48' render wolf --clip Walk --frames 49
misused '100' render wolf --seeds 1-101
misused '1000000|1,000,000' make wolf --seeds 1-4000000000
misused '7' make wolf --lods 8
misused '4096' make wolf --texture 8192
misused '1024' make wolf --threads 5000
misused '4096' track depth:5000x5000@30:-
misused '500' track depth:64x48@501:-
misused '127' init "$(printf 'n%.0s' {1..128})" --species wolf

echo '100000001,-1,1,1,5,5,1' >late.txt
fails 'late.txt: line 1.*100000000' track boxes:64x48@10:late.txt
seq -f '1,-1,%g,1,5,5,1' 4097 >many.txt
fails 'many.txt.*4096' track boxes:64x48@10:many.txt

bvh=$source_folder/tests/fuzz/seeds/arm.bvh
sed 's/Frames: 2/Frames: 36001/' "$bvh" >long.bvh
fails 'long.bvh: line 17.*limit' capture doll long.bvh big
{ head -n 5 "$bvh" && seq -f 'JOINT j%g { OFFSET 0 1 0 CHANNELS 0' 300; } >bony.bvh
fails 'bony.bvh.*limit of 255 joints' capture doll bony.bvh big
printf 'track,frame_idx,head.x,head.y\na,0,1,1\na,2000000000,1,1\n' >long.csv
fails 'long.csv.*limit' capture doll long.csv big
jq '.frames = 2000000000' runs/doll/clips/walk/motion.json >long.json
fails 'long.json.*limit of 36000' render assets/doll/creature.json --clip long.json
jq -n '[range(1001) | {("Move\(.)"): {take: "walk"}}] | add' >picks/doll.json
fails 'picks/doll.json.*1000' pack doll
jq -n '[range(1025) | "sample"]' >show/setups.json
fails 'setups.json.*1024' stage show --headless

# gltf FILTER: a model of one triangle whose buffer is absent, changed by jq
gltf() {
    jq -n '{asset: {version: "2.0"}, nodes: [{mesh: 0}], meshes: [{primitives: [{attributes: {POSITION: 0}}]}],
            accessors: [{componentType: 5126, type: "VEC3", count: 3}]} | '"$1" >vast.gltf
}
gltf '.accessors[0].count = 2000000001' && fails 'vast.gltf.*limit' render vast.gltf
gltf '.nodes += [range(70000) | {}]' && fails 'vast.gltf.*limit is 65536' render vast.gltf
gltf '.accessors[0].count = 3000000 | .nodes = [range(100) | {mesh: 0}]' && fails 'vast.gltf.*limit of 8388608' render vast.gltf
gltf '.nodes += [range(300) | {}] | .nodes[0].skin = 0 | .skins = [{joints: [range(1; 301)]}]' &&
    fails 'vast.gltf.*limit is 256' render vast.gltf
gltf '.buffers = [{byteLength: 2000000000, uri: "vast.bin"}]' && huge vast.bin && fails 'vast.gltf.*limit of 1024 MiB' render vast.gltf
rm vast.bin
finish
