title: Other distances
datasets:
  - name: Digits by cosine
    builtin: digits
    metric: cosine
    k: 2..14
    explain: [1]
  - name: Iris by Manhattan distance
    builtin: iris
    metric: manhattan
    explain: [1]
  - name: Cities by distance table
    path: data/cities.csv  # great-circle distances, to the nearest 10 km
    metric: precomputed
    id: city
    labels: [region]
    explain: [Zurich]
