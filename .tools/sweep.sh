#!/usr/bin/env bash
# Tweaks each game in many ways, and gives each figure other games, in a scratch copy of content/.
# It prints why each tweak stops the build, or else what it makes the pages say. Read each passage in its place, for a false sentence beside it.
# Name one game or one chapter, as in "small" or "index.md", to try only that.
set -euo pipefail
cd "$(dirname "$0")/.."
only=${1:-}
[ -z "$only" ] || [ -f "content/games/$only.yaml" ] || [ -f "content/$only" ] || { echo "there is no game or chapter $only" >&2; exit 2; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export EXPLOSIVE_NIM_CACHE=$scratch/cache
go build -o "$scratch/build" ./cmd/build
cp -R content "$scratch"
"$scratch/build" -quiet -src "$scratch"

lines=({alpha,beta}': '{perfect,largest,smallest,slowest,random} 'factor: '{1,3,4} 'max_moves: '{0,1,2,9} 'seed: 8'
  'moves: [{pile: 1, take: '{1,all}'}]'
  'piles: '{7,'5, 5','1, 4, 5','5, 4, 3','0, 2, 5, 6','3, 4, 5, 13','100, 200, 301',1..{6,7,43,2024,2025,2026,2027}})

# try reads a new text for a file, and prints what it would change.
try() {
  local file=$1 name=$2
  cat >"$scratch/$file"
  printf '== %s\n' "$name"
  (cd "$scratch" && ./build changes 2>&1) || true # A stop is one of the results.
  cp "$file" "$scratch/$file"
}

tweak_games() {
  for file in content/games/${only:-*}.yaml; do
    [ -f "$file" ] || continue
    for line in "${lines[@]}"; do
      # The old key goes, with the indented lines below it.
      awk -v key="${line%%:*}:" -v line="$line" '/^[^ -]/ { old = ($1 == key) } !old; END { print line }' "$file" |
        try "$file" "$file, $line"
    done
  done
}

swap_figures() {
  local games=(content/games/*.yaml) next=0
  for file in content/${only:-*.md}; do
    [ -f "$file" ] || continue
    for number in $(grep -n '^game:' "$file" | cut -d: -f1); do
      for _ in 1 2 3 4; do # Each figure starts further along the list, so that all the games are tried.
        next=$(((next + 1) % ${#games[@]}))
        game=$(basename "${games[next]}" .yaml)
        sed "${number}s/.*/game: $game/" "$file" | try "$file" "$file:$number, game: $game"
      done
    done
  done
}

# A passage is printed only the first time that it comes. A stop, whose lines start with its file or a space, is always whole.
{ tweak_games; swap_figures; } | awk '
  /^(==|content| )/ { print; next }
  /^[^ ]+\.html$/ { page = $0; next }
  /^[+~] / && !said[page, $0]++ { print page, $0 }'
