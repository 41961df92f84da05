"""Rasa's custom actions. They read the release named by FOILTALK_RELEASE, and never a row."""
