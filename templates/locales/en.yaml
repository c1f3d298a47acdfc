# Every word of the report. {name} is a value, and mathematics stands between dollar signs.
# An entry with `one` and `other` is chosen by {count}.
lang: en
logo: Logo
contents: Contents
title:
  drift: "Do the clusters of “{name}” still hold?"
  one: "How many clusters are in {name}?"
  several: How many clusters?
sections:
  drift: Drift
  drift_of: "Drift in {name}"
  verdict: The answer
  data: Data
  choosing: Why $K = {k}$
  judging: Judging the clusterings
  clusters: The clusters
  worked: The silhouette, step by step
  sums: The arithmetic
  method: Method
list:
  comma: ", "
  clause: ", "
  semicolon: "; "
  space: " "
  or: " or "
  and: "{items} and {last}"
  more: "{items} and {count} more"
  stop: .
names:
  unseen: (unseen levels)
  k: $K = {k}$
  algorithm_k: "{algorithm}, $K = {k}$"
  row: row {number}
  quoted: “{name}”
  empty: (empty)
  pooled: (rare levels)
  figure: Figure {number}.
  table: Table {number}.
  cluster: cluster {name}
  k_axis: Number of clusters $K$
  mean: mean
  median: median
  mean_of: "{name} (mean)"
  median_of: "{name} (median)"
algorithms:
  kmeans: K-means
  sklearn-kmeans: scikit-learn K-means
  kmedoids: K-medoids
  sparse-kmeans: K-means on telling columns
  spectral: Spectral
  ward: Ward
  gmm: Gaussian mixture
  hdbscan: HDBSCAN
  range-kmeans: K-means on ranges
confidence:
  clear: clear
  ambiguous: ambiguous
  none: no evidence
transforms:
  none: none
  log: logarithm
  rank: rank
heads:
  dataset: Dataset
  rows: Rows
  columns: Columns
  column: Column
  k: $K$
  algorithm: Method
  confidence: Confidence
  distribution: Distribution
  spread: Standard deviation
  treatment: What was done
  variance: Share of variance
  noise: Noise
  smallest: Smallest cluster
  stability: Stability
  lowest_stability: Lowest stability
  agreement: ARI with ({number})
  agreement_best: ARI with the answer
  sign: Sign of groups
  this_data: This data
  reference: One population
  p: $p$, alone
  cluster: Cluster
  share: Share
  keywords: Keywords
  topic: Keywords and typical texts
  weighted_share: Weighted share
  traits: What sets it apart
  rule: Rule of thumb
  overall: All rows
  other: Other
  size: Rows $n_{j}$
  within: Within, $∑ ‖x − c_{j}‖^{2}$
  between: Between, $n_{j} × ‖c_{j} − c‖^{2}$
  settings: Settings
  fingerprint: Fingerprint
  vote: Support
  gaps: Separation
  silhouette: Silhouette
  lost: Why it lost
  mean: Mean
  median: Median
  commonest: Commonest level
  apart_mean: What sets it apart (mean)
  apart_median: What sets it apart (median)
  matters: Matters
  point: Point
  meaning: Reading

overview:
  caption: The answer for each dataset. Stability runs from 0 to 1, and above 0.75 a cluster comes back on resampled rows.
  variants: >-
    Datasets on the same rows are compared by the adjusted Rand index (ARI), which is 1 for the same clusters and 0 for
    unrelated ones.
  none: Where there is no evidence of separate groups, $K$ is only the best supported split.
  chosen: the author’s choice
  poor_fit: poor fit
verdict:
  headline:
    found: "{count} clusters"
    chosen: "{count} clusters, chosen by the author"
    none: No evidence of separate groups
    unsupported: No evidence for these clusters
    shape: There are clusters, but not these
  answer:
    distinct: The {rows} rows fall into {k} distinct groups.
    thin: The {rows} rows form {k} groups, with few rows between them.
    overlapping: The {rows} rows form {k} groups that shade into each other.
    none: The {rows} rows show no natural divisions; if they must be split, here are {k} groups.
    few: "{rows} rows are too few to tell groups from chance; if they must be split, here are {k}."
    unsupported: Nothing shows that the groups in “{name}” are natural divisions of the {rows} rows.
    shape: The rows form {groups} groups with gaps between them, which these {k} clusters do not follow.
  sure: <b>How sure?</b> {text}
  reason: "The author’s reason: “{reason}”."
  ours:
    agrees: On its own, the analysis picks these same {k} groups.
    same_k: On its own, the analysis also picks {k} groups, with other boundaries.
    differs: On its own, the analysis picks {k} groups.
  peak: "<b>{outcome}</b> is highest in {name} ({value}, against {overall} overall)."
  of_total: '{value}<br><span class="rg-total">{share} of total</span>'
  weighted: Shares and profiles are weighted; the clusters are fitted on the respondents.
  given: These are the clusters of “{name}”.
  coarser: A broader view, with {k} groups, suits some methods better.
  finer: A finer view, with {k} groups, suits some methods better.
  caution: Caution.
  line:
    found: "{name}: {best}, {confidence} ({notes})"
    none: "{name}: no evidence of separate groups (best supported split {best}; {notes})"
    unsupported: "{name}: no evidence for the clusters of {best} ({notes})"
    shape: "{name}: there are clusters, but {best} does not fit them; {confidence} ({notes})"
    silhouette: silhouette {value}
    runner_up: runner-up {name}
    chosen: the report describes the author’s {name}
