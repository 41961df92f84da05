"""Every phrase that means something, for one schema: its names, and the cues that shape a meaning."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ...data import Feature, Value
from ...wording.glossary import glossary
from ..questions import Sex
from ..terms import Term, Terms
from ..units import COMMON_UNITS
from .tokens import read_list, words_of

Words = tuple[str, ...]
TIMINGS = frozenset({"fasting", "one_hour", "two_hour", "random", "resting", "peak"})
# A number with one of these belongs to a story, unless the schema claims the unit.
STORY_UNITS = frozenset(
    "hour,hours,hrs,minutes,min,mins,day,days,week,weeks,wks,month,months,"  # noqa: SIM905
    "years ago,year ago,yrs ago,months ago,"
    "weeks ago,g,gram,grams,mg,mcg,am,pm,nd,rd,th,sisters,brothers,siblings,miscarriage,miscarriages,things,"
    "questions,values,numbers,a day,per day,a week,per week,times a day,times a week,pack,packs,pack years,"
    "ppd,cigarettes,sons,daughters,boys,girls,drinks,steps,miles,km,sentences,lines,words,tablets,pills".split(
        ","
    )
)
_TOO_GENERAL = (
    "function",
    "drink",
    "history",
    "status",
    "group",
    "disease",
    "index",
    "level",
    "minute",
    "months",
    "years",
    "times",
    "angina",
    "treadmill",
    "exercise",
    "health",
    "general",
    "hours",
    "trace",
    "smoked",
)
HARMLESS = frozenset(" ".join(read_list("harmless").values()).split())
YEARS = "years"
COMPARISONS = ("over", "under", "at_least", "at_most", "between")


@dataclass(slots=True)
class Entry:
    """All that one phrase can be."""

    tags: frozenset[str] = frozenset()
    term: Term | None = None
    categories: dict[str, str] = field(default_factory=dict)  # by feature
    class_name: str | None = None
    band: tuple[Term, float | None, float | None] | None = None
    fixed: tuple[Term, Value] | None = None  # a phrase that gives a value by itself
    relation: tuple[str, Sex | None] | None = None
    unit: str | None = None
    glossed: str | None = None


@cache
def _cues() -> dict[Words, frozenset[str]]:
    tags: dict[Words, set[str]] = defaultdict(set)
    for tag, phrases in read_list("cues").items():
        for phrase in phrases.split(", "):
            tags[(phrase,) if phrase in ("'s", "-") else words_of(phrase)].add(tag)
    return {words: frozenset(found) for words, found in tags.items()}


def timing_in(words: Words) -> str | None:
    runs = (words[start : start + size] for start in range(len(words)) for size in (2, 1))
    return next((tag for run in runs for tag in _cues().get(run, ()) if tag in TIMINGS), None)


def _with_plural(spelling: str) -> Iterator[Words]:
    if words := words_of(spelling):
        yield words
        if words[-1].isalpha() and len(words[-1]) > 3:
            yield (*words[:-1], f"{words[-1]}s")
        if (
            len(words) > 1
            and words[-1].endswith("s")
            and len(words[-1]) > 5
            and not words[-1].endswith(("ss", "es", "us", "is"))
        ):
            yield (*words[:-1], words[-1][:-1])
        if words[-1] in ("sex", "age"):
            yield ("sexes" if words[-1] == "sex" else "ages",)


class Lexicon:
    def __init__(self, terms: Terms) -> None:
        self.terms, self.schema = terms, terms.schema
        self._entries: dict[Words, Entry] = defaultdict(Entry)
        self.timing = {term: self._timing_of(term) for term in terms}
        self.words_in = {term: {word for it in term.spellings for word in words_of(it)} for term in terms}
        self.last_words = {
            term: {words[-1] for it in term.spellings if (words := words_of(it))} for term in terms
        }
        for words, tags in _cues().items():
            self._entries[words].tags = tags
        self._add_people_and_units()
        self._add_classes()
        for term in terms:
            self._add_term(term)
        self._add_short_names()
        self._add_cut_names()
        self._entries = dict(self._entries)
        self.words = {word for words in self._entries for word in words} | HARMLESS
        self._sizes: dict[str, list[int]] = defaultdict(list)
        for words in sorted(self._entries, key=len, reverse=True):
            if len(words) not in self._sizes[words[0]]:
                self._sizes[words[0]].append(len(words))
        self.patterns = [
            (term, words_of(cue.partition("{}")[0]), words_of(cue.partition("{}")[2]))
            for term in terms
            if term.role == "feature" and term.feature and term is not terms.age
            for cue in term.feature.cues
        ]

    def phrases_at(self, words: Sequence[str], at: int) -> Iterator[tuple[int, Entry]]:
        """Each phrase that starts here, with its length; the longest first."""
        for size in self._sizes.get(words[at], ()) if at < len(words) else ():
            if at + size <= len(words) and (entry := self._entries.get(tuple(words[at : at + size]))):
                yield size, entry

    def family(self, term: Term) -> list[Term]:
        """A feature and the quantities that are taken for it."""
        related = (it for it in self.terms if it.feature is term.feature and it.role != "ingredient")
        return list(related) if term.feature else [term]

    @staticmethod
    def _timing_of(term: Term) -> str | None:
        return timing_in(words_of(f"{term.name} {term.quantity.spoken_name}".replace("_", " ")))

    def _add_people_and_units(self) -> None:
        for relation, (sex, others) in read_list("people").items():
            for spelling in filter(None, (relation, *others.split(", "))):
                for words in (
                    words_of(spelling),
                    words_of(f"{spelling}s" if len(spelling) > 2 else spelling),
                ):
                    self._entries[words].relation = (relation, sex)
        common = {word: name for name, words in COMMON_UNITS.items() for word in (name, *words)}
        claimed = {word: word for term in self.terms for word in term.units}
        years = dict.fromkeys(("year", "years", "yrs", "yr", "y"), YEARS)
        for spelling, unit in ({it: it for it in STORY_UNITS} | claimed | common | years).items():
            if words := words_of(spelling):
                self._entries[words].unit = unit
        for entry in glossary():
            for words in (words for it in (entry.term, *entry.aliases) for words in _with_plural(it)):
                self._entries[words].glossed = entry.term

    def _add_classes(self) -> None:
        for each in self.schema.outcome.classes:
            coded = (f"{self.schema.outcome.column} = {value}" for value in each.values)
            for spelling in filter(None, (each.name, each.label, *each.synonyms, *coded)):
                for words in _with_plural(spelling.removeprefix("a ")):
                    self._entries[words].class_name = self._entries[words].class_name or each.name

    def _add_short_names(self) -> None:
        """A name's last word will do, as "pressure" does, if it is one feature's and means nothing else."""
        owners: dict[str, list[Term]] = defaultdict(list)
        for term in self.terms:
            names = (
                term.quantity.spoken_name,
                getattr(term.quantity, "short_label", None) or "",
                *(() if term.state("present") else term.quantity.aliases),  # a "rhythm" need not be irregular
            )
            for word in (
                {words[-1] for name in names if len(words := words_of(name)) > 1 or name.endswith("s")}
                if term.role == "feature"
                else ()
            ):
                for form in {word, word.removesuffix("s")}:
                    owners[form].append(term)
        for word, named in owners.items():
            term, *others = [each for each in named if not each.categories] or named
            if (
                all(each is term for each in others)
                and len(word) > 4
                and word not in _TOO_GENERAL
                and (word,) not in self._entries
            ):
                self._entries[word,].term = term

    def _add_cut_names(self) -> None:
        """People cut a name's last word short, as in "ST dep", or drop its middle one, as in "peak rate"."""
        for words, entry in list(self._entries.items()):
            if (
                entry.term
                and entry.term.role == "feature"
                and len(words) == 3
                and all(len(it) > 2 for it in words)
                and words[::2] not in self._entries
                and words[1:] in self._entries
            ):
                self._entries[words[::2]].term = entry.term
            if entry.term and entry.term.role == "feature" and len(words) == 2 and len("".join(words)) < 7:
                for form in (words[::-1], ("".join(words),), ("".join(words[::-1]),)):  # "HR max", "HRmax"
                    if form not in self._entries and "".join(words).isalpha():
                        self._entries[form].term = entry.term
            if entry.term and entry.term.role == "feature" and len(words) > 1 and len(words[-1]) > 6:
                for cut in ((*words[:-1], words[-1][:size]) for size in (3, 4, 5)):
                    if cut not in self._entries and cut[-1:] not in self._entries:
                        self._entries[cut].term = entry.term

    def _add_term(self, term: Term) -> None:
        # A count takes in the past, so "2 previous pregnancies" is no old value.
        leads = ("", "previous ", "prior ", "past ") if term.is_count else ("",)
        for words in (words for lead in leads for it in term.spellings for words in _with_plural(lead + it)):
            entry = self._entries[words]
            is_taken = entry.term or entry.class_name or (entry.categories and term.role == "unused")
            is_taken = is_taken or (
                term.role == "unused" and words[0] == "mean" and words[1:] in self._entries
            )
            if not (is_taken or entry.tags & TIMINGS):
                entry.term = term
        feature = term.quantity
        if not isinstance(feature, Feature) or term.role != "feature":
            return
        for category, spellings in feature.spellings.items():
            for words in (words for spelling in spellings for words in _with_plural(spelling)):
                if not words[0][0].isdigit() or len(words) > 1:
                    self._entries[words].categories[feature.name] = category
        for phrase, value in feature.phrases.items():
            if isinstance(value, str):
                self._entries[words_of(phrase)].categories[feature.name] = value
            else:
                self._entries[words_of(phrase)].fixed = (term, value)
        for word, (low, high) in feature.bands.items():
            self._entries[words_of(word)].band = (term, low, high)
