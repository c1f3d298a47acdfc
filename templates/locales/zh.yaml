# 报告的全部文字。{name} 是取值，美元符号之间是数学式。键与 en.yaml 一一对应。
lang: zh-CN
logo: 标志
contents: 目录
title:
  one: "{name} 应分为几个簇？"
  several: 应分为几个簇？
sections:
  verdict: 结论
  data: 数据
  choosing: $K$ 的选择
  clusters: 各簇特征
  worked: 计算示例
  method: 方法
list:
  comma: 、
  clause: ，
  semicolon: ；
  space: ""
  or: " 或 "
  and: "{items}、{last}"
  more: "{items}，以及另外 {count} 项"
names:
  k: $K = {k}$
  algorithm_k: "{algorithm}，$K = {k}$"
  row: 第 {number} 行
  quoted: “{name}”
  figure: 图 {number}
  table: 表 {number}
algorithms:
  kmeans: K 均值
  sklearn-kmeans: scikit-learn K 均值
  ward: Ward 法
  gmm: 高斯混合
  hdbscan: HDBSCAN
confidence:
  clear: 明确
  ambiguous: 不确定
  none: 无证据
heads:
  dataset: 数据集
  rows: 行数
  columns: 列数
  column: 列
  algorithm: 方法
  confidence: 把握
  runner_up: 次优
  mean: 均值
  spread: 标准差
  variance: 方差占比
  noise: 噪声
  path: 路径轮廓系数
  agreement: 与 ({number}) 的 ARI
  evidence: 存在簇的证据
  this_data: 本数据
  typical: 参考集中位数
  highest: 参考集最大值
  divide: 最深的密度谷（以标准误计）
  score: 各边界均有密度谷时的最高得分
  cluster: 簇
  share: 占比
  stability: 稳定性
  description: 主要特征（均值）
  overall: 总体
  other: 其他
  size: 行数 $n_{j}$
  within: 簇内 $∑ ‖x − c_{j}‖^{2}$
  between: 簇间 $n_{j} × ‖c_{j} − c‖^{2}$
  settings: 设置
  fingerprint: 数据指纹

verdict:
  comparison: 各数据集的结论。
  headline:
    found: "{count} 个簇"
    none: 未发现明显的簇结构
    unsupported: 数据不支持这一划分
    shape: 数据中有簇，但 {name}不适合这些簇
  best:
    found: "{name}"
    none: 若必须划分：{name}，$K = {k}$
    unsupported: "{name}，$K = {k}$"
    shape: 最接近的划分：{name}，$K = {k}$
  line:
    found: "{name}：{best}，{confidence}（轮廓系数 {silhouette}{runner_up}{beyond}）"
    none: "{name}：未发现明显的簇结构（相对最好的划分为 {best}，轮廓系数 {silhouette}）"
    unsupported: "{name}：数据不支持 {best} 的划分（轮廓系数 {silhouette}）"
    shape: "{name}：数据中有簇，但 {best} 不适合这些簇；{confidence}，详见报告"
    runner_up: ；次优为 {name}
    beyond: ；未列入 k 的 $K = {k}$ 得分更高
  silhouette: 平均轮廓系数 {value}
  runner_up: 次优为 {name}
  rows: "{count} 行"
  choose: 作者选用 $K = {k}$。
  choose_reason: 理由：“{reason}”。
  choose_same: 这与推荐结果一致。
  choose_other: 其平均轮廓系数为 {silhouette}。各簇特征和计算示例均按这一选择给出。
  votes: 指标
  vote: 该指标选出的 $K$
  no_elbow: 无肘部
  no_vote: 未选出
  structure: 数据有结构吗？
  holds: 结论稳健吗？
  worries: 有哪些需要留意？
  comparison_none: 未发现簇结构时，$K$ 只是相对最好的划分。
  poor_fit: 拟合不佳
  at_edge: （范围上限）