sure:
  clear: The groups are real, and the evidence agrees on their number.
  firm: The number is well supported.
  beyond: "Not of the number: {other} groups, outside the range asked for, have a better case."
  faint: The evidence for any groups is only just strong enough.
  close: "Not of the number: {other} groups have about as good a case."
  divided: The groups are real, but their number is open to debate.
  overlap: "{k} is the best supported number, but rows near a boundary could go either way."
  narrow_gaps: The gaps between the groups are narrow.
  none: Treat these groups as a convenience.
  unsupported: Treat these groups as a convenience.
  shape: Do not rely on these clusters.
  stable: Every group comes back on resampled rows.
  shifts: On resampled rows, the least stable group, {name}, shifts a little.
  untrusted: On resampled rows, the least stable group, {name}, changes too much to rely on.
  dissolves: On resampled rows, the least stable group, {name}, falls apart.
reasons:
  structure: >-
    <b>Is there structure?</b> Yes: one population with the same skew and correlations would rarely look this clustered
    ({p_value}).
  no_structure: >-
    <b>Is there structure?</b> None was found: one population with the same skew and correlations could look this
    clustered ({p_value}, above {level}), which is no proof that there are no groups.
  apart: >-
    <b>Do the clusters stand apart?</b> Yes: {name} with $K = {k}$ wins as the finest clustering in which gaps separate
    every cluster from the rest (separation {gap}, where {least} is needed).
  not_apart: >-
    <b>Do the clusters stand apart?</b> No: leaving aside those that only split off outliers, no clustering in the
    running has a separation of {least} for every cluster.
  shape: >-
    <b>Do the clusters stand apart?</b> Gaps separate {k} dense groups (separation {gap}), but none of the algorithms listed
    finds them.
  thin_finer: >-
    <b>Do the clusters stand apart?</b> Gaps separate {k} broad groups (separation {gap}), but they do not settle it, since
    the rows also thin out between the {best} of the vote (crossing {crossing}, where up to {most} is thin).
  thin_same: >-
    <b>Do the clusters stand apart?</b> Yes: gaps separate {k} groups (separation {gap}), and the vote, which finds as
    many with thin boundaries (crossing {crossing}, where up to {most} is thin), places the rows between them.
  vote: >-
    <b>Which has the most support?</b> {name} with $K = {k}$: it agrees best with the {count} clusterings that vote, each
    weighted by its silhouettes (support {support}, where 1 is unanimous).
  strays: >-
    <b>Which has the most support?</b> $K = {first}$, but it differs little except by clusters of a few outliers, so {name}
    with $K = {k}$ wins (support {support}, where 1 is unanimous).
  cuts: >-
    <b>Which has the most support?</b> $K = {first}$, but its boundaries cut through dense rows, so {name} with $K = {k}$
    wins, as the best supported whose boundaries follow narrow gaps (support {support}, where 1 is unanimous).
  split: >-
    <b>Which split, if one is needed?</b> Of those whose groups each hold {least} of the rows, {name} with $K = {k}$
    agrees best with the {count} clusterings that vote (support {support}, where 1 is unanimous).
  silhouette:
    one: "<b>How well does it place the rows?</b> “{name}”, the only clustering given, has a silhouette of {silhouette}, with noise counted as −1."
    other: "<b>Which places the rows best?</b> Of the {count} given, “{name}” has the highest silhouette ({silhouette}, with noise counted as −1)."
structure:
  tests:
    column: Deepest dip in a column
    valley: Deepest valley between K-means clusters
    gaps: Path silhouette of the dense groups
    tightness: Tightness, ln(total / within-cluster SSE)
