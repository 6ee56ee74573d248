"""A scripted chess server on loopback, for XBoard in Zippy mode. Usage: zippy_server.py XBOARD-COMMAND...

It challenges the engine three times, and prints how each game ended.
"""

import random
import re
import socket
import subprocess
import sys
import time

import chess

PATIENCE_SECONDS = 30
ENGINE, RIVAL = "Kancil", "Rival"
LOST_FOR_BLACK = "4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1"


class Server:
    def __init__(self, connection):
        connection.settimeout(PATIENCE_SECONDS)
        self.connection = connection
        self.lines = connection.makefile("r", encoding="latin-1")
        self.random = random.Random(1)
        self.game_number = 0

    def say(self, *lines):
        self.connection.sendall(("\n\r" + "\n\r".join(lines) + "\n\rfics% ").encode())

    def hear(self, understand):
        """Returns what is made of the first command that is understood; XBoard also sends settings."""
        for line in self.lines:
            print("<", line.strip(), file=sys.stderr)
            if meaning := understand(line.strip().lstrip("$/")):
                return meaning
        raise EOFError("XBoard hung up")

    def log_in(self):
        self.say(f"**** Starting FICS session as {ENGINE} ****", f"Logging you in as \"{ENGINE}\"")
        self.hear(lambda command: command.startswith("style 12"))

    def challenge(self):
        """Zippy declines until its engine is ready."""
        for _ in range(PATIENCE_SECONDS * 4):
            self.say(f"Challenge: {RIVAL} (2000) {ENGINE} (2000) rated blitz 5 0.")
            if self.hear(re.compile("accept|decline").match).group() == "accept":
                return
            time.sleep(0.25)
        raise TimeoutError("the engine never became ready")

    def play(self, board, engine_color, offers_draw):
        self.game_number += 1
        white, black = (ENGINE, RIVAL) if engine_color == chess.WHITE else (RIVAL, ENGINE)
        title = f"Game {self.game_number} ({white} vs. {black})"
        self.challenge()
        self.say(f"Creating: {white} (2000) {black} (2000) rated blitz 5 0", f"{{{title} Creating rated blitz match.}}")
        ending = None
        while not ending:
            self.say(self.style12(board, white, black, engine_color))
            if board.is_game_over():
                ending = board.outcome().termination.name.lower(), board.result()
            elif board.turn == engine_color:
                ending = self.hear_move(board, offers_draw)
            else:
                if offers_draw and board.ply() > 1:
                    self.say(f"{RIVAL} offers you a draw.")
                board.push(self.random.choice(list(board.legal_moves)))
        self.say(f"{{{title} {ending[0]}}} {ending[1]}")
        self.hear(lambda command: command == "gameend")
        print(*ending)

    def hear_move(self, board, draw_is_offered):
        def understand(command):
            if command == "resign":
                return "resignation", "0-1" if board.turn == chess.WHITE else "1-0"
            if command.startswith("draw") and draw_is_offered:
                return "agreement", "1/2-1/2"
            try:
                # Servers spell castling in lower case.
                return board.parse_san(command.upper() if command.startswith("o-o") else command)
            except chess.InvalidMoveError:
                return None

        answer = self.hear(understand)
        return board.push(answer) if isinstance(answer, chess.Move) else answer

    def style12(self, board, white, black, engine_color):
        verbose, san, double_push = "none", "none", -1
        if board.move_stack:
            move = board.pop()
            san = board.san(move)
            squares = f"{chess.square_name(move.from_square)}-{chess.square_name(move.to_square)}"
            promotion = "=" + chess.piece_symbol(move.promotion).upper() if move.promotion else ""
            verbose = f"{board.piece_at(move.from_square).symbol().upper()}/{squares}{promotion}"
            verbose = san.rstrip("+#").lower() if board.is_castling(move) else verbose
            board.push(move)
            double_push = chess.square_file(board.ep_square) if board.ep_square else -1
        ranks = str(board).replace(" ", "").replace(".", "-").split()
        rights = [int(bool(board.castling_rights & rook)) for rook in (chess.BB_H1, chess.BB_A1, chess.BB_H8, chess.BB_A8)]
        fields = [*ranks, "W" if board.turn else "B", double_push, *rights, board.halfmove_clock, self.game_number]
        fields += [white, black, 1 if board.turn == engine_color else -1, 5, 0, 39, 39, 300, 300]
        fields += [board.fullmove_number, verbose, "(0:00)", san, 0]
        return "<12> " + " ".join(map(str, fields))


def main(*xboard):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(PATIENCE_SECONDS)
        address = ["-ics", "-icshost", "127.0.0.1", "-icsport", str(listener.getsockname()[1])]
        # XBoard quits at the end of its standard input, so that is kept open.
        with subprocess.Popen([*xboard, *address], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as client:
            try:
                server = Server(listener.accept()[0])
                server.log_in()
                server.play(chess.Board(), chess.WHITE, offers_draw=True)
                server.play(chess.Board(LOST_FOR_BLACK), chess.BLACK, offers_draw=True)
                server.play(chess.Board(LOST_FOR_BLACK), chess.BLACK, offers_draw=False)
            finally:
                # XBoard draws in its handler for SIGTERM, and deadlocks if the signal comes while it is drawing.
                client.kill()


if __name__ == "__main__":
    main(*sys.argv[1:])
