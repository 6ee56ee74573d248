"""A small UCI client for the scripts in this folder."""

import shlex
import subprocess
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

JAR = Path(__file__).resolve().parent.parent / "target" / "kancil.jar"
KANCIL = f"java -jar {shlex.quote(str(JAR))}"
PATIENCE_SECONDS = 120


@contextmanager
def unless_done_in(seconds, action):
    timer = threading.Timer(seconds, action)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


class Engine:
    def __init__(self, command, options=None):
        self.process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.notices = []
        self.ask("uci", "uciok")
        for name, value in (options or {}).items():
            self.send(f"setoption name {name} value {value}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(BrokenPipeError), unless_done_in(PATIENCE_SECONDS, self.process.kill):
            self.process.communicate("quit\n")

    def send(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def ask(self, line, last):
        """Sends a line, and returns the answer up to the line that starts with `last`."""
        with unless_done_in(PATIENCE_SECONDS, self.process.kill):
            self.send(line)
            return self.read_until(last)

    def read_until(self, last):
        answer = []
        for received in self.process.stdout:
            answer.append(received.strip())
            if received.startswith("info string"):
                self.notices.append(answer[-1])
            if received.startswith(last):
                return answer
        raise SystemExit(f"{self.process.args[0]} exited or hung before it said {last}")

    def new_game(self):
        self.send("ucinewgame")
        self.ask("isready", "readyok")

    def search(self, fen, limits):
        """Returns the words of the last line that gives a score and nodes."""
        self.send(f"position fen {fen}")
        lines = [line.split() for line in self.ask(f"go {limits}", "bestmove")]
        return [words for words in lines if "score" in words and "nodes" in words][-1]


def field(words, name):
    return int(words[words.index(name) + 1])


def mates_as_promised(board, moves_to_mate, line):
    """Plays a line on a python-chess board, and tells whether it ends in the mate that its score promises."""
    try:
        for move in line:
            board.push_uci(move)
            if board.is_repetition():
                return False
    except ValueError:
        return False
    return board.is_checkmate() and len(line) == 2 * abs(moves_to_mate) - (moves_to_mate > 0)
