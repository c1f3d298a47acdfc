"""Matplotlib's SVG as one flat list of shapes, since WeasyPrint's time goes by the number of elements.

Clipping is dropped: every drawing sets its limits around what it shows.
"""

import re
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring, tostring

_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"
_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_UNUSED = ("style", "id", "clip-path", "font-family")


def flattened(svg: str) -> str:
    source = fromstring(svg)
    root = Element("svg", {key: source.attrib[key] for key in ("width", "height", "viewBox")})
    root.attrib |= {"xmlns": _SVG.strip("{}"), "stroke-linejoin": "round"}
    markers = {f"#{path.get('id')}": path for path in source.iterfind(f".//{_SVG}defs/{_SVG}path")}
    runs: dict[str, Element] = {}
    for node in _drawn(source):
        if node.tag != f"{_SVG}use":
            root.append(_plain(node))
            continue
        mark = _placed(node, markers[node.attrib[_HREF]])
        look = node.attrib[_HREF] + node.get("style", "")
        if look in runs and "opacity" not in look:  # translucent marks must darken where they overlap
            runs[look].attrib["d"] += mark.attrib["d"]
        else:
            runs[look] = mark
            root.append(mark)
    return tostring(root, encoding="unicode")


def _drawn(group: Element) -> Iterator[Element]:
    for node in group:
        if node.tag == f"{_SVG}g":
            yield from _drawn(node)
        elif node.tag != f"{_SVG}defs" and node.get("style") != "fill: none":
            yield node


def _plain(node: Element) -> Element:
    attributes = _attributes(node)
    if "d" in attributes:
        attributes["d"] = _moved(attributes["d"], 0, 0)
    if _HREF in attributes:
        attributes["href"] = "".join(attributes.pop(_HREF).split())
    if attributes.get("transform", "").startswith("rotate(-0 "):
        del attributes["transform"]
    plain = Element(node.tag.removeprefix(_SVG), attributes)
    plain.text = node.text
    return plain


def _placed(use: Element, marker: Element) -> Element:
    outline = _moved(marker.attrib["d"], float(use.get("x", 0)), float(use.get("y", 0)))
    return Element("path", {**_style(use), **_style(marker), "d": outline})


def _attributes(node: Element) -> dict[str, str]:
    return {key: value for key, value in {**node.attrib, **_style(node)}.items() if key not in _UNUSED}


def _style(node: Element) -> Mapping[str, str]:
    """As attributes, which need no parsing."""
    return dict(re.findall(r"([\w-]+): ([^;]+)", node.get("style", "")))


def _moved(outline: str, across: float, down: float) -> str:
    """Matplotlib writes absolute coordinates only."""
    outline = " ".join(outline.split())
    return _POINT.sub(lambda point: f"{float(point[1]) + across:.2f} {float(point[2]) + down:.2f}", outline)
