# Every word of the report. {name} is a value, and mathematics stands between dollar signs.
# An entry with `one` and `other` is chosen by {count}.
lang: en
logo: Logo
contents: Contents
title:
  one: "How many clusters are in {name}?"
  several: How many clusters?
sections:
  verdict: Verdict
  data: Data
  choosing: Choosing $K$
  clusters: The clusters
  worked: Worked examples
  method: Method
list:
  comma: ", "
  clause: ", "
  semicolon: "; "
  space: " "
  or: " or "
  and: "{items} and {last}"
  more: "{items} and {count} more"
names:
  k: $K = {k}$
  algorithm_k: "{algorithm}, $K = {k}$"
  row: row {number}
  quoted: “{name}”
  figure: Figure {number}.
  table: Table {number}.
algorithms:
  kmeans: K-means
  sklearn-kmeans: scikit-learn K-means
  ward: Ward
  gmm: Gaussian mixture
  hdbscan: HDBSCAN
confidence:
  clear: clear
  ambiguous: ambiguous
  none: no evidence
heads:
  dataset: Dataset
  rows: Rows
  columns: Columns
  column: Column
  algorithm: Method
  confidence: Confidence
  runner_up: Runner-up
  mean: Mean
  spread: Standard deviation
  variance: Share of the variance
  noise: Noise
  path: Path silhouette
  agreement: ARI with ({number})
  evidence: Evidence of clusters
  this_data: This data
  typical: Median reference
  highest: Highest reference
  divide: Deepest valley, in standard errors
  score: Best score with a valley at every boundary
  cluster: Cluster
  share: Share
  stability: Stability
  description: What sets it apart (mean)
  overall: All rows
  other: Other
  size: Rows $n_{j}$
  within: Within, $∑ ‖x − c_{j}‖^{2}$
  between: Between, $n_{j} × ‖c_{j} − c‖^{2}$
  settings: Settings
  fingerprint: Fingerprint

verdict:
  comparison: The answer for each dataset.
  headline:
    found: "{count} clusters"
    none: No evidence of clusters
    unsupported: The data does not support these clusters
    shape: There are clusters, but {name} does not fit them
  best:
    found: "{name}"
    none: "Best split if one is needed: {name}, $K = {k}$"
    unsupported: "{name}, $K = {k}$"
    shape: "Closest fit: {name}, $K = {k}$"
  line:
    found: "{name}: {best}, {confidence} (silhouette {silhouette}{runner_up}{beyond})"
    none: "{name}: no evidence of clusters (best split {best}, silhouette {silhouette})"
    unsupported: "{name}: the data does not support the clusters of {best} (silhouette {silhouette})"
    shape: "{name}: there are clusters, but {best} does not fit them; {confidence}, see the report"
    runner_up: "; runner-up {name}"
    beyond: "; $K = {k}$, which `k` leaves out, scores higher"
  silhouette: mean silhouette {value}
  runner_up: runner-up {name}
  rows: "{count} rows"
  choose: The author chose $K = {k}$.
  choose_reason: "The reason: “{reason}”."
  choose_same: That is also the recommendation.
  choose_other: Its mean silhouette is {silhouette}. The cluster tables and the worked examples describe that choice.
  votes: Index
  vote: Its own pick for $K$
  no_elbow: no elbow
  no_vote: no pick
  structure: Is there any structure?
  holds: Would it hold up?
  worries: What should worry you?
  comparison_none: Where there is no evidence of clusters, $K$ is only the best available split.
  poor_fit: poor fit
  at_edge: (last tried)
