"""A user's file that holds a model or metrics. As a task's does, its text travels with the job."""

import json
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from saddlebench.benchmark.config.helpers import Module, gather, provide, read
from saddlebench.benchmark.config.plugins import existing, module_of
from saddlebench.benchmark.support.plain import key


@dataclass(frozen=True)
class UserFile:
    main: Module
    helpers: tuple[Module, ...]

    @classmethod
    def at(cls, word: str, kind: str) -> "UserFile":
        path = existing(kind, word)
        main = Module("", str(path), read(path))
        # A file may add a folder to sys.path, and so reach helpers that could not be found before.
        cls(main, gather(main)).load()
        return cls(main, gather(main))

    @property
    def name(self) -> str:
        return Path(self.main.path).name

    @property
    def digest(self) -> str:
        """Of the text, wherever the file lies and whatever it is called."""
        return key(json.dumps([[code.name, code.text] for code in (self.main, *self.helpers)]))[:16]

    def load(self) -> ModuleType:
        provide(self.helpers)
        return module_of(self.main, self.helpers)
