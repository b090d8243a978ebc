"""Fails if an image would get a package under a licence that it bars. Run in a build folder: image_licences.py IMAGE

It follows what the recipes declare. The libraries that a build finds to be linked are known only to do_rootfs, which checks again.
"""

import re
import sys
from fnmatch import fnmatch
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


def package_licences(tinfoil: Any, waiting: list[str]) -> dict[str, str]:
    recipes: dict[str, Any] = {}
    licences: dict[str, str] = {}
    for package in waiting:
        # The kernel's build names its modules, and a recommended one may not come to exist.
        if package in licences or package.startswith("kernel-module-"):
            continue
        _, file = tinfoil.get_runtime_providers(package)
        if file is None:
            sys.exit(f"Nothing provides {package}")
        if file not in recipes:
            recipes[file] = tinfoil.parse_recipe_file(file)
        data = recipes[file]
        packages = data.getVar("PACKAGES").split()
        providers = [name for name in packages if package in (data.getVar(f"RPROVIDES:{name}") or "").split()]
        name = package if package in packages or not providers else providers[0]
        licences[package] = data.getVar(f"LICENSE:{name}") or data.getVar("LICENSE")
        for kind in ("RDEPENDS", "RRECOMMENDS"):
            waiting.extend(bb.utils.explode_deps(data.getVar(f"{kind}:{name}") or ""))
    return licences


def main(target: str) -> None:
    with bb.tinfoil.Tinfoil() as tinfoil:
        tinfoil.prepare(quiet=2)
        image = tinfoil.parse_recipe(target)
        barred = image.getVar("INCOMPATIBLE_LICENSE").split()
        licences = package_licences(tinfoil, image.getVar("PACKAGE_INSTALL").split())
        if is_allowed(package_licences(tinfoil, ["bash"])["bash"], barred):
            sys.exit(f"{target} would let in bash, which is GPLv3")
    faults = [f"{package}: {licence}" for package, licence in licences.items() if not is_allowed(licence, barred)]
    if faults:
        sys.exit("\n".join([f"{target} would get:", *faults]))
    print(f"None of the {len(licences)} packages of {target} is under {' or '.join(barred)}: {' '.join(sorted(licences))}")


if __name__ == "__main__":
    main(sys.argv[1])