reason:
  none: >-
    One group describes this data best. Most indices name a $K$ for any data, even pure noise, so their picks are no
    evidence. If the rows must be split anyway, $K = {k}$ is the simplest split with about the best silhouette.
  unsupported: >-
    With a mean silhouette of {silhouette}, rows lie no closer to their own cluster than to the next, and the clusters
    follow no gap in the data.
  shape: >-
    The rows form {groups} dense groups with gaps between them, and {name} cuts across those groups, as it does on rings,
    spirals and chains. Add <code>algorithms: [kmeans, hdbscan]</code> to the dataset in the config to fit them.
  shape_compared: >-
    The rows form {groups} dense groups with gaps between them, and {name} cuts across those groups. HDBSCAN did no
    better with these settings; try another <code>min_cluster_size</code>.
  edge: $K = {k}$ is only the best that the range allows.
  elbow:
    perfect: At $K = {k}$ every row lies exactly on its cluster’s centre.
    sharp: >-
      There is a marked elbow: on logarithmic axes, the squared error (SSE) falls {times} times as steeply from $K =
      {before}$ to {k} as from {k} to {after}.
    blunt: The SSE curve has no marked elbow there.
  valley:
    deep: The data thins out clearly at every boundary between these clusters.
    shallow: The data thins out at every boundary, though only slightly at the weakest.
    flat: At least two of the clusters run into each other.
  highest: $K = {k}$ has the highest score.
  backed: $K = {k}$ has the highest score, and is also the pick of {names}.
  gap_stops: The gap statistic stops at $K = 1$, since it looks only one step ahead and two clusters fit poorly.
  agree: Every index agrees.
  coarser: "{index} prefers {other} broader groups, one of which splits into {pieces} here."
  coarser_several: "{index} prefers {other} broader groups, {split} of which split further here."
  finer: "{index} prefers $K = {other}$, which cuts one of these clusters into {pieces}."
  finer_several: "{index} prefers $K = {other}$, which cuts {split} of these clusters into smaller pieces."
  crossing: "{index} prefers $K = {other}$, which draws its boundaries elsewhere."
  gaps: >-
    Of the clusterings compared, the {k} clusters of {name} follow the gaps in the data best (path silhouette {path}).
    The plain silhouette favours round clusters, so it does not decide here.
  gaps_alone: "{name} finds {k} dense groups. Their path silhouette, which measures the gaps between them, is {path}."
  bic: >-
    No method finds wide gaps, so the clusters overlap. A Gaussian mixture allows for overlap and for unequal shapes,
    and its BIC is lowest at $K = {k}$.
  bic_alone: The Gaussian mixture’s BIC is lowest at $K = {k}$. The path silhouette, which measures gaps between clusters, is {path}.
  silhouette: >-
    Of the clusterings compared, {name} places the rows best: its mean silhouette is {silhouette}. Rows discarded as
    noise count against a clustering in this comparison.
  silhouette_alone: >-
    The clustering in {name} is judged as given, and no other $K$ was tried. Its mean silhouette is {silhouette}, and its
    path silhouette, which measures gaps between clusters of any shape, is {path}.
  few: >-
    With only {count} rows, clusters are hard to tell from chance, so the data may still have some. If the rows must
    be split, $K = {k}$ is the simplest split with about the best silhouette.
structure:
  faint: Probably. The data shows stronger signs of clusters than most reference sets drawn without any, but not all.
  gaps: Yes. The rows form dense groups with gaps between them. The test for round clusters can miss such groups.
  none: None was found. The data shows no clearly stronger signs of clusters than reference sets drawn without any.
  divide: >-
    Yes. The deepest valley between its groups is {own} standard errors deep; in {sets} reference sets without
    clusters, none exceeds {highest}.
  score: Yes. Its best score is {own}; in {sets} reference sets without clusters, none exceeds {highest}.
holds:
  stable: Every cluster of {title} returns when the rows are resampled (lowest Jaccard index {lowest}).
  noise: The split returns when the rows are resampled (lowest Jaccard index {lowest}), but a split of one cloud can do that too.
  shifts:
    one: Cluster {names} of {title} shifts when the rows are resampled (Jaccard index {lowest}).
    other: Clusters {names} of {title} shift when the rows are resampled (lowest Jaccard index {lowest}).
  dissolves:
    one: Cluster {names} of {title} dissolves when the rows are resampled (Jaccard index {lowest}).
    other: Clusters {names} of {title} shift or dissolve when the rows are resampled (lowest Jaccard index {lowest}).
  seed: Another seed
  standard: Standardising the columns
  raw: Leaving the columns unscaled
  same: "{change} gives the same answer."
  same_k: "{change} gives the same $K$ with different clusters (adjusted Rand index {agreement})."
  other_k: "{change} gives $K = {k}$."
doubts:
  beyond: The best $K$ is at the edge of the range, and $K = {beyond}$, outside it, scores higher. Widen the range.
  no_elbow: There is no marked elbow, so the SSE curve alone does not single out this $K$.
  no_valley: Some clusters touch, so the boundary between them is partly arbitrary.
  close: The runner-up, {runner_up}, is nearly as good.
  outliers:
    one: Cluster {names} holds only a few outlying rows. Check them for errors.
    other: Clusters {names} each hold only a few outlying rows. Check them for errors.
  faint: Some reference sets without clusters look as clustered as this data does.
  unstable: At least one of the recommended clusters does not survive resampling.
  narrow_gaps: The gaps between the clusters are narrow or missing, so rows near a boundary could belong to either side.
  noise: "{share} of the rows are noise. They belong to no cluster and are left out of the indices."
  weak: No wide gaps part the clusters, so an arbitrary split of one cloud could score as well.
  skipped: $K = {beyond}$, which the config leaves out, scores higher. Add it to <code>k</code>.
