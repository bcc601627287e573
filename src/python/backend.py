"""Builds the wheel for pip (PEP 517): the module, with src/collide compiled into it."""

from __future__ import annotations

import base64
import hashlib
import os
import re
import shlex
import subprocess
import sysconfig
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def compiled_library() -> bytes:
    sources = sorted(str(path) for path in (HERE.parent / "collide").glob("*.c"))
    compiler = shlex.split(os.environ.get("CC", "cc"))
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "library")
        try:
            subprocess.run([*compiler, "-std=c11", "-O2", "-shared", "-fPIC", *sources, "-o", str(library)], check=True)
        except FileNotFoundError:
            raise SystemExit(f"hurtle needs a C compiler to install, and {compiler[0]} was not found") from None
        return library.read_bytes()


def record_of(name: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(contents)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    version = re.findall(r"^VERSION := (\S+)", (HERE.parents[1] / "Makefile").read_text("utf-8"), re.M)[0]
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"hurtle-{version}.dist-info"
    files = {f"hurtle/{path.name}": path.read_bytes() for path in sorted((HERE / "hurtle").glob("*.*"))}
    files["hurtle/libhurtle.so"] = compiled_library()
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: hurtle\nVersion: {version}\n"
        "Summary: Exact collision for 2D games\nRequires-Python: >=3.9\n"
    ).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: hurtle\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = "".join(record_of(name, contents) for name, contents in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel_name = f"hurtle-{version}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel_name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, contents in files.items():
            wheel.writestr(name, contents)
    return wheel_name
