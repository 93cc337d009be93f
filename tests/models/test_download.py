"""A tiny model stands in for the default embedder, on a hub of the test's own."""

import pytest

from indexer.models.defaults import DEFAULT_EMBEDDER, REVISIONS
from tests.models.hub import NewUser, serving

PINNED = REVISIONS[DEFAULT_EMBEDDER]
LOAD = """
import sys
from engine import UmpireError
from engine.workspace import Workspace
try:
    embedder = Workspace(progress=print).models.embedder
    print(embedder.embed(["go"]).shape, embedder.load().settings.converted)
except UmpireError as error:
    sys.exit(str(error))
"""
DOWNLOAD = f"from indexer.models.loading import download; download({DEFAULT_EMBEDDER!r}, print)"
LOADED = "(1, 36) True"


@pytest.fixture
def user(tmp_path):
    return NewUser(tmp_path)


@pytest.fixture
def hub(bert):
    with serving(bert, PINNED) as running:
        yield running


def load(user, hub, **variables):
    return user.python("-c", LOAD, HF_ENDPOINT=hub.url, **variables)


def fetched(hub):
    return [path.partition(f"/{PINNED}/")[2] for method, path, _ in hub.requests if method == "GET"]


def test_a_first_run_asks_for_the_pinned_files_and_tells_and_stores_nothing_else(user, hub):
    hub.files |= dict.fromkeys(["pytorch_model.bin", "tf_model.h5", "onnx/model.onnx", "openvino/config.json"], b"x")
    done = load(user, hub, HF_TOKEN="hf_made_up", AI_AGENT="some-assistant")
    assert done.stdout.splitlines()[-3:] == [
        f"Downloading {DEFAULT_EMBEDDER} (first run only) 1.0",
        f"Converting {DEFAULT_EMBEDDER} for speed (first run only) None",
        LOADED,
    ], done.stderr
    assert [path for _, path, _ in hub.requests if DEFAULT_EMBEDDER not in path or PINNED not in path] == []
    assert sorted(filter(None, fetched(hub))) == sorted(name for name, content in hub.files.items() if content != b"x")
    for _, _, headers in hub.requests:
        assert "authorization" not in map(str.lower, headers)
        assert {part.split("/")[0] for part in headers["user-agent"].split("; ")} == {"unknown", "hf_hub", "python"}
    assert user.files_beside(".cache/umpire/", ".cache/huggingface/hub/") == []
    assert user.outside_hosts() == []


def test_a_broken_download_keeps_its_whole_files_and_a_finished_one_needs_no_hub(user, hub):
    hub.faults["GET", "model.safetensors"] = 503
    assert "out of order (HTTP 503)" in load(user, hub).stderr
    (blobs,) = user.home.glob(".cache/huggingface/hub/models--*/blobs")
    (blobs / "killed.0123abcd.incomplete").write_bytes(b"half")
    hub.faults.clear()
    hub.requests.clear()
    user.python("-c", DOWNLOAD, HF_ENDPOINT=hub.url)
    assert list(filter(None, fetched(hub))) == ["model.safetensors"]
    assert list(blobs.glob("*.incomplete")) == []

    hub.requests.clear()
    assert LOADED in load(user, hub).stdout
    assert hub.requests == []


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        ("listing", 429, "too many requests"),
        ("listing", 503, "out of order (HTTP 503)"),
        ("listing", 403, "refuses to serve"),
        ("listing", 401, "Check its name"),
        ("listing", 404, "Check its name"),
        ("sentence_bert_config.json", 500, "out of order (HTTP 500)"),  # the model would load without it, and differ
    ],
)
def test_a_fault_of_the_hub_is_named(user, hub, file, status, cause):
    hub.faults["GET", file] = status
    done = load(user, hub)
    assert cause in done.stderr and "Traceback" not in done.stderr
    assert "Converting" not in done.stdout


def test_a_model_of_the_users_choice_may_be_private(user, hub):
    hub.faults["GET", "listing"] = 503
    load(user, hub, UMPIRE_EMBEDDER="club/private", HF_TOKEN="hf_made_up")
    assert [headers["authorization"] for _, _, headers in hub.requests] == ["Bearer hf_made_up"]
