# 报告的全部文字。{name} 是取值，美元符号之间是数学式。键与 en.yaml 一一对应。
lang: zh-CN
logo: 标志
contents: 目录
title:
  drift: "“{name}”的各簇是否依然成立？"
  one: "{name} 应分为几个簇？"
  several: 应分为几个簇？
sections:
  drift: 漂移
  drift_of: "{name}的漂移"
  verdict: 结论
  data: 数据说明
  choosing: 为何取 $K = {k}$
  judging: 聚类结果评价
  sums: 计算过程
  clusters: 各簇特征
  worked: 轮廓系数算例
  method: 方法说明
list:
  comma: 、
  clause: ，
  semicolon: ；
  space: ""
  or: " 或 "
  and: "{items}、{last}"
  more: "{items}及其余 {count} 项"
  stop: 。
names:
  unseen: （未见过的类别）
  k: $K = {k}$
  algorithm_k: "{algorithm}（$K = {k}$）"
  row: 样本 {number}
  quoted: “{name}”
  empty: （空）
  pooled: （稀有类别）
  figure: 图 {number}
  table: 表 {number}
  cluster: 簇 {name}
  k_axis: 簇数 $K$
  mean: 均值
  median: 中位数
  mean_of: "{name}（均值）"
  median_of: "{name}（中位数）"
algorithms:
  kmeans: K 均值
  sklearn-kmeans: scikit-learn K 均值
  kmedoids: K 中心点
  sparse-kmeans: 变量筛选 K 均值
  spectral: 谱聚类
  ward: Ward 法
  gmm: 高斯混合模型
  hdbscan: HDBSCAN
  range-kmeans: 极差标准化 K 均值
confidence:
  clear: 明确
  ambiguous: 不明确
  none: 证据不足
transforms:
  none: 不变换
  log: 对数
  rank: 秩
heads:
  dataset: 数据集
  rows: 样本量
  columns: 变量数
  column: 变量
  k: $K$
  algorithm: 方法
  confidence: 可信程度
  distribution: 分布
  spread: 标准差
  treatment: 处理方式
  variance: 方差占比
  noise: 噪声
  smallest: 最小簇占比
  stability: 稳定性
  lowest_stability: 最低稳定性
  agreement: 与 ({number}) 的 ARI
  agreement_best: 与推荐结果的 ARI
  sign: 检验统计量
  this_data: 观测值
  reference: 单一总体下
  p: 未校正 $p$ 值
  cluster: 簇
  share: 占比
  traits: 主要特征
  keywords: 关键词
  topic: 关键词与典型文本
  weighted_share: 加权占比
  rule: 简易判别规则
  overall: 全部样本
  other: 其他
  size: 样本量 $n_{j}$
  within: 簇内 $∑ ‖x − c_{j}‖^{2}$
  between: 簇间 $n_{j} × ‖c_{j} − c‖^{2}$
  settings: 设置
  fingerprint: 数据指纹
  vote: 支持度
  gaps: 隔离度
  silhouette: 轮廓系数
  lost: 落选原因
  mean: 均值
  median: 中位数
  commonest: 众数
  apart_mean: 主要特征（均值）
  apart_median: 主要特征（中位数）
  matters: 区分力
  point: 样本
  meaning: 解读

overview:
  caption: 各数据集的结论。稳定性取值为 0 至 1，高于 0.75 表示该簇在重抽样后能够重现。
  variants: 样本相同的数据集用调整兰德指数（ARI）比较：1 表示划分一致，0 表示互不相关。
  none: 未发现自然分组时，$K$ 仅指支持度最高的划分。
  chosen: 作者选定
  poor_fit: 拟合不佳
verdict:
  headline:
    found: "{count} 个簇"
    chosen: 作者选定 {count} 个簇
    none: 未发现自然分组
    unsupported: 未发现支持这一划分的证据
    shape: 数据有簇，但并非如此划分
  answer:
    distinct: "{rows} 个样本可分为界限分明的 {k} 个簇。"
    thin: "{rows} 个样本可分为 {k} 个簇，簇间仅有少量样本。"
    overlapping: "{rows} 个样本可分为 {k} 个簇，簇间逐渐过渡。"
    none: "{rows} 个样本没有天然的分界；如确需分组，可按下表分为 {k} 个簇。"
    few: 样本仅 {rows} 个，看不出有无分组；如确需分组，可按下表分为 {k} 个簇。
    unsupported: 没有证据表明“{name}”的分组是这 {rows} 个样本的自然分组。
    shape: 样本自成 {groups} 个簇，簇间有间隙，而这 {k} 个簇与之不符。
  sure: <b>可信程度：</b>{text}
  reason: 作者的理由：{reason}。
  ours:
    agrees: 自动分析得到的也是这 {k} 个簇。
    same_k: 自动分析同样得到 {k} 个簇，但边界不同。
    differs: 自动分析得到 {k} 个簇。
  peak: "{name}的<b>{outcome}</b>最高，为 {value}，总体为 {overall}。"
  of_total: '{value}<br><span class="rg-total">占总量 {share}</span>'
  weighted: 占比和画像已加权；聚类本身未加权。
  given: 以上为“{name}”的划分。
  coarser: 部分方法更倾向于粗分为 {k} 个簇。
  finer: 部分方法更倾向于细分为 {k} 个簇。
  caution: 注意：
  line:
    found: "{name}：{best}，{confidence}（{notes}）"
    none: "{name}：未发现自然分组（支持度最高的划分为 {best}；{notes}）"
    unsupported: "{name}：未发现支持 {best} 的证据（{notes}）"
    shape: "{name}：存在簇结构，但 {best} 不适用；{confidence}（{notes}）"
    silhouette: 轮廓系数 {value}
    runner_up: 次优为 {name}
    chosen: 报告按作者选定的 {name} 展开
