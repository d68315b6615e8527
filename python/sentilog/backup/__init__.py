"""Settles what the rules leave undecided. The only folder with scikit-learn models."""

import os

# Or onnxruntime keeps a device id and reports to its maker. Set here, this covers the recipes too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
