#!/usr/bin/env bash
# Captures films and keypoints, and has the judge in ../shared measure the results.
# Usage: tests/outside/video.sh BUILD_FOLDER
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh" "$(realpath "$(dirname "$0")/../..")" "$(realpath "$1")"
# shellcheck source=tests/outside/shared.sh
source "$(dirname "$0")/shared.sh"
cd "$work" || exit
data=$shared/data

fauna() { "$build_folder/fauna" "$@" >/dev/null; }
judge() { bash "$shared/judge/judge" "$@" >report.json; }

# fitted CREATURE STEM TEST [OPTION...]: the test is jq's, of the judge's report
fitted() {
    local take=runs/$1/clips/${2##*/}/motion.json
    fauna capture "$1" "$2.mp4" "${@:4}"
    judge joints "$2.truth.json" "$take"
    echo "video: ${2##*/} $(jq -c '{mean, p95}' report.json)"
    check "${2##*/} has $3" is_true report.json "$3"
    check "${2##*/} needs no repair" is_true "$take" '.figures | .exchanged == 0 and .lag == 0'
}

# flawed CREATURE INPUT CLIP LIMIT: filmed with blur, drift, shadow, a wrong shape, noise and dark corners
flawed() {
    local stem=$1_$3
    fauna capture "$1" "$2" true --clip "$3" --no-showcase
    "$build_folder/tests/shoot" "$1" true "$stem" frames=60 blur=0.5 drift=0.015 shadow=0.2 shape=2.5
    mv "$stem.mp4" clean.mp4
    ffmpeg -nostdin -v error -i clean.mp4 -vf gblur=sigma=1,noise=alls=8:allf=t,vignette=PI/9 -preset veryfast \
        -threads 1 "$stem.mp4"
    fitted "$1" "$stem" ".mean < $4" --no-showcase
}

fauna init horse --model "$data/models/m2m_horse.glb"
jq --arg model "$data/models/m2m_horse.glb" '.model = $model' "$data/takes/horse.creature.json" >assets/horse/creature.json
fitted horse "$data/takes/horse_walk" '.mean < 0.6 and .p95 < 2'
for move in trot kick; do
    fitted horse "$data/takes/horse_$move" '.mean < 0.6 and .p95 < 2' --no-showcase
done
fauna score horse
check 'the three pass their gates' [ "$(grep -c ',yes,' runs/horse/takes.csv)" = 3 ]
check 'the page shows them' node "$source_folder/tests/outside/takes_page.js" runs/horse/takes.html 3 1
echo '{"Walk": {"take": "horse_walk", "loop": true, "locomotion": true}}' >picks/horse.json
fauna pack horse
check 'the filmed walk packs with no fault' judge glb runs/horse/pack/horse.glb

fauna init spider --model "$data/models/m2m_spider.glb"
flawed spider "$data/models/m2m_spider.glb" Walk 0.8
fauna init man --model "$data/models/khronos_cesium_man.gltf"
flawed man "$data/models/khronos_cesium_man.gltf" Clip1 0.8
fauna init lion --species lion --age adult
flawed lion fauna:lion Call 0.8
fauna capture lion fauna:lion true --clip Walk --no-showcase
# A hind foot seldom shows from the front, and it needs 30 frames in view to be given a figure.
"$build_folder/tests/shoot" lion true lion_Walk frames=192 blur=0.5 shadow=0.2
fitted lion lion_Walk '.mean < 0.8' --no-showcase
check 'a foot that is hidden behind another is not misread' is_true runs/lion/clips/lion_Walk/motion.json \
    '.figures.paws | length == 4 and all(. > 0.95)'
fauna init eagle --species eagle --age adult
# Birds fall short of the 0.8 that the others reach (docs/video.md). This limit only keeps them from worsening.
for clip in Glide Fly; do
    flawed eagle fauna:eagle "$clip" 1
done

# The figures are numpy's for the two files' x columns.
fauna init rat --species rat
fauna capture rat "$data"/keypoints/mouse_{side,below}.csv mouse --no-repair --no-showcase
check "the mouse's correlations" is_true runs/rat/clips/mouse/motion.json \
    '.figures.paws | [.hind_left, .front_left, .front_right, .hind_right] | map(1000 * . | round) == [894, 976, 995, 976]'
fauna capture rat "$data/keypoints/dlc_openfield_labels.csv" labels --no-showcase 2>/dev/null
check 'a label file is read whole' is_true runs/rat/clips/labels/motion.json '.frames == 116'
finish