reason:
  none: 把这些数据看作一个整体最为合适。即使是纯噪声，多数指标也会给出一个 $K$，因此它们的选择不能作为证据。若必须划分，在轮廓系数接近最高的划分中，$K = {k}$ 最简单。
  unsupported: 平均轮廓系数仅为 {silhouette}，各行离本簇并不比离相邻的簇更近，簇的边界也不对应数据中的间隙。
  shape: "数据形成 {groups} 个彼此有间隙的稠密群组，而 {name}把它们切开了，这在环形、螺旋形和链状数据上很常见。请在配置中为该数据集加上 <code>algorithms: [kmeans, hdbscan]</code>。"
  shape_compared: 数据形成 {groups} 个彼此有间隙的稠密群组，而 {name}把它们切开了。HDBSCAN 在当前设置下也没有更好的结果，可尝试调整 <code>min_cluster_size</code>。
  edge: $K = {k}$ 只是所给范围内的最佳值。
  elbow:
    perfect: $K = {k}$ 时，每一行都恰好落在本簇的质心上。
    sharp: 肘部明显：在对数坐标下，误差平方和从 $K = {before}$ 到 {k} 的下降斜率是从 {k} 到 {after} 的 {times} 倍。
    blunt: SSE 曲线在此处没有明显的肘部。
  valley:
    deep: 在各簇之间的每条边界上，数据都明显变稀。
    shallow: 在每条边界上数据都变稀，但最弱的一处并不明显。
    flat: 至少有两个簇连成一片。
  highest: $K = {k}$ 的得分最高。
  backed: $K = {k}$ 的得分最高，也是{names}的选择。
  gap_stops: 间隔统计量只向前看一步，而分成两个簇的效果不佳，所以它停在 $K = 1$。
  agree: 各项指标的选择一致。
  coarser: "{index}倾向于 {other} 个更大的群组，其中一个在这里分成了 {pieces} 个簇。"
  coarser_several: "{index}倾向于 {other} 个更大的群组，其中 {split} 个在这里被进一步细分。"
  finer: "{index}倾向于 $K = {other}$，即把其中一个簇再分成 {pieces} 份。"
  finer_several: "{index}倾向于 $K = {other}$，即把其中 {split} 个簇再细分。"
  crossing: "{index}倾向于 $K = {other}$，其边界的位置与此不同。"
  gaps: 在参与比较的划分中，{name} 得到的 {k} 个簇与数据中的间隙最吻合（路径轮廓系数 {path}）。普通的轮廓系数偏好球形簇，因此这里不以它为准。
  gaps_alone: "{name} 找到 {k} 个稠密群组。衡量群组之间间隙的路径轮廓系数为 {path}。"
  bic: 各方法都没有发现明显的间隙，说明各簇相互重叠。高斯混合模型允许簇重叠且形状各异，其 BIC 在 $K = {k}$ 时最低。
  bic_alone: 高斯混合模型的 BIC 在 $K = {k}$ 时最低。衡量簇间间隙的路径轮廓系数为 {path}。
  silhouette: 在参与比较的划分中，{name} 对各行的归类最好，平均轮廓系数为 {silhouette}。比较时，被当作噪声舍弃的行会扣分。
  silhouette_alone: 这里按原样评价 {name} 的划分，没有尝试其他 $K$。其平均轮廓系数为 {silhouette}；衡量任意形状的簇之间间隙的路径轮廓系数为 {path}。
  few: 数据只有 {count} 行，很难把簇与偶然现象区分开，因此不能排除有簇的可能。若必须划分，在轮廓系数接近最高的划分中，$K = {k}$ 最简单。
structure:
  faint: 很可能有。数据中的成簇迹象强于多数不含簇的参考数据集，但并非全部。
  gaps: 有。数据形成彼此有间隙的稠密群组；针对球形簇的检验可能发现不了这类群组。
  none: 未发现。与不含簇的参考数据集相比，数据中的成簇迹象没有明显更强。
  divide: 有。群组之间最深的密度谷达 {own} 个标准误，而 {sets} 个不含簇的参考数据集均不超过 {highest}。
  score: 有。数据的最高得分为 {own}，而 {sets} 个不含簇的参考数据集均不超过 {highest}。
