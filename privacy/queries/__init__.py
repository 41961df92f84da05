"""Queries of a private table: planned from the schema, charged, and answered with noise."""
