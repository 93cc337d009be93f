import pytest

from engine.asking.answering import ask
from engine.library.importing import import_uploads
from engine.workspace import Workspace


class Shelf:
    """A library with an index of its own. Only the converted models are shared."""

    def __init__(self, folder, models_from):
        models_from.models.load_both()
        (folder / "cache").mkdir()
        (folder / "cache" / "models").symlink_to(models_from.cache / "models")
        self.workspace = Workspace(folder / "библиотека", folder / "cache")
        self.environment = {"UMPIRE_HOME": str(self.workspace.home), "UMPIRE_CACHE": str(self.workspace.cache)}

    def add(self, name, content, game="skirmish"):
        upload = (name, content.encode() if isinstance(content, str) else content)
        return import_uploads(self.workspace, [upload], game).files[0]

    def ask(self, question, game="skirmish", lang=None):
        return ask(self.workspace, question, game, lang)

    def first(self, question, game="skirmish"):
        answer = self.ask(question, game)
        assert answer.verdict == "cited"
        return answer.citations[0]

    def reopen(self):
        self.workspace = Workspace(self.workspace.home, self.workspace.cache)

    def contents(self):
        with self.workspace.library.querying() as snapshot:
            return {
                (document.game, document.name): [stored.passage.text for stored in snapshot.passages(document)]
                for document in snapshot.documents()
            }


@pytest.fixture
def shelf(tmp_path, workspace, monkeypatch):
    made = Shelf(tmp_path, workspace)
    for name, value in made.environment.items():
        monkeypatch.setenv(name, value)
    return made


@pytest.fixture(scope="module")
def module_shelf(tmp_path_factory, workspace):
    return Shelf(tmp_path_factory.mktemp("shelf"), workspace)