holds:
  stable: 对各行重抽样后，{title} 的每个簇都能重现（Jaccard 系数最低为 {lowest}）。
  noise: 对各行重抽样后，这一划分能够重现（Jaccard 系数最低为 {lowest}），但把一团数据硬性切开也可能如此。
  shifts: 对各行重抽样后，{title} 时的簇 {names} 有所变动（Jaccard 系数最低为 {lowest}）。
  dissolves: 对各行重抽样后，{title} 时的簇 {names} 不稳定（Jaccard 系数最低为 {lowest}）。
  seed: 更换随机种子
  standard: 对各列做标准化
  raw: 不缩放各列
  same: "{change}，结果不变。"
  same_k: "{change}，$K$ 不变，但各簇有所不同（调整兰德指数 {agreement}）。"
  other_k: "{change}，则得到 $K = {k}$。"
doubts:
  beyond: 最佳的 $K$ 位于范围边缘，而范围之外的 $K = {beyond}$ 得分更高。请扩大范围。
  no_elbow: 没有明显的肘部，仅凭 SSE 曲线不足以确定这个 $K$。
  no_valley: 有些簇彼此相连，它们之间的边界带有一定的任意性。
  close: 次优的 {runner_up} 与之相差不大。
  outliers: 簇 {names} 只含少数离群的行，请核对这些行是否有误。
  faint: 有些不含簇的参考数据集，成簇迹象与本数据相当。
  unstable: 推荐的簇中，至少有一个在重抽样后无法重现。
  narrow_gaps: 簇之间的间隙很窄或不存在，边界附近的行归入哪一侧都有可能。
  noise: 有 {share} 的行是噪声，不属于任何簇，也不计入各项指标。
  weak: 各簇之间没有明显的间隙，把一团数据任意切开也可能得到这样的分数。
  skipped: 配置中未包含的 $K = {beyond}$ 得分更高。请把它加入 <code>k</code>。
cautions:
  top: $K = {k}$ 位于范围的上边缘。请扩大范围，以便看到曲线的转折。
  bottom: $K = {k}$ 位于范围的下边缘。请扩大范围，以便看到曲线的转折。
  dominant: “{column}”占总方差的 {share}，几乎单独决定了距离。若非本意，请把 <code>scale</code> 设为 <code>standard</code>。
  code: 各簇基本按“{column}”划分，而该列只有少数几个整数值。若它是类别变量，请用 <code>exclude</code> 排除。
  dwarfing: 第 {rows} 行在多数变量上远大于其余样本。若是汇总行（如各国数据中的“世界”），请删除。
  dropped: 有 {count} 行（{share}）因不完整而未使用，它们可能与其余各行不同。
  estimate: 平均轮廓系数由抽取的 {rows} 行估计得到，并附 95% 置信区间。
checks:
  title: 配置中的检查项
  passed: 通过。
  failed: 未通过。
  least: 不低于 {value}
  line: "{key} 的预期：{expected}；实际：{found}。"

data:
  used: 分析使用了 {total} 行中的 {rows} 行，共 {count} 列。
  table: 数据是 {rows} 行两两之间的距离表。
  left_out: 未使用{names}：{reason}。
  dropped: 未使用 {count} 行（第 {rows} 行）：{reason}。
  columns: 所用各列的统计量（原始单位），以及各列在参与聚类的方差中的占比。
  some_columns: 所用 {total} 列中方差占比最大的 {shown} 列。完整列表见结果文件。
  all: 分析使用了全部 {rows} 行，共 {count} 列。
left_out:
  identifier: 属于标识列
  text: 属于文本
  date: 属于日期或时间
  class: 从列名看是类别或已有的聚类结果
  constant: 各行取值相同
  mostly_empty: 大部分为空
  not_listed: 未列入 <code>columns</code>
  exclude: 已列入 <code>exclude</code>
  id: 用作行名
  labels: 是待评价的聚类结果
  truth: 是已知类别
