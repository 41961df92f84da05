import pytest

from foiltalk.actions.reading.scanning import scan
from foiltalk.actions.reading.values import read_values
from foiltalk.actions.reading.vocabulary import Vocabulary
from foiltalk.data import HEART_SCHEMA, Schema


@pytest.fixture(scope="module")
def read(served_pima):
    vocabulary = served_pima.vocabulary
    return lambda text: read_values(scan(text, vocabulary), vocabulary)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("168 glucose 34 bmi", {"Glucose": 168, "BMI": 34}),
        ("glucose 168 3 pregnancies 51 years old", {"Glucose": 168, "Pregnancies": 3, "Age": 51}),
        ("bmi34.1 age=51 glucose:168mg/dl", {"BMI": 34.1, "Age": 51, "Glucose": 168}),
        ("my blood pressure is one twenty over eighty", {"BloodPressure": 80}),
        ("pregnant twice, pedigree 0,627", {"Pregnancies": 2, "DiabetesPedigreeFunction": 0.627}),
        ("glucose is 160 not 150", {"Glucose": 160}),
        ("not 150, my glucose is 160", {"Glucose": 160}),
        ("glucose was 150 last year, now 170", {"Glucose": 170}),
        ("age 45 no wait 46 and bmi 30", {"Age": 46, "BMI": 30}),
        ("my glucose test two weeks ago came back at 155", {"Glucose": 155}),
        ("2024-03-05 08:30 Glucose (mmol/L): 8.0", {"Glucose": 144.1}),
        ("fasting 100, 2 hour 168", {"Glucose": 168}),
        ("glucose 150, not fasting", {"Glucose": 150}),
        ("glucose 90 fasting and 150 after two hours", {"Glucose": 150}),
        ("OGTT: 0h 95, 1h 190, 2h 162", {"Glucose": 162}),
        ("insulin 80 and I'm not on any insulin injections", {"Insulin": 80}),
        ("glucose, bmi and age: 150, 31 and 45", {"Glucose": 150, "BMI": 31, "Age": 45}),
        ("gluose 150 bim 31 agee 40", {"Glucose": 150, "BMI": 31, "Age": 40}),
        ("diastolic 115", {"BloodPressure": 115}),
        ("systolic 140 diastolic 90", {"BloodPressure": 90}),
        ("skin fold 3.2 cm", {"SkinThickness": 32}),
        ("sugar 8 mmol per litre", {"Glucose": 144.1}),
        ("no kids", {"Pregnancies": 0}),
        ("52M bmi 30", {"Age": 52, "BMI": 30}),
        ("I'm 20 weeks pregnant, age 31", {"Age": 31}),
        ("my mum got diabetes when she was 60 years old, I am 35", {"Age": 35}),
        ("I have 2 kids aged 5 and 7", {"Pregnancies": 2}),
        ("I have had high sugar for 5 years, BMI 31", {"BMI": 31}),
        ("glucose is fine but cholesterol 240 mg/dL", {}),
        ("lipase 90 mg/dL", {}),
        ("BP 128/82 HR 76", {"BloodPressure": 82}),
        ("pressure 150 on 95", {"BloodPressure": 95}),
        ("2h 150 G3", {"Glucose": 150, "Pregnancies": 3}),
        ("GLUCOSE, 2 HR 156 H 65-139 mg/dL", {"Glucose": 156}),
        ("Glucose 2 hr 8.9 H 3.6-7.7 mmol/L", {"Glucose": 160.3}),
        ("fasting was 98 and the two hour one was 158", {"Glucose": 158}),
        ("I'm 57, and went after 12 years of putting it off", {"Age": 57}),
        ("my mother is 63", {"Age": 63}),
        ("on 12u insulin with meals", {}),
        (
            "6,148,72,35,0,33.6,0.627,50",
            {"Pregnancies": 6, "Glucose": 148, "BloodPressure": 72, "SkinThickness": 35, "BMI": 33.6}
            | {"DiabetesPedigreeFunction": 0.627, "Age": 50},
        ),
    ],
)
def test_values_as_people_type_them(read, text, values):
    assert read(text).values == pytest.approx(values, abs=0.05)


@pytest.mark.parametrize(
    ("text", "height", "weight"),
    [
        ("I'm 1.70 and weigh 85", 1.7, 85),
        ("1m65 80kg", 1.65, 80),
        ("height 165 weight 80", 1.65, 80),
        ("1,65 m and eighty kilos", 1.65, 80),
        ("5 ft 4 in, weight 180", 1.626, 81.65),
        ("five foot six, 12 st 4 lb", 1.676, 78.02),
    ],
)
def test_height_and_weight(read, text, height, weight):
    assert read(text).ingredients == pytest.approx({"height": height, "weight": weight}, rel=1e-3)


@pytest.mark.parametrize(
    ("text", "trouble"),
    [
        ("bmi -4", "impossible"),
        ("glucose 1e9", "impossible"),
        ("bp 80/120", "impossible"),
        ("weight 180", "which_unit"),
        ("glucose 140-150", "which_value"),
        ("glucose 140, glucose 190", "which_value"),
        ("glucose 7.8 mg/dL", "which_unit"),
        ("glucose >200", "bound"),
        ("insulin 15 mIU/L fasting", "other_quantity"),
        ("2.5 pregnancies", "not_whole"),
        ("glucose 7%", "other_quantity"),
        ("my sugar was 110 this morning before breakfast", "other_quantity"),
        ("I take 20 units of insulin", "other_quantity"),
        ("45", "no_name"),
    ],
)
def test_a_doubtful_value_is_asked_about_and_not_read(read, text, trouble):
    reading = read(text)
    assert [doubt.trouble for doubt in reading.doubts] == [trouble]
    assert not reading.gives_values


def test_unknown_covers_a_list_of_names(read):
    reading = read("33 years old, don't know my insulin or skin fold")
    assert (reading.values, reading.unknown) == ({"Age": 33}, ["Insulin", "SkinThickness"])


def test_a_small_number_with_no_unit_raises_no_false_alarm(read):
    assert not read("sugar 9.3").alerts
    assert read("sugar 2.5").alerts


def test_another_schema_brings_its_own_words():
    vocabulary = Vocabulary(Schema.load(HEART_SCHEMA))
    text = "61 year old man, bp 142/88, cholesterol 6.2 mmol/L, atypical angina"
    values = read_values(scan(text, vocabulary), vocabulary).values
    expected = {
        "Age": 61,
        "Sex": "male",
        "RestingPressure": 142,
        "Cholesterol": 239.8,
        "ChestPain": "atypical",
    }
    assert values == pytest.approx(expected, abs=0.05)
