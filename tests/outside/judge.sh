#!/usr/bin/env bash
# Has the judge in ../shared, which shares no code with fauna, measure what fauna writes.
# Usage: tests/outside/judge.sh FAUNA [SEED...]
set -euo pipefail
fauna=$(realpath "$1")
# shellcheck source=tests/outside/shared.sh
source "$(dirname "$0")/shared.sh"

# judged FORM EXPRESSION FAUNA_ARGUMENTS...
# The judge must find no fault. The expression must be true of its report, r, and of the file's size in `bytes`.
judged() {
    local glb=$work/$BASHPID.glb report=$work/$BASHPID.json
    if "$fauna" "${@:3}" --threads 1 -o "$glb" >/dev/null && bash "$shared/judge/judge" "$1" "$glb" >"$report" &&
        node -e "const r = require('$report'), bytes = fs.statSync('$glb').size;
            const clip = (name) => r.clips.find((c) => c.name === name);
            process.exit(($2) ? 0 : 1)"; then
        echo passed >>"$work/outcomes"
    else
        echo "FAILED: fauna ${*:3}: $(jq -r --arg rule "$2" '.faults[0] //= "not \($rule)" | .faults | join("; ")' "$report")"
    fi
    rm -f "$glb" "$report"
}

started=0
# As `judged`, once a core is free. The first runs alone, since the judge may have to install itself.
start() {
    judged "$@" &
    [ $((++started)) -gt 1 ] || wait
    while [ "$(jobs -pr | wc -l)" -ge "$(nproc)" ]; do wait -n || true; done
}

: >"$work/outcomes"
start mesh 'r.pieces === 1 && Math.abs(r.triangles - 61000) < 500' mesh "$shared/data/solids/spheres32.json"
start glb '["L2", "L1", "R2", "R1"].every((foot, i) => Math.abs(clip("Walk_Root").touchdown[foot][0] - i / 4) < 0.03)' \
    make wolf --clips Walk,Walk_Root --texture 256 --texture-format png
start glb 'clip("Walk")' anatomy cat --clips Walk
start glb true anatomy spider

game_ready='r.triangles <= 6000 && r.textured && bytes < 4e6 && clip("Idle")'
tiers=(medium crowd)
[ $# -eq 1 ] || tiers=(hero high medium low crowd)
for tier in "${tiers[@]}"; do
    start mesh true mesh wolf --quality "$tier"
done
# The judge skins every key, so unless seeds are given only one species of each body plan shows all its clips. The
# others show a slow gait and a fast one.
plans=' ' ages=(adult juvenile)
while read -r species plan gaits; do
    for seed in "${@:2}"; do
        for age in "${ages[@]}"; do
            start glb "$game_ready" make "$species" --seed "$seed" --age "$age"
        done
    done
    [ $# -eq 1 ] || continue
    animal=(make "$species" --seed 2 --age "${ages[started % 2]}")
    if [[ $plans == *" $plan "* ]]; then
        start glb true "${animal[@]}" --clips "$gaits" --texture 128
    else
        start glb "$game_ready" "${animal[@]}"
    fi
    plans+="$plan "
done < <("$fauna" species --json | jq -r '.[] | "\(.name) \(.plan) \(
    .clips | map(select(test("^(Walk|Run|Hop|Swim)_Root$"))) | if length > 0 then join(",") else "all" end)"')
wait
passed=$(wc -l <"$work/outcomes")
echo "judge: $passed passed, $((started - passed)) failed"
[ "$passed" -eq "$started" ]
