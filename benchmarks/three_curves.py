"""The script that report-gen replaces: python three_curves.py DATA.csv LOW HIGH FOLDER [--one-silhouette | --fits-only]

With --one-silhouette it scores one K only, and prints the seconds that the other K's silhouettes would add.
"""

import sys
import time

import numpy as np
from sklearn.cluster import KMeans

path, low, high, folder, *flags = sys.argv[1:]
ks = range(int(low), int(high) + 1)
X = np.loadtxt(path, delimiter=",", skiprows=1)
started = time.perf_counter()
fits = [KMeans(k, random_state=0).fit(X) for k in ks]
if "--fits-only" in flags:
    sys.exit(print(time.perf_counter() - started))

import matplotlib.pyplot as plt  # noqa: E402
from sklearn.metrics import calinski_harabasz_score, silhouette_score  # noqa: E402

if "--one-silhouette" in flags:
    started = time.perf_counter()
    silhouettes = [silhouette_score(X, fits[len(ks) // 2].labels_)] * len(ks)
    print((time.perf_counter() - started) * (len(ks) - 1))
else:
    silhouettes = [silhouette_score(X, fit.labels_) for fit in fits]
curves = {
    "sse": [fit.inertia_ for fit in fits],
    "silhouette": silhouettes,
    "calinski_harabasz": [calinski_harabasz_score(X, fit.labels_) for fit in fits],
}
for name, values in curves.items():
    plt.figure()
    plt.plot(ks, values, marker="o")
    plt.title(name)
    plt.savefig(f"{folder}/{name}.png")
