"""The restatement that stands above a quotation."""

from corpus.languages import Language
from engine.library.lessons import taught, teachable
from engine.results import Citation
from engine.workspace import Workspace


def restatement_of(workspace: Workspace, citation: Citation, lang: Language) -> str | None:
    """A pack may come before its book, so its restatements are held to their passages only when first shown."""
    lessons = taught(workspace, citation.game)
    text = None if citation.edition else lessons.says.get(citation.clause, {}).get(lang)
    if not text or (citation.clause, lang) not in lessons.unchecked:
        return text
    from engine.translation import Restatement, restatement_faults

    rule = teachable(workspace, citation.game).find(citation.clause)
    if not rule:
        return None
    restatement = Restatement(rule.text, rule.lang, text, lang)
    sound: dict[Restatement, bool] = workspace.kept("sound restatements", dict)
    if restatement not in sound:
        sound[restatement] = not restatement_faults(workspace, [restatement])[0]
    return text if sound[restatement] else None
