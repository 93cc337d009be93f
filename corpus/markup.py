"""Markup is neither text nor numbers: LaTeX, tags, placeholders, Markdown and addresses."""

import re

_LAYOUT_COMMANDS = (
    "begin|end|[vh]space|includegraphics|input|include|label|(?:page|name|auto|eq)?ref|cite|url|href|hypertarget"
    "|hyperlink|pagelink|pagetarget|svg\\w*|(?:text|cell|row)?color|rule|raisebox|scalebox|resizebox|parbox|fontsize"
    "|captionof|multirow|multicolumn|cline|index"
)
_MARKUP = re.compile(
    "|".join(
        (
            rf"\\(?:{_LAYOUT_COMMANDS})\b\*?(?:\[[^\]]*\])?\{{[^{{}}]*\}}(?:\[[^\]]*\])?",
            r"\\(?:setlength|addtolength|renewcommand|newcommand|setcounter)\*?(?:\{[^{}]*\}){1,2}",
            r"\\[a-zA-Z]+(?:\{-?[0-9.]+\}){2,}(?:\{\w+\})?",
            r"\\[a-zA-Z]+\{[^{}\s]*\.(?:png|jpg|svg|pdf|tex)\}(?:\{[0-9]+\})?",
            r"(?<=\})(?:\{-?[0-9.]+\})+(?:\{\w+\})?|\{(?:\\\w+)?[^{}\s]*(?:/|\.(?:png|jpg|svg|pdf|tex))[^{}\s]*\}",
            r"(?<![\w.])-?[0-9]*\.?[0-9]+ ?(?:(?:pt|em|ex|px)\b|\\(?:line|text|column|paper)(?:width|height))",
            r"#[0-9](?=\})",
            r"\\\\(?:\[[^\]]*\])?",
            r"\\[a-zA-Z]+\*?(?:\[[^\]]*\])?\{?",
            r"\\(?=[^\w])",
            r"<!--.*?-->|</?[a-zA-Z][\w:.-]*(?:\s+[\w:.-]+=(?:\"[^\"]*\"|'[^']*'|[^\s<>]+))*\s*/?>|</?[0-9]+/?>",
            r"&(?:[a-zA-Z]+|#[0-9]+|#x[0-9a-fA-F]+);",
            r"\$?\{\{?[\w.:!]*\}\}?",
            r"(?<![0-9])%(?:[0-9]+\$|\(\w+\))?[-+0#]?[0-9]*(?:\.[0-9]+)?l?[sdifu@]\b|(?<![0-9])%[0-9]+",
            r"\[/?(?:b|i|u|color|size|url|img)(?:=[^\]]*)?\]",
            r"\]\([^()\s]*\)|(?:https?://|www\.)[^\s<>{}()]+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+",
            r"[{}~$]|\*{2,}|(?<![0-9`\"”])\*|^#+ ",
        )
    )
)
_LATEX_COMMENT = re.compile(r"(?<![\\0-9])(?<![0-9] )%(?![sd(0-9]).*")


def without_markup(text: str) -> str:
    """The text with a space for each character of markup, so that everything else keeps its place."""
    if "\\" in text:
        text = _LATEX_COMMENT.sub(_spaces, text)
    return _MARKUP.sub(_spaces, text)


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
