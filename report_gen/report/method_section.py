"""The rules, settings and sources that bear on this report."""

from collections.abc import Sequence

from markupsafe import Markup

from report_gen.engine import analysis, scores, stability, structure, verdict
from report_gen.report.exports import versions
from report_gen.report.numbers import ranges
from report_gen.report.subject import Subject

# By the topic, index or algorithm that calls for each.
REFERENCES = {
    "calinski_harabasz": ("Caliński, T. and Harabasz, J. (1974)", "A dendrite method for cluster analysis", "Communications in Statistics 3, 1–27"),
    "paths": ("Campello, R., Moulavi, D. and Sander, J. (2013)", "Density-based clustering based on hierarchical density estimates", "PAKDD 2013, 160–172"),
    "davies_bouldin": ("Davies, D. and Bouldin, D. (1979)", "A cluster separation measure", "IEEE Transactions on Pattern Analysis and Machine Intelligence 1, 224–227"),
    "kmeans": ("Fritzke, B. (2020)", "Breathing k-means", "arXiv:2006.15666"),
    "stability": ("Hennig, C. (2007)", "Cluster-wise assessment of cluster stability", "Computational Statistics & Data Analysis 52, 258–271"),
    "adjusted_rand": ("Hubert, L. and Arabie, P. (1985)", "Comparing partitions", "Journal of Classification 2, 193–218"),
    "silhouette": ("Rousseeuw, P. (1987)", "Silhouettes: a graphical aid to the interpretation and validation of cluster analysis", "Journal of Computational and Applied Mathematics 20, 53–65"),
    "bic": ("Schwarz, G. (1978)", "Estimating the dimension of a model", "The Annals of Statistics 6, 461–464"),
    "structure": ("Tibshirani, R., Walther, G. and Hastie, T. (2001)", "Estimating the number of clusters in a data set via the gap statistic", "Journal of the Royal Statistical Society B 63, 411–423"),
    "ward": ("Ward, J. (1963)", "Hierarchical grouping to optimize an objective function", "Journal of the American Statistical Association 58, 236–244"),
}  # fmt: skip


class MethodSection:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        self.subjects = subjects
        self.versions = [f"{name}\xa0{version}" for name, version in versions().items()]
        self.constants = {
            "sharp": f"{scores.SHARP:g}",
            "deep": f"{scores.DEEP:g}",
            "lead": verdict.LEAD,
            "gaps": verdict.GAPS,
            "wide": verdict.WIDE_GAPS,
            "overturn": verdict.OVERTURN,
            "horizon": analysis.HORIZON - 1,
            "references": structure.REFERENCE_SETS,
            "margin": structure.MARGIN,
            "resamples": stability.RESAMPLES,
            "path_rows": max(subject.analysis.path_rows for subject in subjects),
        }

    @property
    def topics(self) -> list[str]:
        applying = [_topics(subject) for subject in self.subjects]
        return [topic for topic in applying[0] if any(topics[topic] for topics in applying)]

    @property
    def references(self) -> list[tuple[str, str, str]]:
        used = set(self.topics)
        for found in (found for subject in self.subjects for found in subject.analysis.clusterings):
            used |= {found.algorithm, *(key for key, value in found.values.items() if value is not None)}
        return [reference for key, reference in REFERENCES.items() if key in used]

    @property
    def settings(self) -> list[tuple[str, Markup, str]]:
        return [(subject.data.name, _settings(subject), subject.data.fingerprint) for subject in self.subjects]


def _topics(subject: Subject) -> dict[str, bool]:
    found, fitted = subject.analysis, bool(subject.data.settings.fitted)
    return {
        "kmeans": "kmeans" in subject.curves,
        "rule": any(clustering.score and not clustering.given for clustering in found.clusterings),
        "structure": fitted,
        "comparison": fitted and len(subject.curves) > 1,
        "given": bool(subject.data.given),
        "paths": len(subject.curves) > 1 or (subject.verdict.basis != "score" and subject.verdict.confidence != "none"),
        "stability": found.stability is not None,
        "estimate": not found.scored.is_whole,
        "cosine": subject.metric == "cosine",
        "manhattan": subject.metric == "manhattan" and fitted,
    }


def _settings(subject: Subject) -> Markup:
    """In the config's own words."""
    words, data, algorithms = subject.words, subject.data, []
    for algorithm in data.settings.fitted:
        bests = (found.clustering for found in subject.analysis.contenders)
        settled = next((best.arguments for best in bests if best.algorithm == algorithm.name), {})
        details = [f"{key} {value}" for key, value in {**algorithm.arguments, **settled}.items()]
        if rows := subject.analysis.fitted_rows.get(algorithm.name):
            details.append(words("method.sampled", rows=rows))
        algorithms.append(f"{algorithm.name} ({', '.join(details)})" if details else algorithm.name)
    parts = {
        "algorithms": algorithms,
        "k": ranges(data.ks) if algorithms else [],
        "labels": [classes.column for classes in data.given.values()],
        "scale": [data.scaling.method],
        "metric": [subject.metric],
    }
    return Markup("; ").join(f"{key}: {', '.join(values)}" for key, values in parts.items() if values)
