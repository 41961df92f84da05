from foiltalk.explain import Explainer
from foiltalk.studies.ordinary_tree import OrdinaryFoilTree

PERSON = {"Load": 75, "Visits": 5, "Ward": "north", "Rest": 6.5}


def test_its_conditions_are_true_of_the_person_and_respect_holds(clinic, clinic_release):
    tree = OrdinaryFoilTree(clinic_release)
    answers = [tree.contrast(person, hold=["Rest"]) for person in clinic.rows(20, seed=1).to_dict("records")]
    conditions = [condition for answer in answers for condition in answer.rule]
    assert {each.feature for each in conditions} == {"Load", "Visits", "Ward"}
    for each in conditions:
        if each.op == "in":
            assert each.value in each.threshold
        else:
            assert (each.value > each.threshold) == (each.op == ">")


def test_with_one_value_it_finds_the_models_own_threshold(clinic_release):
    theirs, ours = (make(clinic_release).contrast({"Load": 90}) for make in (OrdinaryFoilTree, Explainer))
    assert abs(theirs.rule[0].threshold - ours.rule[0].threshold) < 0.5


def test_its_rule_depends_on_the_seed_alone(clinic_release):
    rules = [OrdinaryFoilTree(clinic_release, seed).contrast(PERSON).rule for seed in (0, 0, 1)]
    assert rules[0] == rules[1] != rules[2]


def test_the_fact_as_foil_has_no_rule(clinic_release):
    assert OrdinaryFoilTree(clinic_release).contrast(PERSON, foil="ill").status == "same_class"
