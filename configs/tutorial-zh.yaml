title: 如何选择 K：从九个点到一千个点
language: zh
summary: 三个答案已知的小数据集。第一个小到可以逐一手算每个距离；另外两个展示各项指标在较大的 K 范围内的表现。
datasets:
  - name: 九个点
    points:
      {P1: [1, 2], P2: [2, 3], P3: [3, 2], P4: [6, 8], P5: [7, 8], P6: [8, 9], P7: [10, 1], P8: [9, 2], P9: [11, 2]}
    k: 1..8
    explain: [P1]
    expect: {k: 3}
  - name: 四团数据
    blobs:
      n_samples: 1000
      centers: [[-1, -1], [0, 0], [1, 1], [2, 2]]
      cluster_std: [0.4, 0.2, 0.2, 0.2]
      random_state: 22
    k: 2..99
    expect: {k: 4}
  - name: 三团数据
    blobs:
      n_samples: 500
      centers: [[-2, -2], [2, 2], [0, 0]]
      cluster_std: [0.3, 0.4, 0.6]
      random_state: 2
    k: 1..49
    expect: {k: 3}
