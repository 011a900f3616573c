"""A teacher for `inarow teach` and `inarow distill`. It needs PyTorch, and uses a GPU if there is one.

The requests that it reads and the answers that it writes are described in ../protocol.rs.
"""

import argparse
import contextlib
import os
import queue
import signal
import struct
import sys
import threading
import traceback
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
    width: int
    progress: float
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
            purpose, width, count, progress = HEADER.unpack(header)
            positions = read_table(count, width * width * POINT_BYTES + 1, torch.uint8)
            labels = read_table(count, 2 + width * width, torch.float32) if purpose == LESSON else None
            requests.put(Request(width, progress, positions, labels))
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
    except Exception:
        # Without this thread, the trainer and the teacher would wait for each other for ever.
        traceback.print_exc()
        os._exit(1)


@torch.no_grad()
def answer(network, positions, width):
    """The labels, and with a GPU an event that says when they have arrived."""
    outcomes, policy = network(positions, width)
    labels = torch.cat([outcomes.sigmoid(), policy.exp()], dim=1).to("cpu", non_blocking=True)
    if not HAS_GPU:
        return labels, None
    # Waiting for an ordinary event would keep a core busy.
    finished = torch.cuda.Event(blocking=True)
    finished.record()
    return labels, finished


def widen_pipes():
    """With Linux's usual 64 KiB, the GPU would wait for the pipes."""
    if sys.platform == "linux":
        import fcntl

        for pipe in (sys.stdin, sys.stdout):
            with contextlib.suppress(OSError):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 20)


def load(path):
    try:
        weights = torch.load(path, map_location="cpu")
        kernels, channels, *_ = weights["kernels"].shape
        network = Network(kernels // 2, channels)
        network.load_state_dict(weights)
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")
    except Exception:
        sys.exit(f"{path}: this is not a teacher's file, or it is damaged")
    return network


def save(network, path):
    unfinished = path + ".new"
    torch.save(network.state_dict(), unfinished)
    os.replace(unfinished, path)
    print(f"The teacher is saved in {path}.", file=sys.stderr)


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", help="the teacher's weights, which are written after the last lesson")
    parser.add_argument("--blocks", type=int, default=10, help="the teacher's depth")
    parser.add_argument("--channels", type=int, default=128, help="the teacher's width")
    options = parser.parse_args()
    if min(options.blocks, options.channels) < 1:
        parser.error("--blocks and --channels must be at least 1")
    return options


def open_network(options):
    """The teacher in the file, or a new one if there is no file."""
    if not os.path.exists(options.file):
        # To find this out after the last lesson would lose them all.
        if not os.access(os.path.dirname(options.file) or ".", os.W_OK):
            sys.exit(f"{options.file}: its folder is not there, or cannot be written to")
        return Network(options.blocks, options.channels)
    network = load(options.file)
    if (network.blocks, network.channels) != (options.blocks, options.channels):
        sys.exit(
            f"{options.file}: this teacher has --blocks {network.blocks} --channels {network.channels}; "
            "give those flags, or another file"
        )
    return network


def main():
    # Ctrl-C ends the teacher as it ends the trainer, with no traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    options = parse_options()
    has_learnt = os.path.exists(options.file)
    network = open_network(options).to(DEVICE)
    device_name = torch.cuda.get_device_name() if HAS_GPU else "the processor, since there is no GPU"
    print(f"The teacher runs on {device_name}.", file=sys.stderr)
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
        is_lesson = request.labels is not None
        # Finding the fastest convolution pays only for a size of request that keeps coming, and the
        # questions between lessons are rare.
        torch.backends.cudnn.benchmark = is_lesson or learner.lessons == 0
        if is_lesson:
            labels = request.labels.to(DEVICE, non_blocking=True)
            learner.learn(positions, request.width, labels, request.progress)
            has_learnt = True
            if request.progress == 1:
                save(network, options.file)
        elif has_learnt:
            answers.put(answer(network, positions, request.width))
        else:
            print(f"{options.file}: there is no such teacher; inarow teach makes one", file=sys.stderr)
            # An ordinary exit would wait for the thread that is reading.
            os._exit(1)
    answers.put(None)
    writer.join()


if __name__ == "__main__":
    main()