sure:
  clear: 分组确实存在，各项证据在簇数上一致。
  firm: 簇数依据充分。
  beyond: 簇数存疑，所设范围之外的 {other} 个簇更有依据。
  faint: 存在分组的证据仅勉强成立。
  close: 簇数存疑，分为 {other} 个簇也不相上下。
  divided: 分组确实存在，簇数尚可商榷。
  overlap: 以 {k} 个簇支持度最高，但边界附近的样本归属不定。
  narrow_gaps: 簇间间隙较窄。
  none: 这样分组只是为了方便使用。
  unsupported: 这些分组只宜作为权宜的划分。
  shape: 这些簇不宜采信。
  stable: 重抽样后各簇均能重现。
  shifts: 重抽样后，稳定性最低的{name}略有变动。
  untrusted: 重抽样后，{name}最不稳定，不宜采信。
  dissolves: 重抽样后，{name}最不稳定，无法重现。
reasons:
  structure: <b>有无簇结构？</b>有。若数据来自偏度、相关性均相同的单一总体，几乎不会出现如此明显的聚集（{p_value}）。
  no_structure: <b>有无簇结构？</b>未发现。偏度和相关性相同的单一总体也可能如此聚集（{p_value}，高于 {level}），但不能据此断定没有分组。
  apart: <b>各簇是否彼此分开？</b>是。在各簇之间都有间隙的划分中，{name}（$K = {k}$）簇数最多，因此入选（隔离度 {gap}，阈值为 {least}）。
  not_apart: <b>各簇是否彼此分开？</b>否。除只分出离群样本者外，参选的划分都做不到各簇的隔离度均达 {least}。
  shape: <b>各簇是否彼此分开？</b>间隙分出 {k} 个稠密群组（隔离度 {gap}），但所列算法均未能找到。
  thin_finer: <b>各簇是否彼此分开？</b>间隙只分出 {k} 个大组（隔离度 {gap}），而投票所得的 {best} 个簇之间也有样本密度降低（跨界比 {crossing}，上限为 {most}），故以投票为准。
  thin_same: <b>各簇是否彼此分开？</b>是。间隙分出 {k} 个簇（隔离度 {gap}）；投票得到同样的簇数，且边界处样本密度降低（跨界比 {crossing}，上限为 {most}），故边界以投票为准。
  vote: <b>哪种划分支持度最高？</b>{name}（$K = {k}$）。{count} 种划分按各自的质量加权投票，它与各方最为一致（支持度 {support}，1 为完全一致）。
  strays: <b>哪种划分支持度最高？</b>$K = {first}$，但它主要只是多分出了少数离群样本，因此选用{name}（$K = {k}$，支持度 {support}，1 为完全一致）。
  cuts: <b>哪种划分支持度最高？</b>$K = {first}$，但其边界穿过样本稠密处，因此在边界沿狭窄间隙的划分中选用支持度最高的{name}（$K = {k}$，支持度 {support}，1 为完全一致）。
  split: <b>如确需分组，怎样分？</b>在每组占比不低于 {least} 的划分中，{name}（$K = {k}$）与参加投票的 {count} 种划分最为一致（支持度 {support}，1 为完全一致）。
  silhouette: <b>哪种划分归类最好？</b>给定的 {count} 种划分中，“{name}”的轮廓系数最高（{silhouette}，噪声按 −1 计）。
structure:
  tests:
    column: 单个变量的最大谷深
    valley: K 均值各簇之间的最大谷深
    gaps: 稠密群组的路径轮廓系数
    tightness: 紧凑度 ln(总平方和 / 误差平方和)
