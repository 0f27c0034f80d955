#!/usr/bin/env bash
# Bringing a model into a project, and drawing it.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
small=(--quality crowd --triangles 800 --texture 128)
differ() { ! cmp -s "$1" "$2"; }

prints 'dog.glb' make wolf "${small[@]}" --clips Walk,Walk_Root --loop-names -o dog.glb
prints 'hind_left .* > .*_L$' init Rex --model dog.glb --prompt 'a good dog'
check 'the model is copied as it is' cmp -s dog.glb assets/Rex/Rex.glb
check 'its origin is entered' is_true picks/provenance.json '.creatures.Rex.origin.prompt == "a good dog"'
fails 'assets/Rex/creature.json is there already' init rex --model dog.glb
head -c 3000 dog.glb >cut.glb
fails 'cut.glb: it is cut off' init rex --model cut.glb --force
check 'a failure leaves the creature whole' cmp -s dog.glb assets/Rex/Rex.glb
prints '"scale": ?2' init rex --model - --scale 2 --force --json <dog.glb
prints 'scaled by 2' init twin --config assets/Rex/creature.json
check 'a config is kept' is_true assets/twin/creature.json '.name == "twin" and .model == "twin.glb" and .scale == 2'
prints '8 legs' init boris --species spider --seed 4 "${small[@]}"
check 'a seed is entered' is_true picks/provenance.json '.creatures.boris.origin | .species == "spider" and .seed == 4'

misused 'one of --model' init x
misused 'cannot be a creature' init ../x --model dog.glb
misused 'without --species' init x --model dog.glb --seed 2
misused 'use "\+X"' init x --model dog.glb --up sideways
misused "Did you mean 'wolf'" init x --species wlof
prints 'bare.glb' mesh wolf --quality crowd -o bare.glb
fails 'bare.glb: the model has no joints' init x --model bare.glb
echo 'Kaydara FBX Binary' >old.fbx
fails 'FBX.*Blender' render old.fbx
check 'no failure leaves a folder' [ ! -e assets/x ]

jq '._padding = "x" * 20000' picks/provenance.json >padded.json && mv padded.json picks/provenance.json
check 'a full disk' cramped 1 err 'provenance.json: cannot write it' init again --model "$source_folder/tests/formats/1/assets/doll/doll.glb"
prints '4 legs' init again --model "$source_folder/tests/formats/1/assets/doll/doll.glb"

tiny=(--size 96x64 --detail draft)
prints 'dog.png' render dog.glb "${tiny[@]}" --show color
prints 'step.png' render dog.glb "${tiny[@]}" --show color --pose Walk:30% -o step.png
check 'a pose shows' differ dog.png step.png
prints 'twin.png' render assets/twin/creature.json "${tiny[@]}" --clip all --frames 2 --show skeleton
prints 'bare.png' render bare.glb "${tiny[@]}" --view face
fails 'absent.json: cannot open it' render dog.glb --clip Walk,absent.json
misused 'Choose from: Walk-loop' render dog.glb --clip Run
misused 'to a model' render dog.glb --seed 2
finish
