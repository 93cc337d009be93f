from .marking import set_mark
from .reports import BadLine, TeachingReport, WorksheetLine
from .taking import take_lessons
from .worksheets import worksheet

__all__ = [
    "BadLine",
    "TeachingReport",
    "WorksheetLine",
    "set_mark",
    "take_lessons",
    "worksheet",
]
