"""Whether a language can be set at all, asked before anyone starts translating it."""

from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, warning
from pnp.languages import subtags
from pnp.source.folder import Folder
from pnp.text import TextStyle, Typesetter

# ISO 15924 code, name, a letter, and the languages written in it unless their tag says otherwise.
_SCRIPTS = (
    ("Arab", "Arabic", "ب", "ar arz ary apc acm fa prs ur ps sd ug ckb ks bal lrc mzn pnb skr"),
    ("Aran", "Arabic", "ب", ""),
    ("Hebr", "Hebrew", "א", "he iw yi ji"),
    ("Thaa", "Thaana", "ހ", "dv"),
    ("Syrc", "Syriac", "ܐ", "syr aii"),
    ("Nkoo", "N'Ko", "ߊ", "nqo"),
    ("Adlm", "Adlam", "\U0001e900", ""),
    ("Rohg", "Hanifi Rohingya", "\U00010d00", "rhg"),
    ("Mong", "Mongolian", "ᠠ", "mnc mvf"),
    ("Jpan", "Japanese", "語", "ja"),
    ("Kore", "Korean", "한", "ko"),
    ("Thai", "Thai", "ก", "th"),
    ("Deva", "Devanagari", "क", "hi mr ne sa"),
    ("Beng", "Bengali", "ক", "bn as"),
    ("Guru", "Gurmukhi", "ਕ", "pa"),
    ("Gujr", "Gujarati", "ક", "gu"),
    ("Taml", "Tamil", "க", "ta"),
    ("Telu", "Telugu", "క", "te"),
    ("Knda", "Kannada", "ಕ", "kn"),
    ("Mlym", "Malayalam", "ക", "ml"),
    ("Sinh", "Sinhala", "ක", "si"),
    ("Khmr", "Khmer", "ក", "km"),
    ("Laoo", "Lao", "ກ", "lo"),
    ("Mymr", "Myanmar", "က", "my"),
    ("Tibt", "Tibetan", "ཀ", "bo dz"),
    ("Armn", "Armenian", "ա", "hy"),
    ("Geor", "Georgian", "ა", "ka"),
    ("Ethi", "Ethiopic", "ሀ", "am ti"),
)


def check_script(language: str, folder: Folder) -> list[Diagnostic]:
    """Refuses a script that cannot be set, and warns of one that needs a font."""
    base, written, _ = subtags(language)
    for code, name, letter, languages in _SCRIPTS:
        if written != code if written else base not in languages.split():
            continue
        try:
            Typesetter(folder).set(letter, TextStyle(), 50, language)
        except PnpError as problem:
            cause = problem.diagnostics[0].code
            if cause == "unsupported-script":
                way = "top to bottom" if code == "Mong" else "right to left"
                message = f"'{language}' is written in {name} script, from {way}, "
                message += "which pnp cannot set correctly."
                hint = "Only scripts that run from left to right can be printed."
                raise UsageError(error(cause, message, hint=hint)) from None
            if cause != "missing-glyph":
                raise
            message = f"'{language}' is written in {name} script, which no font here has."
            hint = "Put one (.ttf, .otf or .ttc) in the game's fonts/ folder before you build."
            return [warning("font-needed", message, hint=hint)]
    return []