cautions:
  top: $K = {k}$ is at the upper edge of the range. Widen the range to see the curves turn.
  bottom: $K = {k}$ is at the lower edge of the range. Widen the range to see the curves turn.
  dominant: “{column}” holds {share} of the variance, so it all but decides the distances. If it should not, set <code>scale</code> to <code>standard</code>.
  code: The clusters follow “{column}”, which has only a few whole values. If it is a category, <code>exclude</code> it.
  dwarfing:
    one: Row {rows} dwarfs the others in most columns. If it adds up other rows, as World does among countries, delete it.
    other: Rows {rows} dwarf the others in most columns. If they add up other rows, as World does among countries, delete them.
  dropped: "{count} rows ({share}) were left out as incomplete, and may differ from the rest."
  estimate: Mean silhouettes are estimates from {rows} sampled rows, shown with their 95% intervals.
checks:
  title: Checks from the config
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
  columns: The columns used, in original units, with each one’s share of the variance that is clustered.
  some_columns: Of the {total} columns used, the {shown} with the largest share of the variance that is clustered. The results file lists them all.
  all:
    one: The analysis uses one column and all {rows} rows.
    other: The analysis uses {count} columns and all {rows} rows.
left_out:
  identifier: row identifiers
  text: text
  date: dates or times
  class: named like a class or an earlier clustering
  constant: the same in every row
  mostly_empty: mostly empty
  not_listed: not listed under <code>columns</code>
  exclude: listed under <code>exclude</code>
  id: the names of the rows
  labels: the clusters to be judged
  truth: the known classes
dropped:
  empty: empty
  total: totals, means or spreads of other rows
  missing: incomplete
notes:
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
  header_lines: The header takes {count} lines; the first row of it names the columns.
  hidden_columns:
    one: Left out one column that the sheet hides.
    other: Left out {count} columns that the sheet hides.
  hidden_rows:
    one: One row is hidden in the sheet, and is used like the others.
    other: "{count} rows are hidden or filtered out in the sheet, and are used like the others."
  encoding: >-
    The file is not Unicode, and was read as {encoding}, in which it has “{sample}”. If that is garbled, set
    <code>encoding</code>, for example to cp1252, cp1251, gbk or shift_jis.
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
      <code>exclude</code> it.
    other: >-
      {names} have only a few whole values, like classes or codes, and are clustered as quantities. If they are not,
      <code>exclude</code> them.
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

indices:
  score:
    name: Score
    short: Score
    formula: score = sharpness × valley
    reading: >-
      The rule behind the verdict; higher is better. Sharpness is about 1 where SSE has no elbow. The valley factor runs
      from ½, where two clusters merge, to 2, where all are parted.
  sse:
    name: Sum of squared errors (SSE)
    short: SSE
    vote: Elbow
    subject: The elbow alone
    reading: >-
      The squared distances from each row $x$ to the centroid $c_{j}$ of its cluster. The curve bends even without
      clusters; an elbow is a bend that remains on logarithmic axes.
  silhouette:
    name: Mean silhouette
    short: Silhouette
    vote: Silhouette
    subject: The silhouette
    reading: >-
      $a$ is a row’s mean distance to its own cluster, and $b$ to the nearest other. Near 1, rows are well placed;
      near 0, they lie on borders.
  calinski_harabasz:
    name: Calinski–Harabasz index
    short: CH
    vote: Calinski–Harabasz
    subject: The Calinski–Harabasz index
    reading: The spread between clusters (SSB) against the spread within them (SSE), for $n$ rows. Higher is better.
  davies_bouldin:
    name: Davies–Bouldin index
    short: DB
    vote: Davies–Bouldin
    subject: The Davies–Bouldin index
    reading: Two clusters’ mean radii $r$ against the distance between them, for each cluster’s worst neighbour. Lower is better.
  gap:
    name: Gap statistic
    short: Gap
    vote: Gap
    subject: The gap statistic
    reading: >-
      How far SSE lies below that of $B$ reference sets without clusters. It picks the first $K$ that the next does
      not beat by more than one standard error (shaded).
  bic:
    name: Bayesian information criterion
    short: BIC
    vote: BIC
    subject: BIC
    reading: The likelihood $L$ of a Gaussian mixture, penalised for its $p$ parameters. Lower is better.
  adjusted_rand:
    name: Adjusted Rand index
    short: ARI
    vote: ARI
    subject: The adjusted Rand index
    reading: >-
      Agreement with the known classes, from the number $R$ of pairs that both put together: 1 is perfect and 0 is
      chance. It plays no part in the verdict.
