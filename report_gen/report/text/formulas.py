r"""A small part of TeX as HTML, which stays searchable and works in browsers and WeasyPrint alike.

It reads \frac{}{}, \sum_{}, _{} and ^{}. Single letters are variables, and a bare {name} is kept for `format`.
"""

import re
from functools import cache

from markupsafe import Markup, escape

_TOKEN = re.compile(r"\\frac\{|\\sum_\{|[_^]\{|\{\w*\}|\}\{|[A-Za-z]+|.")
_GROUPS = {
    r"\frac{": ('<span class="rg-fraction"><span>', "</span></span>"),
    r"\sum_{": ('<span class="rg-sum"><span>∑</span><span>', "</span></span>"),
    "_{": ("<sub>", "</sub>"),
    "^{": ("<sup>", "</sup>"),
}


@cache
def typeset(tex: str) -> Markup:
    parts, closers = [], []
    for token in _TOKEN.findall(tex):
        if token in _GROUPS:
            parts.append(_GROUPS[token][0])
            closers.append(_GROUPS[token][1])
        elif token == "}{":
            parts.append("</span><span>")
        elif token == "}":
            parts.append(closers.pop())
        else:
            parts.append(f"<i>{token}</i>" if len(token) == 1 and token.isalpha() else escape(token))
    return Markup("".join(parts))
