"""Answers that need no conversation. They come from the gateway's own process, and nothing is stored."""

import threading
from functools import cached_property
from typing import Any

from ..explain import Explainer
from ..models import Release
from ..records.bundle import read_bundle
from ..records.card import card_for
from ..records.named import class_called, tell_values
from ..records.record import Record
from ..wording import word_contrast
from .shapes import Explanation, ExplanationRequest, GivenPerson


class Explanations:
    def __init__(self, release: Release) -> None:
        self._release = release
        self._one_at_a_time = threading.Lock()  # more would only take the processor from conversations

    @cached_property
    def _explainer(self) -> Explainer:
        return Explainer(self._release)

    def record_of(self, given: GivenPerson) -> Record:
        schema = self._release.schema
        if given.fhir is not None:
            return read_bundle(given.fhir, schema)
        return Record(schema, tell_values(given.values or {}, schema))

    def explain(self, request: ExplanationRequest) -> Explanation:
        record = self.record_of(request)
        foil = None if request.foil is None else class_called(request.foil, record.schema)
        with self._one_at_a_time:
            contrast = self._explainer.contrast(record.values, foil=foil)
        text = word_contrast(self._release, record.values, contrast, request.audience)
        return Explanation(contrast=contrast.to_dict(), text=text, **record.to_dict(request.audience))

    def card(self, record: Record, *, chat_url: str) -> dict[str, Any]:
        result = None
        if record.has_enough_values:
            with self._one_at_a_time:
                result = self._explainer.predict(record.values), self._explainer.contrast(record.values)
        return card_for(self._release, record, result, chat_url=chat_url)
