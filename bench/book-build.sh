#!/bin/bash
# Times `kancil book build` against `polyglot make-book` on one PGN file, then on ten times the games.
# usage: bench/book-build.sh GAMES.pgn [compare|scale]
set -euo pipefail
export LC_ALL=C
games=${1:?usage: $0 GAMES.pgn [compare|scale]}
part=${2:-both}
jar=$(dirname "$0")/../target/kancil.jar
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

timed() {
    local TIMEFORMAT="%2R s (user %2U s)  $1"
    shift
    time "$@" > /dev/null
}

build() {
    java -Xmx512m -jar "$jar" book build -o "$scratch/kancil.bin" "$@"
}

compare() {
    timed "polyglot, $1 plies, $2 games" \
        polyglot make-book -pgn "$games" -bin "$scratch/polyglot.bin" -max-ply "$1" -min-game "$2"
    timed "kancil,   $1 plies, $2 games" build "$games" --max-ply "$1" --min-games "$2"
}

# The builder stores every move that it sees, so repeated games fill its buckets as new ones would.
scale() {
    for _ in {1..10}; do cat "$games"; echo; done > "$scratch/tenfold.pgn"
    timed "kancil, the games once" build "$games" --max-ply 1024
    timed "kancil, ten times the games" build "$scratch/tenfold.pgn" --max-ply 1024
}

echo "1. e4 *" > "$scratch/one.pgn"
timed "kancil, one move (the JVM's start)" build "$scratch/one.pgn"
if [ "$part" != scale ]; then
    compare 1024 3 # polyglot's defaults
    compare 40 1
    compare 16 3
    timed "kancil, its defaults" build "$games"
fi
if [ "$part" != compare ]; then
    scale
fi
