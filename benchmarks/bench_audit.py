"""A short audit of every model. `foiltalk study audit --model all` is the long one."""

from collections.abc import Iterator
from importlib.util import find_spec

from foiltalk.data import DEMO_SCHEMA, DEMO_TABLE, Schema, read_table
from foiltalk.models.training import MODELS
from foiltalk.studies.audit.epsilon import Audit, audit_epsilon, audit_neighbours
from foiltalk.studies.audit.membership import OVERFITTED, attack_membership
from foiltalk.studies.audit.neighbours import made_up_files, made_up_people
from foiltalk.studies.audit.tables import MADE_UP_SCHEMA, made_up_rows
from foiltalk.studies.audit.trials import Fault, Training

from .figure import Figure, Setting, Skipped

DELTA = 1e-5
# Epsilon, and runs on each table. A fault shows in fewer runs at a higher epsilon.
USUAL_SIZE = (4.0, 80)
SIZES = {"logistic": (1.0, 300), "diffprivlib-logistic": (4.0, 200), "diffprivlib-bayes": (4.0, 500)}
SPLITS = 10
RARER = 8  # times, than the made-up table's half


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    for model in MODELS:
        if model == "opacus-mlp" and find_spec("opacus") is None:
            yield Skipped(f"{model}: audit", "needs the extra `neural`")
        else:
            yield from epsilon_figures(model)
    training = Training(schema=MADE_UP_SCHEMA, model="additive", epsilon=USUAL_SIZE[0], delta=DELTA)
    for tables in (*made_up_people(seed=0), *made_up_files(seed=0)):
        yield against_claim(audit_neighbours(tables, training, runs=USUAL_SIZE[1]))
    yield rare_class_figure()
    schema = Schema.load(DEMO_SCHEMA)
    default = Training(schema=schema, model="logistic", epsilon=1.0, delta=DELTA)
    for attack in attack_membership(read_table(DEMO_TABLE, schema), [default], splits=SPLITS):
        target = {"at_least": 0.6} if attack.model == OVERFITTED else {"at_most": 0.55}
        yield Figure(f"Pima, {attack.model}: membership AUC from {attack.channel}s", attack.auc, **target)


def epsilon_figures(model: str) -> Iterator[Figure]:
    epsilon, runs = SIZES.get(model, USUAL_SIZE)
    for fault in Fault:
        training = Training(schema=MADE_UP_SCHEMA, model=model, epsilon=epsilon, delta=DELTA, fault=fault)
        yield against_claim(audit_epsilon(made_up_rows(seed=0), training, runs=runs))


def rare_class_figure() -> Figure:
    """Naive Bayes has a mechanism that runs only when a class is rare."""
    rows, (epsilon, runs) = made_up_rows(seed=0), USUAL_SIZE
    rows = rows.assign(State=rows.State.where(rows.index % RARER == 0, "well"))
    training = Training(schema=MADE_UP_SCHEMA, model="diffprivlib-bayes", epsilon=epsilon, delta=DELTA)
    return against_claim(audit_epsilon(rows, training, runs=runs), ", a rare class")


def against_claim(audit: Audit, table: str = "") -> Figure:
    ratio = max(found.lower_bound / found.claimed for found in (audit.whole, audit.gaussian))
    target = {"at_least": 1.0} if audit.is_planted else {"at_most": 1.0}
    label = f"{audit.training.model}, epsilon {audit.training.epsilon:g}, {audit.case}{table}: bound / claim"
    return Figure(label, ratio, **target)
