"""Writes a network as int8 ONNX, with its vocabulary beside it."""

from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer


def tokenizer(base: str) -> Tokenizer:
    loaded = Tokenizer.from_pretrained(base)
    loaded.no_padding()
    loaded.no_truncation()
    return loaded


def export(
    network: torch.nn.Module, base: str, sample: torch.Tensor, axes: dict[str, list[int]], path: Path
) -> None:
    """`axes` names the input and then each output, with those of its axes that vary."""
    path.parent.mkdir(parents=True, exist_ok=True)
    full, (given, *outputs) = path.with_suffix(".float.onnx"), axes
    torch.onnx.export(
        network.eval(),
        (sample,),
        full,
        input_names=[given],
        output_names=outputs,
        dynamic_axes=axes,
        dynamo=False,
    )
    # Without reduce_range, 8-bit sums overflow on processors that lack VNNI.
    quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    full.unlink()
    tokenizer(base).save(str(path.with_name("tokenizer.json")), pretty=False)
