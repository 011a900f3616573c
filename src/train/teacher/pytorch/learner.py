"""How the teacher's network learns from a lesson."""

import torch
import torch.nn.functional as F

# The top learning rates and the weight decay. The kernels learn by Muon, and the rest by Adam.
KERNEL_RATE = 0.008
ADAM_RATE = 0.002
DECAY = 0.025
MOMENTUM = 0.95
# The rates climb over so many lessons, and from there they fall to nothing.
WARM_UP = 200
# These losses count for this many of the policy's.
VALUE_WEIGHT = 5.0
DRAW_WEIGHT = 0.25


def orthogonalized(matrices):
    """The same matrices with all their singular values near 1, by the Newton-Schulz iteration of Muon."""
    matrices = F.normalize(matrices, dim=(1, 2)).bfloat16()
    for _ in range(5):
        gram = matrices @ matrices.mT
        factor = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, factor, matrices, beta=3.4445)
    return matrices


class Learner:
    def __init__(self, network):
        self.network = network
        self.momentum = torch.zeros_like(network.kernels)
        others = [weights for weights in network.parameters() if weights is not network.kernels]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=DECAY, fused=True)
        self.lessons = 0

    def learn(self, positions, width, labels, progress):
        outcomes, policy = self.network(positions, width)
        value_loss = F.binary_cross_entropy_with_logits(outcomes[:, 0], labels[:, 0])
        draw_loss = F.binary_cross_entropy_with_logits(outcomes[:, 1], labels[:, 1])
        policy_loss = -(labels[:, 2:] * policy).sum(dim=1).mean()
        self.network.zero_grad()
        (VALUE_WEIGHT * value_loss + DRAW_WEIGHT * draw_loss + policy_loss).backward()
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)

        self.lessons += 1
        rate_factor = min(self.lessons / WARM_UP, 1.0) * (1.0 - progress)
        self.adam.param_groups[0]["lr"] = rate_factor * ADAM_RATE
        self.adam.step()
        self.step_kernels(rate_factor * KERNEL_RATE)

    @torch.no_grad()
    def step_kernels(self, rate):
        kernels = self.network.kernels
        self.momentum.lerp_(kernels.grad, 1 - MOMENTUM)
        direction = orthogonalized(kernels.grad.lerp(self.momentum, MOMENTUM).flatten(2))
        kernels.mul_(1 - rate * DECAY).sub_(direction.view_as(kernels), alpha=rate)
