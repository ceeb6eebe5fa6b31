"""The base of every failure that Strata reports."""

from typing import Any


class StrataError(Exception):
    """A refusal: `message` names the cause and the next step, `code` is for programs.

    `details` are further JSON fields, such as the suggestions after a missed recall.
    """

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def to_json(self) -> dict[str, Any]:
        return {"error": self.code, "message": self.message, **self.details}