cautions:
  top: Nothing above {k} groups was allowed, so there may be more.
  dominant: “{column}” all but decides the groups, with {share} of the variation.
  code: The groups follow “{column}”, which may be a code and not a quantity.
  log: Each “{column}” has several rows, so these are groups of rows and not of people. Roll the table up to one row each.
  straight: "{count} respondents gave one answer throughout, and make up most of a cluster. Check that they read the questions."
  dwarfing:
    one: Row {rows} dwarfs the others. If it adds them up, delete it.
    other: Rows {rows} dwarf the others. If they add others up, delete them.
  dropped: "{count} incomplete rows ({share}) are left out, and may differ from the rest."
  noise: "{share} of the rows belong to no group."
  outliers:
    one: Cluster {names} is only a few outlying rows. Check them for errors.
    other: Clusters {names} are only a few outlying rows. Check them for errors.
advice:
  log: "“{column}” repeats. To cluster one row for each, set <code>per: {column}</code>."
  beyond: $K = {k}$, which <code>k</code> leaves out, has a better case. Widen the range.
  top: $K = {k}$ is at the upper edge of the range. Widen <code>k</code> to see the curves turn.
  shape: "The algorithms listed do not fit these shapes. Set <code>algorithms: auto</code>."
  dominant: If “{column}” should not decide the distances, set <code>scale</code> to <code>standard</code>.
  code: If “{column}” is a code, <code>exclude</code> it or name it under <code>categorical</code>.
traits:
  high: high {name}
  slightly_high: slightly high {name}
  slightly_low: slightly low {name}
  low: low {name}
  level: "{name}: {level}"
  seldom: "seldom {name}: {level}"
  with_value: "{trait}\_({value})"
  average: near the average in every column
rules:
  caption: After each rule stand the share of the cluster that it catches, and the share of its catch that is in the cluster.
  text: "{conditions} ({covers}, {purity})"
  and: " and "
  is: "{name} is {value}"
  above: "{name} above {value}"
  up_to: "{name} at most {value}"
  none: no short rule is accurate
plane:
  scaled: "{name} (as clustered)"
  components: Main direction {number} ({share} of the variance)
  coordinates: Principal coordinate {number} ({share})
  contrasts: Direction {number} between the clusters
  caption:
    line: Each dot is a row, drawn at a random height.
    columns: Each dot is a row.
    map: Each dot is a row beside its neighbours (t-SNE); longer distances mean little.
    components: Each dot is a row; similar rows lie close together.
    coordinates: Each dot is a row; similar rows lie close together.
    contrasts: Each dot is a row, seen from the angle that parts the groups best.
  sampled: A sample is drawn.
  noise: Crosses are noise.
  alt: "Scatter plot for {title}: {k} clusters of {smallest} to {largest} rows."
checks:
  passed: Passed.
  failed: Failed.
  least: at least {value}
  line: "Expected {key} to be {expected}, and found {found}."

data:
  used:
    one: The analysis uses one column and {rows} of {total} rows.
    other: The analysis uses {count} columns and {rows} of {total} rows.
  table: The data is a table of the distances between {rows} rows.
  left_out: "Left out {names}: {reason}."
  dropped:
    one: "Left out row {rows}: {reason}."
    other: "Left out {count} rows ({rows}): {reason}."
  columns: The columns used, in their own units. A category shows its commonest level.
  some_columns: Of {total} columns, {shown} are shown, by variance and then in order; the results file lists them all.
  before: The distribution of {name} over the rows
  after: The distribution of {name} as it is clustered
  skewed: "{formula}, for a skewness of {skewness}"
  asked: "{formula}, as the config asks"
  cells:
    one: one far cell pulled in
    other: "{count} far cells pulled in"
  levels: "{levels} levels"
  pooled: "{levels} levels; {count} rare, pooled as one"
  categories: A category counts as much as one column of numbers however many levels it has, or less if nearly all rows share one.
  logged: Clustered {names} by the logarithm, so that a few large values do not decide everything.
  pulled_in:
    one: Pulled one far cell of {names} in to the nearest ordinary value. Its row keeps its cluster.
    other: Pulled {count} far cells of {names} in to the nearest ordinary value. Their rows all keep a cluster.
  all:
    one: The analysis uses one column and all {rows} rows.
    other: The analysis uses {count} columns and all {rows} rows.
left_out:
  identifier: row identifiers
  text: text
  beside_vectors: not part of the vectors
  free_text: names or free text
  describe: profiled only
  date: dates or times
  class: named like a class or an earlier clustering
  constant: the same in every row
  mostly_empty: mostly empty
  not_listed: not listed under <code>columns</code>
  exclude: listed under <code>exclude</code>
  id: used to name the rows
  labels: the clusters to be judged
  truth: the known classes
  weight: seems to weight the rows
  weights: the rows’ weights
dropped:
  empty: empty
  total: totals, means or spreads of other rows
  missing: incomplete
