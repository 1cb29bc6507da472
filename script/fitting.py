"""What the two fitting scripts share: a regression over named features, and the file that play reads."""

import hashlib
import json
import math
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from assistant.language.regression import RARITY_STEP, Features, vector

RowT = TypeVar("RowT")

# More passes take longer, and only make it surer of itself.
_PASSES = 20


def example_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.lines"), key=Path.as_posix)


def digest_of(files: Iterable[Path]) -> str:
    texts = (f"{path.stem}\n{path.read_text(encoding='utf-8')}" for path in files)
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def fit_into(
    path: Path,
    rows: Sequence[RowT],
    features: Callable[[RowT], Features],
    labels: Sequence[str],
    *,
    weights: Sequence[float] | None = None,
    inverse_penalty: float,
    fewest_rows: int,
    digest: str,
) -> None:
    """A feature is kept when `fewest_rows` have it."""
    counts = Counter(feature for row in rows for feature in vector(features(row), lambda _: 1.0))
    kept = {feature: count for feature, count in counts.items() if count >= fewest_rows}

    @cache
    def rarity(feature: str) -> float:
        return 1 + math.log(len(rows) / kept.get(feature, fewest_rows))

    columns = DictVectorizer(dtype=np.float32).fit([kept])
    matrix = columns.transform(vector(features(row), rarity) for row in rows)
    # The solver takes only 32-bit indices.
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    model = LogisticRegression(C=inverse_penalty, solver="saga", max_iter=_PASSES, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        model.fit(matrix, labels, weights)
    step = np.abs(model.coef_).max() / np.iinfo(np.int8).max
    about = {
        "labels": model.classes_.tolist(),
        "biases": model.intercept_.tolist(),
        "step": float(step),
        "examples_digest": digest,
    }
    names = columns.feature_names_
    with ZipFile(path, "w", ZIP_DEFLATED) as stored:
        stored.writestr("model.json", json.dumps(about))
        stored.writestr("features", "\n".join(names))
        stored.writestr("rarities", bytes(round(rarity(each) / RARITY_STEP) for each in (*names, "")))
        stored.writestr("weights", np.round(model.coef_.T / step).astype(np.int8).tobytes())
