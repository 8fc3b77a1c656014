"""Loudness in LUFS, after ITU-R BS.1770. A sound in mono counts as it is played, in both ears."""

import numpy as np
from scipy import signal

from samples import RATE, Samples

# The standard gives its two filters for 48,000 frames a second.
STANDARD_RATE = 48_000
WEIGHTING = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585],
    [1, -2, 1, 1, -1.99004745483398, 0.99007225036621],
]
WINDOW = STANDARD_RATE * 4 // 10


def powers(sound: Samples, step: int) -> Samples:
    """Returns the weighted power of a window of 400 ms at each step."""
    weighted = signal.sosfilt(WEIGHTING, signal.resample_poly(sound, STANDARD_RATE, RATE), axis=0)
    energy = np.cumsum(2 * (weighted**2).mean(axis=1))
    return (energy[WINDOW::step] - energy[:-WINDOW:step]) / WINDOW


def in_lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def integrated(sound: Samples) -> float:
    windows = powers(sound, WINDOW // 4)
    return in_lufs(windows[windows > windows.mean() / 10].mean())


def loudest_moment(sound: Samples) -> float:
    return in_lufs(powers(np.pad(sound, ((RATE // 2, RATE // 2), (0, 0))), WINDOW // 40).max())