cautions:
  top: 簇数上限设为 {k}，实际可能更多。
  dominant: “{column}”占总变异的 {share}，分组基本由它决定。
  code: 分组基本取决于“{column}”，而它可能是编码，并非数量。
  log: 同一“{column}”有多行记录，因此分出的是记录的簇，而非个体的簇。请先汇总为每个个体一行。
  straight: 有 {count} 名受访者各题答案完全相同，且构成某一簇的主体，请核实其作答是否认真。
  dwarfing: 第 {rows} 行远大于其余各行，若是汇总行，请删除。
  dropped: "{count} 个样本（{share}）因缺失值被剔除，它们可能与其余样本不同。"
  noise: "{share} 的样本不属于任何一组。"
  outliers: 簇 {names} 只含少数离群样本，请核对数据。
advice:
  log: "“{column}”有重复。如需按其汇总后聚类，请设置 <code>per: {column}</code>。"
  beyond: <code>k</code> 未包含的 $K = {k}$ 更有依据，请扩大范围。
  top: $K = {k}$ 已达范围上限，请扩大 <code>k</code>，以观察曲线的转折。
  shape: "所列算法不适合这类形状，请设置 <code>algorithms: auto</code>。"
  dominant: 若不希望“{column}”主导距离，请将 <code>scale</code> 设为 <code>standard</code>。
  code: 若“{column}”是编码，请用 <code>exclude</code> 排除，或列入 <code>categorical</code>。
traits:
  high: "{name} 偏高"
  slightly_high: "{name} 略高"
  slightly_low: "{name} 略低"
  low: "{name} 偏低"
  level: "{name}：{level}"
  seldom: "{name} 很少为 {level}"
  with_value: "{trait}（{value}）"
  average: 各变量均接近平均水平
rules:
  caption: 规则后的两个比例依次为：本簇中符合规则者的比例，符合规则者中属于本簇的比例。
  text: "{conditions}（{covers}，{purity}）"
  and: ，且
  is: "{name} 为 {value}"
  above: "{name} 大于 {value}"
  up_to: "{name} 不超过 {value}"
  none: 无足够准确的简单规则
plane:
  scaled: "{name}（处理后）"
  components: 第 {number} 主成分（方差贡献率 {share}）
  coordinates: 第 {number} 主坐标（{share}）
  contrasts: 第 {number} 簇间差异方向
  caption:
    line: 每个点为一个样本，纵向位置随机。
    map: 每个点为一个样本，近邻样本相邻排布（t-SNE），较远的距离不具含义。
    columns: 每个点为一个样本。
    components: 每个点为一个样本，越相似则离得越近。
    coordinates: 每个点为一个样本，越相似则离得越近。
    contrasts: 每个点为一个样本，取最能区分各组的视角。
  sampled: 图中只画出部分样本。
  noise: 叉号为噪声。
  alt: "{title} 的散点图：共 {k} 个簇，各含 {smallest} 至 {largest} 个样本。"
checks:
  passed: 通过。
  failed: 未通过。
  least: 不低于 {value}
  line: "{key} 预期为 {expected}，实际为 {found}。"

data:
  used: 原表共 {total} 个样本，分析使用其中 {rows} 个，含 {count} 个变量。
  table: 数据为 {rows} 个样本的距离矩阵。
  left_out: 未使用{names}：{reason}。
  dropped: 剔除 {count} 行（第 {rows} 行）：{reason}。
  columns: 所用变量（原始单位）。分类变量列出众数。
  some_columns: 共 {total} 个变量，此处按方差（相同时按原顺序）列出 {shown} 个，其余见结果文件。
  before: "{name} 在全部样本中的原始分布"
  after: "{name} 经变换后参与聚类的分布"
  skewed: 偏度 {skewness}，取 {formula}
  asked: 按配置取 {formula}
  cells: 缩尾 {count} 个极端值
  levels: "{levels} 个类别"
  pooled: "{levels} 个类别（已合并 {count} 个稀有类别）"
  categories: 每个分类变量无论类别多少，权重均与一个数值变量相当；几乎所有样本同属一类时，权重较低。
  logged: "{names}取对数后参与聚类，以免少数大值左右结果。"
  pulled_in: "{names}中的 {count} 个极端值已缩尾至最近的正常值，相应样本照常归类。"
  all: 分析使用全部 {rows} 个样本，含 {count} 个变量。
left_out:
  identifier: 标识变量
  text: 文本
  beside_vectors: 不属于向量
  free_text: 名称或自由文本
  describe: 仅用于描述各簇
  date: 日期或时间
  class: 从名称看是类别标签或已有的聚类结果
  constant: 取值恒定
  mostly_empty: 缺失过半
  not_listed: 未列入 <code>columns</code>
  exclude: 已列入 <code>exclude</code>
  id: 用作样本名称
  labels: 待评价的聚类结果
  truth: 已知类别
  weight: 疑似样本权重
  weights: 样本权重
