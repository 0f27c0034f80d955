#!/usr/bin/env bash
# Each id compiles as itself, and neither as a bare integer nor as another kind of id.
# shellcheck source=tests/support/script.sh
source "$(dirname "$0")/../support/script.sh"

compiles() {
    printf '#include <fauna/fauna.h>\n#include <fauna/track.h>\n#include "animal/warp.h"\nbool f(void) { return %s; }\n' "$1" >id.c
    "${CC:-cc}" -std=c11 -fsyntax-only -I "$source_folder/include" -I "$source_folder/src" id.c 2>/dev/null
}
refused() { ! compiles "$1"; }

while read -r call right wrong; do
    check "$call takes $right" compiles "${call/@/$right}"
    check "$call refuses an integer" refused "${call/@/1}"
    check "$call refuses $wrong" refused "${call/@/$wrong}"
done <<'END'
fauna_species_valid(@) FAUNA_WOLF FAUNA_HERO
fauna_solid_kind_valid(@) FAUNA_CONE FAUNA_PART_JAW
fauna_bone_valid(@) FAUNA_ROOT_BONE FAUNA_PART_JAW
fauna_tag_valid(@) FAUNA_ID(fauna_tag,1) FAUNA_ROOT_BONE
fauna_part_valid(@) FAUNA_PART_JAW FAUNA_FUR
fauna_surface_valid(@) FAUNA_FUR FAUNA_PART_JAW
warp_kind_valid(@) WARP_SCALE FAUNA_CONE
fauna_quality_valid(@) FAUNA_HERO FAUNA_ADULT
fauna_sex_valid(@) FAUNA_MALE FAUNA_ADULT
fauna_age_valid(@) FAUNA_ADULT FAUNA_MALE
fauna_variant_valid(FAUNA_WOLF,@) FAUNA_ANY_VARIANT FAUNA_ANY_SEX
((fauna_frame){0}.kind=@).id FAUNA_DEPTH_FRAME FAUNA_LOST
fauna_track_state_name(@) FAUNA_LOST FAUNA_DEPTH_FRAME
fauna_animal_create(@,0,0) FAUNA_WOLF FAUNA_MALE
END
finish
