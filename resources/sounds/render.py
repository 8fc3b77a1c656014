#!/usr/bin/python3
"""Renders the sounds that sounds.json lists into recordings/. Usage: render.py [NAME or FOLDER]..."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

import loudness
import scores
import town
from samples import RATE, Samples, fade, wrap

FOLDER = Path(__file__).resolve().parent
# Encoding can raise a peak a little, so this leaves room.
HIGHEST_PEAK = 10 ** (-4 / 20)
# An effect may ring on for this many seconds after its last note.
RING = 0.3
# These are oggenc's, by folder. Noise takes the most bytes, and suffers least from having fewer.
QUALITIES = {"music": 1, "town": 0}
EFFECT_QUALITY = 2


def make_music(entry: dict[str, Any], work: Path) -> Samples:
    midi = scores.compile_score((FOLDER / entry["score"]).read_text(), work)
    # The last notes ring on into the first bar, as they would if the players went round again.
    return wrap(scores.perform(midi, work), round(scores.seconds_of_whole_bars(midi) * RATE))


def make_effect(entry: dict[str, Any], catalogue: dict[str, Any], work: Path) -> Samples:
    score = scores.score_of_effect(entry["parts"], entry.get("key", "C"), catalogue["instruments"], catalogue["drums"])
    midi = scores.compile_score(score, work)
    sound = scores.perform(midi, work).mean(axis=1, keepdims=True)
    return fade(sound[: round((midi.length + RING) * RATE)], RING)


def make(name: str, catalogue: dict[str, Any], work: Path) -> Samples:
    entry = catalogue["sounds"][name]
    if "parts" in entry:
        sound = make_effect(entry, catalogue, work)
        measured = loudness.loudest_moment(sound)
    else:
        sound = make_music(entry, work) if "score" in entry else town.make_layer(Path(name).name, entry["seconds"])
        measured = loudness.integrated(sound)
    sound = sound * 10 ** ((entry["loudness"] - measured) / 20)
    if np.abs(sound).max() > HIGHEST_PEAK:
        raise ValueError(f"at {entry['loudness']} LUFS it would come too near to clipping")
    return sound


def encode(sound: Samples, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    quality = QUALITIES.get(path.parent.name, EFFECT_QUALITY)
    # With a fixed serial number, the same sound gives the same bytes.
    command = ["oggenc", "--quiet", f"--quality={quality}", "--serial=1", "--raw", f"--raw-chan={sound.shape[1]}",
               f"--raw-rate={RATE}", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(sound * 32767).astype("<i2").tobytes(), check=True)


def main(wanted: list[str]) -> None:
    catalogue = json.loads((FOLDER / "sounds.json").read_text())
    names: list[str] = [] if wanted else list(catalogue["sounds"])
    for word in wanted:
        found = [name for name in catalogue["sounds"] if word in (name, name.split("/")[0])]
        if not found:
            sys.exit(f"sounds.json has no sound or folder called {word}.")
        names += found
    with tempfile.TemporaryDirectory() as work:
        for name in names:
            try:
                sound = make(name, catalogue, Path(work))
            except ValueError as error:
                sys.exit(f"{name}: {error}")
            encode(sound, FOLDER / "recordings" / f"{name}.ogg")
            print(f"{name}: {len(sound) / RATE:.2f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