notes:
  incomplete: "To keep incomplete rows, set <code>missing: median</code>."
  model_settles: "Nothing is fitted with a saved model, so these settings are not used: {names}."
  title_lines:
    one: Skipped one line above the table.
    other: Skipped {count} lines above the table.
  footnotes:
    one: Skipped one line of notes below the table.
    other: Skipped {count} lines of notes below the table.
  no_header: >-
    The table seems to have no header, so its columns are called x1, x2 and so on. If it has one, set
    <code>header</code>.
  sheet: Read the sheet “{name}”, one of {count}.
  filled_median:
    one: Filled one empty cell with its column’s median.
    other: Filled {count} empty cells with their columns’ medians.
  filled_zero:
    one: Counted one empty cell as 0.
    other: Counted {count} empty cells as 0.
  header_lines: The header takes {count} lines.
  hidden_columns:
    one: Left out one column that the sheet hides.
    other: Left out {count} columns that the sheet hides.
  hidden_rows:
    one: One row is hidden in the sheet, and is used like the others.
    other: "{count} rows are hidden or filtered out in the sheet, and are used like the others."
  encoding: >-
    The file is not Unicode, and was read as {encoding}, in which it has “{sample}”. If that is garbled, set
    <code>encoding</code>, for example to cp1252, cp1251, gbk or shift_jis.
  scale: Read the answers in {names} in their order, from 1 to 5.
  bounds: Read values such as 65+ and &lt;5 in {names} at their bound.
  no_answer: Took {codes} in {names} for “no answer”, and so as missing.
  transposed: The file’s columns are the rows that are clustered.
  rolled_up: "Rolled {lines} lines up to one row for each “{name}”. Lines that were empty, totals or without a key: {others}."
  filled_nearest:
    one: One row has gaps, which are filled from the row most like it.
    other: "{count} rows have gaps, which are filled from the rows most like them."
  filled_cluster:
    one: One row has gaps, and is assigned by the columns that it has.
    other: "{count} rows have gaps, and are assigned by the columns that they have."
  sentinel:
    one: >-
      “{name}” has the value {code} once, far from its other values. If that is a code for “no value”, set
      <code>missing_values: [{code}]</code>.
    other: >-
      “{name}” has the value {code} {count} times, far from its other values. If that is a code for “no value”, set
      <code>missing_values: [{code}]</code>.
  codes:
    one: >-
      {names} has only a few whole values, like a class or a code, and is clustered as a quantity. If it is not one,
      <code>exclude</code> it or name it under <code>categorical</code>.
    other: >-
      {names} have only a few whole values, like classes or codes, and are clustered as quantities. If they are not,
      <code>exclude</code> them or name them under <code>categorical</code>.
  categories_unused:
    one: "To cluster {names} as a category, name it under <code>categorical</code>. To profile it only, use <code>describe</code>."
    other: "To cluster {names} as categories, name them under <code>categorical</code>, or set <code>categorical: all</code>. To profile them only, use <code>describe</code>."
scales:
  none: The values are not scaled.
  standard: Each column is standardised to a mean of 0 and a standard deviation of 1 (dividing by $n$).
  robust: Each column is centred on its median and divided by its interquartile range.
  minmax: Each column is scaled to run from 0 to 1.
scaling:
  asked: The config asks for this.
  coordinates: They are coordinates in one space.
  similar: "The columns have similar ranges: the widest is {ratio} times the narrowest."
  single: With one column, scaling would change nothing.
  shared: Most columns share one range, as pixels or ratings do.
  wide: Otherwise the widest column, with {ratio} times the range of the narrowest, would outweigh the others.
  cosine: The cosine distance compares directions, which scaling would distort.
  precomputed: They are distances already.
  gower: The Gower distance divides each number by its column’s range, and compares categories by whether they match.
  groups: Some columns are wide only because groups lie far apart in them.
  transformed: That puts transformed columns on one scale with the rest.
  mixed: That puts numbers on one scale with the categories.
  categories: All of them are categories.
  vectors: They are the coordinates of vectors.

indices:
  sse:
    name: Sum of squared errors (SSE)
    short: SSE
    reading: The squared distances from each row $x$ to the centroid $c_{j}$ of its cluster.
  silhouette:
    name: Mean silhouette
    short: Silhouette
    reading: >-
      $a$ is a row’s mean distance to its own cluster, and $b$ to the nearest other. Near 1, rows are well placed;
      near 0, they lie on borders.
  calinski_harabasz:
    name: Calinski–Harabasz index
    short: CH
    reading: The spread between clusters (SSB) against the spread within them (SSE), for $n$ rows. Higher is better.
  davies_bouldin:
    name: Davies–Bouldin index
    short: DB
    reading: Two clusters’ mean radii $r$ against the distance between them, for each cluster’s worst neighbour. Lower is better.
  gap:
    name: Gap statistic
    short: Gap
    reading: >-
      How far SSE lies below that of $B$ uniform reference sets, on a sample of 500 to 2,000 rows in a longer table and on
      50 components above 100 columns. It picks the first $K$ that the next does not beat by a standard error.
  bic:
    name: Bayesian information criterion
    short: BIC
    reading: The likelihood $L$ of a Gaussian mixture, penalised for its $p$ parameters. Lower is better.
  adjusted_rand:
    name: Adjusted Rand index
    short: ARI
    reading: >-
      Agreement with the known classes, from the number $R$ of pairs that both put together: 1 is perfect and 0 is
      chance. It plays no part in the verdict.
