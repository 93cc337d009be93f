import pytest

from engine.library import taught
from engine.teaching import take_lessons, worksheet
from tests.packs.conftest import Club


class Pupil(Club):
    def id_of(self, words, game="border"):
        with self.workspace.library.querying() as snapshot:
            passages = [one for document in snapshot.documents(game) for one in snapshot.passages(document)]
        return next(one.id for one in passages if words in one.passage.text)

    def take(self, *records, by="model", game="border"):
        return take_lessons(self.workspace, game, records, by)

    def taught(self, game="border"):
        return taught(self.workspace, game)

    def to_do(self, game="border"):
        return [line.passage for line in worksheet(self.workspace, game)]


@pytest.fixture
def club(tmp_path):
    club = Pupil(tmp_path / "club")
    club.book()
    return club


@pytest.fixture
def other(tmp_path):
    return Pupil(tmp_path / "other")