dropped:
  empty: 空行
  total: 合计、均值或标准差等汇总行
  missing: 含缺失值
notes:
  incomplete: "如需保留含缺失值的样本，请设置 <code>missing: median</code>。"
  model_settles: "使用已保存的模型时不作拟合，以下设置不起作用：{names}。"
  title_lines: 已跳过表格上方的 {count} 行。
  footnotes: 已跳过表格下方的 {count} 行注释。
  no_header: 未发现表头，各变量依次命名为 x1、x2 等。如有表头，请设置 <code>header</code>。
  sheet: 工作簿共 {count} 个工作表，已读取“{name}”。
  filled_median: "{count} 个缺失值以相应变量的中位数填补。"
  filled_zero: "{count} 个缺失值按 0 处理。"
  header_lines: 表头共 {count} 行。
  hidden_columns: 工作表中隐藏的 {count} 列未参与分析。
  hidden_rows: 工作表中有 {count} 行被隐藏或筛除，它们照常参与分析。
  encoding: 文件不是 Unicode 编码，已按 {encoding} 读取，例如读到“{sample}”。若是乱码，请设置 <code>encoding</code>，如 gbk、big5、cp1252 或 shift_jis。
  scale: "{names}的选项按其顺序记为 1 至 5。"
  bounds: "{names}中形如 65+、&lt;5 的取值按其界值读入。"
  no_answer: "{names}中的 {codes} 视为未作答，按缺失值处理。"
  transposed: 已转置，对文件的各列聚类。
  rolled_up: 已将 {lines} 行记录按“{name}”汇总；另有 {others} 行为空行、合计行或缺少该键。
  filled_nearest: "{count} 个样本含缺失值，已用最相似样本的取值填补。"
  filled_cluster: "{count} 个样本含缺失值，按其已有的变量分配。"
  sentinel: "“{name}”中 {code} 出现 {count} 次，且远离其他取值。若它是缺失值代码，请设置 <code>missing_values: [{code}]</code>。"
  codes: "{names}只有少数几个整数取值，疑为类别或编码，现按数值变量处理。若并非数量，请用 <code>exclude</code> 排除，或列入 <code>categorical</code>。"
  categories_unused: "如需将{names}作为分类变量参与聚类，请列入 <code>categorical</code> 或设置 <code>categorical: all</code>；如仅用于描述各簇，请列入 <code>describe</code>。"
scales:
  none: 数值未作标准化。
  standard: 各数值变量均标准化为均值 0、标准差 1（方差以 $n$ 为分母）。
  robust: 各数值变量均减去中位数后除以四分位距。
  minmax: 各数值变量均归一化至 0 到 1。
scaling:
  asked: 此为配置所指定。
  coordinates: 各变量是同一空间中的坐标。
  similar: 各变量极差相近，最大者为最小者的 {ratio} 倍。
  single: 仅有一个变量，标准化不影响结果。
  shared: 多数变量取值范围相同，如像素或评分。
  wide: 各变量极差最多相差 {ratio} 倍，若不标准化，极差最大者将主导距离。
  cosine: 余弦距离比较的是方向，标准化会使方向失真。
  precomputed: 数据本身即为距离。
  gower: Gower 距离将数值变量的差除以其极差，分类变量则比较是否相同。
  groups: 个别变量极差较大，是因为各组在其上相距较远，而非量纲不同。
  transformed: 这样，变换后的变量与其余变量尺度一致。
  mixed: 这样，数值变量与分类变量尺度一致。
  categories: 全部为分类变量。
  vectors: 各变量是向量的坐标。

indices:
  sse:
    name: 误差平方和（SSE）
    short: 误差平方和
    reading: 各样本 $x$ 到所在簇质心 $c_{j}$ 的距离平方和。
  silhouette:
    name: 平均轮廓系数
    short: 轮廓系数
    reading: $a$ 为样本到本簇的平均距离，$b$ 为到最近邻簇的平均距离。越接近 1 归类越得当，接近 0 表示位于边界。
  calinski_harabasz:
    name: CH 指数（Calinski–Harabasz）
    short: CH 指数
    reading: 簇间平方和（SSB）与误差平方和（SSE）之比，$n$ 为样本量。越大越好。
  davies_bouldin:
    name: DB 指数（Davies–Bouldin）
    short: DB 指数
    reading: 两簇平均半径 $r$ 之和与质心距离之比，各簇取其最大值后再平均。越小越好。
  gap:
    name: Gap 统计量
    short: Gap
    reading: SSE 相对于 $B$ 个均匀参照数据集的降幅，数据较多时抽取 500 至 2,000 个样本计算，超过 100 列时取前 50 个主成分。取下一个 $K$ 的增幅不超过一个标准误的最小 $K$。
  bic:
    name: 贝叶斯信息准则（BIC）
    short: BIC
    reading: 在高斯混合模型的似然 $L$ 上，按参数个数 $p$ 施加惩罚。越小越好。
  adjusted_rand:
    name: 调整兰德指数（ARI）
    short: ARI
    reading: 与已知类别的一致程度，$R$ 为两者均归入同一类的样本对数。1 为完全一致，0 为随机水平。该指标不影响结论。