deciding:
  vote: Support for the best clustering at each $K$, which is its weighted mean adjusted Rand index with all that vote. The ring marks the winner.
  gaps: >-
    Separation at each $K$: the path silhouette of the weakest cluster, which is at most 1. The ring marks the winner, the
    largest $K$ at or above the dashed line ({least}).
  silhouette: The silhouette of each clustering given.
  crosses: A cross is ruled out, as its groups are too uneven.
  tie: It ties with $K$ = {ks}, to within {within}, so the data does not settle which is best.
  passed_over: A cross was passed over.
  winner: Winner
  lost: "{why}; {how}"
  why: {tie: A tie, lower: Lower, not_apart: No gaps, uneven: Only outliers apart, coarser: "Apart, but coarser"}
  how: {merges: merges clusters, divides: divides clusters, redraws: other boundaries}
choosing:
  caption: The usual indices for {names}. A ring marks each one’s own pick, and the band the winning $K$. They are for reference only.
  caption_none: The usual indices for {names}. A ring marks each one’s own pick, which it would make for pure noise too.
  log_axes: $K$ (logarithmic axes)
  picks: picks {ks}
  no_elbow: no elbow
  no_pick: no pick
  alt: "{name} against the number of clusters: {pick}"
  table: The indices for {names}, with each one’s pick in bold; the gap statistic takes the first $K$ that the next does not clearly beat. A dash marks a value that is not defined.
  table_given: The indices of each clustering. A dash marks a value that is not defined.
  shortened: Of {total} rows, {shown} are shown; the results file has them all.
  estimated: Silhouettes are estimates, with 95% intervals.
  all: Show every $K$
  skipped: "Skipped $K$ = {ks}: a clustering needs at least $K$ distinct rows, and more than $K$ rows in all."
  unfit: SSE, Calinski–Harabasz, Davies–Bouldin and the gap statistic are left out, since they are defined by Euclidean distances to centroids.
  unfit_table: SSE, Calinski–Harabasz, Davies–Bouldin and the gap statistic are left out, since they need centroids, which a table of distances lacks.
  structure: >-
    Against {sets} sets of {rows} rows drawn from one population, with tails extrapolated. Corrected for several signs, {p}.
  spread: Counts, ratings and flags were first spread at random over their steps, so that a step is not taken for a gap.
  methods: Each method’s best clustering
  signs: The test for structure
  test: Signs.
options:
  caption: The best clustering at each nearby $K$; the one that this report describes is shaded.
  outcomes: Each profiled column runs from its lowest cluster to its highest.
  span: "{low} to {high}"
  switch: The clusters at each of these $K$

clusters:
  heat_map: The {shown} most telling of {total} columns. Each cell is a cluster’s mean, in standard deviations from that of all rows.
  table: The clusters of {title}.
  jaccard: Stability is the mean Jaccard index on resampled rows. From 0.75 a cluster is stable, below 0.6 it is unreliable, and at 0.5 or less it falls apart.
  estimated: Silhouettes are estimates.
  some: Of {total} clusters, the first {shown} are shown.
  silhouettes: Each row’s silhouette, by cluster. Near 1 a row is well placed, and near 0 it lies on a border. The dashed line is the mean, {mean}.
  profile: >-
    Each cluster’s {typical} or share, in the columns’ own units. An arrow marks half a standard deviation or more from
    all rows. “Matters” is the share of a column’s variation that lies between clusters.
  described: >-
    Columns that were not clustered, most telling first. A category has its shares; a number has its median, and under
    that the range of the middle half of the rows.
  continued: The same, continued.
  some_columns: Of {total} columns, {shown} are shown.
  truth: Rows by cluster and by their known class in “{column}”. The adjusted Rand index is {value}.

