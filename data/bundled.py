"""Where the bundled demo table and the bundled schemas are."""

from pathlib import Path

DEMO_TABLE = Path(__file__).with_name("pima.csv")
DEMO_SCHEMA = Path(__file__).with_name("pima.yml")
HEART_SCHEMA = Path(__file__).with_name("heart.yml")
