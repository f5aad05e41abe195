import ast
import sys
from pathlib import Path

import nucleum_runtime


def test_the_kernel_imports_only_the_standard_library():
    """import-linter can forbid named packages, but not all except these."""
    imported = set()
    for file in Path(nucleum_runtime.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module.partition(".")[0])
    assert "json" in imported
    assert imported - sys.stdlib_module_names - {"nucleum_runtime"} == set()
