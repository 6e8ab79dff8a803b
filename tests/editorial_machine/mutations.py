"""`python -m tests.editorial_machine.mutations [NAME...]` shows that the short run can fail.

Each mutation breaks one rule in a temporary copy of the project, and the short run must notice.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = ("audits", "content", "leaderboards", "portal", "publishing", "registry", "website")
COPIED = (*PACKAGES, "catalogue", "templates", "tests")

# By name: the file, a text that it holds once, and what takes its place.
MUTATIONS = {
    "new-references": (
        "publishing/changes.py",
        "for ref in record.references():",
        "for ref in record.references() if record is not new else ():",
    ),
    "embargo-at-approval": (
        "publishing/actions/approve.py",
        "    return change_set.is_embargoed\n",
        "    return False\n",
    ),
    "cancel-unconfirmed": (
        "publishing/pending.py",
        "if not (is_own_review(actor, change_set) and change_set.source == Source.DRAFTS)",
        "if False",
    ),
    "discard-unconfirmed": (
        "publishing/pending.py",
        "if set(typists.get(ref.id, ())) - {actor.username}]",
        "if False]",
    ),
    "stale-form-overwrites": (
        "publishing/merge.py",
        "if mine in (base, theirs):",
        "if mine == theirs:",
    ),
    "published-status": (
        "leaderboards/submissions/history.py",
        "if revision.seq > submission.accepted_after\n"
        "        and not revision.withdrawal\n"
        "        and figures_of(revision.data) == figures",
        "if not revision.withdrawal",
    ),
    "rejected-import-stays": (
        "publishing/pending.py",
        "    clear(change_set)\n    end(change_set, State.SENT_BACK)",
        "    end(change_set, State.SENT_BACK)",
    ),
    "own-approval": (
        "publishing/actions/approve.py",
        "if actor in authors and policy == Policy.TWO_PERSON:",
        "if False:",
    ),
    "one-signs-for-two": (
        "audits/workspace/actions.py",
        "if not Signatures.of(audit).unsigned:",
        "if True:",
    ),
    "rejected-flaw-shown": (
        "audits/findings/selectors.py",
        'return finding["status"] != Status.REJECTED',
        "return True",
    ),
    "one-signer-shown": (
        "audits/assessments/pages.py",
        "latest.setdefault(_signer(assessment), assessment)",
        "latest.setdefault(benchmark.id, assessment)",
    ),
    "reply-published-early": (
        "audits/invitations/reading.py",
        "Standing.DRAFTED: drafts",
        "Standing.PUBLISHED: drafts",
    ),
}


def run(name):
    """The fault that the short run reports, or None if it passes."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for package in COPIED:
            shutil.copytree(ROOT / package, copy / package)
        for file in ("manage.py", "pyproject.toml"):
            shutil.copy(ROOT / file, copy)
        if name:
            path, old, new = MUTATIONS[name]
            (copy / path).write_text((ROOT / path).read_text().replace(old, new))
        command = [sys.executable, "-m", "pytest", "-q", "--slow", "tests/editorial_machine"]
        result = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    if not result.returncode:
        return None
    episode = re.search(r"--editorial-seed (\d+)", result.stdout)
    if not (episode and (fault := re.search(r"^AssertionError: (.+)", result.stdout, re.M))):
        sys.exit(f"{name}: the run broke, and no check failed.\n{result.stdout}{result.stderr}")
    return f"{fault[1]} (seed {episode[1]})"


def misfits():
    """The mutations whose text the code no longer holds exactly once."""
    texts = {name: (ROOT / path).read_text() for name, (path, _old, _new) in MUTATIONS.items()}
    return [name for name, text in texts.items() if text.count(MUTATIONS[name][1]) != 1]


def main(names):
    if unknown := [name for name in names if name not in MUTATIONS]:
        sys.exit(f"There is no mutation {unknown[0]}. There are: {', '.join(MUTATIONS)}.")
    if outdated := misfits():
        sys.exit(f"These mutations no longer fit the code: {', '.join(outdated)}.")
    if not names and (fault := run(None)):
        sys.exit(f"The short run fails with no mutation: {fault}")
    faults = {}
    for name in names or MUTATIONS:
        faults[name] = run(name)
        print(f"{name}: {faults[name] or 'NOT NOTICED'}", flush=True)
    sys.exit(not all(faults.values()))


if __name__ == "__main__":
    main(sys.argv[1:])
