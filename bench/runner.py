"""Writes the command line of a match for fastchess or cutechess-cli from PATH."""

import shlex
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path


def add_arguments(parser, games):
    """Declares what every script that plays games asks for."""
    parser.add_argument("--openings", required=True, metavar="FILE.epd")
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--concurrency", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)


def default_runner():
    return "fastchess" if shutil.which("fastchess") else "cutechess-cli"


def scratch_folder():
    return Path(tempfile.mkdtemp(prefix="kancil-"))


@dataclass
class Match:
    """An engine is a command line, then any settings of the runner after commas."""

    first: str
    second: str
    openings: str
    games: int
    pgn: Path
    tc: str = "2+0.02"
    runner: str = default_runner()
    concurrency: int = 1
    seed: int = 1
    adjudicate: bool = False
    extra: str = ""

    def command(self):
        if not shutil.which(self.runner):
            raise SystemExit(f"{self.runner} is not on PATH")
        command = [self.runner, *self._engine("first", self.first), *self._engine("second", self.second)]
        command += ["-openings", f"file={self.openings}", "format=epd", "order=random", "-srand", str(self.seed)]
        command += ["-games", "2", "-rounds", str((self.games + 1) // 2), "-repeat", "-recover"]
        command += ["-concurrency", str(self.concurrency)]
        command += ["-pgnout", f"file={self.pgn}" if "fastchess" in self.runner else str(self.pgn)]
        if self.adjudicate:
            command += ["-draw", "movenumber=40", "movecount=8", "score=10"]
            command += ["-resign", "movecount=3", "score=500", "twosided=true"]
        return command + shlex.split(self.extra)

    def _engine(self, name, description):
        command, *settings = description.split(",")
        program, *words = shlex.split(command)
        arguments = ["-engine", f"name={name}", f"cmd={shutil.which(program) or program}"]
        if "fastchess" in self.runner:
            arguments += [f"args={shlex.join(words)}"] if words else []
        else:
            arguments += [f"arg={word}" for word in words]
        keys = {setting.split("=")[0] for setting in settings}
        defaults = {"proto": "uci", "tc": self.tc}
        if "proto=xboard" not in settings:
            defaults["option.Hash"] = 16
        return arguments + [f"{key}={value}" for key, value in defaults.items() if key not in keys] + settings
