"""The page in headless Chromium, alone and inside real MkDocs and Sphinx sites."""

import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from report_gen import evaluate

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
CUT = """[...document.querySelectorAll('main table, main img, main td, main th')].filter(element => {
    const box = element.getBoundingClientRect();
    return box.width > 1 && box.right > document.documentElement.clientWidth + 1 && !element.closest('.rg-stack thead');
}).map(element => element.textContent.slice(0, 40))"""
HOST_LOOK = """[...document.querySelectorAll('body, h1, #own, #own *')].map(element => {
    const style = getComputedStyle(element);
    return ['font', 'color', 'background', 'padding', 'border', 'text-align'].map(key => style.getPropertyValue(key));
})"""
HOST = '<div id="own"><p>Host <b>text</b></p><table><tr><th>a</th><td>b</td></tr></table></div>'
SITES = {
    "mkdocs": (
        {
            "mkdocs.yml": "site_name: Host\ntheme: {name: material, font: false}\nuse_directory_urls: false\n"
            "markdown_extensions: [pymdownx.snippets]",
            "docs/index.md": f'# Host\n\n{HOST}\n\n--8<-- "report.fragment.html"\n',
            "docs/plain.md": f"# Host\n\n{HOST}\n",
        },
        ["mkdocs", "build", "-q", "-d", "site"],
    ),
    "sphinx": (
        {
            "conf.py": "",
            "index.rst": f"Host\n====\n\n.. raw:: html\n\n   {HOST}\n\n.. raw:: html\n   :file: report.fragment.html\n",
            "plain.rst": f":orphan:\n\nHost\n====\n\n.. raw:: html\n\n   {HOST}\n",
        },
        ["sphinx", "-qW", ".", "site"],
    ),
}


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not path:
        pytest.skip("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="module")
def report():
    from sklearn.datasets import load_wine

    return evaluate(load_wine(as_frame=True).frame, truth="target", expect={"k": 3})


@pytest.mark.parametrize(("width", "scheme"), [(340, "dark"), (1280, "light")])
def test_the_standalone_page(browser, report, tmp_path, width, scheme):
    path, requests, errors = report.save(tmp_path / "report.html"), [], []
    page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: errors.append(message.text))
    page.goto(path.as_uri())
    assert requests == [path.as_uri()] and not errors and page.evaluate(OVERFLOW) == 0
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt.length > 20)")
    assert (page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)") == (
        scheme == "light"
    )
    assert [found["id"] for found in Axe().run(page).response["violations"] if found["impact"] != "minor"] == []
    assert path.stat().st_size < 1_000_000


@pytest.mark.parametrize(("width", "media"), [(390, "screen"), (700, "print")])
def test_nothing_is_cut_with_twelve_clusters_and_long_names(browser, rng, tmp_path, width, media):
    X = np.repeat(9 * np.eye(12), 25, axis=0) + rng.normal(size=(300, 12))
    frame = pd.DataFrame(X, columns=[f"average_monthly_spend_in_the_product_category_{j}" for j in range(12)])
    page = browser.new_page(viewport={"width": width, "height": 800})
    page.emulate_media(media=media)
    page.goto(evaluate(frame).save(tmp_path / "report.html").as_uri())
    assert "12 clusters" in page.inner_text(".rg-headline")
    assert page.evaluate(CUT) == [] and page.evaluate(OVERFLOW) == 0


@pytest.mark.parametrize("tool", SITES)
def test_the_fragment_leaves_its_host_alone(browser, report, tmp_path, tool):
    files, build = SITES[tool]
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    fragment = report.save(tmp_path / "report.fragment.html").read_text(encoding="utf-8")
    subprocess.run([sys.executable, "-m", *build], cwd=tmp_path, check=True)
    page = browser.new_page(viewport={"width": 380, "height": 800})
    page.goto((tmp_path / "site/plain.html").as_uri())
    alone = page.evaluate(HOST_LOOK)
    page.goto((tmp_path / "site/index.html").as_uri())
    assert page.evaluate(HOST_LOOK) == alone and page.evaluate(OVERFLOW) == 0
    assert (
        page.locator(".rg-table:not(.rg-stack) td:not([class])").first.evaluate("e => getComputedStyle(e).textAlign")
        == "right"
    )
    assert page.locator(".rg img").count() == fragment.count("<img") and page.locator(".rg pre").count() == 0
