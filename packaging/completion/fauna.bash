# shellcheck shell=bash
# The command knows its own words. Where it offers none, bash offers files.
_fauna() {
    local word words=()
    # bash makes three words of --sex=male.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [ "$word" = = ] || words+=("$word")
    done
    mapfile -t COMPREPLY < <("${1/#\~/$HOME}" --complete "${words[@]}" "$2" 2>/dev/null | cut -f 1)
}
complete -o default -F _fauna fauna