worked:
  introduction: >-
    A row’s silhouette $s$ compares its cohesion $a$, the mean distance to the other rows of its own cluster, with its
    separation $b$, the mean distance to the nearest other cluster.
  range: It is near 1 when $a$ is far below $b$, 0 on a border, and negative when another cluster is closer.
  uses: This section uses {title}.
  coordinates: <b>First, its coordinates.</b> Each value is transformed and scaled as in the Data section.
  own_values: <b>First, its values.</b>
  column: "{name}:"
  category: "{level}, which is {apart} from any other level"
  pulled_in: "{value} is pulled in to {bound}"
  ranged: "{value}, in a column whose range is {range}"
  metric:
    euclidean: The distance is Euclidean.
    manhattan: The Manhattan distance is the sum of the absolute differences.
    cosine: The cosine distance is 1 minus the dot product of two rows over the product of their lengths.
    gower: The Gower distance is the mean over the columns of a number’s difference divided by its range, and of 1 for a category that differs or 0 for one that matches.
    precomputed: Distances are read from the table.
  rest: An underlined number is the sum of the terms of the other {count} columns.
  digits: A number carries extra digits wherever a calculator needs them to reach the printed result.
  picture: In each picture the star is the row; solid lines lead to rows of its own cluster, and dashed lines to rows of the nearest. Far rows are cut off.
  roles:
    asked: The silhouette of {name}
    typical: "A typical point: {name}"
    borderline: "The point nearest a border: {name}"
    worst: "The worst-placed point: {name}"
  cohesion:
    one: <b>Step 1. Cohesion.</b> The distance to the other row of its own cluster, {cluster}.
    other: <b>Step 1. Cohesion.</b> The mean distance to the {count} other rows of its own cluster, {cluster}.
  separation: <b>Step 2. Separation.</b> The mean distance to each other cluster, nearest first.
  separation_only: The mean distance to each other cluster, nearest first.
  silhouette: <b>Step 3. Silhouette.</b>
  to: "to {name}:"
  a: "mean, $a$:"
  mean_to: "mean to {cluster}:"
  summed:
    one: one distance
    other: "{count} distances in all"
  farther: "The other clusters are farther: {items}."
  farther_item: "{name} at {mean}"
  smallest:
    one: The only other cluster is {cluster}, so $b ${b}.
    other: The smallest of these means is the one to {cluster}, so $b ${b}.
  meaning:
    identical: "{name} coincides with every other row of cluster {own}, so its silhouette is the highest possible."
    firm: "{name} sits firmly in cluster {own}: the nearest other cluster is {times} times as far away."
    fair: "{name} belongs in cluster {own}, though cluster {nearest} is only {times} times as far away."
    border: "{name} lies on the border between clusters {own} and {nearest}, and could belong to either."
    misplaced: "{name} is closer on average to cluster {nearest} than to its own cluster {own}, so it may be misplaced."
    alone: "{name} is alone in its cluster, so it has no cohesion, and its silhouette is 0 by convention."
    noise: "{name} is noise: it belongs to no cluster and has no silhouette."
    curved: >-
      {name} is on average little closer to its own cluster {own} than to cluster {nearest}, if at all. That is common
      with long or curved clusters and with many columns, and need not mean that it is misplaced.
  totals: SSE and the Calinski–Harabasz index
  terms: Each cluster’s terms. $c_{j}$ is its centroid, and $c$ is the mean of all clustered rows.
  terms_cosine: Each cluster’s terms, for rows scaled to length 1. $c_{j}$ is its centroid, and $c$ is the mean of all clustered rows.
  others: the other {count}
  inertia: The table by $K$ shows scikit-learn’s own SSE, {value}, which is higher because its centres stopped short of the centroids.
  no_ch: With an SSE of 0, or as many clusters as rows, CH has no finite value.

paper:
  label: For a Methods section.
  label_of: For a Methods section on {name}.
  rows: "We clustered {rows} of {total} rows by {metric} (columns: {columns})."
  table: We clustered {rows} rows by {metric}.
  metrics: {euclidean: Euclidean distance, cosine: cosine distance, manhattan: Manhattan distance, gower: Gower’s (1971) distance, precomputed: a given table of distances}
  prepared: "Preparation: {steps}."
  filled:
    nearest: "gaps filled from the most similar row (rows: {count})"
    median: "gaps filled with the median (rows: {count})"
    zero: "gaps counted as 0 (rows: {count})"
  step: "{how} for {names}"
  steps:
    scored: worded answers scored in order
    codes: no-answer codes read as gaps
    capped: extreme values capped
    categories: one coordinate per level
    weighted: stated weights
  row_weights: Shares and profiles are weighted, and the clustering is not.
  scales: {none: no scaling, standard: standardisation, robust: scaling by median and interquartile range, minmax: scaling to the range}
  compared: We compared {names}, for $K$ from {low} to {high}.
  structure: A bootstrap test after Hennig and Lin (2015) rejected a single population ({p_value}).
  none: A bootstrap test after Hennig and Lin (2015) did not reject a single population ({p_value}).
  vote: "{name} with $K = {k}$ had the highest weighted adjusted Rand index with all candidates ({figure}; after Fritsch and Ickstadt 2009)."
  passed_over: >-
    Setting aside those that isolated few rows or cut through dense ones, {name} with $K = {k}$ had the highest weighted
    adjusted Rand index with all candidates ({figure}; after Fritsch and Ickstadt 2009).
  gaps: "{name} with $K = {k}$ was the finest clustering whose clusters all stood apart (lowest path silhouette {figure}; Beer and others 2025)."
  silhouette: The mean silhouette (Rousseeuw 1987) of the clusters reported was {value}.
  given: “{name}” had the highest silhouette, with noise counted as −1 ({figure}).
  chosen: We report {name} with $K = {k}$ instead.
  seed: The seed was {seed}.
