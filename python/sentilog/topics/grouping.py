"""Groups vectors by meaning."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.neighbors import NearestNeighbors
from threadpoolctl import threadpool_limits

from sentilog.annotate.meaning import unit
from sentilog.records import Array

NEIGHBOURS = 12
PER_GROUP = 12  # opinions, in the fine groups that are then merged
MOST_FINE_GROUPS = 200
SAME = 0.72  # the cosine at which two groups say the same thing


def into(vectors: Array, number: int) -> Array:
    """Each vector's group. Ward's tree is the same every time, and k-means then tidies its borders."""
    number = min(number, len(np.unique(vectors, axis=0)))
    if number < 2:
        return np.zeros(len(vectors), int)
    vectors = _smoothed(vectors)
    rough = AgglomerativeClustering(number).fit_predict(vectors)
    start = np.array([vectors[rough == group].mean(0) for group in range(number)])
    with threadpool_limits(1):  # threads add up in an order that varies
        return np.asarray(KMeans(number, init=start, n_init=1).fit_predict(vectors))


def _smoothed(vectors: Array) -> Array:
    """Each moves towards its neighbours, which takes out some of what is only its wording."""
    count = min(NEIGHBOURS, len(vectors) // 25 + 1)
    neighbours = NearestNeighbors(n_neighbors=count).fit(vectors).kneighbors_graph(vectors)
    return unit(vectors + 2 * (neighbours @ vectors) / count)


def groups(vectors: Array) -> Array:
    """Finds how many there are, by cutting too finely and merging what says the same."""
    fine = into(vectors, min(MOST_FINE_GROUPS, len(vectors) // PER_GROUP + 2))
    _, fine = np.unique(fine, return_inverse=True)
    if not fine.any():
        return fine
    centres = unit(np.array([vectors[fine == group].mean(0) for group in range(fine.max() + 1)]))
    merging = AgglomerativeClustering(None, metric="cosine", linkage="average", distance_threshold=1 - SAME)
    return np.asarray(merging.fit_predict(centres)[fine])