dropped:
  empty: 空行
  total: 汇总行
  missing: 数据不完整
notes:
  title_lines: 跳过了表格上方的 {count} 行。
  footnotes: 跳过了表格下方的 {count} 行注释。
  no_header: 表格似乎没有表头，各列依次命名为 x1、x2 等。若有表头，请设置 <code>header</code>。
  sheet: 工作簿共有 {count} 个工作表，读取的是“{name}”。
  filled_median: 有 {count} 个缺失值以所在列的中位数填补。
  filled_zero: 有 {count} 个缺失值按 0 处理。
  header_lines: 表头共 {count} 行，列名取自其第一行。
  hidden_columns: 工作表中隐藏的 {count} 列未参与分析。
  hidden_rows: 工作表中有 {count} 行被隐藏或筛除，它们照常参与分析。
  encoding: 文件不是 Unicode 编码，已按 {encoding} 读取，例如读到“{sample}”。若是乱码，请设置 <code>encoding</code>，如 gbk、big5、cp1252 或 shift_jis。
  sentinel: "“{name}”中 {code} 出现 {count} 次，且远离其他取值。若它是缺失值代码，请设置 <code>missing_values: [{code}]</code>。"
  codes: "{names}只有少数几个整数取值，像是类别或编码，现按数值参与聚类。若并非数量，请用 <code>exclude</code> 排除。"
scales:
  none: 数值未经缩放。
  standard: 各列均标准化为均值 0、标准差 1（方差以 $n$ 为分母）。
  robust: 各列均减去中位数，再除以四分位距。
  minmax: 各列均缩放到 0 至 1 之间。
scaling:
  asked: 这是配置中指定的。
  coordinates: 它们是同一空间中的坐标。
  similar: 各列极差相近，最大者为最小者的 {ratio} 倍。
  single: 只有一列，缩放不会改变结果。
  shared: 多数列的取值范围相同，像素或评分即是如此。
  wide: 各列极差最多相差 {ratio} 倍，若不标准化，极差最大的列会主导距离。
  cosine: 余弦距离比较的是方向，缩放会使方向失真。
  precomputed: 它们本身就是距离。

indices:
  score:
    name: 得分
    short: 得分
    formula: 得分 = 肘部锐度 × 密度谷因子
    reading: 结论所依据的规则，越高越好。SSE 没有肘部时，锐度约为 1。有两个簇连成一片时，密度谷因子为 ½；各簇完全分开时为 2。
  sse:
    name: 误差平方和（SSE）
    short: SSE
    vote: 肘部法
    subject: 肘部法
    reading: 各行 $x$ 到所在簇质心 $c_{j}$ 的距离平方之和。没有簇的数据，曲线也会弯曲；在对数坐标下骤然变缓，才算肘部。
  silhouette:
    name: 平均轮廓系数
    short: 轮廓系数
    vote: 轮廓系数
    subject: 轮廓系数
    reading: $a$ 是一行到本簇的平均距离，$b$ 是它到最近的其他簇的平均距离。接近 1 表示归类得当，接近 0 表示处在边界上。
  calinski_harabasz:
    name: CH 系数（Calinski–Harabasz）
    short: CH 系数
    vote: CH 系数
    subject: CH 系数
    reading: 簇间离散程度（SSB）与簇内离散程度（SSE）之比，$n$ 为行数。越高越好。
  davies_bouldin:
    name: DB 指数（Davies–Bouldin）
    short: DB 指数
    vote: DB 指数
    subject: DB 指数
    reading: 两个簇的平均半径 $r$ 之和与质心距离之比，每个簇取最不利的邻簇。越低越好。
  gap:
    name: 间隔统计量（Gap）
    short: Gap
    vote: 间隔统计量
    subject: 间隔统计量
    reading: SSE 比 $B$ 个不含簇的参考数据集低多少。取满足 Gap($K$) ≥ Gap($K + 1$) − 标准误（阴影）的最小 $K$。
  bic:
    name: 贝叶斯信息准则（BIC）
    short: BIC
    vote: BIC
    subject: 贝叶斯信息准则
    reading: 高斯混合模型的似然 $L$，并按参数个数 $p$ 加以惩罚。越低越好。
  adjusted_rand:
    name: 调整兰德指数（ARI）
    short: ARI
    vote: ARI
    subject: 调整兰德指数
    reading: 与已知类别的一致程度，$R$ 是两者都归为同类的行对数。1 为完全一致，0 为随机水平。它不影响结论。
