"""The same figures, worded for a patient or for a clinician."""

from .figures import AUDIENCES, Audience
from .glossary import find_in_glossary
from .voice import Button, Voice, word_contrast

__all__ = ["AUDIENCES", "Audience", "Button", "Voice", "find_in_glossary", "word_contrast"]
