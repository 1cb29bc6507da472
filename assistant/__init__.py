"""Bordvenn: an offline voice assistant for tabletop role-playing in Norwegian."""

import os

# ONNX Runtime reports to Microsoft from native code unless this is set before it is loaded.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
