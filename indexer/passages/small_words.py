"""Words that make a question without naming its subject. A rulebook seldom says "I" or "actually", so by rarity
alone they would outweigh the game's own terms."""

from collections.abc import Sequence

from corpus.text import words

_BY_LANGUAGE = {
    "en": """a about actually also am an and any anyway are as at be been but by can could did do does even for from
        get gets got had happen happens has have he her him his how i if in is it its just m me my of on or our really
        s she should so t than that the their them then there they this to us ve was we were what whats when where
        which who whose why will with would you your""",
    "de": """aber also als am an auch auf aus bei beim bin da damit dann darf darfst das dass dein deine deinem deinen
        deiner deines dem den denn der des dich die diese diesem diesen dieser dieses dir doch dort du dürfen eigentlich
        ein eine einem einen einer eines einfach er es etwas für ganz gar geht gerade gibt hab habe haben hast hat hatte
        hatten ich ihm ihn ihr im in ist ja jemand jetzt kann kannst können könnte mal man mein meine meinem meinen
        meiner meines mich mir mit möchte muss musst müssen nämlich ne nen noch nun ob oder passiert schon sein sich sie
        sind so soll trotzdem überhaupt um und uns unser unsere vom von war warum was weil welche welchem welchen
        welcher welches wenn wer werden wie wieviel wieviele viel viele will wir wird wo wurde zu zum zur""",
    "fr": """a ai alors au aux avec c ça ce ces cette combien comment d dans de des dois doit donc du elle elles en est
        et être faut il ils j je l la le les leur lui m ma mais me mes moi mon n ne nos notre nous on ont ou par passe
        peut peuvent peux pour pourquoi puis qu quand que quel quelle quelles quels qui quoi s sa se ses si son sont
        suis sur t tu un une vos votre vous vraiment y""",
    "ru": """а бы был была были было в вообще вот все вы где да для его ее если есть же за зачем и из или им их к как
        какая какие какой когда кто ли меня мне могу может можно мое мои моих мой моя мы на надо нам нас наш но ну о он
        она они от по почему с сколько со так там то тогда у уже что это я""",
}
_SMALL_WORDS = {lang: frozenset(words(text)) for lang, text in _BY_LANGUAGE.items()}


def telling_words(question: str, languages: Sequence[str]) -> list[str]:
    """The question's folded words but the small ones; all of them, where that would leave none."""
    found = words(question)
    return [word for word in found if not any(word in _SMALL_WORDS[lang] for lang in languages)] or found
