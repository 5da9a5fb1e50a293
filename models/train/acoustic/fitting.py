"""What training the two acoustic networks has in common."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("dumps", nargs="+", type=Path, help="one folder of features for each speaker")
    parser.add_argument("--out", required=True, type=Path, help="the folder for the network and its checkpoint")
    parser.add_argument("--start", type=Path, help="a folder with a checkpoint to go on from")
    parser.add_argument("--steps", required=True, type=int)
    torch.manual_seed(1949)
    torch.set_num_threads(1)
    return parser.parse_args()


def fit(network: nn.Module, name: str, next_loss: Callable[[], Tensor], arguments: argparse.Namespace) -> None:
    if arguments.start:
        network.load_state_dict(torch.load(arguments.start / f"{name}.pt"))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=arguments.steps, pct_start=0.08)
    total = 0.0
    for step in range(1, arguments.steps + 1):
        loss = next_loss()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 200 == 0:
            print(f"step {step}: loss {total / 200:.3f}", flush=True)
            total = 0.0
    network.eval()
    arguments.out.mkdir(parents=True, exist_ok=True)
    torch.save(network.state_dict(), arguments.out / f"{name}.pt")


def export(network: nn.Module, features: int, path: Path) -> None:
    """Both networks turn one sequence of any length, `input`, into `output`."""
    axes = {"input": {1: "length"}, "output": {1: "output_length"}}
    example = (torch.zeros(1, 20, features),)
    torch.onnx.export(
        network, example, path, input_names=["input"], output_names=["output"], dynamic_axes=axes, dynamo=False
    )