deciding:
  vote: 各 $K$ 下最优划分的支持度，即它与所有投票划分的调整兰德指数的加权平均。圆圈为最终方案。
  gaps: 各 $K$ 的隔离度，即分离最差的簇的路径轮廓系数，上限为 1。圆圈为最终方案，是达到虚线（{least}）的最大 $K$。
  silhouette: 各给定划分的轮廓系数。
  crosses: 叉号表示各组过于悬殊，不参与比较。
  tie: 它与 $K$ = {ks} 的差距不足 {within}，视为并列，数据不足以分出高下。
  passed_over: 叉号为未被采纳者。
  winner: 胜出
  lost: "{why}；{how}"
  why: {tie: 不相上下, lower: 数值较低, not_apart: 没有间隙, uneven: 仅分出离群样本, coarser: 有间隙但较粗}
  how: {merges: 合并了簇, divides: 拆分了簇, redraws: 边界不同}
choosing:
  caption: "{names}的常用指标，仅供参考。圆圈为该指标所选的 $K$，色带为胜出的 $K$。"
  caption_none: "{names}的常用指标。圆圈为该指标所选的 $K$；即使是纯噪声，指标也会给出选择。"
  log_axes: $K$（双对数坐标）
  picks: 选 {ks}
  no_elbow: 无肘部
  no_pick: 未选出
  alt: "{name}随簇数的变化：{pick}"
  table: "{names}的各项指标，粗体为该指标所选（Gap 统计量取第一个未被下一个明显超过的 $K$），短横线表示无定义。"
  table_given: 各聚类结果的指标值，短横线表示无定义。
  shortened: 共 {total} 项，此处列出 {shown} 项，其余见结果文件。
  estimated: 轮廓系数为估计值，附 95% 置信区间。
  all: 显示全部 $K$
  skipped: 已跳过 $K$ = {ks}：分为 $K$ 个簇至少需要 $K$ 个互异样本，且样本总数须大于 $K$。
  unfit: SSE、CH 指数、DB 指数和 Gap 统计量均基于到质心的欧氏距离，故未列出。
  unfit_table: SSE、CH 指数、DB 指数和 Gap 统计量均需计算质心，而距离矩阵没有质心，故未列出。
  structure: 参照为取自单一总体的 {sets} 个数据集，各含 {rows} 个样本，尾部概率由外推得到。经多重检验校正，{p}。
  spread: 计数、评分和二值变量事先在各自的取值间隔内加入随机扰动，以免把间隔误判为间隙。
  methods: 各方法的最优划分
  signs: 簇结构检验
  test: 检验
options:
  caption: 所选 $K$ 附近各取值的最优划分，带底色的行为本报告采用的方案。
  outcomes: 描述变量列出各簇的最低值和最高值。
  span: "{low} 至 {high}"
  switch: 上述各 $K$ 下的簇

clusters:
  heat_map: "{total} 个变量中区分度最高的 {shown} 个。各格为簇均值与总体均值之差，以标准差为单位。"
  table: "{title} 的各簇。"
  jaccard: 稳定性为重抽样下的平均 Jaccard 系数：达到 0.75 为稳定，低于 0.6 为不稳定，不高于 0.5 则无法重现。
  estimated: 轮廓系数为估计值。
  some: 共 {total} 个簇，此处列出前 {shown} 个。
  silhouettes: 各样本的轮廓系数，按簇排列。接近 1 表示归类得当，接近 0 表示位于边界。虚线为均值 {mean}。
  profile: 各簇的{typical}或占比（原始单位）。箭头表示偏离总体达半个标准差；区分力指该变量的变异中簇间差异所占的比例。
  described: 未参与聚类的变量，按区分度降序排列。分类变量列出占比；数值变量列出中位数，其下为上、下四分位数。
  continued: 续上表。
  some_columns: 共 {total} 个变量，此处列出 {shown} 个。
  truth: 各簇与已知类别“{column}”的列联表。调整兰德指数为 {value}。

