"""The app in real browsers, on loopback: Enter to verdict, a crowded club night, and memory.

    python -m benchmarks.app [--browsers 20] [--questions 1000] [--alone 40]

First one browser asks alone. Then each of many asks every five seconds, until all the questions are asked. Every
verdict is compared with the engine's own for that question. Exits with 1 on a miss.
"""

import argparse
import asyncio
import json
import shutil
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.async_api import Browser, Page, async_playwright

from engine.asking.answering import ask
from engine.workspace import Workspace
from tests.app.serving import FIRST_RUN_MS, PHONE, App, running_app
from tests.conftest import CHROMIUM_FLAGS

QUESTIONS = Path(__file__).parent / "questions" / "tuning.jsonl"
DISTINCT_QUESTIONS = 200
PAUSE_SECONDS = 5
ALONE_MEDIAN_MS = 500
CROWD_95TH_MS = 1500
FLAT_MEMORY_MB = 50

# Timed inside the page, from the key's own time stamp to the frame that shows the verdict on that question.
STOPWATCH = """question => {
  const box = document.querySelector(".st-key-question input");
  box.focus();
  box.select();
  window.timed = new Promise((resolve) => {
    let pressed;
    document.addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (document.querySelector(".asked")?.textContent !== question) return;
      observer.disconnect();
      const verdict = document.querySelector(".verdict").textContent;
      requestAnimationFrame(() => resolve([performance.now() - pressed, verdict]));
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
}"""


@dataclass(frozen=True)
class Question:
    text: str
    expected: str
    """Words that its verdict must hold."""


@dataclass(frozen=True)
class Timing:
    milliseconds: float
    right: bool
    server_megabytes: float


def chosen_questions(home: Path, count: int) -> list[Question]:
    texts = sorted({json.loads(line)["q"].strip() for line in QUESTIONS.read_text("utf-8").splitlines()})
    workspace, questions = Workspace(home), []
    for text in Random(0).sample(texts, count):
        answer = ask(workspace, text, counted=False)
        plain = answer.verdict == "cited" and answer.sure and not (answer.steps or answer.alternatives)
        questions.append(Question(text, answer.citations[0].title if plain else answer.summary))
    return questions


async def opened(browser: Browser, app: App) -> Page:
    page = await browser.new_page(viewport=PHONE, locale="en-GB", is_mobile=True, has_touch=True)
    await page.goto(app.address(q="Can ordnance use opportunity fire?"), timeout=FIRST_RUN_MS)
    await page.wait_for_selector(".verdict", timeout=FIRST_RUN_MS)
    return page


async def timed(page: Page, app: App, question: Question) -> Timing:
    await page.evaluate(STOPWATCH, question.text)
    await page.keyboard.insert_text(question.text)
    await page.keyboard.press("Enter")
    milliseconds, verdict = await asyncio.wait_for(page.evaluate("() => window.timed"), 120)
    return Timing(milliseconds, question.expected in verdict, psutil.Process(app.process.pid).memory_info().rss / 2**20)


async def crowd(pages: list[Page], app: App, questions: list[Question], count: int) -> list[Timing]:
    """The browsers' turns are spread over the pause at random, so some collide, as at a club."""
    timings, start, random = [], time.monotonic(), Random(0)

    async def keep_asking(seat: int, offset: float) -> None:
        for turn, _ in enumerate(range(seat, count, len(pages))):
            await asyncio.sleep(start + offset + turn * PAUSE_SECONDS - time.monotonic())
            question = questions[(seat * len(questions) // len(pages) + turn) % len(questions)]
            timings.append(await timed(pages[seat], app, question))

    await asyncio.gather(*(keep_asking(seat, random.uniform(0, PAUSE_SECONDS)) for seat in range(len(pages))))
    return timings


async def measure(app: App, questions: list[Question], options: argparse.Namespace) -> list[list[Timing]]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        pages, alone = [await opened(browser, app)], []
        for question in questions[-options.alone :]:
            await asyncio.sleep(0.5)
            alone.append(await timed(pages[0], app, question))
        pages += [await opened(browser, app) for _ in range(options.browsers - 1)]
        await pages[0].goto(app.url)  # or its first question could be the one that it shows
        await pages[0].wait_for_selector(".st-key-question input")
        before = _processor_seconds(app)
        together = await crowd(pages, app, questions, options.questions)
        server, browsers = (
            1000 * (now - then) / len(together) for now, then in zip(_processor_seconds(app), before, strict=True)
        )
        print(f"processor time a question: server {server:.0f} ms, browsers {browsers:.0f} ms")
        await browser.close()
    return [alone, together]


def _processor_seconds(app: App) -> tuple[float, float]:
    """Used so far by the server, and by the browsers with their driver."""
    used = {child.pid: sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True)}
    return used.pop(app.process.pid), sum(used.values())


def report(alone: list[Timing], together: list[Timing], browsers: int) -> bool:
    """Whether every target is met."""
    single = median(timing.milliseconds for timing in alone)
    times = [timing.milliseconds for timing in together]
    slow = quantiles(times, n=20, method="inclusive")[-1]
    wrong = sum(not timing.right for timing in (*alone, *together))
    fifth = max(1, len(together) // 5)
    # The first fifth fills the caches, so growth counts from the second.
    early, late = (
        median(timing.server_megabytes for timing in part) for part in (together[fifth : 2 * fifth], together[-fifth:])
    )
    print(f"one browser, {len(alone)} questions: median {single:.0f} ms from Enter to verdict")
    print(f"{browsers} browsers, {len(times)} questions: median {median(times):.0f} ms, 95th percentile {slow:.0f} ms")
    print(f"wrong or another's answers: {wrong}")
    print(f"server memory: {early:.0f} MB in the second fifth, {late:.0f} MB in the last")
    return single <= ALONE_MEDIAN_MS and slow <= CROWD_95TH_MS and not wrong and late - early <= FLAT_MEMORY_MB


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--browsers", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--questions", type=int, default=1000, choices=range(5, 10_001), metavar="5..10000")
    parser.add_argument("--alone", type=int, default=40, choices=range(1, 201), metavar="1..200")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        questions = chosen_questions(Path(home), min(DISTINCT_QUESTIONS, max(options.questions, options.alone)))
        with running_app(home) as app:
            alone, together = asyncio.run(measure(app, questions, options))
    return int(not report(alone, together, options.browsers))


if __name__ == "__main__":
    sys.exit(main())
