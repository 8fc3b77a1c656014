"""Sound as an array, with a row for each frame and a column for each channel."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float64]


def wrap(sound: Samples, frames: int) -> Samples:
    """Makes a loop of this many frames, by adding all that comes after them to the start."""
    padded = np.pad(sound, ((0, -len(sound) % frames), (0, 0)))
    return padded.reshape(-1, frames, sound.shape[1]).sum(axis=0)


def fade(sound: Samples, seconds: float) -> Samples:
    """Lets the last seconds die away to nothing."""
    left = np.arange(len(sound))[::-1] / (seconds * RATE)
    return sound * np.minimum(left, 1)[:, np.newaxis] ** 2
