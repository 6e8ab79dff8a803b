"""A file past each stated limit. Run as a module, it reads each with memory and time capped."""

import io
import os
import resource
import zipfile

import django
import xlsxwriter

from leaderboards.readers import Source, read_results
from leaderboards.readers.sources import MAX_FILES, gather
from publishing.errors import Refusal
from registry.files import limits, read_records, stream_table, write_xlsx
from tests.security.largest_files import zipped

MAX_BYTES = 800 * limits.MB
# Of processor time, which a busy machine does not stretch.
MAX_SECONDS = 10


def workbook(change):
    book = zipfile.ZipFile(io.BytesIO(write_xlsx(["model", "task"], [["a", 1]])))
    return zipped(
        (name, change(book.read(name)) if name.endswith("sheet1.xml") else book.read(name))
        for name in book.namelist()
    )


def one_string_in_many_cells():
    output = io.BytesIO()
    with xlsxwriter.Workbook(output) as book:
        book.add_worksheet().write_column(0, 0, ["a" * 32_000] * 30_000)
    return output.getvalue()


def table(columns, rows):
    header = ",".join(["model", *(f"task{n}" for n in range(1, columns))])
    return f"{header}\n".encode() + (b"m" + b",1" * (columns - 1) + b"\n") * rows


def yaml_aliases():
    steps = [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 10)}]" for n in range(9)]
    return "\n".join(["k0: &k0 a", *steps]).encode()


def as_results(name, content):
    read_results(Source(name, content))


def as_records(name, content):
    read_records(content, name)


def as_import(name, content):
    gather([Source(name, content)])


def as_grades(name, content):
    for _batch in stream_table(content, name).batches:
        pass


BOTH = (as_results, as_records)
UNPACKED, DEEP = limits.MAX_UNPACKED_BYTES, limits.MAX_NESTING + 1
# The file's name, the words that its refusal must give, its readers, and its content.
CASES = [
    ("size.csv", "50 MB", BOTH, lambda: b"a" * (limits.MAX_FILE_BYTES + 1)),
    ("unpacked.xlsx", "200 MB", BOTH, lambda: workbook(lambda xml: b" " * UNPACKED)),
    (
        "unpacked.zip",
        "200 MB",
        [as_import],
        lambda: zipped((f"{n}.csv", b" " * (UNPACKED // 5 + 1)) for n in range(5)),
    ),
    (
        "files.zip",
        "1,000",
        [as_import],
        lambda: zipped((f"{n}.csv", b"a") for n in range(MAX_FILES + 1)),
    ),
    (
        "members.xlsx",
        "100,000",
        BOTH,
        lambda: workbook(bytes) + b"PK\x01\x02" * limits.MAX_ARCHIVE_MEMBERS,
    ),
    ("rows.csv", "500,000", [as_results], lambda: table(2, limits.MAX_ROWS + 1)),
    ("many-more-rows.csv", "500,000", BOTH, lambda: table(2, limits.MAX_FILE_BYTES // 5)),
    ("records.jsonl", "500,000", BOTH, lambda: b'{"model": "a"}\n' * (limits.MAX_ROWS + 1)),
    ("columns.csv", "5,000", BOTH, lambda: table(limits.MAX_COLUMNS + 1, 2)),
    (
        "cells.csv",
        f"{limits.MAX_CELLS:,}",
        [as_results],
        lambda: table(100, limits.MAX_CELLS // 100 + 1),
    ),
    (
        "far-cell.xlsx",
        f"{limits.MAX_WORKBOOK_CELLS:,}",
        BOTH,
        lambda: workbook(lambda xml: xml.replace(b'r="B2"', b'r="XFD1048576"')),
    ),
    (
        "cell.csv",
        "131,072",
        BOTH,
        lambda: table(2, 2) + b"a" * (limits.MAX_CELL_CHARACTERS + 1) + b",1\n",
    ),
    ("nesting.json", "64", BOTH, lambda: b'{"a":' * DEEP + b"1" + b"}" * DEEP),
    ("nesting.yaml", "nesting", BOTH, lambda: b"a: " + b"[" * 1_000_000),
    ("values.json", "2,000,000", BOTH, lambda: b"[" + b"{}," * limits.MAX_JSON_VALUES + b"{}]"),
    ("aliases.yaml", "300,000", BOTH, yaml_aliases),
    ("spaces.txt", f"{limits.MAX_CELLS:,}", BOTH, lambda: (b"11 " * 1000 + b"\n") * 15_000),
    ("repeated.xlsx", "characters in a workbook", BOTH, one_string_in_many_cells),
    (
        "characters.csv",
        "10,000,000",
        [as_records],
        lambda: b"slug\n" + (b"a" * 10**5 + b"\n") * 101,
    ),
    ("grades-size.csv", "200 MB", [as_grades], lambda: bytes(limits.MAX_STREAM_BYTES + 1)),
    ("grades-rows.csv", "4,000,000", [as_grades], lambda: table(5, limits.MAX_STREAM_ROWS + 1)),
]


def outcome_in_child(name, words, read, content):
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    try:
        read(name, content)
    except Refusal as refusal:
        return "refused" if words in str(refusal) else repr(str(refusal)[:200])
    except MemoryError:
        return "out of memory"
    return "accepted"


def main():
    for name, words, readers, make in CASES:
        content = make()
        for read in readers:
            if not (child := os.fork()):
                print(name, read.__name__, outcome_in_child(name, words, read, content), flush=True)
                os._exit(0)
            if os.waitpid(child, 0)[1]:
                print(name, read.__name__, "out of time, or crashed", flush=True)


if __name__ == "__main__":
    django.setup()
    main()
