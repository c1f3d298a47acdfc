"""Small pictures that stand inside a table's cell."""

from markupsafe import Markup

from report_gen.engine.arrays import Floats
from report_gen.report.figures.picture import svg_uri

WIDTH, HEIGHT = 72, 16


def histogram(counts: Floats, alt: str) -> Markup:
    """A bin with any row at all stays visible."""
    step = WIDTH / len(counts)
    heights = [max(HEIGHT * count / counts.max(), 0.9) if count else 0 for count in counts]
    bars = "".join(
        f"M{j * step:.1f} {HEIGHT}v-{height:.1f}h{step * 0.86:.1f}V{HEIGHT}z"
        for j, height in enumerate(heights)
        if height
    )
    return _picture(f'<path fill="#8b929c" d="{bars}"/>', alt)


def paired(first: float, second: float, colour: str, alt: str) -> Markup:
    """Two bars, as parts of the width: a grey one above a coloured one."""
    bars = (
        f'<rect y="{top}" width="{WIDTH * length:.1f}" height="7" fill="{fill}"/>'
        for top, length, fill in ((0, first, "#b4bac3"), (9, second, colour))
    )
    return _picture("".join(bars), alt)


def _picture(shapes: str, alt: str) -> Markup:
    size = f'width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shapes}</svg>'
    return Markup('<img class="rg-spark" src="{}" alt="{}">').format(svg_uri(svg), alt)
