"""run.py's set-up, with a stand-in for pip."""

import runpy
import subprocess
from pathlib import Path

import pytest

NO_COMPILER = b"error: subprocess-exited-with-error\nERROR: Failed building wheel for icu4py\n"
NO_RELEASE = b"ERROR: No matching distribution found for resvg-py\n"


@pytest.fixture
def install(tmp_path, monkeypatch):
    script = runpy.run_path(str(Path(__file__).parents[1] / "run.py"))
    script["install"].__globals__["ENVIRONMENT"] = tmp_path
    monkeypatch.setattr("venv.create", lambda *_, **__: None)

    def install(complaint=b"", platform="win-amd64"):
        def pip(command, **_):
            assert "--prefer-binary" in command
            return subprocess.CompletedProcess(command, int(bool(complaint)), b"", complaint)

        with monkeypatch.context() as patch:
            patch.setattr("subprocess.run", pip)
            patch.setattr("sysconfig.get_platform", lambda: platform)
            script["install"]("")

    return install


@pytest.mark.parametrize(
    ("complaint", "platform", "language", "advice"),
    [
        (NO_COMPILER, "win-amd64", "en", "64-bit Python"),
        (NO_RELEASE, "win-arm64", "en", "x64 Python"),
        (NO_COMPILER, "win-arm64", "zh-TW", "x64 版.*資料夾"),
        (NO_RELEASE, "linux-i686", "zh-CN", "64 位.*文件夹"),
        (b"WARNING: Retrying (Retry(total=4))\n" + NO_RELEASE, "win-arm64", "en", "network"),
    ],
)
def test_a_failure_says_what_to_do(
    install, monkeypatch, capfd, complaint, platform, language, advice
):
    monkeypatch.setenv("PNP_LANG", language)
    with pytest.raises(SystemExit, match=advice):
        install(complaint, platform)
    assert complaint.decode() in capfd.readouterr().err


def test_windows_finds_the_source_by_a_path_in_ascii(install, tmp_path):
    link = tmp_path / "Lib/site-packages/_pnp_forge.pth"
    link.parent.mkdir(parents=True)
    link.write_text("C:\\桌遊", encoding="utf-8")
    install()
    assert (link.parent / link.read_text(encoding="ascii").strip()).resolve() == tmp_path.parent
