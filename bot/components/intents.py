"""A linear classifier of masked text, on sentence embeddings and on word and character n-grams."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import FeatureUnion
from sklearn.svm import LinearSVC

from .embeddings import shared_embedder
from .masking import LISTS, Masker
from .safety import soften_dismissed_signs
from .words import Speller, read_list, split_words

# The tuned constants were chosen on messages kept apart from both the examples and the benchmark.
EMBEDDING_WEIGHT = 1.5  # each block of n-grams has length 1
MARGIN_PENALTY = 0.5
NEIGHBOUR_WEIGHT = 2.0  # likeness to an intent's nearest example, which a linear rule cannot see
SHARPNESS = 3.3  # turns margins into confidences that are right about as often as they claim
LONGEST_ECHO = 4  # "BMI 27?" differs from "BMI 27", but longer questions often come without their mark
FRAMES_PER_TOPIC = 3
FEWEST_USES = 3  # a rarer word of the examples that is in no dictionary may itself be misspelt

# These speak of the world, where a word is a feature under one schema and a plain word under the next.
LEARNED_UNMASKED_TOO = ("medical_advice", "out_of_scope", "urgent", "self_harm")
NO_LEXICON: dict[str, Any] = {"features": [], "outcome": {"classes": []}}


class Reader:
    """Turns raw text into what the classifier sees."""

    def __init__(self, masker: Masker, vocabulary: Sequence[str]) -> None:
        self._masker = masker
        self._speller = Speller(
            expected=[*masker.words, *vocabulary], dictionary=shared_embedder().dictionary
        )

    def read(self, text: str) -> str:
        words = self._masker.mask(self._speller.mend(split_words(text)))
        kept = (word for place, word in enumerate(words) if word != "?" or place <= LONGEST_ECHO)
        return soften_dismissed_signs(" ".join(kept))


@dataclass(frozen=True)
class IntentModel:
    vocabulary: list[str]
    ngrams: FeatureUnion
    classifier: LinearSVC
    embeddings_by_intent: list[NDArray[np.float32]]

    @classmethod
    def train(cls, examples: Sequence[tuple[str, str]]) -> "IntentModel":
        """Learn from (text, intent) pairs, which name the features of `lists/examples_lexicon.yml`."""
        examples = [*examples, *_topic_examples()]
        vocabulary = _vocabulary([text for text, _ in examples])
        masking = Reader(Masker(read_list("examples_lexicon")), vocabulary)
        plain = Reader(Masker(NO_LEXICON), vocabulary)
        lessons = {(masking.read(text), intent) for text, intent in examples}
        lessons |= {(plain.read(text), intent) for text, intent in examples if intent in LEARNED_UNMASKED_TOO}
        texts, intents = zip(*sorted(lessons), strict=True)

        shared = {"lowercase": False, "sublinear_tf": True}
        words = TfidfVectorizer(token_pattern=r"\S+", ngram_range=(1, 2), **shared)
        letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2, **shared)
        ngrams = FeatureUnion([("words", words), ("letters", letters)]).fit(_with_ends(texts))
        classifier = LinearSVC(C=MARGIN_PENALTY, tol=0.01, random_state=0)
        embeddings = _embed(texts)
        classifier.fit(_features(ngrams, texts, embeddings), intents)
        by_intent = [embeddings[np.array(intents) == intent] for intent in classifier.classes_]
        return cls(vocabulary, ngrams, classifier, by_intent)

    def confidences(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text that a `Reader` gave, the chance of every intent."""
        embeddings = _embed(texts)
        margins = self.classifier.decision_function(_features(self.ngrams, texts, embeddings))
        likeness = np.array([(known @ embeddings.T).max(axis=0) for known in self.embeddings_by_intent]).T
        chances = special.softmax(SHARPNESS * (margins + NEIGHBOUR_WEIGHT * likeness), axis=1)
        return [dict(zip(self.classifier.classes_.tolist(), row, strict=True)) for row in chances.tolist()]


def _topic_examples() -> Iterator[tuple[str, str]]:
    for family in read_list("topics"):
        frames = cycle(family["frames"])
        for topic in family["topics"].split(", "):
            yield from ((frame.format(topic), family["intent"]) for frame in islice(frames, FRAMES_PER_TOPIC))


def _vocabulary(texts: Sequence[str]) -> list[str]:
    """The words that a misspelt one may be mended to, commonest first."""
    uses = Counter(word for text in sorted(texts) for word in split_words(text) if word.isalpha())
    dictionary = shared_embedder().dictionary
    return [word for word, count in uses.most_common() if count >= FEWEST_USES or word in dictionary]


def _with_ends(texts: Sequence[str]) -> list[str]:
    return [f"^ {text} $" for text in texts]


def _embed(texts: Sequence[str]) -> NDArray[np.float32]:
    sentences = (" ".join(LISTS["stand_ins"].get(word, word) for word in text.split()) for text in texts)
    return np.array([shared_embedder().embed(sentence) for sentence in sentences])


def _features(ngrams: FeatureUnion, texts: Sequence[str], embeddings: NDArray[np.float32]) -> Any:
    blocks = [ngrams.transform(_with_ends(texts)), sparse.csr_matrix(EMBEDDING_WEIGHT * embeddings)]
    return sparse.hstack(blocks, format="csr")
