"""A linear classifier of masked text, on sentence embeddings and on word and character n-grams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse, special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import FeatureUnion
from sklearn.svm import LinearSVC

from .embeddings import shared_embedder
from .masking import LISTS, Masker
from .words import Speller, read_list, split_words

# The tuned constants were chosen on messages kept apart from both the examples and the benchmark.
EMBEDDING_WEIGHT = 1.5  # each block of n-grams has length 1
MARGIN_PENALTY = 0.5
SHARPNESS = 5.0  # turns margins into confidences that are right about as often as they claim
LONGEST_ECHO = 4  # "BMI 27?" differs from "BMI 27", but longer questions often come without their mark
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
        return " ".join(word for place, word in enumerate(words) if word != "?" or place <= LONGEST_ECHO)


@dataclass(frozen=True)
class IntentModel:
    vocabulary: list[str]
    ngrams: FeatureUnion
    classifier: LinearSVC

    @classmethod
    def train(cls, examples: Sequence[tuple[str, str]]) -> "IntentModel":
        """Learn from (text, intent) pairs, which name the features of `lists/examples_lexicon.yml`."""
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
        return cls(vocabulary, ngrams, classifier.fit(_features(ngrams, texts), intents))

    def confidences(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text that a `Reader` gave, the chance of every intent."""
        margins = self.classifier.decision_function(_features(self.ngrams, texts))
        chances = special.softmax(SHARPNESS * margins, axis=1)
        return [dict(zip(self.classifier.classes_.tolist(), row, strict=True)) for row in chances.tolist()]


def _vocabulary(texts: Sequence[str]) -> list[str]:
    """The words that a misspelt one may be mended to, commonest first."""
    uses = Counter(word for text in sorted(texts) for word in split_words(text) if word.isalpha())
    dictionary = shared_embedder().dictionary
    return [word for word, count in uses.most_common() if count >= FEWEST_USES or word in dictionary]


def _with_ends(texts: Sequence[str]) -> list[str]:
    return [f"^ {text} $" for text in texts]


def _features(ngrams: FeatureUnion, texts: Sequence[str]) -> sparse.csr_matrix:
    sentences = (" ".join(LISTS["stand_ins"].get(word, word) for word in text.split()) for text in texts)
    embeddings = np.array([shared_embedder().embed(sentence) for sentence in sentences])
    blocks = [ngrams.transform(_with_ends(texts)), sparse.csr_matrix(EMBEDDING_WEIGHT * embeddings)]
    return sparse.hstack(blocks, format="csr")
