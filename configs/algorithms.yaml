# Two generated half moons, which K-means cannot fit.
title: Comparing algorithms
defaults: {path: data/moons.csv, columns: [x, y], k: 1..8, explain: []}
datasets:
  - name: K-means alone
  - name: All four
    algorithms: [kmeans, ward, gmm, hdbscan]
    expect: {algorithm: hdbscan, k: 2}
