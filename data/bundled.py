"""Where the bundled demo table and its schema are."""

from pathlib import Path

DEMO_TABLE = Path(__file__).with_name("pima.csv")
DEMO_SCHEMA = Path(__file__).with_name("pima.yml")
