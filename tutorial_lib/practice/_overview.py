"""Progress in words: one chapter's exercises, and the whole course."""

from collections.abc import Mapping, Sequence

from .._util.wording import counted
from ..catalogue import CHAPTERS, CORE_COURSE, Chapter
from ._feedback import Note
from .kinds import Exercise
from .records import Progress, Record


def tally_of(progress: Progress, exercises: Mapping[str, Exercise]) -> Note:
    """`exercises` are by the id of their record."""
    solved = sum(progress.exercises[id].solved for id in exercises)
    return Note(f"Solved {solved} of {len(exercises)}", _listed(progress, exercises))


def chapter_tally(progress: Progress, chapter: Chapter) -> Note:
    core = {each.id: each for each in chapter.core_exercises}
    deeper = {each.id: each for each in chapter.exercises if each.id not in core}
    if not deeper:
        return tally_of(progress, core)
    if progress.solved_in(chapter) == len(chapter.exercises):
        heading = f"Solved all {len(chapter.exercises)}: you have finished this chapter"
    elif progress.has_finished_the_core(chapter):
        heading = "You have finished this chapter's core"
    else:
        heading = f"Solved {progress.solved_among(core.values())} of {len(core)} in the core"
    optional = _listed(progress, deeper, first=len(core) + 1)
    return Note(heading, f"{_listed(progress, core)}\n\nGoing deeper, if you wish:\n\n{optional}")


def _listed(progress: Progress, exercises: Mapping[str, Exercise], first: int = 1) -> str:
    return "\n".join(
        f"{number}. {exercise.title}: **{_standing(progress.exercises[id])}**"
        for number, (id, exercise) in enumerate(exercises.items(), first)
    )


def _standing(record: Record) -> str:
    return "solved" if record.solved else "not yet" if record.tries else "not attempted"


def overview_of(progress: Progress) -> Note:
    rows = ["| Chapter | Core exercises | Going deeper | Questions |", "|:--|--:|--:|--:|"]
    for chapter in CHAPTERS.values():
        core = chapter.core_exercises
        deeper = [each for each in chapter.exercises if not chapter.is_core(each)]
        answered = sum(progress.questions[each.id].tries > 0 for each in chapter.questions)
        cells = [
            f"{chapter.number}. {chapter.title}",
            "finished" if progress.has_finished_the_core(chapter) else _solved(progress, core),
            _solved(progress, deeper) if deeper else "",
            f"{answered} of {len(chapter.questions)}",
        ]
        rows.append(f"| {' | '.join(cells)} |")
    return Note(_achieved(progress), f"**Next:** {_next_step(progress)}\n\n" + "\n".join(rows))


def _solved(progress: Progress, exercises: Sequence[Exercise]) -> str:
    return f"{progress.solved_among(exercises)} of {len(exercises)}"


def _achieved(progress: Progress) -> str:
    solved = counted(sum(map(progress.solved_in, CHAPTERS.values())), "exercise")
    if all(map(progress.has_finished_the_core, CORE_COURSE)):
        return f"You have finished the core of the course, and solved {solved}"
    return f"You have solved {solved}"


def _next_step(progress: Progress) -> str:
    """The first unfinished core, counting on from where the learner last worked."""
    course = list(CHAPTERS.values())
    place = course.index(max(course, key=progress.last_worked_on))
    in_turn = course[place:] + course[:place]
    chapter = next((each for each in in_turn if not progress.has_finished_the_core(each)), None)
    if chapter is None:
        return (
            "you have finished the course. Go deeper wherever you like, and "
            "`tl.practice.review()` will keep it fresh."
        )
    if not progress.last_worked_on(chapter):
        return f"begin {named(chapter)}."
    unsolved = (
        f"Exercise {number}, *{exercise.title}*,"
        for number, exercise in enumerate(chapter.core_exercises, 1)
        if not progress.exercises[exercise.id].solved
    )
    return f"carry on with {named(chapter)}. {next(unsolved)} is still to solve."


def named(chapter: Chapter) -> str:
    return f"chapter {chapter.number}, *{chapter.title}* (`{chapter.stem}.ipynb`)"