choosing:
  caption: 各指标随簇数的变化。圆圈是该指标自己选出的 $K$，色带是推荐的 $K$。
  caption_none: 各指标随簇数的变化。圆圈是该指标自己选出的 $K$。
  axis: 簇数 $K$
  picks: 选出 {names}
  no_elbow: 无肘部
  no_pick: 未选出
  alt: "{name}随簇数的变化：{pick}"
  table: 各 $K$ 下的指标值。短横线表示没有定义。
  shortened: 共 {total} 行，此处列出 {shown} 行，其余见结果文件。
  estimated: 轮廓系数为估计值，附 95% 置信区间。
  all: 显示全部 $K$
  skipped: 已跳过 $K$ = {ks}：分成 $K$ 个簇至少需要 $K$ 个互不相同的行，且总行数须多于 $K$。
  unfit:
    manhattan: SSE、CH 系数、DB 指数和间隔统计量均按到质心的欧氏距离定义，因此未列出。
    precomputed: SSE、CH 系数、DB 指数和间隔统计量都需要质心，而距离表没有质心，因此未列出。
  contenders: 各方法的最佳划分。路径轮廓系数衡量任意形状的簇之间的间隙；两种方法对共同归类的各行完全一致时，调整兰德指数（ARI）为 1。
  nothing_found: "{name} 的簇不足两个，因此不参与比较。"
  structure: 结构检验。每个参考数据集有 {rows} 行，且不含簇。
  bold: 粗体是该指标的选择。
  picks_alike: 各方法均选出 $K = {k}$

clusters:
  table: "{title} 的各簇。"
  jaccard: 稳定性是重抽样下的平均 Jaccard 系数：高于 0.75 为稳定，低于 0.6 表示该簇瓦解。
  estimated: 轮廓系数为估计值。
  some: 共 {total} 个簇，此处列出前 {shown} 个。
  roles:
    best: 推荐：{title}
    chosen: 作者的选择：{title}
    runner_up: 次优：{title}
    split: 相对最好的划分：{title}
    closest: 最接近的划分：{title}
  scatter: 各行的分布，按簇着色。
  scatter_flat: 各行的分布，按簇着色；高度是随机的。
  silhouettes: 各行的轮廓系数，按簇排列，虚线为平均值。
  sampled: 图中是抽取的 {rows} 行。
  noise: 浅色的点是噪声。
  related: 第二种划分的簇按与第一种的重叠关系命名：1a 表示簇 1 的一部分，1+2 表示两簇合并，1/2 表示两簇各占一部分。
  scaled: "{name}（缩放后）"
  component: 主成分 {number}（{share}）
  dimension: 主坐标 {number}（{share}）
  silhouette_alt: "{title} 的轮廓图：平均轮廓系数为 {mean}。"
  scatter_alt: "{title} 的散点图：{k} 个簇，各有 {smallest} 至 {largest} 行。"
  very_high: "{name} 很高（{mean}）"
  high: "{name} 偏高（{mean}）"
  low: "{name} 偏低（{mean}）"
  very_low: "{name} 很低（{mean}）"
  average: 各列均接近平均水平
  profile: 各簇的均值（原始单位），区分度最高的列在前。离总体均值越远，颜色越深；箭头表示高出或低于总体均值半个标准差以上。
  continued: 各簇的均值（续）。
  some_columns: 共 {total} 列，此处列出 {shown} 列。
  rest: 其余各簇见结果文件。
  splits: 簇如何随 $K$ 增大而分裂。每个色条是一个簇，按其各行在 $K = {k}$ 时所属的簇着色。真实的簇分裂时界限分明；条带交叉则说明边界被重新划定。
  splits_alt: 从 $K = {low}$ 到 $K = {high}$，各行在簇之间的流向，按所描述的 {k} 个簇着色。
  truth: 各簇与“{column}”中已知类别的交叉表。调整兰德指数为 {value}。
  slightly_high: "{name} 略高（{mean}）"
  slightly_low: "{name} 略低（{mean}）"

