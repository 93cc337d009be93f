"""The stop words of the four languages."""

from collections.abc import Sequence
from functools import cache

from corpus.text import words

_EVERYWHERE = {
    "en": """a about also an and any are as at be been but by can could did do does even for from had has have he her
        him his how i if in is it its just of on or our s she should so t than that the their them then there they this
        to us was we were what when where which who whose will with would you your""",
    "de": """aber als also am an auch auf aus bei beim da damit dann darf darfst das dass dein deine deinem deinen
        deiner deines dem den der des dich die diese diesem diesen dieser dieses dir doch dort du dürfen ein eine einem
        einen einer eines er es für haben hast hat ich ihm ihn ihr im in ist kann kannst können man mit muss müssen noch
        ob oder schon sein sich sie sind so um und uns vom von war was welche wenn wer werden wie wir wird wo wurde zu
        zum zur""",
    "fr": """a alors au aux avec c ce ces cette d dans de des doit donc du elle elles en est et il ils j je l la le les
        leur lui mais n ne nous on ont ou par peut peuvent pour qu quand que quel quelle qui s sa se ses si son sont sur
        t un une vos votre vous y être""",
    "ru": """а бы был была были было в вот все вы где да для его ее если есть же за и из или им их к как когда кто ли
        может можно мы на но о он она они от по с со так там то у уже что это я""",
}
_IN_QUESTIONS = {
    "en": """actually am anyway get gets got happen happens m me my really ve whats why""",
    "de": """bin denn eigentlich einfach etwas ganz gar geht gerade gibt hab habe hatte hatten ja jemand jetzt könnte
        mal mein meine meinem meinen meiner meines mich mir musst möchte ne nen nun nämlich passiert soll trotzdem unser
        unsere viel viele warum weil welchem welchen welcher welches wieviel wieviele will überhaupt""",
    "fr": """ai combien comment dois faut m ma me mes moi mon nos notre passe peux pourquoi puis quelles quels quoi suis
        tu vraiment ça""",
    "ru": """вообще зачем какая какие какой меня мне могу мое мои моих мой моя надо нам нас наш ну почему сколько
        тогда""",
}
"""A rulebook seldom says "actually", so by rarity alone these would outweigh the game's own terms in a search."""
_IN_RULES = {
    "en": """all although because being both cannot e each either etc ever every g however into itself may might more
        most must neither no nor not off once one only onto other out over own p per pp shall some still such themselves
        these those though through thus too up upon very via whenever whether while whom yet""",
    "de": """ab alle allen aller allerdings alles b bzw dabei dafür daran darauf darin davon dazu denen deren dessen
        dies durch etwa euch euer eure ihnen ihre ihrem ihren ihrer ihres ins je jede jedem jeden jeder jedes jedoch
        kein keine keinem keinen keiner nicht nur pro s seine seinem seinen seiner seines sofern sowie usw weder wobei
        worden wurden z über""",
    "fr": """afin ainsi aucun aucune aussi ceci cela celle celles celui cependant cet ceux chacun chacune chaque ci
        comme doivent dont déjà etc eux fait laquelle lequel leurs lors lorsqu lorsque ni non néanmoins où p pas plus
        pouvez pp sera soit sous tous tout toute toutefois toutes à était été""",
    "ru": """без будет будут быть вам вас ваш ваша ваше вашего вашей ваши ваших во всем всех д до должен должна должны
        ей ему еще ими каждая каждого каждое каждой каждом каждую каждые каждый ко которая которого которое которой
        котором которую которые который которых либо лишь могут над не него нее ней нем нет ни ним ними них об однако
        оно п под при свое своего своей своем свои своих свой свою себя стр т также такое такой те тех того той только
        том тот ту чем чтобы эта эти этих этого этой этом этот эту""",
}
"""A search keeps these, since "not" or "each" may tell two rules apart."""


@cache
def small_words(lang: str) -> frozenset[str]:
    """Those of a rulebook's own text, in lower case. Empty for a fifth language."""
    return frozenset(f"{_EVERYWHERE.get(lang, '')} {_IN_RULES.get(lang, '')}".split())


@cache
def small_words_of_questions(lang: str) -> frozenset[str]:
    """Those of a question, folded."""
    return frozenset(words(f"{_EVERYWHERE[lang]} {_IN_QUESTIONS[lang]}"))


def telling_words(question: str, languages: Sequence[str]) -> list[str]:
    """The question's folded words but the small ones; all of them, where that would leave none."""
    found = words(question)
    return [word for word in found if not any(word in small_words_of_questions(lang) for lang in languages)] or found
