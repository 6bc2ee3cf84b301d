#!/usr/bin/env bash
# Usage: wrong_policy.sh COMPILER FLAGS...
set -euo pipefail
compiler=("$@")
trace='watermove::Trace trace(glm::vec3, glm::vec3, watermove::Hull) const;'
contents='watermove::Contents contents(glm::vec3) const;'

refused() {
    local call=$1 members=$2 message=$3 errors
    errors=$(! "${compiler[@]}" -fsyntax-only -x c++ - 2>&1 <<<"#include <watermove/player_move.hpp>
        struct Mine { $members };
        void move(watermove::Player& player) { watermove::$call(player, {}, Mine{}); }")
    echo "$errors"
    [[ $errors == *"$message"* && $(grep -c 'error:' <<<"$errors") == 1 && $(wc -l <<<"$errors") -le 25 ]]
}

refused water_move "$trace" 'needs: watermove::Contents contents('
refused player_move "${trace% const;}; $contents" 'needs: watermove::Trace trace('
refused water_move "$trace $contents glm::vec3 flow(glm::vec3);" 'flow must be'
refused player_move "$trace $contents watermove::Id ladder_at(glm::vec3, watermove::Hull) const;" 'ladders need both'
refused player_move "$trace $contents glm::vec3 push_at(glm::vec3, watermove::Hull) const;" 'push_at must be'
