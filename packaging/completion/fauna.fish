# The command knows its own words. Where it offers none, fish offers files.
function __fauna_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null | string match -er .
end
complete -c fauna -n '__fauna_offers >/dev/null' -f -a '(__fauna_offers)'
