#!/usr/bin/env bash
# The core prints nothing, opens nothing, keeps no state, and uses no maths that differs by processor.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"
library=$build_folder/libfauna.a

defined=$(nm --defined-only "$library" | awk 'NF == 3 { print $3 }' | sort -u)
allowed='^(malloc|calloc|realloc|free|mem(cpy|set|move|cmp)|str(len|cmp)|v?snprintf|(sqrt|floor|ceil|fabs|copysign|fmod|frexp|ldexp)f?|GOMP_.*|omp_.*|_.*)$'
check 'it defines the public functions' grep -q '^fauna_animal_create$' <<<"$defined"
for symbol in $(nm --undefined-only "$library" | awk 'NF == 2 { print $2 }' | sort -u | comm -23 - <(echo "$defined")); do
    check "the core may call $symbol" grep -qE "$allowed" <<<"$symbol"
done
state=$(objdump -t "$library" | grep -E ' O \.(bss|data(\.rel(\.local)?)?)\s')
check "the core has no variables: $state" [ -z "$state" ]
finish
