# Bash completion for galaxy-admin, galaxy-turn, galaxy-web and galaxyd.
# Commands, games and races are asked of galaxy-admin. The helpers use the locals of _galaxy.
# shellcheck shell=bash

# Offers the lines of standard input that fit, in any letter case.
_galaxy_offer() {
    local line
    while IFS= read -r line; do
        [[ ${line,,} == "${current,,}"* ]] && COMPREPLY+=("$line")
    done
}

_galaxy_files() {
    compopt -o default 2>/dev/null
}

_galaxy_ask() {
    "$admin" "${config[@]}" "$@" 2>/dev/null
}

# The "name" keys of a JSON answer that are indented by this much.
_galaxy_names() {
    _galaxy_ask "${@:2}" --json | sed -n "s/^ \{$1\}\"name\": \"\(.*\)\",\$/\1/p"
}

# What may stand for a word of a command's usage, such as GAME|all or [RACE...].
_galaxy_value() {
    local kind kinds
    IFS='|' read -ra kinds <<<"${1//[^[:alpha:]|]/}"
    for kind in "${kinds[@]}"; do
        case $kind in
        GAME) _galaxy_offer < <(_galaxy_names 4 games) ;;
        RACE) _galaxy_offer < <(_galaxy_names 6 status "${typed[0]}") ;;
        FILE | DIR) _galaxy_files ;;
        FORMAT) _galaxy_offer <<<$'text\njson\nhtml' ;;
        DAYS) _galaxy_offer <<<$'daily\nnone' ;;
        [[:lower:]]*) _galaxy_offer <<<"$kind" ;;
        esac
    done
}

# Completes a command's words by its usage. Its arguments are the command and the finished words.
_galaxy_command() {
    local usage word value='' places typed=()
    usage=$(_galaxy_ask help | awk -v name="$1" '/^  [a-z]/ && $1 == name { $1 = ""; print }')
    for word in "${@:2}"; do
        if [[ $value ]]; then
            value=
        elif [[ $usage =~ \["$word"\ ([^]]+)\] && $word == --* ]]; then
            value=${BASH_REMATCH[1]}
        elif [[ $word != --* ]]; then
            typed+=("$word")
        fi
    done
    # shellcheck disable=SC2001
    read -ra places < <(sed 's/\[--[^]]*\]//g' <<<"$usage")
    if [[ $value ]]; then
        _galaxy_value "$value"
    elif [[ $current != -* ]] && ((${#typed[@]} < ${#places[@]})); then
        _galaxy_value "${places[${#typed[@]}]}"
    elif [[ $current != -* && ${places[*]} == *...* ]]; then
        _galaxy_value "${places[-1]}"
    else
        _galaxy_offer < <(grep -o -e '--[a-z-]*' <<<"$usage")
    fi
}

_galaxy() {
    local program=${1/#\~\//$HOME/} current=$2 words config=()
    local admin=${program%galaxy*}galaxy-admin
    COMPREPLY=()
    # COMP_WORDS is also split at the "@" of an address and the ":" of a time.
    # shellcheck disable=SC2162
    read -a words <<<"${COMP_LINE:0:COMP_POINT}x"
    words=("${words[@]:1:${#words[@]}-2}")
    while [[ ${words[0]-} == -* ]]; do
        if [[ ${words[0]} == -c || ${words[0]} == --config ]]; then
            ((${#words[@]} > 1)) || { _galaxy_files; return 0; }
            config=(-c "${words[1]/#\~\//$HOME/}")
            words=("${words[@]:1}")
        fi
        words=("${words[@]:1}")
    done
    if ((${#words[@]})); then
        [[ $program == *galaxy-admin ]] && _galaxy_command "${words[@]}"
    elif [[ $current == -* ]]; then
        _galaxy_offer < <("$program" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [[ $program == *galaxy-admin ]]; then
        _galaxy_offer < <(_galaxy_ask help | awk '/^  [a-z]/ && !seen[$1]++ { print $1 }')
    elif [[ $program == *galaxy-turn ]]; then
        _galaxy_value GAME
    fi
    return 0
}

complete -F _galaxy galaxy-admin galaxy-turn galaxy-web galaxyd
