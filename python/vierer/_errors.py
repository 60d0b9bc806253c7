"""The module's exception."""

import re


class Error(ValueError):
    """Bad input. The message gives the place, the cause and the remedy."""

    code: str
    """The same for all errors of one kind, such as "column-full"."""

    def __init__(self, message: str, code: str = "bad-argument") -> None:
        super().__init__(message)
        self.code = code


def engine_error(message: str, code: str) -> Error:
    """The engine names the command line's flags. Here they are keyword arguments."""

    def keyword(flag: re.Match[str]) -> str:
        name, value = flag[1].replace("-", "_"), flag[2]
        if value is None:
            return name
        return f"{name}={value if value.isdigit() else repr(value.strip(chr(34)))}"

    flags = r'--(to-move|reserve|rules|first-column)(?: (\d|basic|"[\d ]+"))?'
    return Error(re.sub(flags, keyword, message), code)