worked:
  introduction: 一行的轮廓系数 $s$ 比较它的凝聚度 $a$（到本簇其他各行的平均距离）与分离度 $b$（到最近的其他簇的平均距离）。本节采用 {title}。
  range: $a$ 和 $b$ 都不为负，两者之差不会超过其中较大的一个，所以 $s$ 总在 $[−1, 1]$ 之内。$a$ 远小于 $b$ 时 $s$ 接近 1；处在边界上时为 0；另一个簇更近时为负。
  real: 以下示例展示的是数据中真实的行。
  metric:
    euclidean: 距离为欧氏距离。
    manhattan: 曼哈顿距离是各列之差的绝对值之和。
    cosine: 余弦距离等于 1 减去两行的内积与两者长度之积的比值。
    precomputed: 距离直接取自距离表。
  scaled: 坐标为缩放后的值。
  rest: 带下划线的数是其余 {count} 列各项之和。
  digits: 为使计算器能算出文中所示的结果，必要时会多保留几位小数。
  picture: 图中星号是该行，实线连向本簇的行，虚线连向最近的其他簇的行；过远的行未画出。
  roles:
    asked: 指定的点：{name}
    typical: 典型的点：{name}
    borderline: 最靠近边界的点：{name}
    worst: 归类最差的点：{name}
  cohesion: <b>第一步：凝聚度。</b>计算该行与簇 {cluster} 内其余 {count} 行的平均距离。
  separation: <b>第二步：分离度。</b>计算该行到其他各簇的平均距离，由近及远。
  separation_only: 到其他各簇的平均距离，由近及远。
  silhouette: <b>第三步：轮廓系数。</b>
  to: 到 {name}：
  a: 平均，即 $a$：
  mean_to: 到簇 {cluster} 平均：
  summed: 共 {count} 个距离
  farther: 其余各簇更远：{items}。
  farther_item: 簇 {name} 为 {mean}
  smallest:
    one: 其他簇只有簇 {cluster}，所以 $b ${b}。
    other: 其中到簇 {cluster} 的平均距离最小，所以 $b ${b}。
  meaning:
    identical: "{name}与簇 {own} 的其他各行完全重合，轮廓系数达到最大值。"
    firm: "{name}明确属于簇 {own}：到最近的其他簇的距离是到本簇的 {times} 倍。"
    fair: "{name}属于簇 {own}，但到簇 {nearest} 的距离只是到本簇的 {times} 倍。"
    border: "{name}处在簇 {own} 与簇 {nearest} 的边界上，归入哪一个都说得通。"
    misplaced: "{name}平均而言离簇 {nearest} 比离本簇 {own} 更近，可能归错了簇。"
    alone: "{name}独自成簇，没有凝聚度，按惯例其轮廓系数为 0。"
    noise: "{name}是噪声，不属于任何簇，也没有轮廓系数。"
    curved: "{name}到簇 {nearest} 的平均距离与到本簇 {own} 的相当，甚至更近。这在狭长或弯曲的簇中很常见，未必是归错了簇。"
  totals: 误差平方和与 CH 系数
  terms: 各簇的分项。$c_{j}$ 是该簇的质心，$c$ 是所有已归类各行的均值。
  terms_cosine: 各簇的分项（各行已缩放为单位长度）。$c_{j}$ 是该簇的质心，$c$ 是所有已归类各行的均值。
  others: 其余 {count} 个
  inertia: 各 $K$ 值的指标表列出的是 scikit-learn 自己给出的 SSE（{value}）。它在中心到达质心之前就停止了迭代，所以数值略高。
  no_ch: SSE 为 0 或簇数等于行数时，CH 系数没有有限的值。

