# Types a fauna command, tabs and all, into a real shell, and prints the words that it became.
# Usage: zsh press_tab.zsh PREFIX bash|zsh|fish KEYS
zmodload zsh/zpty
export HOME=$PWD TERM=dumb XDG_DATA_DIRS=$1/share
unset XDG_CONFIG_HOME XDG_DATA_HOME
case $2 in
bash) start='bash --norc' load="source ${(q)1}/share/bash-completion/completions/fauna" ;;
zsh) start='zsh -f' load="fpath+=(${(q)1}/share/zsh/*); autoload compinit; compinit -u -D" ;;
fish)
    start=fish load=true
    mkdir -p .local/share/fish/generated_completions # or its first start reads every man page
    ;;
esac

rm -f typed.txt
zpty shell timeout --foreground --signal KILL 60 $start -i
zpty -w shell "$load; echo loaded\"\"now"
zpty -r shell shown '*loadednow*'
# Control-A goes back to the start of the line, to turn it into an echo.
zpty -w shell "$3"$'\C-a'"echo >typed.txt "$'\n'exit
zpty -r shell >/dev/null
sed 's/^fauna //' typed.txt
