"""The words of the exported pages themselves."""

from corpus.messages import Catalogue
from ui.labels import EXCEPTION, MARKS

say = Catalogue(__file__)

LABELS = {
    "reference": say("Rules reference"),
    "sheet": say("Quick reference"),
    "contents": say("Contents"),
    "search": say("Search the rules"),
    "found": say("Found:"),
    "partly": say("No entry has all of these words. The closest:"),
    "nothing": say("Nothing found. Try another word."),
    "rules": say("Rules"),
    "tables": say("Cards and tables"),
    "glossary": say("Glossary"),
    "gaps": say("What the text leaves open"),
    "rulings": say("House rulings"),
    "rulings_note": say("The umpire's own decisions. They are not part of the rules text."),
    "original": say("Original"),
    "related": say("See also"),
    "amended": say("Amended by"),
    "edition": say(
        "This edition is model-written: it restates each rule in its own words. Where in doubt, the original decides."
    ),
    "own_words": say("These rules are restated in a pack's own words. Where in doubt, the original decides."),
    "quoted": say("Quoted and imported text belongs to its authors."),
    "excerpt": say("Only the short passages that state a number. The rulebook has the rest."),
    "exception": EXCEPTION,
    **MARKS,
    "made": say("Made with umpire"),
}
