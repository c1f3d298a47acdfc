# Two clusterings made elsewhere. With `labels` and no `k` or `algorithms`, nothing is fitted.
title: Judging given clusterings
datasets:
  - path: data/moons.csv
    labels: [dbscan, halves]  # −1 marks noise
    expect: {algorithm: dbscan}
