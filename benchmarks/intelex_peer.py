"""Prints the seconds that scikit-learn-intelex takes: PYTHON intelex_peer.py DATA.npy K [K ...]

It has no build for Python 3.15, so kernels.py runs this in an environment of its own.
"""

import sys
import timeit

import numpy as np
from sklearnex.cluster import KMeans

X, ks = np.load(sys.argv[1]), [int(k) for k in sys.argv[2:]]


def sweep(threads):
    for k in ks:
        model = KMeans(k, n_init=10, random_state=0)
        model.n_jobs = threads
        model.fit(X)


print(min(timeit.timeit(lambda threads=threads: sweep(threads), number=1) for threads in (-1, 1)))