method:
  kmeans: <b>聚类。</b>K 均值的每个 $K$ 都从前一个 $K$ 的结果出发，通过增删质心（Fritzke 2020）和重新初始化加以改进，因此 SSE 不会随 $K$ 增大而上升。各簇按行数从多到少编号。
  rule: <b>$K$ 的选择。</b>得分最高的 $K$ 胜出。肘部锐度是 ln SSE 对 ln $K$ 的曲线从 $K − 1$ 到 $K$ 的斜率与从 $K$ 到 $K + 1$ 的斜率之比，达到 {sharp} 才算肘部。密度谷因子是最弱的边界上两个质心之间行数下降的幅度，以标准误计，限定在 ½ 至 {deep} 之间。同时满足以下条件时结论为“明确”：有肘部；密度谷不低于 1；得分达到其他任何 $K$ 的 {lead} 倍；数据强于所有参考数据集；各簇均未瓦解，不是仅由少数离群点构成，也未切开稠密区域。次优是得分第二高的 $K$；被其他指标选中的 $K$ 得分加倍计。得分也会算到所给范围之外，至少到 $K = {horizon}$。
  structure: <b>结构检验。</b>将数据与 {references} 个参考数据集比较，后者在数据主轴张成的长方体内均匀分布。若数据最深的密度谷或最高得分比参考集的中位数高出 {margin}，或数据形成彼此有间隙的稠密群组，即认为有结构。间隔统计量使用同一批参考数据集和距离的平方（Tibshirani 等 2001，主成分变体）。
  comparison: <b>方法比较。</b>若 K 均值（未使用时为 Ward 法）的结论明确，则以它为准；否则路径轮廓系数最高者胜出。几种方法相当时：若路径轮廓系数高于 {wide}，取簇数较多者；若低于 {gaps}，说明各簇重叠，取高斯混合模型；其余情形取较简单的模型。胜出者的路径轮廓系数不低于 {wide}、没有相近的对手、噪声很少且没有不稳定或过小的簇时，结论为“明确”。
  given: <b>外部聚类结果。</b>文中各项指标均不计噪声。仅在排序时，每个噪声行的轮廓系数按 −1 计，以免舍弃行反而占优。均值最高者胜出，除非另一结果的路径轮廓系数领先 {overturn} 以上。各簇之间有间隙或较深的密度谷、没有相近的对手、噪声很少且没有过小的簇时，结论为“明确”。与拟合结果一同比较时，按路径轮廓系数评判。
  paths: <b>路径轮廓系数。</b>把轮廓系数中的距离换成两行之间最平缓路径上的最长一步（互达距离，Campello 等 2013），最多使用 {path_rows} 行。噪声按 0 计。
  stability: <b>稳定性。</b>对各行重抽样并重新拟合 {resamples} 次，将每个簇与最相似的簇匹配（Hennig 2007）。数据较大时，这一步、密度谷以及更换种子和缩放方式的重算均在样本上进行。
  estimate: <b>轮廓系数的估计。</b>分层抽取部分行，保证每个簇都有样本，再相对于全部行计算轮廓系数。计算示例是精确值；归类最差的点指样本中最差的一个。
  cosine: <b>余弦距离。</b>聚类前先把各行缩放为单位长度，基于质心的指标均针对缩放后的行。
  manhattan: <b>曼哈顿距离。</b>轮廓系数和 HDBSCAN 使用曼哈顿距离，其他算法和得分使用欧氏距离。
  settings: 所用设置，随机种子为 {seed}。数据指纹是所用数值的 SHA-256 哈希值的开头部分。
  sampled: 在抽取的 {rows} 行上拟合
  versions: 软件版本：{names}。
  attached: 完整的设置和结果见本 PDF 的附件。
  references: 参考文献
  split: <b>相对最好的划分。</b>没有结构时得分没有意义，因此取轮廓系数与最高值相差不超过 {tie} 的最小 $K$，仅分出少数离群点的划分除外。
