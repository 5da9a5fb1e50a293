"""Makes two voices on one tablet sound like many voices in many rooms, working on band levels in decibels."""

import torch
from torch import Tensor
from torch.nn import functional


def distort(levels: Tensor, is_quiet: Tensor, centres_hz: Tensor, floor: float) -> Tensor:
    """`levels` is crops x bands x frames, and `is_quiet` crops x frames."""
    crops = len(levels)
    # A studio or a noise gate leaves nothing in pauses and closures.
    levels = levels - is_quiet[:, None] * sometimes(crops, 0.25) * uniform(crops, 0, 35)
    levels = shift_formants(levels, centres_hz)
    # Voices differ in how far their loud sounds stand above their soft ones.
    levels = levels * uniform(crops, 0.85, 1.2) + smooth_curve(levels, 4.5)

    power = reverberate(from_decibels(levels))
    other_voice = power.roll(1, 0) * sometimes(crops, 0.15) * from_decibels(uniform(crops, -35, -18))
    noise = uniform(crops, -85, -25) + smooth_curve(levels, 6) + torch.randn_like(levels) * uniform(crops, 1, 3)
    levels = 10 * torch.log10(power + other_voice + from_decibels(noise))

    cutoff_hz = uniform(crops, 3000, 7000)
    levels = levels - sometimes(crops, 0.2) * ((centres_hz[:, None] - cutoff_hz) / 12).clamp(0, 60)
    return mask_bands(levels + uniform(crops, -10, 8)).clamp(min=floor)


def shift_formants(levels: Tensor, centres_hz: Tensor) -> Tensor:
    """Scales frequency as a longer or shorter vocal tract does, and bends it a little as an accent does."""
    crops, bands, _ = levels.shape
    mels = torch.log(700 + centres_hz)
    source_hz = centres_hz[:, None] / torch.exp(uniform(crops, -0.16, 0.26) + smooth_curve(levels, 0.04))
    source = ((torch.log(700 + source_hz) - mels[0]) / (mels[1] - mels[0])).clamp(0, bands - 1)
    return (1 - (source - torch.arange(bands)).abs()).clamp(min=0) @ levels


def reverberate(power: Tensor) -> Tensor:
    crops, _, frames = power.shape
    delay = torch.arange(frames) - torch.arange(frames)[:, None]
    decay = from_decibels(-delay.clamp(0, 40) * float(uniform(1, 1, 4))) * (delay > 0)
    return power + sometimes(crops, 0.3) * uniform(crops, 0, 0.15) * (power @ decay)


def mask_bands(levels: Tensor) -> Tensor:
    crops, bands, _ = levels.shape
    is_masked = (torch.arange(bands)[:, None] - uniform(crops, 0, bands)).abs() < uniform(crops, -1.5, 2)
    return torch.where(is_masked, levels.mean(2, keepdim=True), levels)


def smooth_curve(levels: Tensor, deviation: float) -> Tensor:
    """A random curve over the bands for each crop, such as a microphone's response."""
    crops, bands, _ = levels.shape
    knots = torch.randn(crops, 1, 5) * deviation
    return functional.interpolate(knots, bands, mode="linear", align_corners=True).transpose(1, 2)


def from_decibels(levels: Tensor) -> Tensor:
    return torch.exp(levels * 0.2302585)


def uniform(crops: int, low: float, high: float) -> Tensor:
    return torch.empty(crops, 1, 1).uniform_(low, high)


def sometimes(crops: int, share: float) -> Tensor:
    return uniform(crops, 0, 1) < share
