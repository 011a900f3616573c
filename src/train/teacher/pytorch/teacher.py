"""A teacher for `inarow teach` and `inarow distill`. It needs PyTorch, and uses a GPU if there is one.

The requests that it reads and the answers that it writes are described in ../protocol.rs.
"""

import argparse
import os
import queue
import struct
import sys
import threading
from dataclasses import dataclass

import torch

from learner import Learner
from network import POINT_BYTES, Network

GREETING = b"inarow teacher 1\n"
HEADER = struct.Struct("<IIIf")
LESSON = 0
HAS_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if HAS_GPU else "cpu")


@dataclass
class Request:
    side: int
    done: float
    positions: torch.Tensor
    # None in a question.
    labels: torch.Tensor | None


def read_table(rows, columns, kind):
    table = torch.empty(rows, columns, dtype=kind, pin_memory=HAS_GPU)
    if sys.stdin.buffer.readinto(table.numpy()) != table.nbytes:
        raise EOFError
    return table


def read_requests(requests):
    """Reads ahead of the GPU. None marks the end."""
    try:
        while len(header := sys.stdin.buffer.read(HEADER.size)) == HEADER.size:
            purpose, side, count, done = HEADER.unpack(header)
            positions = read_table(count, side * side * POINT_BYTES + 1, torch.uint8)
            labels = read_table(count, 2 + side * side, torch.float32) if purpose == LESSON else None
            requests.put(Request(side, done, positions, labels))
    except EOFError:
        pass
    finally:
        requests.put(None)


def write_answers(answers):
    """Waits for each answer of the GPU, and passes it on."""
    try:
        for labels, finished in iter(answers.get, None):
            if finished:
                finished.synchronize()
            sys.stdout.buffer.write(labels.numpy())
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        # The trainer has all that it needs.
        os._exit(0)


@torch.no_grad()
def answer(network, positions, side):
    """The labels, and with a GPU an event that says when they have arrived."""
    outcomes, policy = network(positions, side)
    labels = torch.cat([outcomes.sigmoid(), policy.exp()], dim=1).to("cpu", non_blocking=True)
    return labels, torch.cuda.current_stream().record_event() if HAS_GPU else None


def widen_pipes():
    """With Linux's usual 64 KiB, the GPU would wait for the pipes."""
    if sys.platform == "linux":
        import fcntl

        for pipe in (sys.stdin, sys.stdout):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)


def load(path):
    weights = torch.load(path, map_location="cpu")
    kernels, channels, *_ = weights["kernels"].shape
    network = Network(kernels // 2, channels)
    network.load_state_dict(weights)
    return network


def save(network, path):
    unfinished = path + ".new"
    torch.save(network.state_dict(), unfinished)
    os.replace(unfinished, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", help="the teacher's weights, which are written after the last lesson")
    parser.add_argument("--blocks", type=int, default=10, help="the depth of a new teacher")
    parser.add_argument("--channels", type=int, default=128, help="the width of a new teacher")
    options = parser.parse_args()
    # To find this out after the last lesson would lose them all.
    if not os.path.exists(options.file) and not os.access(os.path.dirname(options.file) or ".", os.W_OK):
        parser.error(f"{options.file}: its folder is not there, or cannot be written to")

    torch.backends.cudnn.benchmark = True
    has_learnt = os.path.exists(options.file)
    network = load(options.file) if has_learnt else Network(options.blocks, options.channels)
    network.to(DEVICE)
    learner = Learner(network)

    widen_pipes()
    requests, answers = queue.Queue(maxsize=8), queue.Queue()
    threading.Thread(target=read_requests, args=[requests], daemon=True).start()
    writer = threading.Thread(target=write_answers, args=[answers], daemon=True)
    writer.start()
    sys.stdout.buffer.write(GREETING)
    sys.stdout.buffer.flush()

    for request in iter(requests.get, None):
        positions = request.positions.to(DEVICE, non_blocking=True)
        if request.labels is not None:
            learner.learn(positions, request.side, request.labels.to(DEVICE, non_blocking=True), request.done)
            has_learnt = True
            if request.done == 1:
                save(network, options.file)
        elif has_learnt:
            answers.put(answer(network, positions, request.side))
        else:
            print(f"{options.file}: there is no such teacher; inarow teach makes one", file=sys.stderr)
            # An ordinary exit would wait for the thread that is reading.
            os._exit(1)
    answers.put(None)
    writer.join()


if __name__ == "__main__":
    main()
