"""Drives an engine through python-chess. Usage: python_chess_client.py uci|xboard|lichess ENGINE-COMMAND..."""

import logging
import sys
import time

import chess
import chess.engine
from chess.engine import INFO_ALL, Limit, Mate

MATE_IN_TWO = "7k/8/5K2/8/8/8/8/R7 w - - 0 1"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
LOST = "7k/8/8/8/8/8/8/RK6 b - - 0 1"
MATED = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1"
CASTLING_MATES = "4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1"

# The engine settings of lichess-bot's config.yml.default.
LICHESS_OPTIONS = {"Move Overhead": 100, "Threads": 4, "Hash": 512, "SyzygyPath": "./syzygy/", "UCI_ShowWDL": True}


class Complaints(logging.Handler):
    """Collects what python-chess logs about output that it cannot use."""

    # It asks for stat01 without knowing the answer, and dislikes sigterm=0.
    EXPECTED = ("stat01:", "Rejecting feature sigterm")

    def __init__(self):
        super().__init__(logging.WARNING)
        self.messages = []

    def emit(self, record):
        if not any(text in record.getMessage() for text in self.EXPECTED):
            self.messages.append(record.getMessage())


def play_game(engine, board, limit):
    game = object()
    while not board.is_game_over(claim_draw=True):
        result = engine.play(board, limit, game=game, info=INFO_ALL)
        assert result.move in board.legal_moves, (board.fen(), result)
        assert result.info["pv"][0] == result.move and "score" in result.info, (board.fen(), result)
        board.push(result.move)


def play_pondering(engine, plies):
    """Plays White on a clock. Black takes turns at playing the expected move and another."""
    board, game, hits, infos = chess.Board(), object(), 0, []
    while board.ply() < plies and not board.is_game_over(claim_draw=True):
        limit = Limit(white_clock=1, black_clock=1, white_inc=0.02, black_inc=0.02)
        result = engine.play(board, limit, game=game, ponder=True, info=INFO_ALL)
        assert result.move in board.legal_moves and result.info["pv"][0] == result.move, (board.fen(), result)
        infos.append(result.info)
        board.push(result.move)
        time.sleep(0.02)
        if result.ponder and board.fullmove_number % 2:
            hits += 1
            board.push(result.ponder)
        elif not board.is_game_over():
            board.push(next(iter(board.legal_moves)))
    assert hits > 0
    return infos


def check_limits(engine):
    board = chess.Board()
    assert engine.play(board, Limit(depth=5), game=object(), info=INFO_ALL).info["depth"] == 5
    assert 5000 <= engine.play(board, Limit(nodes=5000), game=object(), info=INFO_ALL).info["nodes"] <= 5050
    for limit in Limit(time=0.05), Limit(white_clock=0.001, black_clock=9), Limit(white_clock=0.2, remaining_moves=1):
        assert engine.play(board, limit, game=object()).move in board.legal_moves
    assert engine.play(chess.Board(MATED), Limit(depth=1)).move is None


def check_analysis(engine):
    board = chess.Board()
    assert engine.analyse(board, Limit(depth=6))["depth"] >= 6
    assert engine.analyse(board, Limit(time=0.05))["pv"][0] in board.legal_moves
    assert engine.analyse(chess.Board(MATE_IN_TWO), Limit(mate=2))["score"].white() == Mate(2)
    assert engine.analyse(chess.Board(MATED), Limit(depth=5))["score"].relative == Mate(0)

    board, quiet = chess.Board(MATE_IN_ONE), chess.Move.from_uci("a1b1")
    assert engine.analyse(board, Limit(depth=3), root_moves=[quiet])["pv"][0] == quiet
    assert engine.analyse(board, Limit(nodes=100_000))["score"].white() == Mate(1)


def check_chess960(engine):
    board = chess.Board(CASTLING_MATES, chess960=True)
    move = engine.play(board, Limit(depth=3)).move
    assert board.san(move) == "O-O#", board.san(move)
    play_game(engine, chess.Board.from_chess960_pos(3), Limit(depth=2))


def check_taking_back(engine):
    board, game = chess.Board(), object()
    for plies_back in 0, 0, 0, 0, 3, 0, 1, 2:
        for _ in range(plies_back):
            board.pop()
        move = engine.play(board, Limit(depth=2), game=game).move
        assert move in board.legal_moves
        board.push(move)


def check_protocol(engine, protocol):
    assert engine.id["name"].startswith("Kancil ")
    engine.configure({"Hash": 8, "Threads": 1} if protocol == "uci" else {"memory": 8, "cores": 1, "MoveOverhead": 20})
    check_limits(engine)
    check_analysis(engine)
    check_chess960(engine)
    check_taking_back(engine)
    play_game(engine, chess.Board(), Limit(depth=3))
    if protocol == "uci":
        lines = engine.analyse(chess.Board(), Limit(depth=4), multipv=3)
        assert len({line["pv"][0] for line in lines}) == 3
    else:
        assert engine.play(chess.Board(LOST), Limit(depth=4), draw_offered=True).draw_offered
    play_pondering(engine, plies=16)


def main(mode, *command):
    complaints = Complaints()
    logging.getLogger("chess.engine").addHandler(complaints)
    start = chess.engine.SimpleEngine.popen_xboard if mode == "xboard" else chess.engine.SimpleEngine.popen_uci
    with start(list(command), timeout=60) as engine:
        if mode == "lichess":
            engine.configure(LICHESS_OPTIONS)
            assert all(sum(info["wdl"].relative) == 1000 for info in play_pondering(engine, plies=200))
        else:
            check_protocol(engine, mode)
        engine.quit()
        assert engine.returncode.result() == 0
    assert not complaints.messages, complaints.messages


if __name__ == "__main__":
    main(*sys.argv[1:])
