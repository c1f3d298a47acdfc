"""Every number that the verdict hangs on. `benchmarks/tune.py` cross-validates those that choose the winner."""

SIGNIFICANT = 0.05  # the customary level for calling structure found
STRONG = 0.02  # a clear verdict needs more than a narrow pass

APART = 0.25  # the path silhouette that every cluster needs, to stand apart
WIDE_GAP = 0.5  # and to do so plainly
NARROW_GAP = 0.1  # and to be preferred to a clustering that cuts through it
THIN = 0.25  # the most links that cross a thin boundary, for each that crosses a cluster's middle
USEFUL_SHARE = 0.05  # of the rows; fewer are outliers, or too few to act on

FOCUS = (3.0, 24.0, 8.0)  # for each view: how steeply a candidate's weight falls with its merit
MIXTURE_SHARE = 0.1  # of the vote, for the mixture with the lowest BIC
ROWS_PER_CLUSTER = 7  # the fewest, in a candidate that votes; any index flatters smaller clusters
SAME = 0.9  # the adjusted Rand index at which two clusterings are one answer

FIRM = 0.85  # the support of a clear winner; and the share of a flawed winner's that replaces it
TIE = 0.02  # in the figure that decides
WORTH_A_VIEW = 0.07  # what it adds to the support
NOISY = 0.1  # a share of noise that is worth a doubt
TRUSTED = 0.6  # Hennig's (2007) mark for the mean Jaccard index