previous:
  line: "Since the earlier model: {parts}."
  counts:
    continues: {one: one cluster continues, other: "{count} clusters continue"}
    split: {one: one comes from a split, other: "{count} come from splits"}
    merged: {one: one is a merger, other: "{count} are mergers"}
    appeared: {one: one is new, other: "{count} are new"}
    gone: {one: one is gone, other: "{count} are gone"}
  split: Cluster “{name}” split from the earlier {sources}.
  merged: Cluster “{name}” merges the earlier {sources}.
  appeared: Cluster “{name}” is new.
  gone: {one: "The earlier {names} is gone.", other: "The earlier {names} are gone."}
  earlier: Earlier cluster
  none: None
  moved: >-
    Who moved: these rows by the cluster that the earlier model gives them, and by their cluster now. Those who stayed are
    in bold. A row that is far from every earlier cluster, or that the model cannot read, was in none.
workbook:
  summary: Summary
  moved: Who moved
  of_total: "{name} (share of total)"
  rows: Rows
  profiles: Profiles
  mean: "{name} (mean)"
  median: "{name} (median)"
  level: "{name}: {level} (share)"

drift:
  headline:
    holds: The clusters still hold
    few: No sign of drift, but the rows are few
    faulty: The file does not look as it did
    drifted: The clusters have drifted
    shifted: The clusters’ shares have drifted
    outcomes: The clusters hold, but their outcomes have changed
  advice:
    holds: <b>Carry on.</b> Nothing has changed both by more than chance explains and by enough to matter.
    few: <b>Carry on.</b> With so few rows, only a large change would show.
    faulty: <b>Mend the file</b> before these clusters are used. If it is right as it is, refit.
    drifted: <b>Refit.</b> More than the mix of clusters has changed.
    shifted: <b>Carry on.</b> The clusters look as they did, and it is their mix that has changed.
    outcomes: <b>Carry on</b> with these clusters, and review what you do for each.
  rows: "Rows compared: {then} then, {now} now."
  too_old: >-
    The model is too old for the checks on empty cells, ranges, stuck values, new levels, whole distributions and profiled
    columns. Fit and save it again to have them.
  columns:
    missing: “{name}” is empty in {now} of the rows, against {then} before.
    outside: “{name}” lies outside its earlier range in {now} of the rows.
    stuck: “{name}” has one value in {now} of the rows, against {then} before.
    unseen: “{name}” has a new or rare level in {now} of the rows, against {then} before.
    values: The values of “{name}” have shifted, and their median went from {then} to {now}.
    reshaped: The values of “{name}” are spread differently about the same median.
    level: The share with “{name}” = {level} went from {then} to {now}.
  measures:
    missing: Empty cells
    outside: Outside the earlier range
    stuck: At one value
    unseen: New or rare levels
    values: Distribution (its median is shown)
    level: Share with “{level}”
  changed: The columns that changed, as they were read.
  outcomes: The profiled columns by cluster. A dash marks a figure that was not saved, or has too few rows.
  line:
    one: "{name}: one row assigned. {headline}."
    other: "{name}: {count} rows assigned. {headline}."
  cluster: cluster {name}
  grew: "The share of {name} grew from {then} to {now}."
  shrank: "The share of {name} fell from {then} to {now}."
  moved: "Within {name}, {column} moved from {then} to {now}."
  far_rose: "The share of rows far from every cluster rose from {then} to {now}."
  interval: "{value} ({low} to {high})"
  shares: >-
    Each cluster’s share of the {then} rows of “{name}” (grey) and of these {now} rows, with 95% intervals. A shaded
    row counts as drift.
  moves: >-
    The columns that moved most within each cluster. A move is in standard deviations of all the earlier rows, and a
    shaded row counts as drift.
  heads: {what: What changed, of_then: "{name}<br>then", of_now: "{name}<br>now", picture: Then and now, then: Then, now: Now, rows: Rows now, change: "Change, in points", move: Move}
  placed: How well are the rows placed?
  silhouette: The mean silhouette was {then} and is now {now}, on a scale from −1 to 1.
  no_silhouette: The mean silhouette was {then}. It is not defined now, since the rows fall in fewer than two clusters.
  new: Is there anything new?
  no_far: No row is far from every cluster.
  far:
    one: "One row is far from every cluster ({now} of the rows, against {then} before). It was assigned all the same."
    other: "{count} rows are far from every cluster ({now} of the rows, against {then} before). They were assigned all the same."
  far_rows: "Row numbers: {rows}."
  unseen:
    one: "In “{name}”, one row has a level that the model has not seen."
    other: "In “{name}”, {count} rows have levels that the model has not seen."
  unseen_levels: "They include {levels}."

