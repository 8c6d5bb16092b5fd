"""Whether a language can be set at all, asked before anyone starts translating it."""

from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, warning
from pnp.languages import subtags
from pnp.source.folder import Folder
from pnp.text import TextStyle, Typesetter

# ISO 15924 code, a letter, and the languages written in it unless their tag says otherwise.
_SCRIPTS = (
    ("Arab", "ب", "ar arz ary apc acm fa prs ur ps sd ug ckb ks bal lrc mzn pnb skr"),
    ("Aran", "ب", ""),
    ("Hebr", "א", "he iw yi ji"),
    ("Thaa", "ހ", "dv"),
    ("Syrc", "ܐ", "syr aii"),
    ("Nkoo", "ߊ", "nqo"),
    ("Adlm", "\U0001e900", ""),
    ("Rohg", "\U00010d00", "rhg"),
    ("Mong", "ᠠ", "mnc mvf"),
    ("Jpan", "語", "ja"),
    ("Kore", "한", "ko"),
    ("Thai", "ก", "th"),
    ("Deva", "क", "hi mr ne sa"),
    ("Beng", "ক", "bn as"),
    ("Guru", "ਕ", "pa"),
    ("Gujr", "ક", "gu"),
    ("Taml", "க", "ta"),
    ("Telu", "క", "te"),
    ("Knda", "ಕ", "kn"),
    ("Mlym", "ക", "ml"),
    ("Sinh", "ක", "si"),
    ("Khmr", "ក", "km"),
    ("Laoo", "ກ", "lo"),
    ("Mymr", "က", "my"),
    ("Tibt", "ཀ", "bo dz"),
    ("Armn", "ա", "hy"),
    ("Geor", "ა", "ka"),
    ("Ethi", "ሀ", "am ti"),
)


def check_script(language: str, folder: Folder) -> list[Diagnostic]:
    """Refuses a script that cannot be set, and warns of one that needs a font."""
    base, written, _ = subtags(language)
    for code, letter, languages in _SCRIPTS:
        if written != code if written else base not in languages.split():
            continue
        try:
            Typesetter(folder).set(letter, TextStyle(), 50, language)
        except PnpError as problem:
            cause = problem.diagnostics[0].code
            if cause == "unsupported-script":
                refusal = error("unsupported-script_language", language=language, script=code)
                raise UsageError(refusal) from None
            if cause != "missing-glyph":
                raise
            return [warning("font-needed", language=language, script=code)]
    return []
