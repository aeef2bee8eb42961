"""A plain ReLU network without biases, trained by orthogonalised momentum (Muon)."""

import numpy as np

from games.chinese_poker import hands
from games.chinese_poker.hands import Floats, Ints

MOMENTUM = 0.9
WEIGHT_DECAY = 0.08


def _orthogonalised(matrix: Floats) -> Floats:
    """Push every singular value towards one, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / np.float32(np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return np.asarray(matrix)


class Perceptron:
    def __init__(self, layers: list[Floats]) -> None:
        self.layers = [layer.copy() for layer in layers]
        self._velocities = [np.zeros_like(layer) for layer in self.layers]

    def forward(self, words: Ints) -> list[Floats]:
        """Return the values at every depth, from the inputs to the outputs."""
        values = [hands.bits(words).astype(np.float32)]
        for layer in self.layers[:-1]:
            values.append(np.maximum(values[-1] @ layer, 0))
        return [*values, values[-1] @ self.layers[-1]]

    def learn(self, values: list[Floats], push: Floats, rate: float) -> None:
        """Take one step that moves the outputs in the direction `push`."""
        for depth in reversed(range(len(self.layers))):
            layer, velocity = self.layers[depth], self._velocities[depth]
            gradient = values[depth].T @ push
            if depth:
                push = (push @ layer.T) * (values[depth] > 0)
            velocity[:] = MOMENTUM * velocity + gradient
            step = _orthogonalised(MOMENTUM * velocity + gradient) * 0.2 * max(layer.shape) ** 0.5
            layer += rate * (step - WEIGHT_DECAY * layer)
