#!/usr/bin/env bash
# Includes point down, as docs/architecture.md says. Usage: layout.sh SOURCE COMPILER FLAGS...
set -euo pipefail
root=$1/include compiler=("${@:2}")

# Usage: never HEADERS PATTERN. No header that they reach, however indirectly, matches the pattern.
never() {
    local reached
    reached=$(cd "$root" && printf '#include <%s>\n' $1 | "${compiler[@]}" -MM -x c++ - | tr ' ' '\n' | grep -o 'watermove/[a-z_/]*\.hpp$')
    if grep -E "$2" <<<"$reached"; then echo "must not be included by $1" && exit 1; fi
}
core='goldsrc/|/(water_move|player_move|player|rules|events|simulator)\.hpp'
never "$(cd "$root" && ls watermove/detail/*.hpp | grep -v guard)" 'watermove/([a-z_]+\.hpp|goldsrc|immersion|io|worlds|c/)'
never 'watermove/detail/guard.hpp' "$core|immersion|io/|worlds/|c/"
never 'watermove/immersion.hpp watermove/worlds/waters.hpp' "$core|io/"
never 'watermove/immersion/mode.hpp' 'watermove/([a-z_]+\.hpp|detail/(operators|vector))'
never 'watermove/goldsrc/detail/*.hpp' 'goldsrc/[a-z_]+\.hpp'
never 'watermove/goldsrc/*.hpp watermove/goldsrc/detail/*.hpp' '(water_move|player_move|simulator)\.hpp|immersion|io/|worlds/'
never 'watermove/simulator.hpp watermove/fixed_step.hpp watermove/explain.hpp watermove/check_world.hpp' 'immersion|io/|worlds/'

if grep -rnE '\bdetail(::|/)' "$1/examples" --exclude-dir=programs; then echo "users copy this, so it must not use detail" && exit 1; fi
