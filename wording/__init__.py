"""The same figures, worded for a patient or for a clinician."""

from .figures import AUDIENCES, Audience
from .voice import Voice, Whom, word_contrast

__all__ = ["AUDIENCES", "Audience", "Voice", "Whom", "word_contrast"]
