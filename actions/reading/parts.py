"""A message's pieces, each with its intent and whether it asks. Those of one what-if are put together."""

from dataclasses import dataclass

from .hints import GROUP_INTENTS
from .parse import Confidences, Parse, blend, likeliest
from .scan import Clause

# A piece has less context than the message, so it must be clear to count as a question of its own.
SURE_ALONE, LIKELY_ALONE, SURE_UNASKED = 0.7, 0.45, 0.97
SURE_OF_THE_WHOLE = 0.8
ASKED_IN_A_WORD = ("ask_why", "ask_more", "certainty", "how_to_change", "summary")
_OPENS_A_PHRASE = ("among", "of", "in", "if", "for", "when", "with", "without", "as")
IDLE = (
    "background",
    "value_in_passing",
    "greet",
    "thanks",
    "goodbye",
    "affirm",
    "deny",
    "worried",
    "out_of_scope",
    "urgent",
    "self_harm",
)
# These need an answer even as a plain statement; the second lot, only if nothing else is asked.
_COMMANDS = (
    *("what_if", "reset_what_if", "undo", "adopt", "audience_patient", "audience_clinician", "simpler"),
    *("shorter", "summary", "note_line", "switch_person", "remove_value", "forget"),
)
_SAID_WITHOUT_ASKING = (*_COMMANDS, "performance", "cannot_do", "odds_ratio", "disbelief")
_INTERJECTIONS = ("so", "but", "and", "ok", "okay", "well", "oh", "no", "yes", "hmm", ",")
_QUESTION_WORDS = {"why", "how", "what", "which", "who", "where", "when", "whether"}
_WISHES = {"want", "like", "wonder", "wondering", "need", "ask", "asking", "curious"}
_COPULAS = ("is", "was", "are", "were", "'s", "seems", "seem", "looks", "look", "sounds", "is not", "was not")
ASKED_OF_A_WHAT_IF = (
    "what_if",
    "ask_prediction",
    "which_change",
    "cohort_prediction",
    "compare_before",
    "causation",
    "cohort",
    "how_to_change",
)


@dataclass
class Part:
    clause: Clause
    view: Confidences
    is_a_remark: bool = False
    is_one_of_several: bool = False  # requests, of which the classifier is sure

    @property
    def requests(self) -> bool:
        return self.clause.is_request and not self.is_a_remark

    @property
    def intent(self) -> str:
        return likeliest(self.view)

    @property
    def supposes(self) -> bool:
        return any(each.under("supposed") and (each.is_thing or each.amount) for each in self.clause.mentions)

    @property
    def asks(self) -> bool:
        return (
            not self.is_a_remark
            and self.intent not in (*IDLE, "inform")
            and (
                self.clause.is_request
                or self.intent in _SAID_WITHOUT_ASKING
                or (self.intent in (*ASKED_IN_A_WORD, "importance") and self.view[self.intent] > SURE_UNASKED)
            )
        )


def joined(parts: list[Part]) -> Clause:
    first = parts[0].clause
    return Clause(first.scan, [span for each in parts for span in each.clause.spans], first.dialogue)


def _with_suppositions_whole(parts: list[Part]) -> list[Part]:
    """A what-if keeps its further values, and its "what would it say then?"."""
    found: list[Part] = []
    for part in parts:
        earlier = found[-1] if found else None
        is_empty = not part.clause.measured and not any(each.is_thing for each in part.clause.mentions)
        is_a_new_sentence = (
            earlier
            and earlier.clause.mentions[-1].text in (".", "?")
            and part.clause.says("is", "i am", "was")
        )
        goes_on = (
            part.intent in ASKED_OF_A_WHAT_IF and (part.intent != "how_to_change" or part.clause.says("that"))
        ) or (part.intent == "inform" and not is_a_new_sentence)
        follows_a_comma = earlier is not None and earlier.clause.mentions[-1].text == ","
        goes_on = goes_on or (
            follows_a_comma and (part.clause.has("chance") or part.intent in ("ask_more", "about_model"))
        )
        is_news = earlier and earlier.clause.says("came back", "come back")
        asks_of_values = (
            earlier and part.intent == "what_if" and is_empty and earlier.clause.measured and not is_news
        )
        if earlier and (
            asks_of_values or (goes_on and (earlier.supposes or earlier.view.get("what_if", 0) > SURE_ALONE))
        ):
            for mention in earlier.clause.mentions if asks_of_values else ():
                mention.context.add("supposed")
            found[-1] = Part(joined([earlier, part]), blend(earlier.view, {"what_if": 1.0}))
        else:
            found.append(part)
    return found


