"""The costliest shapes of file, each at a share of the limits that bind it. All are fictional.

No two figures or notes are alike, and an emoji makes Python hold the text at its widest.
"""

import io
import json
import zipfile

from registry.files import limits

WIDE = "🩺"
COLUMNS = limits.MAX_SCORES // limits.MAX_RESULTS


def part(limit, share):
    return max(2, int(limit * share))


def score(row, column=0):
    return f"{20 + (row * 7919 + column * 104_729) % 700_001 / 10_000:.4f}"


def grid(models, columns, cell=score):
    yield ["model", *(f"Fictional task {n} of the second round" for n in range(columns))]
    for row in range(models):
        yield [f"Fictional {row}", *(cell(row, n) for n in range(columns))]


def as_csv(rows):
    return (",".join(row) + "\n" for row in rows)


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members:
            archive.writestr(name, content)
    return output.getvalue()


def long_rows(share):
    """As many rows, cells, runs and results as there may be, all at once."""
    spare = limits.MAX_CELLS // limits.MAX_ROWS - 4
    yield ["model", "task", "score", "harness", *(f"remark {n}" for n in range(spare))]
    for n in range(part(limits.MAX_ROWS, share) - 1):
        row, task = divmod(n, limits.MAX_ROWS // limits.MAX_RESULTS)
        run = f"run {n // (limits.MAX_ROWS // limits.MAX_RUNS)}{WIDE * (not row)}"
        remarks = [f"{WIDE}remark {k}{n}" for k in range(spare)]
        yield [f"Fictional {row}", f"Task {task}", score(n), run, *remarks]


def tall(share):
    return as_csv(grid(part(limits.MAX_RESULTS, share), COLUMNS))


def wide(share):
    columns = part(limits.MAX_COLUMNS, share) - 1
    return as_csv(grid(limits.MAX_SCORES // limits.MAX_COLUMNS, columns))


def intervals(share):
    def cell(row, column):
        value = score(row, column)
        return f'"{value} [{float(value) - 1:.4f}, {float(value) + 1:.4f}]"'

    return as_csv(grid(part(limits.MAX_RESULTS, share), COLUMNS // 2, cell))


def items(share):
    models = part(limits.MAX_ITEM_RESULTS, share)
    yield ",".join(["item", *(f"Fictional {n}" for n in range(models))]) + "\n"
    for item in range(limits.MAX_SCORES // limits.MAX_ITEM_RESULTS):
        yield ",".join([f"q{item}", *(score(item, n) for n in range(models))]) + "\n"


def workbook(share):
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(long_rows(share)):
            sheet.write_row(number, 0, row[: limits.MAX_WORKBOOK_CELLS // limits.MAX_ROWS])
    yield output.getvalue()


def flat_records(count):
    for n in range(count):
        row, task = divmod(n, limits.MAX_ROWS // limits.MAX_RESULTS)
        yield {"model": f"Fictional {row}", "task": f"Task {task} of the round", "score": score(n)}


def objects(share):
    records = list(flat_records(part(limits.MAX_JSON_VALUES // 4, share)))
    records[0]["task"] += f" {WIDE} again"
    yield json.dumps(records, ensure_ascii=False)


def yaml(share):
    for record in flat_records(part(limits.MAX_YAML_VALUES // 7, share)):
        yield f"- {json.dumps(record)}\n"


def log(model, figures, **more):
    metrics = ("acc", "acc_norm", "f1", "exact_match")
    results = {
        f"task_{task}": {f"{name},none": float(score(model, task)) / 100 for name in metrics}
        for task in range(max(1, figures // len(metrics)))
    }
    config = {"model": "hf", "model_args": f"pretrained=fiction/model-{model}"}
    return json.dumps({"results": results, "config": config, **more}, ensure_ascii=False)


def keys(share):
    """Values that no reader wants are parsed all the same."""
    count = part(limits.MAX_JSON_VALUES, share) - 50
    yield log(0, 4, note=WIDE, unread={f"k{n}": f"v{n}" for n in range(count)})


def logs(share):
    count, size = part(1000, share), limits.MAX_UNPACKED_BYTES // 1000
    padded = (log(n, limits.MAX_LOG_SCORES // 1000).ljust(size) for n in range(count))
    yield zipped((f"{n}.json", text) for n, text in enumerate(padded))


def tables(share):
    """The most bytes and the longest notes, held while the most scores are published."""
    header, *rows = grid(part(limits.MAX_RESULTS, share), COLUMNS)
    note = WIDE.ljust(limits.MAX_RUN_CHARACTERS // limits.MAX_RESULTS - 22, "x")
    remark = "x" * (limits.MAX_TABLE_BYTES // limits.MAX_RESULTS - len(note) - 220)
    header += ["note", "unread"]
    rows = [[*row, f"{note}{n}", remark] for n, row in enumerate(rows)]
    parts = ([header, *rows[n::5]] for n in range(5))
    yield zipped((f"{n}.csv", "".join(as_csv(lines))) for n, lines in enumerate(parts))


def html(share):
    yield f"<p>{WIDE}</p><table>"
    for row in grid(part(limits.MAX_MARKUP_CELLS // 11, share) - 1, 10):
        yield "<tr>" + "".join(f"<td><b>{cell}</b>" for cell in row) + "</tr>\n"
    yield "</table>"


def latex(share):
    yield "\\begin{tabular}{l}\n"
    rows = grid(part(limits.MAX_LATEX_CHARACTERS // 50, share), 15, lambda *at: score(*at)[1])
    yield from ("&".join(row) + "\\\\\n" for row in rows)
    yield "\\end{tabular}\n"


def records(share):
    """Each has its share of the text and the sources, and brings a new organisation."""
    parts = range(limits.MAX_RECORD_PARTS // limits.MAX_RECORDS)
    size = limits.MAX_RECORD_CHARACTERS // limits.MAX_RECORDS - 70 - 32 * len(parts)
    for n in range(part(limits.MAX_RECORDS, share)):
        record = {
            "slug": f"fiction-{n}",
            "name": f"Fiction {n}",
            "summary": WIDE + " ".join(f"w{n}x{k}" for k in range(size // 5))[:size],
            "organisations": [f"Fictional lab {n}"],
            "sources": [{"url": f"https://example.org/{n}/{k}"} for k in parts],
        }
        yield json.dumps(record, ensure_ascii=False) + "\n"


def grades(share):
    """The most rows, in the largest track. Each model lacks a fifth of the cases."""
    from leaderboards.programmes.consistency import MAX_ANSWERS, MAX_MODELS

    cases = part(MAX_ANSWERS // MAX_MODELS // 10, share)
    yield "model,case,scenario,dimension,score\n"
    for model in range(MAX_MODELS):
        for case in (n for n in range(cases - 1) if n % 5 != model % 5):
            start = f"Fictional {model},fictional case {case}{WIDE * (not case)},triage"
            yield "".join(f"{start},d{n},{score(model + n, case)[:4]}\n" for n in range(10))


FILES = {
    "tall.csv": ("import_results", tall),
    "wide.csv": ("import_results", wide),
    "intervals.csv": ("import_results", intervals),
    "long.csv": ("import_results", lambda share: as_csv(long_rows(share))),
    "long.xlsx": ("import_results", workbook),
    "items.csv": ("import_results", items),
    "objects.json": ("import_results", objects),
    "keys.json": ("import_results", keys),
    "scores.yaml": ("import_results", yaml),
    "logs.zip": ("import_results", logs),
    "tables.zip": ("import_results", tables),
    "table.html": ("import_results", html),
    "table.tex": ("import_results", latex),
    "records.jsonl": ("load", records),
    "grades.csv": ("import_grades", grades),
}
