"""umpire against the stock recipe (benchmarks/stock.py), with the same two models, in the same run.

python -m benchmarks.speed

Both sides have their models downloaded and their index on disk, and use every core. The stock recipe gets the
passages ready-made, while umpire's indexing is a whole import: reading the file, both indexes and the library.
On XQuAD's long paragraphs the stock recipe embeds only the first 128 tokens of each, and umpire all of them.
The imported book is The Black Hack from ../shared, or else the small one in benchmarks/books. The loss to int8 is
umpire's cite_at_1 with the models run by sentence-transformers, less that with the converted ones, on the
imported books of benchmarks/rulebooks.py.
"""

import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks import questions, rulebooks
from benchmarks.processes import cold, cold_ask, scratch_workspace, seconds
from benchmarks.stock import Stock
from corpus.readers import read_document
from engine.asking.answering import ask
from engine.library.importing import import_paths
from engine.workspace import Workspace
from indexer.models.stock import StockModel
from kb.loading import load_game

BUILT_IN = "mud-and-blood"
WARM_QUESTIONS = 21
OFFLINE = {"HF_HUB_OFFLINE": "1"}  # spares the stock recipe its calls to the hub


def row(name: str, unit: str, stock: float, ours: float, target: float) -> None:
    verdict = "met" if stock / ours >= target else "MISSED"
    print(
        f"| {name} | {stock:.3g} {unit} | {ours:.3g} {unit} | {stock / ours:.1f} | {target} | {verdict} |", flush=True
    )


def warm(answer: Callable[[str], object], asked: Sequence[str]) -> float:
    answer(asked[-1])
    return median(seconds(answer, question) for question in asked[:-1])


def compare_answers(stock: Stock, folder: Path, workspace: Workspace, game: str, asked: Sequence[str]) -> None:
    stock.open(folder)
    ours = warm(lambda question: ask(workspace, question, game), asked)
    row(f"Warm answer, median: {game}", "s", warm(stock.ask, asked), ours, 5)
    stock_start, our_start = cold("benchmarks.stock", folder, asked[0], **OFFLINE), cold_ask(workspace, asked[0], game)
    row(f"Cold answer: {game}", "s", stock_start.seconds, our_start.seconds, 8)
    row(f"Peak memory: {game}", "GB", stock_start.megabytes / 1024, our_start.megabytes / 1024, 2)


def compare_indexing(stock: Stock, folder: Path, book: Path) -> None:
    passages = [passage.text for passage in read_document(book.read_bytes(), book.name).passages]
    ours = []
    for _ in range(3):
        with scratch_workspace() as workspace:
            ours.append(seconds(import_paths, workspace, [book], "book"))
    row(f"Indexing: {book.name}", "s", min(seconds(stock.index, passages, folder) for _ in range(2)), min(ours), 3)


def spread(found: Sequence[questions.Question], most: int) -> Sequence[questions.Question]:
    return found[:: max(1, len(found) // most)][:most]


def cited_first(converted: bool, books: dict[Path, list[questions.Question]]) -> list[bool]:
    cited = []
    with scratch_workspace() as workspace:
        for model in () if converted else (workspace.models.embedder, workspace.models.reranker):
            model.use(StockModel(model.job, model.name))
        for number, (book, asked) in enumerate(books.items()):
            import_paths(workspace, [book], game := f"book-{number}")
            answerable = [question for question in asked if question["kind"] != "silent"]
            cited += [rulebooks.is_cited(q, ask(workspace, q["q"], game), 1) for q in answerable]
    return cited


def main() -> None:
    books = rulebooks.questions_by_book()
    book = next(iter(books))
    tuning = questions.read_questions(rulebooks.HERE / "questions" / "tuning.jsonl")
    clauses = [clause.text.in_language("en") for clause in load_game(BUILT_IN).clauses.values()]
    stock = Stock()
    print(f"{os.cpu_count()} cores\n\n| Measure | Stock | umpire | Times better | Target | |\n|{' --- |' * 6}")
    with tempfile.TemporaryDirectory() as scratch, scratch_workspace() as workspace:
        folder = Path(scratch)
        stock.index(clauses, folder)
        on_built_in = [question for question in tuning if question["game"] == BUILT_IN]
        compare_answers(stock, folder, workspace, BUILT_IN, [q["q"] for q in spread(on_built_in, WARM_QUESTIONS)])
        compare_indexing(stock, folder, book)
        import_paths(workspace, [book], "imported")
        compare_answers(stock, folder, workspace, "imported", [q["q"] for q in spread(books[book], WARM_QUESTIONS)])
        for other in (path for path in books if path.parent.name == "xquad"):
            compare_indexing(stock, folder, other)
    full, converted = cited_first(False, books), cited_first(True, books)
    print(
        f"\ncite_at_1 on {len(full)} questions: {sum(full) / len(full):.3f} in float32, "
        f"{sum(converted) / len(full):.3f} in int8; lost {(sum(full) - sum(converted)) / len(full):.3f}, at most 0.01"
    )


if __name__ == "__main__":
    main()
