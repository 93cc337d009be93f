"""How a pack's example situations are read."""

import time

from corpus.languages import Language
from corpus.messages import Catalogue
from engine.checks.registry import sound_checks
from engine.packs.reports import ExampleResults, Fault, PackTest
from engine.packs.trying import SECONDS_FOR_A_TEST, Trial
from engine.workspace import Workspace

say = Catalogue(__file__)


def with_examples_read(workspace: Workspace, report: PackTest, trial: Trial, lang: Language) -> PackTest:
    """A pack without examples loads no model."""
    checks = [] if trial.faults else sound_checks(trial.game).values()
    own = [check for check in checks if check.entry.examples and check.place.source.pack == trial.name]
    if not own:
        return report
    from engine.situations import read_examples

    problems = {
        "unsure": say("without this example, such a question would get no ruling. Add one that asks in the same way"),
        "wrong": say("without this example, such a question would get another ruling. Check `given` and the words"),
    }
    found: dict[str, list[Fault]] = {"unsure": [], "wrong": []}
    right, deadline = 0, time.thread_time() + SECONDS_FOR_A_TEST
    for check in (check for check in own if time.thread_time() < deadline):
        for at, (outcome, facts) in enumerate(read_examples(check, workspace.models.embedder)):
            if outcome == "right":
                right += 1
            else:
                unread = say(
                    "without this example, such a question would get no ruling. Add its words for {facts}",
                    facts=", ".join(facts),
                )
                fault = check.place.at("examples", at).fault(unread if facts else problems[outcome])
                found[outcome].append(Fault.of(fault, lang))
    examples = ExampleResults(right=right, **found)
    summary = say(
        "{cases} Examples ruled rightly: {right}, wrongly: {wrong}, not ruled: {unsure}.",
        cases=report.message,
        right=right,
        wrong=len(examples.wrong),
        unsure=len(examples.unsure),
    )
    changes = {"examples": examples, "ok": report.ok and not examples.wrong, "message": summary.in_language(lang)}
    return report.model_copy(update=changes)
