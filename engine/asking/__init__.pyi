from .answering import ask, valid_question
from .checking import answer_check, answer_with
from .citing import annotated, cite
from .finding import prepare, prepare_game
from .second_reading import candidates, final_answer, gets_second_reading, read_again
from .sections import read_page, read_section
from .showing import show

__all__ = [
    "annotated",
    "answer_check",
    "answer_with",
    "ask",
    "candidates",
    "cite",
    "final_answer",
    "gets_second_reading",
    "prepare",
    "prepare_game",
    "read_again",
    "read_page",
    "read_section",
    "show",
    "valid_question",
]
