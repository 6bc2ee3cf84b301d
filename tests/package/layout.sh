#!/usr/bin/env bash
# Includes point down, as docs/architecture.md says. Usage: layout.sh INCLUDE COMPILER FLAGS...
set -euo pipefail
root=$1 compiler=("${@:2}")

# Usage: never HEADERS PATTERN. No header that they reach, however indirectly, matches the pattern.
never() {
    local reached
    reached=$(cd "$root" && printf '#include <%s>\n' $1 | "${compiler[@]}" -MM -x c++ - | tr ' ' '\n' | grep -o 'watermove/[a-z_/]*\.hpp$')
    if grep -E "$2" <<<"$reached"; then echo "must not be included by $1" && exit 1; fi
}
core='goldsrc/|/(water_move|player_move|player|rules|events|simulator)\.hpp'
never 'watermove/detail/*.hpp' 'watermove/([a-z_]+\.hpp|goldsrc|immersion|io|worlds|c/)'
never 'watermove/immersion.hpp watermove/worlds/waters.hpp' "$core|io/"
never 'watermove/immersion/mode.hpp' 'watermove/([a-z_]+\.hpp|detail/(operators|vector))'
never 'watermove/goldsrc/*.hpp' '(water_move|player_move|simulator)\.hpp|immersion|io/|worlds/'
never 'watermove/simulator.hpp watermove/fixed_step.hpp watermove/explain.hpp watermove/check_world.hpp' 'immersion|io/|worlds/'

lines() { "${compiler[@]}" -E -P -x c++ - <<<"#include <watermove/$1.hpp>" | grep -c .; }
echo "the layer preprocesses to $(lines immersion) lines, and the core to $(lines water_move)"
(($(lines immersion) < $(lines water_move)))