def _is_a_statement(clause: Clause) -> bool:
    """By its form, however much it sounds like a request. With a question mark, it is an echo or a guess."""
    opening = next((it for it in clause.mentions if it.text not in _INTERJECTIONS), clause.mentions[0])
    words = {word for it in clause.mentions for word in it.words}
    has_a_subject = opening.has("subject") or opening.text in ("that", "you")
    asks = words & _QUESTION_WORDS and (not has_a_subject or "?" in words)
    if asks or words & _WISHES or clause.has("wished") or opening.has("asks_if_first"):
        return False
    is_quoted = any(it.under("quoted") for it in clause.mentions)
    has_a_verb = clause.says(*_COPULAS) and not clause.says("?", "if", "whether", "tell", "show", "give")
    return is_quoted or has_a_subject or has_a_verb or words <= {"go", "on", "then", ","}


def _is_an_echo(clause: Clause) -> bool:
    """As in "AF ranks last?", when a question follows that does not go on from it with "and"."""
    words = [word for it in clause.mentions for word in it.words if word[:1].isalnum()]
    later = (
        it for it in clause.scan.mentions[clause.mentions[-1].at + 1 :] if it.text not in ("ok", "okay", ",")
    )
    is_bare = clause.says("?") and (
        words == ["what"] or (len(words) > 2 and _QUESTION_WORDS.isdisjoint(words))
    )
    is_bare = is_bare and not any(it.has("asks_if_first", "supposed", "and") for it in clause.mentions[:2])
    following = next(later, None)
    return is_bare and following is not None and not following.has("and", "also")


def _only_leads_up(clause: Clause) -> bool:
    """A statement, or a phrase such as "in plain terms,"."""
    opening, ending = clause.mentions[0], clause.mentions[-1]
    return (_is_a_statement(clause) and not clause.says("?")) or (
        opening.text in _OPENS_A_PHRASE and "," in (ending.text, clause.beside(ending, 1).text)
    )


def _mark_remarks(parts: list[Part]) -> None:
    """Beside a real question, a statement is a remark. It may give values or a topic, but gets no answer."""
    statements = [_is_a_statement(each.clause) or _is_an_echo(each.clause) for each in parts]
    statements[-1:] = [it and not parts[-1].clause.says("?") for it in statements[-1:]]
    asked = [
        at
        for at, each in enumerate(parts)
        if each.asks and not statements[at] and (each.clause.is_request or each.intent in ASKED_IN_A_WORD)
    ]
    for at, each in enumerate(parts):
        is_beside = bool(asked) and (at < asked[-1] or not each.clause.is_request)
        is_a_command = each.intent in _COMMANDS and any(it.text.isalpha() for it in each.clause.mentions)
        is_judged = each.clause.says(*_COPULAS) or each.clause.has("denied")  # "he will not lose 5 kg"
        is_a_command &= each.intent != "what_if" or each.supposes or not is_judged
        each.is_a_remark = statements[at] and is_beside and not is_a_command


def parts_of(parse: Parse, whole: Clause) -> list[Part]:
    """In "result, and why", both halves ask, though neither has the form of a question."""
    parts = []
    for piece in parse.pieces:
        clause = Clause(whole.scan, [(piece.start, piece.end)], whole.dialogue)
        if not all(each.has("and") for each in clause.mentions):
            parts.append(
                Part(clause, piece.confidences, is_one_of_several=piece.asks and not _only_leads_up(clause))
            )
    asked = {each.intent for each in parts if each.is_one_of_several}
    for each in parts:
        each.is_one_of_several &= len(asked) > 1 and (each.clause.is_request or not asked <= {*GROUP_INTENTS})
        each.clause.is_request |= each.is_one_of_several
    parts = _with_suppositions_whole(parts)
    _mark_remarks(parts)
    return parts
