#!/usr/bin/env python3
"""Has a UCI engine judge every move that a repertoire would play. Needs python-chess.

Each position gets a quick search. A move that looks doubtful gets a deep one, and is reported if it still does.
Exits with 1 if any line is reported.
"""

import argparse
import functools
import sys

import chess
import chess.engine
import chess.pgn

DEEP_FACTOR = 15
MATE_SCORE = 10_000
LOSER = {"1-0": chess.BLACK, "0-1": chess.WHITE}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pgn")
    parser.add_argument("engine", nargs="+", help="the command that starts the engine")
    parser.add_argument("--nodes", type=int, default=15_000, help="for the quick search")
    parser.add_argument("--max-loss", type=int, default=50, help="centipawns that one move may give away")
    parser.add_argument("--max-deficit", type=int, default=100, help="centipawns that a side may fall behind")
    options = parser.parse_args()

    with chess.engine.SimpleEngine.popen_uci(options.engine) as engine, open(options.pgn, encoding="utf-8") as pgn:

        @functools.cache
        def search(epd, nodes):
            found = engine.play(chess.Board(epd), chess.engine.Limit(nodes=nodes), info=chess.engine.INFO_SCORE)
            return found.move, found.info["score"].relative.score(mate_score=MATE_SCORE)

        def doubt(node, nodes):
            best_move, before = search(node.parent.board().epd(), nodes)
            after = -search(node.board().epd(), nodes)[1]
            if after < -options.max_deficit or (node.move != best_move and before - after > options.max_loss):
                return f"{node.san()} scores {after}, {node.parent.board().san(best_move)} {before}"
            return None

        lines = reported = 0
        while game := chess.pgn.read_game(pgn):
            lines += 1
            # A book never plays the moves of the side that lost.
            played = (node for node in game.mainline() if node.parent.turn() != LOSER.get(game.headers["Result"]))
            faults = [str(error) for error in game.errors] + [
                f"move {node.parent.board().fullmove_number}: {verdict}"
                for node in played
                if doubt(node, options.nodes) and (verdict := doubt(node, DEEP_FACTOR * options.nodes))
            ]
            if faults:
                reported += 1
                print(f"{game.headers['Opening']}, {game.headers['Variation']}: {'; '.join(faults)}", flush=True)
    print(f"{lines} lines, {reported} reported")
    return 1 if reported else 0


if __name__ == "__main__":
    sys.exit(main())
