"""Makes the layers of a town's sound from noise and tones.

No layer has a seam, since filters work on a whole loop, and whatever runs over the end comes in at the start.
"""

import zlib
from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy import signal

from samples import RATE, Samples

# These are the first three resonances of some vowels, in hertz.
VOWELS = [(730, 1090, 2440), (530, 1840, 2480), (390, 1990, 2550), (570, 840, 2410), (440, 1020, 2240),
          (660, 1720, 2410), (500, 1400, 2400)]


def band(sound: Samples, low: float, high: float) -> Samples:
    """Keeps what lies between two pitches, with gentle edges."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)[:, np.newaxis]
    gain = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound, axis=0) * gain, len(sound), axis=0)


def noise(random: Generator, frames: int, low: float, high: float) -> Samples:
    """Makes noise of unit power, of which the two ears share half."""
    sound = band(random.normal(size=(frames, 2)) + random.normal(size=(frames, 1)), low, high)
    return sound / sound.std()


def drift(random: Generator, frames: int, turns: int) -> Samples:
    """Makes a curve that wanders between 0 and 1, and turns at most so many times."""
    spectrum = np.zeros(turns + 1, complex)
    spectrum[1:] = np.exp(2j * np.pi * random.random(turns)) / np.sqrt(np.arange(1, turns + 1))
    curve = np.fft.irfft(spectrum, frames)[:, np.newaxis]
    return (curve - curve.min()) / np.ptp(curve)


def place(loop: Samples, sound: Samples, seconds: float, side: float) -> None:
    """Adds a sound in mono to the loop. The side runs from 0 on the left to 1 on the right."""
    frames = (round(seconds * RATE) + np.arange(len(sound))) % len(loop)
    loop[frames] += np.outer(sound, [np.cos(side * np.pi / 2), np.sin(side * np.pi / 2)])


def echoed(random: Generator, loop: Samples, seconds: float, share: float) -> Samples:
    """Moves the sound away, among walls or trees."""
    frames = round(seconds * RATE)
    echo = random.normal(size=(frames, 2)) * np.exp(-7 * np.arange(frames) / frames)[:, np.newaxis]
    echo *= share / np.linalg.norm(echo, axis=0)
    echo[0] += 1 - share
    return np.fft.irfft(np.fft.rfft(loop, axis=0) * np.fft.rfft(echo, len(loop), axis=0), len(loop), axis=0)


def glide(seconds: float, *pitches: float) -> Samples:
    """Returns the phase, in turns, of a tone that passes evenly through these pitches."""
    way = np.linspace(0, len(pitches) - 1, round(seconds * RATE))
    return np.cumsum(np.interp(way, range(len(pitches)), pitches)) / RATE


def whistle(seconds: float, *pitches: float) -> Samples:
    phase = 2 * np.pi * glide(seconds, *pitches)
    return (np.sin(phase) + 0.06 * np.sin(2 * phase)) * signal.windows.hann(len(phase))


def syllable(random: Generator, pitch: float, size: float) -> Samples:
    phase = glide(random.uniform(0.12, 0.3), pitch, pitch * random.uniform(0.85, 1.15))
    voice = signal.sawtooth(2 * np.pi * phase) + random.normal(0, 0.25, len(phase))
    vowel = VOWELS[random.integers(len(VOWELS))]
    spoken = sum(signal.lfilter(*signal.iirpeak(hertz * size, 6, RATE), voice) for hertz in vowel)
    return spoken * signal.windows.tukey(len(phase), 0.7) * random.uniform(0.4, 1)


def murmur(random: Generator, frames: int) -> Samples:
    """Many people talk at once, in phrases that fall in pitch, and too far off for any word to be made out."""
    loop = np.zeros((frames, 2))
    for _ in range(28):
        pitch, side, nearness = random.uniform(95, 270), random.uniform(0.15, 0.85), random.uniform(0.35, 1)
        start = time = random.uniform(0, frames / RATE)
        while time < start + frames / RATE - 1:
            for tune in np.linspace(1.15, 0.88, random.integers(3, 11)):
                spoken = syllable(random, pitch * tune * random.uniform(0.92, 1.08), 0.85 + pitch / 800)
                place(loop, spoken * nearness, time, side)
                time += len(spoken) / RATE * 0.85
            time += random.uniform(0.3, 1.6)
    return band(echoed(random, loop, 0.9, 0.6), 160, 1500)


def warble(random: Generator) -> list[Samples]:
    notes = []
    for _ in range(random.integers(4, 9)):
        pitches = random.uniform(1900, 3200) * random.uniform(0.85, 1.2, random.integers(2, 6))
        notes += [whistle(random.uniform(0.08, 0.24), *pitches), np.zeros(random.integers(800, 3500))]
    return notes


def seesaw(random: Generator) -> list[Samples]:
    high = random.uniform(4300, 4700)
    pair = [whistle(0.09, high * 1.1, high, high), np.zeros(1500), whistle(0.13, high * 0.76, high * 0.73)]
    return [*pair, np.zeros(4000)] * int(random.integers(2, 5))


def trill(random: Generator) -> list[Samples]:
    swell = signal.windows.hann(random.integers(10, 18))[1:-1]
    pitches = np.linspace(5200, 3900, len(swell))
    return [whistle(0.065, pitch, pitch * 0.7) * strength for pitch, strength in zip(pitches, swell)]


def birds(random: Generator, frames: int) -> Samples:
    """Five birds keep to their own trees, and none sings a phrase twice."""
    loop = np.zeros((frames, 2))
    singers = [(warble, 0.3, 1, 5), (warble, 0.8, 0.45, 6), (seesaw, 0.7, 0.4, 3),
               (trill, 0.15, 0.45, 3), (trill, 0.6, 0.2, 4)]
    for song, side, nearness, count in singers:
        offset = random.random()
        for turn in range(count):
            time = (turn + offset + random.uniform(0, 0.5)) / count * frames / RATE
            place(loop, np.concatenate(song(random)) * nearness, time, side)
    return echoed(random, loop, 0.8, 0.35)


def crickets(random: Generator, frames: int) -> Samples:
    """Each chirp is a few strokes of a wing, and each cricket has a pitch and a pace of its own."""
    loop = np.zeros((frames, 2))
    for nearness in (1, 0.6, 0.45, 0.3, 0.25, 0.2):
        pitch, side = random.uniform(3700, 4700), random.uniform(0.1, 0.9)
        stroke = np.concatenate([whistle(0.022, pitch * 1.02, pitch * 0.98), np.zeros(500)])
        chirp = np.tile(stroke, random.integers(3, 5)) * nearness
        count = round(frames / RATE * random.uniform(1.4, 2.6))
        for turn in np.arange(count) + random.random() + random.normal(0, 0.04, count):
            place(loop, chirp * random.uniform(0.7, 1), turn / count * frames / RATE, side)
    return echoed(random, loop, 0.5, 0.4)


def rain(random: Generator, frames: int) -> Samples:
    """Near drops patter over the hiss of far ones, and some ring in puddles."""
    drops = np.zeros((frames, 2))
    for _ in range(frames // 250):
        tap = random.normal(size=200) * np.exp(-np.arange(200) / random.uniform(15, 50))
        place(drops, tap * random.random() ** 3, random.uniform(0, frames / RATE), random.random())
    for _ in range(frames // 9000):
        pitch = random.uniform(900, 2400)
        ring = whistle(0.02, pitch, pitch * 1.4) * random.uniform(0.02, 0.15)
        place(drops, ring, random.uniform(0, frames / RATE), random.random())
    hiss = noise(random, frames, 700, 4000) + 0.6 * noise(random, frames, 120, 700)
    return band(drops, 600, 4500) + 0.07 * hiss * (0.8 + 0.2 * drift(random, frames, 5))


def wind(random: Generator, frames: int) -> Samples:
    """A gust is higher as well as louder, and the strongest stir the leaves."""
    gust = drift(random, frames, 6)
    loop = noise(random, frames, 80, 260) * (0.45 + 0.4 * gust)
    loop += noise(random, frames, 350, 650) * 0.7 * gust**2
    loop += noise(random, frames, 1500, 4000) * 0.14 * gust**4
    return loop


def sea(random: Generator, frames: int) -> Samples:
    """Three waves swell and break, and each then hisses back down the sand."""
    times = np.arange(frames)[:, np.newaxis] / frames
    loop = noise(random, frames, 60, 350) * 0.22
    for start, height in ((0.05, 1), (0.36, 0.7), (0.7, 0.85)):
        age = (times - start) % 1 * frames / RATE
        for low, high, crest, strength in ((70, 450, 1.8, 0.9), (400, 1600, 2.4, 0.6), (1500, 5000, 3.4, 0.22)):
            swell = (age / crest * np.exp(1 - age / crest)) ** 4
            loop += noise(random, frames, low, high) * swell * strength * height
    return loop


LAYERS: dict[str, Callable[[Generator, int], Samples]] = {
    layer.__name__: layer for layer in (murmur, birds, crickets, rain, wind, sea)
}


def make_layer(name: str, seconds: int) -> Samples:
    if name not in LAYERS:
        raise ValueError(f"town.py has no layer called {name}")
    return LAYERS[name](np.random.default_rng(zlib.crc32(name.encode())), seconds * RATE)
