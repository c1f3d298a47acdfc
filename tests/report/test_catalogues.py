import re
from importlib.resources import files

import pytest
import yaml

from report_gen import evaluate
from report_gen.config.schema import LANGUAGES
from report_gen.engine.indices import INDICES


def placeholders(language):
    def walk(entry, key):
        if isinstance(entry, str) or ("other" in entry and "one" in entry):
            text = entry if isinstance(entry, str) else entry["other"]
            yield key, set(re.findall(r"(?<![_^])\{(\w+)\}", text))
        else:
            for name, inner in entry.items():
                yield from walk(inner, (*key, name))

    text = files("report_gen.templates").joinpath(f"locales/{language}.yaml").read_text(encoding="utf-8")
    return dict(walk(yaml.load(text, yaml.BaseLoader), ()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_entry_with_the_same_values(language):
    entries = placeholders(language)
    assert entries == placeholders("en")
    assert all(("indices", index.key, "reading") in entries for index in INDICES)


def test_a_chinese_page_holds_no_english_sentence(rng):
    page = evaluate(rng.normal(size=(60, 3)), language="zh")._repr_html_()
    body = page[page.index("</style>") : page.index('class="rg-references"')]
    text = " ".join([re.sub("<.*?>", " ", body), *re.findall('alt="(.*?)"', body)])
    assert 'lang="zh-CN"' in page
    assert all(term in text for term in ("误差平方和", "轮廓系数", "凝聚度", "分离度", "质心"))
    assert not re.findall(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}", text)
