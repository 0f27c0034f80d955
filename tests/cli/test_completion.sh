#!/usr/bin/env bash
# What the command offers to the shells, and its man page.
# shellcheck source=tests/support/command.sh
source "$(dirname "$0")/../support/command.sh"

# offers 'A B...' WORD...
offers() { check "'${*:2}' becomes '$1'" [ "$("$program" --complete "${@:2}" | cut -f 1 | xargs)" = "$1" ]; }

offers 'make mesh' m
offers 'make' -C somewhere --json ma
offers "$("$program" species --json | jq -r '.[].name' | xargs)" make ''
offers 'wolf' RENDER --seed 3 WO
offers '' make wolf ''
offers '--texture --texture-format' make wolf --tex
offers '--threads' --th
offers 'hero high' mesh wolf --quality h
offers 'grey black pale tawny' make wolf --variant ''
offers '' make unicorn --variant ''
offers 'Walk_Root' view wolf --clip walk_r
offers 'wolf' init pet --species wo
offers 'stalker' stage --headless st
offers '' stage setups
offers '' make -o wo
offers 'make' help ma
prints $'^--lods\talso write.*[a-z]$' --complete make --lods
prints '^\.SS fauna make SPECIES$' --manual
finish
