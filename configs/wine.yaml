# A real table: 13 chemical measurements of 178 wines (Forina and others, UCI), as scikit-learn ships it.
title: How many kinds of wine?
summary: >-
  Thirteen chemical measurements of 178 Italian wines. The three cultivars are known, but the choice of K does not
  use them.
datasets:
  - name: wine
    builtin: wine
    truth: target
    expect: {k: 3, adjusted_rand: 0.8}
