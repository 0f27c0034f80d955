#compdef fauna
# The command knows its own words. Where it offers none, zsh offers files.
local -a offers
offers=(${(f)"$(${~words[1]} --complete "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
offers=("${(@)offers/$'\t'/:}")
_describe fauna offers -M 'm:{a-zA-Z}={A-Za-z}' || _files
