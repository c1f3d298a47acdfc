title: Choosing K, from nine points to a thousand
summary: >-
  Three small datasets with known answers. The first is small enough to check every distance by hand; the other two
  show how the indices behave over a wide range of K.
datasets:
  - name: Nine points
    points:
      {P1: [1, 2], P2: [2, 3], P3: [3, 2], P4: [6, 8], P5: [7, 8], P6: [8, 9], P7: [10, 1], P8: [9, 2], P9: [11, 2]}
    k: 1..8
    explain: [P1]
    expect: {k: 3}
  - name: Four blobs
    blobs:
      n_samples: 1000
      centers: [[-1, -1], [0, 0], [1, 1], [2, 2]]
      cluster_std: [0.4, 0.2, 0.2, 0.2]
      random_state: 22
    k: 2..99
    expect: {k: 4}
  - name: Three blobs
    blobs:
      n_samples: 500
      centers: [[-2, -2], [2, 2], [0, 0]]
      cluster_std: [0.3, 0.4, 0.6]
      random_state: 2
    k: 1..49
    expect: {k: 3}
