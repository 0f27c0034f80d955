#!/usr/bin/env bash
# A folder of src/ includes only itself and folders on lower rows.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

declare -A row=([base]=0 [sdf]=1 [rig]=1 [animal]=2 [motion]=3 [anatomy]=3 [io]=4 [asset]=5 [raster]=5 [track]=5
    [bake]=6 [capture]=6 [pack]=6 [render]=7 [camera]=7 [show]=8 [stage]=8 [cli]=9)

for path in "$source_folder"/src/*/; do
    folder=$(basename "$path")
    check "$folder has a row" [ -n "${row[$folder]:-}" ]
    while read -r included; do
        [ "$included" = "$folder" ] || check "$folder may include $included" [ "${row[$included]:-99}" -lt "${row[$folder]:-0}" ]
    done < <(grep -rhoP '#include "\K[^/"]+' "$path" | sort -u)
done
check 'public headers include no private one' [ -z "$(grep -r '#include "' "$source_folder/include")" ]
finish
