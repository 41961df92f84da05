"""Reading tables: the Pima table as seven people saved it, and the cost of checking every cell."""

import gzip
import time
from collections.abc import Callable, Iterator

import pandas as pd

from foiltalk.data import TableError, read_table

from .figure import Figure, Setting, Skipped
from .tables import FILES, load, pima

COPIES = 10


def run(setting: Setting) -> Iterator[Figure | Skipped]:
    yield from _as_saved(setting)
    yield from _speed(setting)


def _as_saved(setting: Setting) -> Iterator[Figure | Skipped]:
    if (folder := setting.table("as-saved")) is None:
        yield Skipped("Pima as people saved it", "needs as-saved/ in the folder of public tables")
        return
    clean, verdicts = pima(), []
    for path in sorted(folder.glob("*.csv")):
        try:
            rows = read_table(path, clean.schema, need_outcome=True)
        except TableError:
            verdicts.append("refused")
            continue
        # One file has lost some cells, so a cell may be blank where the file itself has nothing.
        blank = pd.read_csv(path, sep=None, engine="python").isna().to_numpy()[:, -rows.shape[1] :]
        verdicts.append("read" if rows.equals(clean.rows.mask(blank)) else "misread")
    yield Figure("Saved forms of Pima that give the bundled rows", verdicts.count("read"))
    yield Figure("Saved forms of Pima that are refused with a message", verdicts.count("refused"))
    yield Figure("Saved forms of Pima that are misread", verdicts.count("misread"), at_most=0)


def _speed(setting: Setting) -> Iterator[Figure | Skipped]:
    table, source = load("BRFSS", setting), setting.table(FILES["BRFSS"])
    if isinstance(table, Skipped):
        yield table
        return
    assert source is not None
    header, _, body = gzip.decompress(source.read_bytes()).partition(b"\n")
    path = setting.scratch / "large.csv"
    path.write_bytes(header + b"\n" + body * COPIES)
    checked = _seconds(lambda: read_table(path, table.schema, need_outcome=True))
    plain = _seconds(lambda: pd.read_csv(path))
    path.unlink()
    yield Figure(
        f"CPU time to read {COPIES * len(table.rows):,} rows, over pandas.read_csv's", checked / plain
    )


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
