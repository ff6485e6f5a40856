"""What all results share: the document that they were read from, with its text and its chart."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, overload

from . import _native

Fields = dict[str, Any]
MOST_IN_A_REPR = 10


class Source:
    """A request and its document. Only the request is pickled, since it always gives the same."""

    def __init__(self, request: Mapping[str, object]) -> None:
        self.request = request
        self._document: _native.Document | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return Source, (self.request,)

    def document(self) -> _native.Document:
        if self._document is None:
            self._document = _native.Document(json.dumps(self.request))
        return self._document

    def read(
        self, shrink: Callable[[Fields], object] = lambda fields: fields, megabytes: int = 1000
    ) -> Any:
        """The JSON. Calling `shrink` for each object also lets signals and other threads in."""
        return json.loads(self.document().json(megabytes), object_hook=shrink)

    def svg(self) -> str | None:
        has_chart = self.request["command"] in ("odds", "anydice")
        return self.document().svg() if has_chart else None


class Shown:
    """Prints as the command does, unless it is only one of a document's results."""

    _source: Source | None = None

    def __str__(self) -> str:
        return self._source.document().text() if self._source else repr(self)

    def _repr_svg_(self) -> str | None:
        return self._source.svg() if self._source else None


Result = TypeVar("Result", bound=Shown)


class Results(Shown, Sequence[Result]):
    """Several results in order. They print, and are drawn in a notebook, side by side."""

    __module__ = "dragonsmoke"

    def __init__(self, results: Iterable[Result], source: Source) -> None:
        self._results = tuple(results)
        self._source = source
        if len(self._results) == 1:
            # A result may be frozen.
            object.__setattr__(self._results[0], "_source", source)

    @overload
    def __getitem__(self, index: int) -> Result: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Result]: ...
    def __getitem__(self, index: int | slice) -> Result | Sequence[Result]:
        return self._results[index]

    def __len__(self) -> int:
        return len(self._results)

    def __iter__(self) -> Iterator[Result]:
        return iter(self._results)

    def __eq__(self, other: object) -> bool:
        return self._results == other._results if isinstance(other, Results) else NotImplemented

    def __repr__(self) -> str:
        shown = [repr(result) for result in self[:MOST_IN_A_REPR]]
        more = [f"... {len(self) - len(shown)} more"] if len(self) > len(shown) else []
        return f"Results([{', '.join(shown + more)}])"
