"""A linear classifier of masked text, on sentence embeddings and on word and character n-grams."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from operator import matmul
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from .embeddings import shared_embedder
from .masking import LISTS, Masker
from .variations import Example, with_variations
from .words import Speller, read_list, split_words

Matrix = NDArray[np.float32]

# These were chosen on examples that were held out.
EMBEDDING_WEIGHT = 0.5  # each block of n-grams has length 1
DIRECTIONS_FITTED = 128  # of the embedding's 384; the time to fit grows with them
MARGIN_PENALTY = 0.5
NEIGHBOUR_WEIGHT = 2.0  # likeness to an intent's nearest example, which a linear rule cannot see
SHARPNESS = 3.0  # turns margins into confidences that are right about as often as they claim
LONGEST_ECHO = 4  # "BMI 27?" differs from "BMI 27", but longer questions often come without their mark
FEWEST_USES = 6  # a rarer word of the examples that is in no dictionary may itself be misspelt

# These speak of the world, where a word is a feature under one schema and a plain word under the next.
LEARNED_UNMASKED_TOO = ("medical_advice", "out_of_scope", "model_unused", "urgent", "self_harm")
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
        return " ".join(kept)

    def mended(self, text: str) -> dict[str, str]:
        """The misspelt words, with what they are taken for."""
        words = split_words(text)
        return {
            typed: word for typed, word in zip(words, self._speller.mend(words), strict=True) if typed != word
        }


@dataclass(frozen=True)
class Lessons:
    """The examples and their variations as the classifier sees them, in the order of their intents."""

    vocabulary: list[str]
    intents: tuple[str, ...]
    texts: tuple[str, ...]

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Lessons":
        """From (text, intent) pairs, which name the features of `lists/examples_lexicon.yml`."""
        vocabulary = _vocabulary([text for text, _ in examples])
        masking = Reader(Masker(read_list("examples_lexicon")), vocabulary)
        plain = Reader(Masker(NO_LEXICON), vocabulary)
        lessons = {(intent, masking.read(text)) for text, intent in with_variations(examples)}
        lessons |= {(intent, plain.read(text)) for text, intent in examples if intent in LEARNED_UNMASKED_TOO}
        return cls(vocabulary, *zip(*sorted(lessons), strict=True))


@dataclass(frozen=True)
class IntentModel:
    vocabulary: list[str]
    intents: list[str]
    ngrams: list[TfidfVectorizer]
    weights: list[Matrix]  # a block for each kind of n-gram, and then one for the embedding
    intercepts: Matrix
    known_embeddings: Matrix  # of the examples, in the order of their intents
    first_of_intent: NDArray[np.intp]

    @classmethod
    def train(cls, examples: Sequence[Example]) -> "IntentModel":
        lessons = Lessons.of(examples)
        labels, texts = lessons.intents, lessons.texts
        shared = {"lowercase": False, "sublinear_tf": True, "dtype": np.float32}
        ngrams = [
            TfidfVectorizer(token_pattern=r"\S+", ngram_range=(1, 2), **shared),
            TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=2, **shared),
        ]
        with ThreadPoolExecutor() as threads:
            embeddings = np.array(list(threads.map(_embed, texts)))
        blocks = [kind.fit_transform(_with_ends(texts)) for kind in ngrams]
        directions = np.linalg.eigh(embeddings.T @ embeddings)[1][:, -DIRECTIONS_FITTED:]
        dense = sparse.csr_matrix(EMBEDDING_WEIGHT * embeddings @ directions)
        features = sparse.hstack([*blocks, dense], format="csr")
        fitted = LinearSVC(C=MARGIN_PENALTY, tol=0.01, random_state=0).fit(features, labels)

        block_ends = np.cumsum([block.shape[1] for block in blocks])
        *of_ngrams, of_directions = np.split(
            np.ascontiguousarray(fitted.coef_.T, dtype=np.float32), block_ends
        )
        return cls(
            vocabulary=lessons.vocabulary,
            intents=fitted.classes_.tolist(),
            ngrams=ngrams,
            weights=[*of_ngrams, directions @ of_directions],
            intercepts=fitted.intercept_,
            known_embeddings=embeddings,
            first_of_intent=np.searchsorted(labels, fitted.classes_),
        )

    def confidences(self, texts: Sequence[str]) -> list[dict[str, float]]:
        """For each text that a `Reader` gave, the chance of every intent."""
        embeddings = np.array([_embed(text) for text in texts])
        blocks = [*(kind.transform(_with_ends(texts)) for kind in self.ngrams), EMBEDDING_WEIGHT * embeddings]
        margins = sum(map(matmul, blocks, self.weights), self.intercepts)
        likeness = np.maximum.reduceat(self.known_embeddings @ embeddings.T, self.first_of_intent).T
        chances = special.softmax(SHARPNESS * (margins + NEIGHBOUR_WEIGHT * likeness), axis=1)
        return [dict(zip(self.intents, row, strict=True)) for row in chances.tolist()]


def _vocabulary(texts: Sequence[str]) -> list[str]:
    """The words that a misspelt one may be mended to, commonest first."""
    uses = Counter(word for text in sorted(texts) for word in split_words(text) if word.isalpha())
    dictionary = shared_embedder().dictionary
    return [word for word, count in uses.most_common() if count >= FEWEST_USES or word in dictionary]


def _with_ends(texts: Sequence[str]) -> list[str]:
    return [f"^ {text} $" for text in texts]


def as_a_sentence(masked: str) -> str:
    return " ".join(LISTS["stand_ins"].get(word, word) for word in masked.split())


def _embed(masked: str) -> Matrix:
    return shared_embedder().embed(as_a_sentence(masked))
