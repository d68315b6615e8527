"""Loads a bundled network. The only module that imports onnxruntime."""

from functools import cache
from pathlib import Path
from typing import Any

from sentilog.annotate.pieces import Cutter
from sentilog.system.errors import SentilogError, machine_fault


def one_core_session(model: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # That fused operator takes several times as long as the two that it replaces.
    return onnxruntime.InferenceSession(model, options, disabled_optimizers=["SkipLayerNormFusion"])


@cache
def network(model: Path) -> tuple[Any, Cutter]:
    """With the cutter for the vocabulary that lies beside it."""
    from tokenizers import Tokenizer

    try:
        return one_core_session(model), Cutter(Tokenizer.from_file(str(model.with_name("tokenizer.json"))))
    except Exception as error:  # neither library has a class for its errors
        if machine_fault(error):
            raise
        raise SentilogError(f"{model.parent}: this model is damaged. Install sentilog again.") from error
