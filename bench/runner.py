"""Plays matches through fastchess or cutechess-cli from PATH, and scores them."""

import collections
import math
import re
import shlex
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

NAMES = ("first", "second")
WHITE_POINTS = {"1-0": 1, "1/2-1/2": 0.5, "0-1": 0}
FAIR_ENDS = ("normal", "adjudication")
MOVE_SECONDS = re.compile(r"\{(?:\S+/\d+\s+)?([\d.]+)s?[,}]")
Z_95 = 1.96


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
        command = [self.runner, *self._engine(NAMES[0], self.first), *self._engine(NAMES[1], self.second)]
        command += ["-openings", f"file={self.openings}", "format=epd", "order=random", "-srand", str(self.seed)]
        command += ["-games", "2", "-rounds", str((self.games + 1) // 2), "-repeat", "-recover"]
        command += ["-concurrency", str(self.concurrency)]
        command += ["-pgnout", f"file={self.pgn}" if "fastchess" in self.runner else str(self.pgn)]
        if self.adjudicate:
            command += ["-draw", "movenumber=40", "movecount=8", "score=10"]
            command += ["-resign", "movecount=3", "score=500", "twosided=true"]
        return command + shlex.split(self.extra)

    def play(self):
        """Adds the games to the PGN file, and returns the runner's log."""
        log = self.pgn.with_suffix(".log")
        with log.open("w") as out:
            finished = subprocess.run(self.command(), stdout=out, stderr=subprocess.STDOUT)
        if finished.returncode != 0 or not self.pgn.exists():
            raise SystemExit(f"{self.runner} failed:\n{log.read_text()[-2000:]}")
        return log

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


def read_games(pgn):
    """Returns the tags of each game, with the first engine's points and the seconds of each move added."""
    games = []
    for text in pgn.read_text(errors="replace").split("[Event ")[1:]:
        tags = dict(re.findall(r'^\[(\w+) "(.*)"\]', text, re.MULTILINE))
        white = WHITE_POINTS.get(tags["Result"], 0.5)
        points = white if tags["White"] == NAMES[0] else 1 - white
        games.append({**tags, "points": points, "seconds": list(map(float, MOVE_SECONDS.findall(text)))})
    return games


def is_forfeit(game):
    return game.get("Termination", "normal") not in FAIR_ENDS


def forfeits(games):
    """Says who forfeited, and how. A drawn or unfinished game does not tell whose fault it was."""
    culprits = {0: "the first engine", 0.5: "either engine", 1: "the second engine"}
    blame = collections.Counter((culprits[game["points"]], game["Termination"]) for game in games if is_forfeit(game))
    return ", ".join(f"{count} by {culprit} ({end})" for (culprit, end), count in blame.items()) or "none"


def score(games, skip=0):
    """The two games of an opening are one sample, since their results are related. A forfeit never counts as a win."""
    pairs = collections.defaultdict(list)
    for game in games:
        pairs[game.get("FEN")].append(game)
    kept = list(pairs.values())[skip // 2 :]
    kept = [pair for pair in kept if not any(game["points"] > 0 and is_forfeit(game) for game in pair)]
    means = [statistics.mean(game["points"] for game in pair) for pair in kept]
    if len(means) < 2:
        raise SystemExit("too few games were finished fairly")
    mean = statistics.mean(means)
    error = Z_95 * statistics.stdev(means) / math.sqrt(len(means))
    counts = collections.Counter(game["points"] for pair in kept for game in pair)
    return (
        f"{sum(counts.values())} games: +{counts[1]} ={counts[0.5]} -{counts[0]}, {mean:.1%}, "
        f"{_elo(mean):+.0f} +- {(_elo(mean + error) - _elo(mean - error)) / 2:.0f} Elo (95%)"
    )


def _elo(mean):
    mean = min(max(mean, 1e-3), 1 - 1e-3)
    return 400 * math.log10(mean / (1 - mean))
