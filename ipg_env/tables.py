"""Reading rows from users' files: JSON lines, a JSON list, Parquet, CSV, or a folder of them."""

import csv
import gzip
import io
import itertools
import json
import re
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from .errors import DataError

LONGEST_LINE = 16 * 2**20
# These formats are read whole.
LARGEST_WHOLE_FILE = 256 * 2**20
MOST_TITLE_ROWS = 20
LONGEST_HEADER = 20_000
LARGEST_YAML = 64 * 2**10
DEEPEST_YAML = 8


class Row(NamedTuple):
    """A damaged row has no fields, and says why."""

    place: str
    fields: dict[str, Any]
    damage: str = ""

    def whole(self) -> dict[str, Any]:
        if self.damage:
            raise DataError(f"{self.place}: {self.damage}")
        return self.fields


def data_files(path: Path) -> list[Path]:
    if not path.exists():
        raise DataError(f"{path} does not exist")
    if not path.is_dir():
        return [path]
    if (path / "records").is_dir():  # as on the Hub
        return data_files(path / "records")
    files = sorted(
        p for p in path.iterdir() if p.suffix in (".jsonl", ".parquet") and p.name[0] != "."
    )
    if not files:
        raise DataError(f"{path} holds no .jsonl or .parquet file")
    return files


def read_rows(path: Path, columns: Collection[str] = ()) -> Iterator[Row]:
    """Rows with their keys in lower case. In a CSV file, the header is the row with `columns`."""
    for file in data_files(path):
        suffix = file.suffix.lower()
        try:
            if suffix == ".parquet":
                yield from _parquet(file)
            elif suffix in (".csv", ".tsv"):
                yield from _csv(file, columns)
            else:
                yield from _json(file)
        except UnicodeDecodeError:
            raise DataError(f"{file} is not UTF-8 text; save it as UTF-8") from None
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise DataError(f"{file} is not a whole gzip file: {error}") from None


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def _row(place: str, value: object) -> Row:
    if not isinstance(value, dict):
        return Row(place, {}, "it is not a JSON object")
    plain = all(key.isidentifier() and key.islower() for key in value)
    return Row(place, value if plain else {_key(key): field for key, field in value.items()})


def _decode(text: str) -> tuple[Any, str]:
    try:
        return msgspec.json.decode(text), ""
    except RecursionError:
        return None, "it is nested too deeply"
    except msgspec.DecodeError:
        try:
            return json.loads(text), ""  # Python writes NaN, which strict JSON lacks
        except (ValueError, RecursionError) as error:
            return None, f"it is not valid JSON ({error})"


def _whole_text(file: Path) -> str:
    if file.stat().st_size > LARGEST_WHOLE_FILE:
        raise DataError(f"{file} is over {LARGEST_WHOLE_FILE >> 20} MiB; save it as JSON lines")
    return file.read_bytes().decode("utf-8-sig")


def _json(file: Path) -> Iterator[Row]:
    zipped = file.suffix.lower() == ".gz"
    with (gzip.open if zipped else open)(file, "rt", encoding="utf-8-sig") as stream:
        first = True
        for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE), ""), start=1):
            if first and not zipped and line.lstrip().startswith("["):
                values, damage = _decode(_whole_text(file))
                if damage:
                    raise DataError(f"{file}: {damage}")
                yield from (_row(f"{file}, item {n}", v) for n, v in enumerate(values, start=1))
                return
            if len(line) == LONGEST_LINE:
                raise DataError(f"{file}, line {number} is over {LONGEST_LINE >> 20} MiB long")
            if line.strip():
                first = False
                value, damage = _decode(line)
                place = f"{file}, line {number}"
                yield Row(place, {}, damage) if damage else _row(place, value)


def _parquet(file: Path) -> Iterator[Row]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    try:
        batches = pq.ParquetFile(file).iter_batches(batch_size=1000)
        rows = (row for batch in batches for row in batch.to_pylist())
        yield from (_row(f"{file}, row {n}", row) for n, row in enumerate(rows, start=1))
    except pa.ArrowException as error:
        raise DataError(f"{file} is not a whole Parquet file: {error}") from None


def _csv(file: Path, columns: Collection[str]) -> Iterator[Row]:
    text = _whole_text(file)
    csv.field_size_limit(LONGEST_LINE)
    delimiter, skipped, header = _header(file, text, columns)
    stream = io.StringIO(text, newline="")
    for _ in range(skipped):
        stream.readline()
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = skipped + 1
    try:
        for cells in reader:
            place, line = f"{file}, line {line}", skipped + reader.line_num + 1
            cells = [cell.strip().replace("\r\n", "\n") for cell in cells]
            if any(cells[len(header) :]):
                yield Row(place, {}, "it has more cells than the header; is a quote missing?")
            elif any(cells) and [_key(cell) for cell in cells] != header:
                yield Row(place, dict(zip(header, cells, strict=False)))
    except csv.Error as error:
        raise DataError(f"{file}, line {line}: {error}; is a quote missing or astray?") from None


def _header(file: Path, text: str, columns: Collection[str]) -> tuple[str, int, list[str]]:
    """The separator, the number of lines up to the end of the header, and the header."""
    lines = list(itertools.islice(io.StringIO(text, newline=""), MOST_TITLE_ROWS))
    for delimiter, (number, line) in itertools.product(",;\t|", enumerate(lines, start=1)):
        cells = next(
            csv.reader([line[:LONGEST_HEADER]], delimiter=delimiter, skipinitialspace=True), []
        )
        header = [_key(cell) for cell in cells]
        if set(columns) <= set(header) and any(header):
            if repeated := [name for name in header if name and header.count(name) > 1]:
                raise DataError(f"{file} has two columns named {repeated[0]}")
            return delimiter, number, header
    raise DataError(f"{file} has no header row with the columns {', '.join(columns)}")


def read_yaml(file: Path) -> Any:
    """A small file of settings, with the keys of its mappings in lower case."""
    import yaml

    def tidy(value: Any, depth: int) -> Any:
        if depth > DEEPEST_YAML:
            raise DataError(f"{file} is nested more than {DEEPEST_YAML} deep")
        if isinstance(value, dict):
            return {
                _key(k) if isinstance(k, str) else k: tidy(v, depth + 1) for k, v in value.items()
            }
        return [tidy(each, depth + 1) for each in value] if isinstance(value, list) else value

    if file.stat().st_size > LARGEST_YAML:
        raise DataError(f"{file} is over {LARGEST_YAML >> 10} KiB, which is too large for settings")
    try:
        text = file.read_bytes()
        # Aliases let a small file expand without bound.
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(text)):
            raise DataError(f"{file} uses a YAML alias; write the value out")
        return tidy(yaml.safe_load(text), 0)
    except (yaml.YAMLError, RecursionError) as error:
        raise DataError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from None
