from .answers import accept_proposal, decline_proposal, is_taught_answer, list_proposals, propose_answer, teach_answer
from .by_model import teach_by_model, where_text_goes
from .files import take_files
from .managing import list_lessons, withdraw_lessons
from .marking import set_mark
from .model_reports import ModelReport, describe_run, describe_run_problems
from .prompts import WORKSHEET_INSTRUCTIONS
from .reports import BadLine, LessonInfo, Proposal, TeachingReport, WorksheetLine
from .section_marks import mark_section
from .taking import take_lessons, teach_slang
from .wording import TEACHERS, describe_problems, describe_taken, lesson_notes, lesson_text
from .worksheets import save_worksheet, worksheet, worksheet_content

__all__ = [
    "TEACHERS",
    "WORKSHEET_INSTRUCTIONS",
    "BadLine",
    "LessonInfo",
    "ModelReport",
    "Proposal",
    "TeachingReport",
    "WorksheetLine",
    "accept_proposal",
    "decline_proposal",
    "describe_problems",
    "describe_run",
    "describe_run_problems",
    "describe_taken",
    "is_taught_answer",
    "lesson_notes",
    "lesson_text",
    "list_lessons",
    "list_proposals",
    "mark_section",
    "propose_answer",
    "save_worksheet",
    "set_mark",
    "take_files",
    "take_lessons",
    "teach_answer",
    "teach_by_model",
    "teach_slang",
    "where_text_goes",
    "withdraw_lessons",
    "worksheet",
    "worksheet_content",
]
