"""The first stage: checks a review's language, parses it and reads it."""

import os

# Or onnxruntime keeps a device id and reports to its maker. Set here, this covers the recipes too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
