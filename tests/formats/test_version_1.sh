#!/usr/bin/env bash
# What people stored as version 1 still opens whole, and with no warning. Never change the files in 1/.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"
cp -r "$source_folder"/tests/formats/1/. .
quietly() { prints "$@" && check "fauna ${*:2} warns of nothing" [ "$(grep -ciE 'warning|unknown|skipped' err)" = 0 ]; }

quietly 'Step +2-9' pack doll
holds runs/doll/pack/locomotion.json 'tostring | test("1\\.5[67]")'
check 'the provenance is carried on' grep -q '"species": "wolf"' runs/doll/pack/provenance.json
quietly 'again/motion.json' capture doll fauna:wolf again --clip Walk --no-showcase --mapping assets/doll/mappings/wolf-*.json

quietly '"triangles"' mesh shape.json --json -o shape.ply
holds out '.triangles > 1000 and .triangles < 3000'

quietly '"mirror"' track --list-settings --json
check 'every setting keeps its value' is_true out "$(cat stage.json) as \$kept | . + \$kept == ."
quietly '"visitors": 1' track night.mkv --json --jsonl night.jsonl
jq -s '.[-1]' night.jsonl >last.json
holds last.json '.frame == 15 and .t == 1.5 and .tracks[0].box[0] == 0.5'

quietly '"frame": 2.*\[1, 0, 0, 1\]' stage show/sample --headless --size 16x16 --frames 3 --probe image:0,0
quietly '"frame": 2' stage show --headless --size 16x16 --frames 3 --probe image:0,0
finish
