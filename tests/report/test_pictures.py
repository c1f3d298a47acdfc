import io
import os
import time
from concurrent.futures import ProcessPoolExecutor
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from pypdf import PdfReader
from sklearn.datasets import load_digits
from sklearn.manifold import TSNE, trustworthiness

from report_gen.engine.arrays import principal_axes
from report_gen.engine.describe.projection import _plane
from report_gen.errors import OutputError
from report_gen.report.figures.canvas import image
from report_gen.report.figures.neighbour_map import laid_out
from report_gen.report.pdf import Insertions, picture_frame
from report_gen.report.press import start_pdf

PAGE = f'<p>Above<img src="{picture_frame(0, (2, 1))}" alt="A picture">'


def marks(alpha):
    def draw(axes):
        axes.set_position((0, 0, 1, 1))
        axes.plot([1, 3], [1, 2], "s", markersize=2, color="#123456", alpha=alpha)
        axes.set(xlim=(0, 4), ylim=(0, 4))

    return [path.get("d") for path in fromstring(image(draw, (1, 1))) if path.get("fill") == "#123456"]


def test_marks_keep_their_places_and_translucent_ones_stay_apart():
    (joined,) = marks(1)
    corners = np.array([word for word in joined.split() if not word.isalpha() and word != "zM"], dtype=float)
    assert corners.reshape(2, 4, 2).mean(axis=1).tolist() == [[18, 54], [54, 36]]
    assert len(marks(0.5)) == 2


def test_the_scatter_plot_parts_two_clusters_that_the_main_directions_lay_on_each_other(rng):
    labels = np.repeat(np.arange(3, dtype=np.int32), 100)
    points = np.array([[20, 0, 0], [0, 0, 2], [0, 0, -2]])[labels] + rng.normal(size=(300, 3)) * [0.3, 4, 0.3]
    xy, _ = _plane(points - points.mean(axis=0), principal_axes(points, 2), labels)
    assert np.linalg.norm(xy[100:200].mean(axis=0) - xy[200:].mean(axis=0)) > 3.5


def insertions():
    def draw(axes):
        axes.plot(range(9), "o", rasterized=True)
        axes.text(4, 4, "<b> &amp;")

    return Insertions([image(draw, (2, 1)).replace(">", "><style>text{font-family:serif}</style>", 1)])


def die_after(seconds):
    time.sleep(seconds)
    os._exit(1)


@pytest.mark.parametrize("dies", ["never", "before", "during"])
def test_a_picture_fills_its_frame_even_if_the_helper_dies(pango, dies):
    drawn = insertions()
    with ProcessPoolExecutor(1) as helper:
        if dies == "before":
            helper.submit(die_after, 0).exception()
        if dies == "during":
            helper.submit(die_after, 0.5)
        (page,) = PdfReader(io.BytesIO(start_pdf(helper, PAGE, lambda: drawn)())).pages
    assert "Above" in page.extract_text() and "<b> &amp;" in page.extract_text() and len(page.images) == 1


def test_the_helpers_refusal_reaches_the_caller(pango):
    with ProcessPoolExecutor(1) as helper, pytest.raises(OutputError, match="fetches nothing"):
        start_pdf(helper, '<img src="file:///logo.png">', Insertions)()


def test_the_map_keeps_neighbours_as_well_as_scikit_learns():
    X = load_digits().data[:500]
    assert trustworthiness(X, laid_out(X)) > trustworthiness(X, TSNE(random_state=0).fit_transform(X)) - 0.02


def test_the_map_takes_rows_that_are_all_but_alike():
    assert np.isfinite(laid_out(np.repeat(np.eye(2, 50), 8, axis=0))).all()
