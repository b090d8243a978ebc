"""Fails if an image would get a package under a licence that it bars. After `bitbake -g`: image_licences.py IMAGE

It follows what the recipes declare. The libraries that a build finds to be linked are known only to do_rootfs, which checks again.
"""

import os
import re
import sys
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Any

import bb.tinfoil
import bb.utils

RUNTIME_EXCEPTION = "GPL-3.0-with-GCC-exception"


def is_allowed(expression: str, barred: list[str]) -> bool:
    """Whether some choice among the expression's alternatives avoids every barred licence."""

    def verdict(name: re.Match[str]) -> str:
        return str(name[0] == RUNTIME_EXCEPTION or not any(fnmatch(name[0], pattern) for pattern in barred))

    # Two names side by side must both hold. Only True, False, brackets and operators are left to evaluate.
    joined = re.sub(r"(?<=[^\s&|(])\s+(?=[^\s&|)])", " & ", expression)
    return bool(eval(re.sub(r"[^\s&|()]+", verdict, joined)))


class Plan:
    """The recipes that bitbake chose. Only those that are asked for are parsed, since all of them take minutes."""

    def __init__(self, tinfoil: Any) -> None:
        graph = Path("task-depends.dot").read_text()
        self.files = dict(re.findall(r'label="(\S+) do_(?:packagedata|rootfs)\\n[^"]*\\n(/[^"]+)"', graph))
        self.parse = cache(lambda recipe: tinfoil.parse_recipe_file(self.files[recipe], appends=False))

    def provider(self, package: str) -> tuple[Any, str]:
        """The recipe's data, and its own name for the package."""
        for recipe in sorted(self.files, key=lambda recipe: -len(os.path.commonprefix([recipe, package]))):
            data = self.parse(recipe)
            names = data.getVar("PACKAGES").split()
            if package in names:
                return data, package
            for name in names:
                if package in (data.getVar(f"RPROVIDES:{name}") or "").split():
                    return data, name
            if any(re.match(pattern, package) for pattern in (data.getVar("PACKAGES_DYNAMIC") or "").split()):
                return data, package
        sys.exit(f"Nothing provides {package}")

    def licences(self, waiting: list[str], unwanted: list[str]) -> dict[str, str]:
        """Of these packages, and of all that they need or recommend."""
        licences: dict[str, str] = {}
        for package in waiting:
            if package in licences:
                continue
            data, name = self.provider(package)
            licences[package] = data.getVar(f"LICENSE:{name}") or data.getVar("LICENSE")
            waiting.extend(bb.utils.explode_deps(data.getVar(f"RDEPENDS:{name}") or ""))
            recommended = bb.utils.explode_deps(data.getVar(f"RRECOMMENDS:{name}") or "")
            waiting.extend(other for other in recommended if other not in unwanted)
        return licences


def main(target: str) -> None:
    with bb.tinfoil.Tinfoil() as tinfoil:
        tinfoil.prepare(config_only=True, quiet=2)
        plan = Plan(tinfoil)
        image = plan.parse(target)
        barred = image.getVar("INCOMPATIBLE_LICENSE").split()
        licences = plan.licences(image.getVar("PACKAGE_INSTALL").split(), image.getVar("BAD_RECOMMENDATIONS").split())
        if is_allowed(plan.licences(["bash"], [])["bash"], barred):
            sys.exit(f"{target} would let in bash, which is GPLv3")
    faults = [f"{package}: {licence}" for package, licence in licences.items() if not is_allowed(licence, barred)]
    if faults:
        sys.exit("\n".join([f"{target} would get:", *faults]))
    print(f"None of the {len(licences)} packages of {target} is under {' or '.join(barred)}: {' '.join(sorted(licences))}")


if __name__ == "__main__":
    main(sys.argv[1])
