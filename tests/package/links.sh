#!/usr/bin/env bash
# Every relative link in the manual names a file that exists, and a heading that it has. Usage: links.sh SOURCE
set -euo pipefail
cd "$1"
broken=0
for page in *.md docs/*.md examples/*/README.md tests/*/README.md; do
    for link in $(grep -oE '\]\([^) :]+\)' "$page" | tr -d ']()'); do
        file=${link%%#*} heading=${link#*#}
        target=$([[ $file ]] && echo "$(dirname "$page")/$file" || echo "$page")
        if [[ -e $target && ($link != *#* || $(sed -n 's/^#\+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' | grep -cx -e "$heading") != 0) ]]; then continue; fi
        echo "$page: $link" && broken=1
    done
done
exit $broken
