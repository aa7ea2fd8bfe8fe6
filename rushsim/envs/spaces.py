"""Gymnasium's spaces of several actions, made to sample with `info["action_mask"]` as it is."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import batch_space


class _Maskable(spaces.Space[Any]):
    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if not isinstance(mask, np.ndarray) or probability is not None:
            return super().sample(mask, probability)
        if mask.shape[:-1] != self.shape:
            raise ValueError(f"A mask of shape {mask.shape} does not fit actions of {self.shape}.")
        draws = 1 + self.np_random.random(mask.shape)
        return (draws * (mask != 0)).argmax(-1).astype(self.dtype)


class MaskableMultiDiscrete(_Maskable, spaces.MultiDiscrete):
    """Gymnasium's own takes only a tuple of masks."""


class MaskableBox(_Maskable, spaces.Box):
    """A batch of teams' actions, which Gymnasium makes a box of whole numbers."""


def batch_actions(single: spaces.Space[Any], count: int) -> Any:
    batch: Any = batch_space(single, count)
    if isinstance(single, spaces.Discrete):
        return MaskableMultiDiscrete(batch.nvec)
    if isinstance(single, spaces.MultiDiscrete):
        return MaskableBox(batch.low, batch.high, dtype=batch.dtype)
    return batch
