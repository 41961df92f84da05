"""A person who arrives as data, not as words: named values, or a FHIR health record."""
