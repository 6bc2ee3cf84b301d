#!/usr/bin/env bash
# Seconds to compile a file that makes one call, at -O2: the best of nine. Usage: compile_time.sh [COMPILER [INCLUDE]]
set -euo pipefail
compiler=${1:-g++} include=${2:-$(dirname "${BASH_SOURCE[0]}")/../../include}

# Usage: measure NAME HEADER CODE
measure() {
    local TIMEFORMAT=%R source="#include <watermove/$2.hpp>
        using namespace watermove;
        struct Host {
            static constexpr Space space = goldsrc_units;
            Trace trace(glm::vec3, glm::vec3, Hull) const;
            Contents contents(glm::vec3) const;
        };
        $3"
    for _ in {1..9}; do time "$compiler" -std=c++20 -O2 -I"$include" -c -x c++ - -o /dev/null <<<"$source"; done 2>&1 |
        sort -n | sed -n "1s/\$/ s  $1/p"
}
for call in water_move player_move; do
    measure $call $call "auto f(Player& p, const Command& c, const Host& h) { return $call(p, c, h); }"
done
step='namespace i = immersion;
    struct Sea { std::optional<i::Sample> sample(glm::vec3, double) const; };
    auto f(i::Swimmer& s, i::Feet p, const i::Command& c, const Sea& w, const Host& h) { return i::step(s, p, c, w'
measure "the layer" immersion "$step); }"
measure "the layer with banks" immersion "$step, h); }"
