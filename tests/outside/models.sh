#!/usr/bin/env bash
# Has `fauna init` and the judge in ../shared look at other people's models, and compares what they see.
# Usage: tests/outside/models.sh FAUNA
set -euo pipefail
fauna=$(realpath "$1")
# shellcheck source=tests/outside/shared.sh
source "$(dirname "$0")/shared.sh"
cd "$work"

# The first clip is packed as it is, so the pack must keep every rule, whatever its feet do.
failed=0
for model in "$shared"/data/models/*; do
    name=$(basename "${model%.*}")
    "$fauna" init "$name" --model "$model" --json >found.json
    "$fauna" capture "$name" "$model" first --clip "$(jq -r '.clips[0]' found.json)" --no-showcase >/dev/null
    echo '{"First": {"take": "first"}}' >"picks/$name.json"
    "$fauna" pack "$name" >/dev/null
    bash "$shared/judge/judge" glb "runs/$name/pack/$name.glb" >judged.json || true
    if ! jq -e --slurpfile found found.json '$found[0] as $own
        | ([.faults[] | select(startswith("First:") | not)] == [])
        and (.feet | length) == ($own.feet | length) and .triangles == $own.triangles and .joints == $own.bones
        and ([.size, $own.dimensions] | transpose | all(.[0] / .[1] - 1 | fabs < 1e-4))' judged.json >/dev/null; then
        echo "FAILED: $name: $(jq -c '{feet, size, faults}' judged.json)"
        failed=$((failed + 1))
    fi
done
echo "models: $failed failed"
[ "$failed" -eq 0 ]
