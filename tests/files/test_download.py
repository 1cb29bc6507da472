"""The real Hugging Face client against a small hub on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from assistant.files.download import DownloadFailed, download, downloaded

FILES = {"config.json": b"{}", "deep/weights.bin": b"x" * 50_000}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        body = FILES[self.path.partition("/resolve/")[2].partition("/")[2]]
        broken = self.command == "GET" and self.server.breaks and len(body) > 100
        self.send_response(400 if broken else self.server.status)
        self.send_header("X-Repo-Commit", self.server.commit)
        self.send_header("ETag", hashlib.sha256(body).hexdigest())
        self.send_header("Content-Length", len(body))
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.status, server.requests, server.breaks, server.commit = 200, 0, False, "a" * 40
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(
        constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_fetches_once_with_a_bar_on_standard_error(hub, capsys):
    folder = download("someone/model", list(FILES))
    assert {name: (folder / name).read_bytes() for name in FILES} == FILES
    out, err = capsys.readouterr()
    assert out == "" and "100%" in err
    hub.requests = 0
    assert download("someone/model", list(FILES)) == folder
    assert hub.requests == 0


def test_a_caller_that_follows_the_progress_gets_it_instead_of_the_bar(hub, capsys):
    steps = []
    download("someone/model", list(FILES), steps.append)
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert (steps[0].done, steps[-1].done, steps[-1].total) == (0, 50_002, 50_002)
    assert capsys.readouterr() == ("", "")


def test_half_a_model_is_not_a_model(hub):
    hub.breaks = True
    with pytest.raises(DownloadFailed):
        download("someone/model", list(FILES))
    assert downloaded("someone/model", ["config.json"])
    assert downloaded("someone/model", list(FILES)) is None
    hub.breaks = False
    assert download("someone/model", list(FILES))


def test_a_newer_revision_does_not_hide_what_we_have(hub):
    folder = download("someone/model", ["config.json"])
    hub.commit = "b" * 40
    download("someone/model", ["deep/weights.bin"])
    assert downloaded("someone/model", ["config.json"]) == folder


@pytest.mark.parametrize(("status", "refused"), [(403, True), (404, True), (503, False)])
def test_a_no_is_not_asked_twice(hub, status, refused):
    hub.status = status
    with pytest.raises(DownloadFailed, match=str(status)) as failure:
        download("someone/model", list(FILES))
    assert (failure.value.refused, hub.requests) == (refused, 1)


def test_no_network(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(DownloadFailed, match="Sjekk nettet") as failure:
        download("someone/model", list(FILES))
    assert not failure.value.refused
