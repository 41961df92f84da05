"""The NLU pipeline. It runs inside Rasa, on Python 3.10, and cannot import the rest of the package."""
