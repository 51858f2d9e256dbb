"""Training as a series of pictures, on fixed axes."""

from perceptron.experiments import replay
from perceptron.outcome import Outcome
from perceptron.views.ascii import ROWS, draw
from perceptron.views.geometry import Scene
from perceptron.views.text import count

MOST_UPDATES = 20


def frames(result: Outcome, colour: bool = False, rows: int = ROWS) -> list[str]:
    """For each update shown, the mistake and then its correction."""
    data, tie = result.task.data, result.task.problem.tie
    steps = replay(result, MOST_UPDATES).steps
    scene = Scene(
        data, [result.model, *(model for step in steps for model in (step.before, step.after))]
    )
    pictures = []
    for step in steps:
        chosen = [row - 1 for row in step.rows]
        subject = (
            f"row {step.rows[0]} is" if len(chosen) == 1 else f"{count(len(chosen), 'row')} are"
        )
        # Across is the score itself when there are many features, so the old line has no place.
        old = None if scene.by_score else step.before
        for caption, model, faded in (
            (f"before: {subject} wrong", step.before, None),
            ("after", step.after, old),
        ):
            mistakes = model.scores(data.X).mistakes(data.targets, tie)
            picture = draw(scene, model, mistakes, tie, colour, chosen, faded, rows)
            errors = count(len(mistakes), "error")
            pictures.append(
                f"Update {step.update:,} of {result.updates:,}, {caption} ({errors})\n{picture}"
            )
    return pictures
