"""What a value or the result means for the person: direct and kind, and never a diagnosis."""

from ...data import Feature
from ...explain.groups import EVERYBODY
from ..questions import Assess, Counsel, Define, HowToChange, Reading, Standing, Summary, Why
from ..turn import Turn
from .cautions import not_yet_said, say_alerts, standing_alerts
from .deriving import completed, derive
from .form import require_values
from .measuring import Doubt, measure
from .register import answers
from .supposing import ask_for_real, values_in_play


def _assess_chance(turn: Turn, question: Assess) -> None:
    require_values(turn)
    values, cohort = values_in_play(turn, turn.context.supposing), turn.served.cohort
    prediction, rates = turn.explainer.predict(values), cohort.outcome_rates(question.group)
    rates = cohort.outcome_rates(EVERYBODY) if rates.size.too_small else rates
    subject = turn.schema.event or prediction.fact
    turn.say(
        "assessment.chance",
        data={
            "class_name": subject,
            "chance": prediction.probabilities[subject].to_dict(),
            "usual": rates.rates[subject].to_dict(),
        },
        suggest=[Why(), Standing(), Counsel(topic="next_steps")],
        subject=subject,
        chance=prediction.probabilities[subject],
        usual=rates.rates[subject],
        group=rates.size.group,
    )


@answers
def assess(turn: Turn, question: Assess) -> None:
    if question.quantity is None:
        _assess_chance(turn, question)
        return
    term, person = turn.terms[question.quantity], turn.person
    values = values_in_play(turn, question.supposing) if question.supposing else person.values
    value = (values | person.ingredients).get(term.name)
    if question.value is not None:
        reading = Reading(quantity=term.name, value=question.value, unit=question.unit)
        say_alerts(turn, [reading])
        measured = measure(term, reading, person)
        if isinstance(measured, Doubt) and term.role in ("feature", "ingredient"):
            options = [
                (question.but(value=it.value, unit=it.unit), None)
                for it in measured.choices
                if isinstance(it.value, float)
            ]
            turn.ask(
                "clarify.value",
                quantity=term.name,
                about=question,
                options=options,
                doubt=measured,
                subject=term.quantity,
            )
        if not isinstance(measured, Doubt):
            value = measured.value
            turn.speak_in(term.name, measured.unit)
    feature = term.feature
    if feature is None or term.role in ("confusable", "threshold"):
        turn.say("about_model.unused", term=term, suggest=turn.next_steps())
        return
    if term.role == "ingredient":
        known = completed(feature, person.values.get(feature.name), person.ingredients)
        is_given = question.value is not None and isinstance(value, float)
        value = (
            derive(feature, known | {term.name: float(value or 0)}) if is_given else values.get(feature.name)
        )
    if value is None:
        ask_for_real(turn, feature.name)
    assert isinstance(feature, Feature)
    standing = turn.served.cohort.standing({feature.name: value}, question.group)
    if standing.size.too_small:
        standing = turn.served.cohort.standing({feature.name: value})
    turn.context.quantity = feature.name
    turn.say(
        "assessment",
        data=standing.to_dict() | {"feature": feature.name, "value": value, "healthy": feature.healthy},
        suggest=[Define(term=feature.name), Standing(), Why() if turn.has_enough_values else None],
        feature=feature,
        value=value,
        place=next(iter(standing.places), None),
        group=standing.size.group,
    )


@answers
def counsel(turn: Turn, question: Counsel) -> None:
    if question.topic == "worried":
        turn.say("smalltalk.worried", suggest=[Counsel(topic="next_steps"), *turn.next_steps()])
        return
    values = values_in_play(turn, ())
    prediction = turn.explainer.predict(values) if turn.has_enough_values else None
    unhealthy = [
        each
        for each in turn.schema.features
        if each.healthy
        and isinstance(value := values.get(each.name), float)
        and not each.healthy[0] <= value <= each.healthy[1]
    ]
    others = (
        Counsel(topic="doctor_questions")
        if question.topic != "doctor_questions" and turn.voice.plainly
        else HowToChange(),
        Summary(),
        Why(),
    )
    turn.say(
        "counsel",
        data={"topic": question.topic, "prediction": prediction and prediction.to_dict()},
        suggest=others if prediction else turn.next_steps(),
        prediction=prediction,
        values=values,
        unhealthy=unhealthy,
        flagged=standing_alerts(turn),
        **not_yet_said(turn),
    )
