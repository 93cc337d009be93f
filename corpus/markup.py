"""Markup is neither text nor numbers: LaTeX, tags, placeholders, Markdown and addresses."""

import re

_LAYOUT_COMMANDS = (
    "begin|end|[vh]space|includegraphics|input|include|label|(?:page|name|auto|eq)?ref|cite|url|href|hypertarget"
    "|hyperlink|pagelink|pagetarget|\\w*(?:svg|[iI]con)\\w*|(?:text|cell|row)?color|rule|raisebox|scalebox|resizebox|parbox|fontsize"
    "|captionof|multirow|multicolumn|cline|index"
)
PRINTF = (
    r"(?<![0-9])%(?:[0-9]+\$|\(\w+\))?[-+0#]?[0-9]*(?:\.[0-9]+)?(?:ll?|[hz])?(?:[sd]|[ifucgx@](?![a-z]{2}))"
    r"|(?<![0-9])%[0-9]+"
)
VARIABLE = r"\$[^\W\d]\w+(?:\.\w+|\[\w+\])*[|$]?|%[A-Z_]{2,}%"
_MARKUP = re.compile(
    "|".join(
        (
            r"\\(?:node|draw|fill|path|coordinate)\b[^{};]*",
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
            r"\{\s*\w+\s*,\s*(?:plural|select|selectordinal)\s*,",
            r"(?:\b(?:zero|one|two|few|many|other)|=[0-9]+)(?= ?\{(?:#|[^{}]*\}\s*(?:\}|\w+ ?\{)))",
            PRINTF,
            VARIABLE,
            r"\b(?:dst|src)=\S+?(?=[\s<]|$)|\b\w+=(?=['\"])|(?<![\w:]):[a-z][a-z_-]*:(?!\w)|(?<![\w-])--[a-z][\w=-]+",
            r"\[[a-z][a-z0-9_:-]*\](?!\()",
            r"\[/?(?:b|i|u|color|size|url|img)(?:=[^\]]*)?\]",
            r"\]\([^()\s]*\)|(?:https?://|www\.)[^\s<>{}()]+|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+",
            r"[{}~$]|\*{2,}|(?<![0-9`\"”])\*|^#+ ",
        )
    )
)
_SIGN_OF_MARKUP = re.compile(r"[\\{}<&$%=:\[\]@~*#]|--|www\.|[0-9] ?(?:pt|em|ex|px)")
"""All markup has one. Most sentences have none, and are spared the slow search."""
_LATEX_COMMENT = re.compile(r"(?<![\\0-9])(?<![0-9] )%(?![sd(0-9]).*")
_HINT = re.compile(r"^(?:[^\n^]{1,60}\^(?=[^\W\d]|[0-9]+ \w|[<($])|\?[^\n:]{1,40}:|[\w ]{1,40}\|(?=\w+$))")
_BETWEEN_THOUSANDS = re.compile(
    r"(?<=[0-9])(?:&(?:nbsp|thinsp|#160|#8239|#8201|#x[aA]0|#x202[fF]);|\\[,;: ]|\\thinspace ?|\{[,.]\}|['’])"
    r"(?=[0-9]{3}(?![0-9]))"
)
THOUSANDS_SPACE = "\u2008"
"""Stands for markup between the thousands of one number, which a run of plain spaces would part."""


def without_markup(text: str) -> str:
    """The text with a space for each character of markup, so that everything else keeps its place."""
    text = _BETWEEN_THOUSANDS.sub(lambda match: THOUSANDS_SPACE * len(match[0]), without_comments(text))
    return _MARKUP.sub(_spaces, text) if _SIGN_OF_MARKUP.search(text) else text


def without_comments(text: str) -> str:
    """LaTeX's, and the hint with which a program tells two like messages apart."""
    text = _HINT.sub(_spaces, text)
    return _LATEX_COMMENT.sub(_spaces, text) if "\\" in text else text


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