worked:
  introduction: 样本的轮廓系数 $s$ 由凝聚度 $a$（到本簇其他样本的平均距离）和分离度 $b$（到最近邻簇的平均距离）算得。
  range: $a$ 远小于 $b$ 时 $s$ 接近 1，样本位于边界时为 0，离其他簇更近时为负。
  uses: 本节取 {title}。
  coordinates: <b>先求坐标。</b>按“数据说明”一节对各取值作变换和标准化。
  own_values: <b>该样本的取值。</b>
  column: "{name}："
  category: "{level}，与其他类别相距 {apart}"
  pulled_in: "{value} 缩尾为 {bound}"
  ranged: "{value}，该变量极差为 {range}"
  metric:
    euclidean: 采用欧氏距离。
    manhattan: 曼哈顿距离为各变量之差的绝对值之和。
    cosine: 余弦距离等于 1 减去两样本的内积与模长乘积之比。
    gower: Gower 距离为各变量差异的均值：数值变量取差的绝对值除以极差，分类变量不同记 1、相同记 0。
    precomputed: 距离直接取自距离矩阵。
  rest: 带下划线的数为其余 {count} 个变量各项之和。
  digits: 为便于用计算器复核，必要时多保留几位小数。
  picture: 图中星号为该样本，实线连向本簇样本，虚线连向最近邻簇的样本；过远的样本未画出。
  roles:
    asked: 指定的点：{name}
    typical: 典型的点：{name}
    borderline: 最靠近边界的点：{name}
    worst: 归类最差的点：{name}
  cohesion: <b>第一步：凝聚度。</b>求该样本到簇 {cluster} 内其余 {count} 个样本的平均距离。
  separation: <b>第二步：分离度。</b>求该样本到其他各簇的平均距离，由近及远排列。
  separation_only: 该样本到各簇的平均距离，由近及远排列。
  silhouette: <b>第三步：轮廓系数。</b>
  to: 到 {name}：
  a: 均值 $a$：
  mean_to: 到簇 {cluster}：
  summed: 共 {count} 个距离
  farther: 其余各簇更远：{items}。
  farther_item: 簇 {name} 为 {mean}
  smallest:
    one: 除本簇外只有簇 {cluster}，故 $b ${b}。
    other: 其中到簇 {cluster} 的平均距离最小，故 $b ${b}。
  meaning:
    identical: "{name} 与簇 {own} 的其他样本完全重合，轮廓系数达到最大值。"
    firm: "{name} 明确属于簇 {own}：到最近邻簇的距离是到本簇的 {times} 倍。"
    fair: "{name} 属于簇 {own}，但到簇 {nearest} 的距离仅为到本簇的 {times} 倍。"
    border: "{name} 位于簇 {own} 与簇 {nearest} 的边界，归入哪一簇均可。"
    misplaced: "{name} 到簇 {nearest} 的平均距离小于到本簇 {own} 的，可能归类有误。"
    alone: "{name} 单独成簇，凝聚度无定义，按惯例轮廓系数记为 0。"
    noise: "{name} 为噪声，不属于任何簇，没有轮廓系数。"
    curved: "{name} 到簇 {nearest} 的平均距离与到本簇 {own} 的相当，甚至更小。这在狭长或弯曲的簇中很常见，未必是归类有误。"
  totals: 误差平方和与 CH 指数
  terms: 各簇的分项。$c_{j}$ 为该簇质心，$c$ 为全部已归类样本的均值。
  terms_cosine: 各簇的分项（样本已化为单位向量）。$c_{j}$ 为该簇质心，$c$ 为全部已归类样本的均值。
  others: 其余 {count} 个
  inertia: 指标表中列出的是 scikit-learn 给出的 SSE（{value}）。其迭代在中心到达质心之前即已停止，故数值略大。
  no_ch: SSE 为 0 或簇数等于样本量时，CH 指数没有有限值。

paper:
  label: 可用于论文的方法描述。
  label_of: 可用于论文的方法描述（{name}）。
  rows: 以{metric}对 {total} 个样本中的 {rows} 个进行聚类，使用 {columns} 个变量。
  table: 以{metric}对 {rows} 个样本进行聚类。
  metrics: {euclidean: 欧氏距离, cosine: 余弦距离, manhattan: 曼哈顿距离, gower: 高尔距离（Gower 1971）, precomputed: 给定的距离矩阵}
  prepared: 预处理：{steps}。
  filled:
    nearest: "{count} 个样本的缺失值用最相似样本填补"
    median: "{count} 个样本的缺失值用中位数填补"
    zero: "{count} 个样本的缺失值记为 0"
  step: "{names}：{how}"
  steps: {scored: 文字选项按顺序赋分, codes: 未作答代码视为缺失, capped: 缩尾, categories: 独热编码, weighted: 按设定加权}
  row_weights: 占比和画像按样本权重计算，聚类本身未加权。
  scales: {none: 未作缩放, standard: 标准化, robust: 按中位数和四分位距缩放, minmax: 按极差缩放}
  compared: 比较了{names}，$K$ 取 {low} 至 {high}。
  structure: 参照 Hennig 和 Lin（2015）的自助法检验拒绝了单一总体假设（{p_value}）。
  none: 参照 Hennig 和 Lin（2015）的自助法检验未能拒绝单一总体假设（{p_value}）。
  vote: "{name}（$K = {k}$）与所有候选划分的加权调整兰德指数最高（{figure}；参照 Fritsch 和 Ickstadt 2009）。"
  passed_over: 排除只分出少数样本或穿过稠密处的划分后，{name}（$K = {k}$）与所有候选划分的加权调整兰德指数最高（{figure}；参照 Fritsch 和 Ickstadt 2009）。
  gaps: 在各簇均彼此分开的划分中，{name}（$K = {k}$）簇数最多（最低路径轮廓系数 {figure}；Beer 等 2025）。
  silhouette: 所报告划分的平均轮廓系数（Rousseeuw 1987）为 {value}。
  given: “{name}”的轮廓系数最高（{figure}，噪声按 −1 计）。
  chosen: 本文改为报告{name}（$K = {k}$）。
  seed: 随机种子为 {seed}。
