import pytest

from engine import Umpire
from engine.library.importing import import_uploads
from engine.packs import add_pack, save_pack
from tests.packs.books import BOOK, PACK, written


class Club(Umpire):
    def __init__(self, folder):
        super().__init__(home=folder / "library")
        self.folder, self.workspace = folder, self._workspace

    def book(self, content=BOOK, name="border.md", game="border", **options):
        upload = (name, content.encode() if isinstance(content, str) else content)
        return import_uploads(self.workspace, [upload], game, **options).files[0]

    def add(self, files=PACK, name="pack", **options):
        return add_pack(self.workspace, written(self.folder / name, files), **options)

    def saved(self, game="border", name="saved.zip", **options):
        self.folder.mkdir(exist_ok=True)
        save_pack(self.workspace, game, self.folder / name, **options)
        return self.folder / name

    def rulings(self):
        """What each check of the pack gives."""
        asked = {"march": {"inches": 6}, "fight": {"difference": 3}, "rally": {}}
        answers = {check: self.check(check, facts) for check, facts in asked.items()}
        return {check: answer.value or answer.verdict for check, answer in answers.items()}


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "club")


@pytest.fixture
def other(tmp_path):
    return Club(tmp_path / "other")


@pytest.fixture
def packed(club):
    club.book()
    club.add()
    return club
