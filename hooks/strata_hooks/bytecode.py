"""Keep the bytecode of the modules that hooks import in one file, beside Python's own caches.

Looking for a hundred modules and opening each one's `.pyc` is a fifth of a cold hook's time. As
with a `.pyc`, a module's bytecode is used only while its source has the same time and size.

The file is four bytes of length, a marshal of the `sys.path` that found the modules with the
`Place` of each and the constructors of their named tuples, and then each module's marshalled code.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType

Stamp = tuple[int, int]
Place = tuple[str, Stamp, int, int]  # the source, its stamp, and its code's offset and length

_FOLDER = os.path.join(os.path.dirname(__file__), "__pycache__")


class _PackedLoader(SourceFileLoader):
    packed = b""

    def get_code(self, fullname: str) -> CodeType | None:
        try:
            code: CodeType = marshal.loads(self.packed)
        except (EOFError, ValueError, TypeError):
            return super().get_code(fullname)
        return code


class Pack:
    """A finder for `sys.meta_path`. Python's own finders get every module that it lacks."""

    def __init__(self) -> None:
        # The thin entry and `strata-hook` search different paths, so each has a file.
        self._path = f"{_FOLDER}/hooks-{sys.flags.no_site}.{sys.implementation.cache_tag}.pack"
        self._loaded_before = set(sys.modules)
        self._places: dict[str, Place] = {}
        self._constructors: dict[str, CodeType] = {}
        try:
            self._file = open(self._path, "rb", buffering=0)  # noqa: SIM115 (read until the end)
            contents = self._file.read(int.from_bytes(self._file.read(4)))
            searched, places, self._constructors = marshal.loads(contents)
            self._start = self._file.tell()
            self._places = places if searched == sys.path else {}
        except (OSError, EOFError, ValueError, TypeError):
            pass  # it is missing or spoiled, and `update` writes another

    def install(self) -> None:
        """`namedtuple` compiles a constructor for each of sixty classes, so keep those too."""
        sys.meta_path.insert(0, self)
        import collections

        vars(collections)["eval"] = self._constructor

    def _constructor(self, source: str, namespace: dict[str, object]) -> object:
        if source not in self._constructors:
            self._constructors[source] = compile(source, "<string>", "eval")
        return eval(self._constructors[source], namespace)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        place = self._places.get(name)
        if not place or _stamp(place[0]) != place[1]:
            return None
        loader = _PackedLoader(name, place[0])
        loader.packed = self._read(place)
        spec = ModuleSpec(name, loader, origin=place[0])
        spec.has_location, spec.cached = True, self._path
        if place[0].endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(place[0])]
        return spec

    def update(self) -> None:
        """Add the modules that this process had to find by itself, if it may write bytecode."""
        new = (sys.modules[name] for name in sys.modules.keys() - self._loaded_before)
        loaders = (getattr(module, "__loader__", None) for module in new)
        missed = [loader for loader in loaders if type(loader) is SourceFileLoader]
        may_write = not sys.dont_write_bytecode and "" not in sys.path  # "" differs by folder
        if not (missed and may_write and os.access(_FOLDER, os.W_OK)):
            return
        try:
            packed = {name: (*each[:2], self._read(each)) for name, each in self._places.items()}
            for loader in missed:
                if stamp := _stamp(loader.path):  # first, so that a later change cannot hide
                    code = marshal.dumps(loader.get_code(loader.name))
                    packed[loader.name] = loader.path, stamp, code
            self._write(packed)
        except (OSError, SyntaxError, ValueError):
            pass  # the next hook tries again

    def _read(self, place: Place) -> bytes:
        self._file.seek(self._start + place[2])
        return self._file.read(place[3])

    def _write(self, packed: dict[str, tuple[str, Stamp, bytes]]) -> None:
        places, offset = {}, 0
        for name, (source, stamp, code) in packed.items():
            places[name] = source, stamp, offset, len(code)
            offset += len(code)
        contents = marshal.dumps((sys.path, places, self._constructors))
        draft = f"{self._path}.{os.getpid()}"
        if self._places:
            self._file.close()  # Windows replaces no file that is open
        try:
            with open(draft, "wb") as file:
                file.write(len(contents).to_bytes(4) + contents)
                file.writelines(code for _, _, code in packed.values())
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, self._path)
        except OSError:
            os.unlink(draft)


def _stamp(source: str) -> Stamp | None:
    try:
        status = os.stat(source)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
