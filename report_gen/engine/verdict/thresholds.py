"""Every number that the verdict hangs on, with its reason. docs/accuracy.md names the data that they were set on."""

SIGNIFICANT = 0.05  # the customary level for calling structure found
STRONG = 0.02  # a clear verdict needs more than a narrow pass

SHARP = 2.0  # an elbow: SSE falls at least twice as steeply into K as out of it
BENT = 1.5  # enough of a bend to show that the last cut was no arbitrary one
LEAD = 1.5  # a clear elbow scores this many times any other K
VALLEY = 1.75  # chance alone dips about this far at the boundary of an arbitrary cut
SMALL_VALLEY = 1.0  # what a cluster of a few rows can show at most is not much more
SMALL_CLUSTER = 15  # rows

PARTED_VALLEY = 2.0  # two clusters are parted if the dip between them is this deep,
PARTED_LEVEL = 0.2  # and the density there may be as low as this share of theirs
DEEP_VALLEY = 3.0  # in few columns, pieces of a ring or a shell can dip less than this
FLAT_LEVEL = 0.75  # above this, the rows surely do not thin out, so the boundary is arbitrary

RESOLUTION = 0.5  # of modularity. Newman's 1 cuts every cloud in pieces; real tables do alike from 0.4 to 0.55
ROUND_RESOLUTION = 0.3  # lower without a mixture, as no likelihood then holds K back
MODULARITY_TIE = 0.02  # decides only whether a runner-up is called close
USEFUL_SHARE = 0.02  # an overlapping cluster smaller than this is a tail

WIDE_GAPS = 0.5  # the path silhouette of groups that plainly stand apart
NARROW_GAPS = 0.05  # enough in a plane, where density can be estimated
PLANE = 2
FEW_COLUMNS = 3
TIE = 0.05  # silhouettes closer than this count as equal
OVERTURN = 0.35  # the lead in path silhouette that outweighs the silhouette, among given clusterings
MINORITY = 0.05  # of the rows, outside the largest cluster; fewer are outliers beyond a gap, and no shape
NOISY = 0.1  # a share of noise that is worth a doubt
MOSTLY_NOISE = 0.4  # leaving out every awkward row makes gaps anywhere

SAME = 0.9  # the adjusted Rand index at which two clusterings are one answer
NESTED = 0.9  # the share of the rows that must stay together for one clustering to refine another

STABLE = 0.75  # Hennig's (2007) marks for the mean Jaccard index: a stable cluster,
TRUSTED = 0.6  # one that is not to be trusted below this,
DISSOLVED = 0.5  # and one that dissolves
SPLIT_SHARE = 0.05  # the smallest group worth acting on, where the rows must be split anyway
STABILITY_TIE = 0.03  # about what 20 resamples leave to chance

DOMINANT_SHARE = 0.8  # of the variance, in one column
FOLLOWED_SHARE = 0.9  # of a code's variance, between clusters
MANY_DROPPED = 0.1  # of the rows
