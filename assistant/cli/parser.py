"""argparse, with its own few words in Norwegian."""

import argparse
import re
import sys
from typing import Any, NoReturn

_FAULTS = (
    (r"^unrecognized arguments: ", "kjenner ikke "),
    (r"^the following arguments are required: ", "mangler "),
    (r"^argument ", ""),
    (r"invalid choice: (.*) \(choose from (.*)\)", r"\1 finnes ikke. Velg blant \2"),
    (r"invalid (?:int|float) value: (.*)", r"\1 er ikke et gyldig tall"),
    (r"invalid \w+ value: (.*)", r"\1 kan ikke brukes her"),
    (r"expected (?:one|at least one) argument", "mangler en verdi"),
    (r"ignored explicit argument .*", "tar ingen verdi"),
    (r"not allowed with argument", "kan ikke brukes sammen med"),
    (r"^ambiguous option: (.*) could match", r"\1 kan bety flere ting:"),
)
_HEADINGS = (
    (r"\Ausage: ", "bruk:  "),
    (r"(?m)^options:$", "valg:"),
    (r"(?m)^positional arguments:$", "argumenter:"),
)


class NorwegianParser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(add_help=False, **options)
        self.add_argument("-h", "--help", action="help", help="vis denne hjelpen")

    def format_help(self) -> str:
        return _translated(super().format_help(), _HEADINGS)

    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}: {_translated(message, _FAULTS)}", file=sys.stderr)
        self.exit(2, f"Se «{self.prog} --help».\n")


def _translated(text: str, translations: tuple[tuple[str, str], ...]) -> str:
    for english, norwegian in translations:
        text = re.sub(english, norwegian, text)
    return text