previous:
  line: 与先前的模型相比：{parts}。
  counts:
    continues: "{count} 个簇延续"
    split: "{count} 个簇由拆分而来"
    merged: "{count} 个簇由合并而来"
    appeared: "{count} 个簇为新出现"
    gone: "{count} 个簇已消失"
  split: 簇“{name}”由先前的{sources}拆分而来。
  merged: 簇“{name}”由先前的{sources}合并而来。
  appeared: 簇“{name}”为新出现。
  gone: 先前的{names}已消失。
  earlier: 先前的簇
  none: 无
  moved: 样本去向：行为先前模型给出的簇，列为当前的簇，粗体为归属未变者。远离先前所有簇或先前模型无法读取的样本记为“无”。
workbook:
  summary: 摘要
  moved: 样本去向
  of_total: "{name}（占总量）"
  rows: 数据
  profiles: 簇画像
  mean: "{name}（均值）"
  median: "{name}（中位数）"
  level: "{name}：{level}（占比）"

drift:
  headline:
    holds: 各簇依然成立
    few: 未见漂移，但样本较少
    faulty: 数据文件与先前不符
    drifted: 各簇已发生漂移
    shifted: 各簇的占比已发生漂移
    outcomes: 各簇依然成立，但画像变量已变化
  advice:
    holds: <b>可继续使用。</b>未出现既超出随机波动又足以产生影响的变化。
    few: <b>可继续使用。</b>样本较少，只有很大的变化才能检出。
    faulty: <b>请先修正数据文件。</b>若数据无误，请重新拟合。
    drifted: <b>请重新拟合。</b>发生变化的不只是各簇的占比。
    shifted: <b>可继续使用。</b>各簇本身与先前相似，变化的是占比。
    outcomes: <b>可继续使用</b>，并重新审视针对各簇的措施。
  rows: 先前有 {then} 个样本，当前有 {now} 个。
  too_old: 模型版本较旧，无法检查缺失值、取值范围、取值固定、新类别、整体分布和画像变量。重新拟合并保存后即可检查。
  columns:
    missing: “{name}”的缺失率由 {then} 升至 {now}。
    outside: “{name}”有 {now} 的取值超出先前的范围。
    stuck: “{name}”有 {now} 的样本取同一值，先前为 {then}。
    unseen: “{name}”有 {now} 的样本属于新类别或稀有类别，先前为 {then}。
    values: “{name}”的分布已偏移，中位数由 {then} 变为 {now}。
    reshaped: “{name}”的中位数未变，但分布形状已变化。
    level: “{name}”为 {level} 的占比由 {then} 变为 {now}。
  measures:
    missing: 缺失率
    outside: 超出先前范围
    stuck: 取同一值
    unseen: 新类别或稀有类别
    values: 分布（所示为中位数）
    level: "{level} 的占比"
  changed: 发生变化的变量，均按读入时的原值比较。
  outcomes: 各簇的画像变量。短横线表示先前未保存或样本过少。
  line: "{name}：已分配 {count} 个样本。{headline}。"
  cluster: 簇 {name}
  grew: "{name}的占比由 {then} 升至 {now}。"
  shrank: "{name}的占比由 {then} 降至 {now}。"
  moved: "在{name}内，{column}由 {then} 变为 {now}。"
  far_rose: "远离所有簇的样本占比由 {then} 升至 {now}。"
  interval: "{value}（{low} 至 {high}）"
  shares: "各簇在“{name}”的 {then} 个样本（灰色）和本批 {now} 个样本中的占比，括号内为 95% 置信区间。标出的变化计为漂移。"
  moves: 各簇内变化最大的变量。位移以先前全部样本的标准差为单位，标出者计为漂移。
  heads: {what: 变化, of_then: "{name}<br>先前", of_now: "{name}<br>当前", picture: 前后对比, then: 先前, now: 当前, rows: 当前样本量, change: 变化（百分点）, move: 位移}
  placed: 样本的归属是否明确？
  silhouette: 平均轮廓系数先前为 {then}，当前为 {now}（取值范围为 −1 至 1）。
  no_silhouette: 平均轮廓系数先前为 {then}。当前样本所属的簇不足两个，故无定义。
  new: 是否出现新情况？
  no_far: 没有远离所有簇的样本。
  far: "有 {count} 个样本远离所有簇，占 {now}，先前为 {then}。这些样本仍已分配。"
  far_rows: "行号：{rows}。"
  unseen: "在“{name}”中，有 {count} 个样本属于模型未见过的类别。"
  unseen_levels: "其中包括{levels}。"