choosing:
  caption: Each index against the number of clusters. A ring marks the index’s own pick, and the band marks the recommended $K$.
  caption_none: Each index against the number of clusters. A ring marks the index’s own pick.
  axis: Number of clusters $K$
  picks: picks {names}
  no_elbow: no elbow
  no_pick: no pick
  alt: "{name} against the number of clusters: {pick}"
  table: The indices by $K$. A dash marks a value that is not defined.
  shortened: Of {total} rows, {shown} are shown; the results file has them all.
  estimated: Silhouettes are estimates, with 95% intervals.
  all: Show every $K$
  skipped: "Skipped $K$ = {ks}: a clustering needs at least $K$ distinct rows, and more than $K$ rows in all."
  unfit:
    manhattan: SSE, Calinski–Harabasz, Davies–Bouldin and the gap statistic are left out, since they are defined by Euclidean distances to centroids.
    precomputed: SSE, Calinski–Harabasz, Davies–Bouldin and the gap statistic are left out, since they need centroids, which a table of distances lacks.
  contenders: >-
    Each method’s best clustering. The path silhouette measures gaps between clusters of any shape; the adjusted Rand
    index (ARI) is 1 where two methods agree on all the rows that both place.
  nothing_found: "{name} has fewer than two clusters, so it is not a candidate."
  structure: The test for structure. Each reference set has {rows} rows and no clusters.
  bold: Each index’s pick is bold.
  picks_alike: picks $K = {k}$ for each method

clusters:
  table: The clusters of {title}.
  jaccard: Stability is the mean Jaccard index under resampling; above 0.75 is stable, and below 0.6 the cluster dissolves.
  estimated: Silhouettes are estimates.
  some: Of {total} clusters, the first {shown} are shown.
  roles:
    best: "Recommended: {title}"
    chosen: "The author’s choice: {title}"
    runner_up: "Runner-up: {title}"
    split: "Best available split: {title}"
    closest: "Closest fit: {title}"
  scatter: The rows, coloured by cluster.
  scatter_flat: The rows, coloured by cluster and spread at random heights.
  silhouettes: Each row’s silhouette, by cluster. The dashed line is the mean.
  sampled: A sample of {rows} rows is drawn.
  noise: Pale dots are noise.
  related: >-
    Clusters of the second panel are named after those they overlap in the first: 1a would be a piece of cluster 1,
    1+2 a union, and 1/2 a mix.
  scaled: "{name} (scaled)"
  component: Principal component {number} ({share})
  dimension: Principal coordinate {number} ({share})
  silhouette_alt: "Silhouette plot for {title}: the mean silhouette is {mean}."
  scatter_alt: "Scatter plot for {title}: {k} clusters of {smallest} to {largest} rows."
  very_high: very high {name} ({mean})
  high: high {name} ({mean})
  low: low {name} ({mean})
  very_low: very low {name} ({mean})
  average: near the average in every column
  profile: >-
    Cluster means in original units, most telling column first. The shade deepens with the distance from the overall
    mean, and an arrow marks half a standard deviation or more above or below it.
  continued: Cluster means, continued.
  some_columns: Of {total} columns, {shown} are shown.
  rest: The results file has the other clusters.
  splits: >-
    How the clusters split as $K$ grows. Each bar is a cluster, coloured by where its rows lie at $K = {k}$. Real groups
    split cleanly; crossing bands mean that boundaries are being redrawn.
  splits_alt: How rows move between clusters from $K = {low}$ to $K = {high}$, coloured by the {k} clusters described.
  truth: Rows by cluster and by their known class in “{column}”. The adjusted Rand index is {value}.
  slightly_high: slightly high {name} ({mean})
  slightly_low: slightly low {name} ({mean})

