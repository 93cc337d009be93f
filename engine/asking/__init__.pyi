from .answering import ask, valid_question
from .checking import answer_check, answer_with
from .citing import annotated, cite
from .finding import prepare_game
from .follow_up_forms import fragments_in
from .follow_ups import ask_after
from .preparing import prepare, prepare_in_background
from .second_reading import candidates, final_answer, gets_second_reading, read_again
from .sections import read_page, read_section
from .showing import show

__all__ = [
    "annotated",
    "answer_check",
    "answer_with",
    "ask",
    "ask_after",
    "candidates",
    "cite",
    "final_answer",
    "fragments_in",
    "gets_second_reading",
    "prepare",
    "prepare_game",
    "prepare_in_background",
    "read_again",
    "read_page",
    "read_section",
    "show",
    "valid_question",
]
