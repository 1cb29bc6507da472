import os
import subprocess
import sys

RUN_A_MODEL = """
import assistant.voice.piper_voice
import onnxruntime, onnxruntime.datasets
onnxruntime.InferenceSession(onnxruntime.datasets.get_example("mul_1.onnx"))
"""


def test_onnx_runtime_starts_no_telemetry(tmp_path):
    """Its uploader is native, so blocking Python's sockets would miss it. It always leaves a device id."""
    inherited = {
        name: value for name, value in os.environ.items() if "TELEMETRY" not in name and name != "CI"
    }
    home = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", RUN_A_MODEL], env=inherited | home, check=True)
    assert list(tmp_path.iterdir()) == []
