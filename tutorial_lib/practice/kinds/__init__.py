"""What questions and exercises are written with. See docs/writing-exercises.md."""

from ._choice import Choice, Flaw, Option, Question
from ._exercise import Exercise, Mistake
from ._function import Function
from ._goal import Condition, Goal
from ._number import Number
from ._reading import Unreadable, read_like, read_number
from ._task import Task
from ._trials import Case

__all__ = [
    "Case",
    "Choice",
    "Condition",
    "Exercise",
    "Flaw",
    "Function",
    "Goal",
    "Mistake",
    "Number",
    "Option",
    "Question",
    "Task",
    "Unreadable",
    "read_like",
    "read_number",
]