method:
  drift: <b>漂移。</b>样本按已保存的模型变换并分配，不作任何拟合。变化须足够大且显著才计为漂移（经 Bonferroni 校正，总水平为 5%）。各簇、各类别、远离样本和异常单元格的占比用 Fisher 精确检验，整列分布用 Kolmogorov–Smirnov 检验，簇内均值（逐簇及合并）用 $t$ 检验。样本到每个簇均值的距离都超过该簇 99% 分位距离的 1.25 倍时，称为远离。占比的区间用 Wilson 法，变化的区间用 Newcombe 法，均未作多重校正。
  transform: <b>变量变换。</b>按本工具自定的准则，偏度大于 1 且离散程度随取值增大的变量取对数。取值超出中间 90% 区间的距离大于该区间宽度时作缩尾处理，但自成一个远离主体的小群组者除外。
  kmeans: <b>聚类。</b>K 均值以前一个 $K$ 的结果为起点，通过增删质心（Fritzke 2020）和多次重新初始化加以改进，故 SSE 不随 $K$ 增大而上升。各簇按样本量降序编号。
  structure: <b>簇结构检验。</b>取至多 1,000 个样本，与来自单一总体的 {references} 至 {most} 个参照数据集（结果越接近临界，个数越多）比较密度谷、间隙和紧凑度。该总体保持原有相关性，边缘分布为单峰（参照 Hennig 和 Lin 2015）。边缘平直的总体本就较紧凑，故参照的紧凑度先上调 6% 至 16%。单个变量的双峰与最接近的单峰分布的 {draws} 次抽样比较。尾部概率由外推得到，并作 Bonferroni 校正。
  rule: <b>支持度。</b>在至多 4,000 个样本上拟合各候选划分，按方向、马氏距离和近邻关系分别计算轮廓系数，三者等权，并结合簇大小的均匀度决定其票数；BIC 最低的混合模型若优于单一高斯分布，另占 {mixture} 的票数。支持度是某一划分与所有划分的调整兰德指数的加权平均（参照 Fritsch 和 Ickstadt 2009，权重为本工具自定）。与 K 均值的一致程度达到 {same} 的划分，以 K 均值为准。
  given: <b>外部聚类结果。</b>同样检验簇结构和间隙。与拟合结果并列时一同投票，单独比较时取轮廓系数最高者。文中各指标均不计噪声。
  paths: <b>隔离度</b>以两样本间最平缓路径上的最大相互可达距离计算轮廓系数（DISCO，Beer 等 2025），取分离最差的簇，再乘以非噪声样本的比例。<b>跨界比</b>是跨越簇边界的近邻连边数与跨越簇中线的连边数之比。
  keywords: <b>关键词</b>按基于类别的 TF-IDF（Grootendorst 2022）乘以该词在本簇中出现的比例排序。典型文本为轮廓系数最高者。
  stability: <b>稳定性。</b>重抽样并从头拟合至多 {resamples} 次，将每个簇与最相似的簇匹配（Hennig 2007）。数据较多时在子样本上进行。
  estimate: <b>轮廓系数的估计。</b>分层抽样以保证每簇均被抽到，再相对于全部样本计算轮廓系数。计算示例为精确值；归类最差的点指所抽样本中最差者。
  cosine: <b>余弦距离。</b>聚类前先将样本化为单位向量，基于质心的指标均针对单位向量计算。
  absolute: <b>距离。</b>轮廓系数、K 中心点和近邻关系采用所指定的距离，其余算法和视角在相同坐标上采用欧氏距离。
  gower: <b>Gower 距离</b>（Gower 1971）对各变量等权。分类变量的缺失值单独作为一个类别。
  settings: 所用设置，随机种子为 {seed}。数据指纹为所用数值的 SHA-256 哈希值的前若干位。
  sampled: 基于抽取的 {rows} 个样本拟合
  versions: 软件版本：{names}。
  attached: 完整的设置和结果见本 PDF 的附件。
  references: 参考文献
