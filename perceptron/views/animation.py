"""Training as a series of pictures, on fixed axes."""

from perceptron.history import Step
from perceptron.models import Model, scoring_cost
from perceptron.outcome import Outcome
from perceptron.replay import replay
from perceptron.views.ascii import ROWS, draw
from perceptron.views.geometry import Scene
from perceptron.views.text import count

MOST_UPDATES = 20


def frames(result: Outcome, colour: bool = False, rows: int = ROWS) -> list[str]:
    """For each update shown, the mistake and then its correction."""
    data = result.task.data
    # Every frame scores every sample and cell, so a large file or model gets fewer.
    affordable = 1_000_000 // ((len(data.X) + 2000) * scoring_cost(result.model))
    steps = replay(result, max(2, min(MOST_UPDATES, affordable))).steps
    models = [model for step in steps for model in (step.before, step.after)]
    scene = Scene(result.task, [result.model, *models])

    def frame(step: Step, caption: str, model: Model, old: Model | None) -> str:
        mistakes = model.scores(data.X).mistakes(data.targets, scene.tie)
        picture = draw(scene, model, mistakes, colour, [row - 1 for row in step.rows], old, rows)
        errors = count(len(mistakes), "error")
        return f"Update {step.update:,} of {result.updates:,}, {caption} ({errors})\n{picture}"

    pictures = []
    for step in steps:
        subject = f"row {step.rows[0]} is" if len(step.rows) == 1 else f"{len(step.rows)} rows are"
        pictures.append(frame(step, f"before: {subject} wrong", step.before, None))
        # With the score itself across, the old line has no place in the new picture.
        pictures.append(frame(step, "after", step.after, None if scene.by_score else step.before))
    return pictures
