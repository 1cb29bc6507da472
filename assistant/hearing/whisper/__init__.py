"""Whisper on ONNX Runtime, searched along the grammar."""
