#!/usr/bin/env bash
# `fauna capture`, as a user runs it.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
small=(--quality crowd --triangles 1000 --vertex-colors)
takes=runs/fox/clips

mkdir moves
prints 'fox.glb' make fox "${small[@]}" --clips Walk,Sit -o moves/fox.glb
prints '4 legs' init fox --model moves/fox.glb

prints 'walk_s1/motion.json: [0-9]+ frames at [0-9.]+ a second$' capture fox moves/fox.glb walk_s1 --clip walk --no-showcase \
    --prompt 'a fox walks' --video-seed 7
holds $takes/walk_s1/motion.json '.loop and .gait == "walk" and (.source.retargeted | not) and (.joints | length) == .frames'
holds picks/provenance.json ".creatures.fox | .origin and (.takes.walk_s1 |
    .sha256 == \"$(sha256sum <moves/fox.glb | cut -c -64)\" and .prompt == \"a fox walks\" and .video_seed == \"7\")"
prints 'walk_s1/motion.json: up to date' capture FOX moves/fox.glb WALK_S1 --clip Walk --no-showcase
holds picks/provenance.json '.creatures.fox.takes.walk_s1.prompt == "a fox walks"'

trot=(capture fox fauna:horse trot --clip Trot --no-showcase)
prints 'mappings/horse-[0-9a-f]{8}.json: which joint' "${trot[@]}"
mapping=$(echo assets/fox/mappings/horse-*.json)
# shellcheck disable=SC2016 # the variable is jq's
tail_moves='(.joint_names | index("Tail1")) as $tail | .keys[$tail].rotation | length > 4'
holds $takes/trot/motion.json ".source.retargeted and ($tail_moves)"
jq 'del(.chains.tail)' "$mapping" >still.json
prints 'retargeted' "${trot[@]}" --mapping still.json
holds $takes/trot/motion.json "$tail_moves | not"

cp $takes/trot/motion.json before.json
jq '.legs.hind_left.from[1] = "Tibia_Lx"' "$mapping" >bad.json
fails "bad.json: legs.hind_left: from\[1\]: unknown joint 'Tibia_Lx'. Did you mean 'Tibia_L'" "${trot[@]}" --mapping bad.json
jq '.legs.hind_left.to |= reverse' "$mapping" >bad.json
fails 'legs.hind_left: "to" must run down the limb' "${trot[@]}" --mapping bad.json
fails 'it has [0-9]+ frames, so those from 5 up to 900' "${trot[@]}" --start 5 --end 900
check 'a failure leaves the take' cmp before.json $takes/trot/motion.json

prints '^\{"takes": \[\{.*"frames": 4, "fps": 10' capture fox moves/fox.glb short --clip Sit --tempo 0.5 --fps 10 --start 1 --end 7 --json
probes $takes/short/showcase.mp4 nb_read_frames 4
prints 'short.png' render assets/fox/creature.json --clip $takes/short/motion.json --size 128x64 -o short.png
prints 'short/motion.json' capture fox moves/fox.glb short --clip Walk --no-showcase
check 'a showcase goes with its take' [ ! -e $takes/short/showcase.mp4 ]

prints 'eagle.glb' make eagle --age adult "${small[@]}" --clips Fly -o eagle.glb
prints '2 legs' init eagle --model eagle.glb
prints 'retargeted' capture eagle fauna:eagle fly --seed 2 --age adult --clip Fly --no-showcase
prints 'own/motion.json' capture eagle eagle.glb own --no-showcase
# shellcheck disable=SC2016 # the variable is jq's
jq -s 'map((.joint_names | index("Tail1")) as $tail | .keys[$tail].rotation[0])' runs/eagle/clips/*/motion.json >pitch.json
holds pitch.json '.[0] - .[1] | fabs < 0.03' # a fan of feathers does not mislead the tail's aim

printf 'HIERARCHY\nROOT Hips\n{\n' >moves/cut.bvh
fails '2 captured, and 1 failed' capture fox moves --no-showcase
check 'the bad file is named' grep -q 'moves/cut.bvh: line 3: the file ends' err
holds $takes/fox_Sit/motion.json '.source.clip == "Sit"'
holds picks/provenance.json '.creatures.fox.takes | .fox_Walk.clip == "Walk" and .fox_Sit.clip == "Sit" and .walk_s1.prompt'
# As after a kill between writing a take and entering its origin.
jq '.creatures.fox.takes.walk_s1.sha256 = "another"' picks/provenance.json >stale.json && mv stale.json picks/provenance.json
prints 'up to date' capture fox moves/fox.glb walk_s1 --clip Walk --no-showcase
holds picks/provenance.json '.creatures.fox.takes.walk_s1 | .sha256 != "another" and .prompt == null'

fails 'choose a clip with --clip: Walk, Sit' capture fox moves/fox.glb take
fails 'export it as glTF' capture fox run.fbx take
misused "cannot be a take's name" capture fox moves/fox.glb ../take
misused 'INPUT is missing' capture fox
misused '--up does not apply' capture fox moves/fox.glb take --up +Z
finish
