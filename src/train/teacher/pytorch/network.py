"""The teacher's network: a residual network of 3x3 convolutions."""

import torch
import torch.nn.functional as F
from torch import nn

POINT_BYTES = 6
# Each nibble of a point picks one of 16 inputs.
INPUTS = 2 * POINT_BYTES * 16
# A position's last byte says which rule it has, and who holds the initiative.
SITUATIONS = 256
# The low nibble of the last byte, for a point that is one of the moves.
MOVE = 1
# The network has no normalization, which would cost a third of its speed. Instead each block adds
# only this fraction of its result, which keeps the sums from growing.
RESIDUAL_SCALE = 0.35
# A dilated 3x3 kernel sees the points at that distance along the four lines. The first convolution
# of each block takes the next of these in turn.
DILATIONS = [2, 3, 1]
# After one block in so many, every point is told about the whole board.
POOLING_INTERVAL = 4


def pool(features):
    """The mean and the largest of each channel, for features of the shape (position, point, channel)."""
    return torch.cat([features.mean(dim=1), features.max(dim=1).values], dim=1)


class Network(nn.Module):
    def __init__(self, blocks, channels):
        super().__init__()
        self.blocks = blocks
        self.channels = channels
        self.inputs = nn.Linear(INPUTS, channels, bias=False)
        nn.init.normal_(self.inputs.weight, std=0.25)
        self.situations = nn.Embedding(SITUATIONS, channels)
        nn.init.zeros_(self.situations.weight)
        # All the kernels are one tensor, so that the optimizer handles them in a few large operations.
        # Each block's second kernel starts at zero, and so the block at first changes nothing.
        kernels = torch.zeros(2 * blocks, channels, 3, 3, channels)
        kernels[0::2].normal_(std=(2 / (9 * channels)) ** 0.5)
        self.kernels = nn.Parameter(kernels)
        self.poolings = nn.ModuleList(
            nn.Linear(2 * channels, channels) for _ in range(blocks // POOLING_INTERVAL)
        )
        for pooling in self.poolings:
            nn.init.zeros_(pooling.weight)
        self.last = nn.Linear(channels, channels)
        self.policy = nn.Linear(channels, 1)
        self.outcomes = nn.Sequential(nn.Linear(2 * channels, 256), nn.ReLU(), nn.Linear(256, 2))

    def forward(self, positions, width):
        """Returns the logits of the value and of a draw, and the logarithms of the moves' chances."""
        count = len(positions)
        points = positions[:, :-1].reshape(count, width * width, POINT_BYTES)
        with torch.autocast(positions.device.type, torch.bfloat16):
            features = self.inputs(one_hot(points))
            features = features + self.situations(positions[:, -1].long()).bfloat16()[:, None]
            features = self.run_blocks(features, width)
            features = self.last(features).relu_()
            logits = self.policy(features).squeeze(2)
        is_move = (points[:, :, -1] & 15) == MOVE
        policy = logits.float().masked_fill(~is_move, -1e4).log_softmax(dim=1)
        return self.outcomes(pool(features).float()), policy

    def run_blocks(self, features, width):
        count, _, channels = features.shape
        # The channels stay last in memory, which is the order that a GPU's convolutions are fastest in.
        kernels = self.kernels.bfloat16().permute(0, 1, 4, 2, 3).unbind()
        board = features.view(count, width, width, channels).permute(0, 3, 1, 2)
        for block, (first, second) in enumerate(zip(kernels[0::2], kernels[1::2]), start=1):
            dilation = DILATIONS[(block - 1) % len(DILATIONS)]
            hidden = F.conv2d(board.relu(), first, padding=dilation, dilation=dilation).relu_()
            board = F.conv2d(hidden, second * RESIDUAL_SCALE, padding=1).add_(board)
            if block % POOLING_INTERVAL == 0:
                pooling = self.poolings[block // POOLING_INTERVAL - 1]
                board = board + pooling(pool(by_point(board)))[:, :, None, None]
        return by_point(board)


def by_point(board):
    return board.permute(0, 2, 3, 1).flatten(1, 2)


def one_hot(points):
    nibbles = torch.cat([points & 15, points >> 4], dim=2).long()
    nibbles += torch.arange(0, INPUTS, 16, device=points.device)
    inputs = torch.zeros(*points.shape[:2], INPUTS, dtype=torch.bfloat16, device=points.device)
    return inputs.scatter_(2, nibbles, 1.0)
