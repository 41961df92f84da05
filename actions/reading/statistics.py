"""Which figure a question about groups asks for, and of which class."""

from ...explain.groups import OUTCOME, PREDICTION
from ..questions import Statistic
from .conditions import Condition
from .mentions import EDGE, Mention
from .references import last_of_groups, points_back
from .scan import Clause

OF_A_FEATURE: tuple[Statistic, ...] = ("distribution", "spread", "mean")


def _affirmed(clause: Clause, *tags: str) -> list[Mention]:
    return [it for it in clause.tagged(*tags) if not clause.beside(it, -1, past=("link",)).has("denied")]


def statistic_of(clause: Clause, feature: str, otherwise: Statistic) -> Statistic:
    """In "mean BMI and median age", each feature has its own."""
    names = (it for it in clause.mentions if (term := clause.term_of(it)) and term.name == feature)
    cue = clause.beside(next(names, EDGE), -1, past=("link",))
    return next((it for it in OF_A_FEATURE if cue.has(it)), otherwise)


def _of_a_feature(clause: Clause, features: list[str]) -> Statistic | None:
    named = next((each for each in OF_A_FEATURE if _affirmed(clause, each)), None)
    last = last_of_groups(clause)
    is_only_a_split = named == "distribution" and last and not (features or getattr(last, "feature", None))
    is_a_divider = clause.says("split") and not features and clause.has("split", "cutoff", "limit")
    return None if is_only_a_split or is_a_divider else named


def statistics_in(clause: Clause, features: list[str], classes: list[Condition]) -> list[Statistic]:
    """Those that the words ask for; none if they leave it to the last question."""
    mentions, named = clause.scan.mentions, _of_a_feature(clause, features)
    counts = [each for each in clause.tagged("count") if not clause.beside(each, -1).has("mean", "split")]
    is_joined = any(
        it.has("and") or it.text == "versus" or it.text in (",", "+") for it in clause.mentions[1:]
    )
    columns = {each.it.feature for each in classes}
    picking = {it for each in classes if each.picks for it in mentions[each.first.at : each.last.at + 1]}
    is_of_rates = any(
        each not in picking
        and clause.beside(each, -1).text not in ("who", "i", "we")
        and not (each.has("outcome") and clause.beside(each, -1).entry.class_name)
        and not (features and clause.beside(each, 1).text == "of" and not classes)
        for each in clause.tagged("rates", "observed", "real")
    )
    is_of_rates = is_of_rates and not (clause.has("split") and clause.says("whether"))
    asks_both = clause.has("observed", "real") and clause.says("model 's") and is_joined
    if asks_both and not features:
        return ["rates", "predictions"]
    if clause.has("drives") and not features:
        return ["importance"]
    if clause.has("describe") and not (features and named):
        return ["distribution" if len(features) == 1 and clause.says("look like") else "describe"]
    if features and (named or not (counts or clause.has("share", "rates", "observed", "real"))):
        is_of_a_class = is_joined and classes and (is_of_rates or clause.has("share"))
        rates: list[Statistic] = (
            ["predictions" if columns == {PREDICTION} else "rates"] if is_of_a_class else []
        )
        asked: list[Statistic] = ["count"] if counts and is_joined else []
        return [*asked, named, *rates] if named else []
    if features and not (classes or is_of_rates):
        return ["distribution"]
    if counts and len(columns) > 1:
        return ["count"]
    cues = [
        each
        for each in clause.tagged("predicted")
        if not (each.has("flagged") or each in picking or each.under("maybe"))
    ]
    is_asked = columns == {PREDICTION} and not all(each.picks for each in classes)
    is_of_the_flagged = is_asked and clause.has("observed", "rates") and not cues
    if (is_asked and not is_of_the_flagged) or (cues and PREDICTION not in columns):
        return ["rates", "predictions"] if clause.has("observed") and is_joined else ["predictions"]
    if named == "mean" and clause.has("chance"):
        return ["predictions"]
    if counts and (classes or not is_of_rates or is_joined):
        is_rate_too = is_joined and (clause.has("share", "rates") or counts[1:]) and columns == {OUTCOME}
        return ["count", "rates"] if is_rate_too else ["count"]
    if clause.has("asked_of_a_value") and not (columns or points_back(clause) or clause.says("it")):
        return ["count"]  # "how common is a BMI over 30?"
    if is_of_rates or clause.has("share"):
        return ["rates"] if columns or is_of_rates else ["count"]
    return [named] if named else []


def _picks_people(clause: Clause, named: Condition) -> bool:
    """As in "those who had it", and not in "the risk of it" or "how many are at high risk"."""
    leading, after = clause.scan.mentions.in_part(named.last, -1)[:2], clause.beside(named.last, 1)
    is_a_figure = clause.beside(named.last, -1).text == "of" or after.has("rates", "chance")
    return not is_a_figure and not any(each.text in ("are", "is") for each in leading)


def asked_classes(
    clause: Clause, statistic: Statistic, classes: list[Condition], *, has_others: bool
) -> list[Condition]:
    """A rate or a count is often of a class, which then picks nobody out."""
    columns = {"rates": OUTCOME, "predictions": PREDICTION, "count": OUTCOME if has_others else None}
    own = [each for each in classes if each.it.feature == columns.get(statistic)]
    if statistic == "predictions" and not own:
        return [each for each in classes if not _picks_people(clause, each)]  # "the predicted risk of X"
    return own if statistic != "count" or (len(classes) == 1 and not classes[0].picks) else []