worked:
  introduction: >-
    A row’s silhouette $s$ compares its cohesion $a$, the mean distance to the other rows of its own cluster, with its
    separation $b$, the mean distance to the nearest other cluster. This section uses {title}.
  range: >-
    Neither $a$ nor $b$ is negative, so their difference is never larger than the larger of them, and $s$ lies in
    $[−1, 1]$. It nears 1 when $a$ is far below $b$, is 0 on a border, and is negative when another cluster is closer.
  real: These examples show real rows of the data.
  metric:
    euclidean: The distance is Euclidean.
    manhattan: The Manhattan distance is the sum of the absolute differences.
    cosine: The cosine distance is 1 minus the dot product of two rows over the product of their lengths.
    precomputed: Distances are read from the table.
  scaled: The coordinates are the scaled values.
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
      {name} is on average about as close to cluster {nearest} as to its own cluster {own}, or closer. That is common
      in long or curved clusters, and need not mean that it is misplaced.
  totals: SSE and the Calinski–Harabasz index
  terms: Each cluster’s terms. $c_{j}$ is its centroid, and $c$ is the mean of all clustered rows.
  terms_cosine: Each cluster’s terms, for rows scaled to length 1. $c_{j}$ is its centroid, and $c$ is the mean of all clustered rows.
  others: the other {count}
  inertia: The table by $K$ shows scikit-learn’s own SSE, {value}, which is higher because its centres stopped short of the centroids.
  no_ch: With an SSE of 0, or as many clusters as rows, CH has no finite value.

method:
  kmeans: >-
    <b>Clustering.</b> K-means grows each $K$ from the one before and refines it by adding and removing centres (Fritzke
    2020) and by fresh starts, so SSE never rises with $K$. Clusters are numbered by falling size.
  rule: >-
    <b>Choosing $K$.</b> The $K$ with the highest score wins. Sharpness is the slope of ln SSE against ln $K$ from $K − 1$
    to $K$, over the slope from $K$ to $K + 1$; an elbow needs {sharp}. The valley is how far the count of rows dips
    between two centroids, in standard errors, at the weakest boundary, held between ½ and {deep}. The verdict is clear if
    there is an elbow, the valley is at least 1, the score is {lead} times that of any other $K$, the data beats every
    reference set, and no cluster dissolves, is a few outliers or cuts across a dense group. Scores reach past the range,
    to $K = {horizon}$ at least. The runner-up has the next highest score, counted double if another index picks it.
  structure: >-
    <b>Structure.</b> The data is compared with {references} reference sets, uniform in the box of its principal axes. It has
    structure if its deepest valley or best score exceeds their median by {margin}, or if it forms dense groups with gaps
    between them. The gap statistic uses the same sets and squared distances (Tibshirani and others 2001, the principal
    component variant).
  comparison: >-
    <b>Comparing methods.</b> If K-means (or, without it, Ward) gives a clear verdict, it wins. Otherwise the highest path silhouette
    wins. Among methods that tie, the one with more clusters wins if the path silhouette is above {wide}; a Gaussian
    mixture wins if it is below {gaps}, since the clusters then overlap; and otherwise the simpler model does. Such a
    winner is clear if its path silhouette is at least {wide}, it has no close rival, and it has little noise and no
    unstable or tiny cluster.
  given: >-
    <b>Given clusterings.</b> The printed indices leave noise out. For ranking only, each noise row counts as a
    silhouette of −1, so that discarding rows cannot pay. The highest mean then wins, unless another clustering leads
    in path silhouette by {overturn}. It is clear if gaps or deep valleys part its clusters, and it has no close
    rival, little noise and no tiny cluster. Beside fitted clusterings, given ones compete by path silhouette.
  paths: >-
    <b>Path silhouette.</b> This is the silhouette with each distance replaced by the longest step on the easiest path
    between two rows (mutual reachability, Campello and others 2013), on at most {path_rows} rows. Noise counts as 0.
  stability: >-
    <b>Stability.</b> Each cluster is matched with the most similar cluster in {resamples} refits on resampled rows
    (Hennig 2007). Large tables are sampled for this, for the valleys and for the reruns with another seed and scaling.
  estimate: >-
    <b>Estimated silhouettes.</b> A sample of rows, stratified so that every cluster is in it, is scored against all rows.
    The worked examples are exact, and the worst-placed point is the worst of the sample.
  cosine: <b>Cosine.</b> Rows are scaled to length 1 before they are clustered, and the indices based on centroids refer to those rows.
  manhattan: <b>Manhattan.</b> The silhouette and HDBSCAN use the Manhattan distance. The other algorithms and the score use the Euclidean one.
  settings: Settings, with seed {seed}. The fingerprint is the start of the SHA-256 hash of the values used.
  sampled: fitted on {rows} sampled rows
  versions: Made with {names}.
  attached: The full settings and results are attached to this PDF.
  references: References
  split: >-
    <b>The best split.</b> Without structure the scores mean nothing, so the $K$ named is the smallest whose
    silhouette is within {tie} of the highest, passing over splits that only cut off a few outliers.
