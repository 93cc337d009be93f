import pytest

from tests.teaching.conftest import Pupil


@pytest.fixture
def club(tmp_path, workspace):
    """A library of its own, with models that are loaded already."""
    club = Pupil(tmp_path / "club")
    club.workspace.kept("models", lambda: workspace.models)
    club.book()
    return club