method:
  drift: >-
    <b>Drift.</b> The rows are transformed and assigned by the saved model, and nothing is fitted. A change counts if it
    is large enough to matter and significant, at 5% in all by Bonferroni’s correction. Shares of clusters, levels, far
    rows and faulty cells are compared by Fisher’s exact test, whole columns by Kolmogorov and Smirnov’s, and the means
    within clusters, singly and together, by $t$ tests. A row is far if its distance from each cluster’s mean is over 1.25 times the distance that held
    99% of that cluster. Intervals are Wilson’s for shares and Newcombe’s for changes, each taken alone.
  transform: >-
    <b>Transforms.</b> By our own rules, a column is logged if its skewness is above 1 and its spread grows with its size.
    A cell is pulled in if it lies outside the middle 90% of its column by more than that range’s width, unless it belongs
    to a small, distant group.
  kmeans: >-
    <b>Clustering.</b> K-means grows each $K$ from the one before and refines it by adding and removing centres (Fritzke
    2020) and by fresh starts, so SSE never rises with $K$. Clusters are numbered by falling size.
  structure: >-
    <b>Structure.</b> Up to 1,000 rows are compared with {references} to {most} sets (more in a close case) from one population with
    their correlations and single-peaked margins (after Hennig and Lin 2015), for valleys, gaps and tightness. The sets’
    tightness is first raised by 6% to 16%, which flat-sided populations reach. A dip in one column is compared with
    {draws} draws from its nearest single-peaked form. Tails are extrapolated, and joined by Bonferroni’s correction.
  rule: >-
    <b>Support.</b> Candidates are fitted on up to 4,000 rows. Each is weighted by its silhouette in three views with an
    equal say (by direction, by Mahalanobis distance, and along neighbours) and by the evenness of its sizes. The mixture
    with the lowest BIC, if it beats a single Gaussian, has {mixture} of the vote. A candidate’s support is its weighted mean adjusted Rand
    index with all of them (after Fritsch and Ickstadt 2009; the weights are our own). K-means stands for any clustering
    that it matches to {same}.
  given: >-
    <b>Given clusterings.</b> They face the same test for structure and for gaps. Beside fitted clusterings they then
    join the vote; alone, the highest silhouette wins. The printed indices leave noise out.
  paths: >-
    <b>Separation</b> is the weakest cluster’s silhouette when each distance is the longest step on the easiest path
    between two rows (DISCO, Beer and others 2025), times the share of rows that are not noise. <b>Crossing</b> counts the
    links between neighbours that cross a boundary, for each that crosses a cluster’s middle.
  stability: >-
    <b>Stability.</b> Each cluster is matched with the most similar one in up to {resamples} fresh fits on resampled rows
    (Hennig 2007), from a sample in a long table.
  keywords: >-
    <b>Keywords</b> have the highest class-based TF-IDF (Grootendorst 2022), times the share of their uses that are in the
    cluster. The typical texts have the highest silhouettes.
  estimate: >-
    <b>Estimated silhouettes.</b> A sample of rows, stratified so that every cluster is in it, is scored against all rows.
    The worked examples are exact, and the worst-placed point is the worst of the sample.
  cosine: <b>Cosine.</b> Rows are scaled to length 1 before they are clustered, and the indices based on centroids refer to those rows.
  absolute: <b>Distance.</b> The silhouette, k-medoids and the neighbours use the stated distance. The other algorithms and views use the Euclidean one on the same coordinates.
  gower: <b>Gower’s distance</b> (Gower 1971) gives every column the same weight. An empty category is a level of its own.
  settings: Settings, with seed {seed}. The fingerprint is the start of the SHA-256 hash of the values used.
  sampled: fitted on {rows} sampled rows
  versions: Made with {names}.
  attached: The full settings and results are attached to this PDF.
  references: References
