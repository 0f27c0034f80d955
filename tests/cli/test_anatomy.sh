#!/usr/bin/env bash
# `fauna anatomy`, and engineering mode in `fauna render`.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"

prints '^Mass +[0-9.]+ kg, from its shape' anatomy cat
check 'the table has muscles and joints' grep -qE '^Tibia_L .* yes$' out
prints '^Mass +4.5 kg, scaled from' anatomy cat --sex male --mass reference
prints 'The water bears' anatomy fish
prints '"scaled": false' anatomy rat --json --activation 0
holds out '(([.segments[].mass_kg] | add) / .mass_kg - 1 | fabs < 1e-4) and .reference_mass_kg > 0 and .volume_m3 > 0'
holds out '(.center_of_mass | length) == 3 and (.segments[0].inertia | map(length)) == [3, 3, 3]'
holds out '([.standing.supports[].force_n] | add) / 9.81 / .mass_kg - 1 | fabs < 1e-4'
holds out '(.muscles | length) >= 20 and (.muscles[0] | .force_n < .peak_force_n / 100 and (.path | length) > 1)'

misused '--activation' anatomy cat --activation 1.5
misused '--cell' anatomy cat --cell 0
misused 'for this cat it must be from' anatomy cat --cell 0.5
misused '--mass' anatomy cat --mass heavy
misused 'variant shepherd' anatomy dog --variant terrier --mass reference
misused 'glb.*urdf' anatomy cat -o cat.obj
misused 'to a URDF' anatomy cat --clips Walk -o cat.urdf
misused "Did you mean 'Walk'" anatomy cat --clips Wlak -o cat.glb
fails 'cannot write it' anatomy cat -o nowhere/cat.glb

# Its links weigh what the animal does.
urdf_weighs() { grep -oP 'mass value="\K[^"]+' "$1" | jq -es "add / $2 - 1 | fabs < 0.005" >/dev/null; }
for species in wolf pig chicken shark snake frog spider; do
    prints '"file"' anatomy $species --json -o $species.urdf
    check "check_urdf reads the $species" grep -q 'root Link' <(check_urdf $species.urdf 2>&1)
    check "the $species's links have its mass" urdf_weighs $species.urdf "$(jq .mass_kg out)"
done
# URDF's X is ahead and its Z up, so a tibia hangs below its femur and a head lies ahead of its neck.
offset() { grep -A3 "<joint name=\"$1_joint\"" wolf.urdf | grep -oP 'origin xyz="\K[^"]+' | jq -es "$2" >/dev/null; }
check 'the knee is below the hip' offset Tibia_L '.[2] < -0.15'
check 'the head is ahead' offset Head_pitch '.[0] > 0.05 and .[1] == 0'

prints 'frog.glb: .* muscles' anatomy frog --clips Hop -o frog.glb
document frog.glb >frog.json
holds frog.json '[.nodes[] | select(.skin == 0).name] | .[0] == "skeleton" and .[-1] == "skin" and index("plantaris_R")'
holds frog.json '.materials[-1].alphaMode == "BLEND" and any(.animations[0].channels[]; .target.path == "weights")'

small=(--size 96x72 --detail draft)
prints 'all.png' render frog --layers all "${small[@]}" -o all.png
prints 'bones.png' render frog --layers bones "${small[@]}" -o bones.png
prints 'veiled.png' render frog --layers bones,skin "${small[@]}" -o veiled.png
check 'each layer shows' [ "$(cksum all.png bones.png veiled.png | cut -d' ' -f1 | sort -u | wc -l)" -eq 3 ]
prints 'hop.png' render frog --layers all --clip Hop --frames 2 --size 192x72 -o hop.png
misused "Did you mean 'muscles'" render frog --layers muscle
misused 'with --layers' render frog --layers all --triangles 900
misused 'needs a species' render "$source_folder/examples/mushroom.json" --layers all
finish
