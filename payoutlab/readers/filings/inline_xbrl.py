"""The facts of one inline XBRL document. Nothing that it refers to is ever opened."""

import re
from datetime import date

from lxml import etree

from payoutlab.messages.errors import UserError
from payoutlab.readers.filings.filing import narrow, written_date

_NIL = "{http://www.w3.org/2001/XMLSchema-instance}nil"
_DIGITS = r"(\d{1,3}(?:,\d{3}){1,6}|\d{1,18})"
_DECIMAL = re.compile(rf"{_DIGITS}(?:\.(\d{{0,9}}))?")
_YEN_AND_SEN = re.compile(rf"{_DIGITS}円(?:(\d\d?)銭)?")


class Document:
    """A fact is known by its element's name, without the prefix, and its context's id."""

    def __init__(self, content: bytes) -> None:
        parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
        try:
            root = etree.fromstring(content, parser)
        except etree.XMLSyntaxError as error:
            raise UserError(f"it is not well-formed XML, at line {error.lineno}.") from error
        declarations = root.getroottree().docinfo.internalDTD
        if declarations is not None and declarations.entities():
            raise UserError("it declares XML entities, which no filing does.")
        self.whole_text = etree.tostring(root, method="text", encoding="unicode")
        self._contexts = {each.get("id", ""): each for each in root.iter("{*}context")}
        self._facts: dict[tuple[str, str], list[etree._Element]] = {}
        for fact in root.iter("{*}nonFraction", "{*}nonNumeric"):
            key = fact.get("name", "").rpartition(":")[2], fact.get("contextRef", "")
            self._facts.setdefault(key, []).append(fact)

    def find_context(self, pattern: str) -> str | None:
        return next((name for name in self._contexts if re.fullmatch(pattern, name)), None)

    def period(self, context: str) -> tuple[date, date]:
        start, end = (
            written_date(
                self._contexts[context].findtext(f".//{{*}}{tag}", ""), f"{tag} of a period"
            )
            for tag in ("startDate", "endDate")
        )
        return start, end

    def text(self, *names: str) -> str:
        """All that the elements say, in any context."""
        facts = (fact for key, facts in self._facts.items() if key[0] in names for fact in facts)
        return "".join(dict.fromkeys("".join(map(str, fact.itertext())) for fact in facts))

    def number(self, name: str, context: str) -> float | None:
        """None if the fact is absent or nil: neither is zero."""
        values = {_number(name, fact) for fact in self._facts.get((name, context), [])} - {None}
        if len(values) > 1:
            raise UserError(f"it gives two values for {name} in {context}.")
        return values.pop() if values else None


def _number(name: str, fact: etree._Element) -> float | None:
    if fact.get(_NIL) in ("true", "1"):
        return None
    text, scale = narrow("".join(map(str, fact.itertext()))), fact.get("scale", "0")
    notation = fact.get("format", "numdotdecimal").rpartition(":")[2].replace("-", "")
    if notation == "numdotdecimal" and (found := _DECIMAL.fullmatch(text)):
        decimals = found[2] or "0"
    elif notation == "numunitdecimal" and (found := _YEN_AND_SEN.fullmatch(text)):
        decimals = (found[2] or "").zfill(2)
    else:
        raise UserError(f"its {name} is no number: {text[:40]!r}.")
    if not re.fullmatch(r"-?\d", scale):
        raise UserError(f"its {name} has the scale {scale[:40]!r}.")
    sign = "-" if fact.get("sign") == "-" else ""
    return float(f"{sign}{found[1].replace(',', '')}.{decimals}e{scale}")
