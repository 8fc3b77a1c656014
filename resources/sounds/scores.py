"""Turns a score in ABC notation into sound, with abc2midi, FluidSynth and the FluidR3 instruments."""

import subprocess
from pathlib import Path

import mido
import numpy as np

from samples import RATE, Samples

SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
SETTINGS = ["synth.dynamic-sample-loading=1", "synth.chorus.active=0", "synth.reverb.room-size=0.6",
            "synth.reverb.damp=0.4", "synth.reverb.level=0.6", "synth.reverb.width=0.8"]


def score_of_effect(parts: dict[str, str], key: str, instruments: dict[str, int], drums: dict[str, int]) -> str:
    """Makes a whole score from each instrument's notes. A note of length 1 lasts 50 ms."""
    lines = ["X:1", "T:Effect", "M:none", "L:1/32", "Q:1/4=150", f"K:{key}"]
    for voice, (instrument, notes) in enumerate(parts.items(), 1):
        lines.append(f"V:{voice}")
        if instrument in drums:
            lines += ["%%MIDI channel 10", f"%%MIDI drummap C {drums[instrument]}"]
        elif instrument in instruments:
            lines.append(f"%%MIDI program {instruments[instrument]}")
        else:
            raise ValueError(f"there is no instrument called {instrument}")
        lines += ["%%MIDI beat 72 72 72 1", "%%MIDI control 91 25", notes]
    return "\n".join(lines) + "\n"


def compile_score(score: str, work: Path) -> mido.MidiFile:
    source, target = work / "score.abc", work / "score.mid"
    source.write_text(score)
    # The names of chords are only for the reader.
    command = ["abc2midi", str(source), "-NGUI", "-o", str(target)]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # It succeeds even if a bar has too few beats. Without a metre, one voice may end before another.
    faults = [line for line in report.splitlines() if line.startswith(("Error", "Warning"))
              and not ("M:none" in score and "quarter notes long" in line)]
    if faults:
        raise ValueError("\n".join(faults))
    return mido.MidiFile(target)


def seconds_of_whole_bars(midi: mido.MidiFile) -> float:
    """Returns the length of a piece that keeps one metre and one tempo, and has a note late in its last bar."""
    first = {message.type: message for message in reversed(list(midi))}
    metre = first["time_signature"]
    bar = first["set_tempo"].tempo / 1e6 * 4 * metre.numerator / metre.denominator
    return float(round(midi.length / bar) * bar)


def perform(midi: mido.MidiFile, work: Path) -> Samples:
    """Returns the piece in stereo, and then some seconds in which it dies away."""
    source, target = work / "performance.mid", work / "performance.raw"
    ticks = max(sum(message.time for message in track) for track in midi.tracks)
    silence = mido.MidiTrack([mido.MetaMessage("end_of_track", time=ticks + 6 * midi.ticks_per_beat)])
    mido.MidiFile(type=1, ticks_per_beat=midi.ticks_per_beat, tracks=[*midi.tracks, silence]).save(source)
    options = [word for setting in SETTINGS for word in ("-o", setting)]
    subprocess.run(["fluidsynth", "-niq", "-r", str(RATE), "-T", "raw", "-O", "float", "-E", "little", "-F",
                    str(target), *options, SOUND_FONT, str(source)], check=True)
    return np.fromfile(target, "<f4").astype(np.float64).reshape(-1, 2)
