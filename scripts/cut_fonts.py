"""Makes the game's fonts: Nunito for alphabets, joined with Chinese characters from Noto Sans.

Three small ones hold what the game itself says in each language. A large one holds whatever a level is likely to be called.
Four more add other scripts, and emoji, for names.

Usage: cut_fonts.py FOLDER_OF_FONT_PACKAGES (scripts/art supplies it)
"""

import sys
import tempfile
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
# Latin with its accents, and Cyrillic, so that most players' level names can be shown.
ALPHABETS = {*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x400, 0x460)}
# The letters and the combining accents of Vietnamese.
ALPHABETS |= {*map(ord, "ƠơƯư"), *range(0x1EA0, 0x1EFA), 0x300, 0x301, 0x302, 0x303, 0x306, 0x309, 0x31B, 0x323}
# src/client/ui/fallback_fonts.rs has the same blocks.
GREEK = {*range(0x370, 0x400)}
ARABIC = {*range(0x600, 0x700)}
EMOJI = {0x200D, 0xFE0F, *range(0x2300, 0x2C00), *range(0x1F000, 0x1FB00)}
FAMILY_NAME_IDS = (1, 3, 4, 6, 16)


def used_characters(locale: str) -> set[int]:
    sources = [path for path in ROOT.glob("src/**/*.rs") if "tests" not in str(path.relative_to(ROOT))]
    locales = [ROOT / f"assets/locales/{name}.ftl" for name in ("en", locale)]
    paths = [*locales, *ROOT.glob("assets/sources/*.svg"), *sources]
    return {ord(character) for path in paths for character in path.read_text(encoding="utf-8")}


def common_characters() -> set[int]:
    """All of GB2312, Big5's symbols and frequent characters, and kana."""
    gb2312 = (code.to_bytes(2).decode("gb2312", "replace") for code in range(0xA1A1, 0xF7FF))
    big5 = (code.to_bytes(2).decode("big5", "replace") for code in range(0xA140, 0xC67F))
    return {ord(text) for text in (*gb2312, *big5) if len(text) == 1} | {*range(0x3041, 0x3100)}


def common_hangul() -> set[int]:
    """The 2,350 syllables of KS X 1001, and the single letters."""
    syllables = (code for code in range(0xAC00, 0xD7A4) if len(chr(code).encode("euc-kr")) == 2)
    return {*syllables, *range(0x3131, 0x3164)}


def cut(source: Path, characters: set[int], destination: Path) -> set[int]:
    """Returns the characters that the font had."""
    options = Options(hinting=False, layout_features=["kern"], notdef_outline=True)
    options.drop_tables += ["BASE", "GSUB", "STAT", "vhea", "vmtx"]
    font = TTFont(source)
    found = characters & set(font.getBestCmap())
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=found)
    subsetter.subset(font)
    font.save(destination)
    return found


def join(alphabet: Path, hanzi: Path, family: str, wanted: set[int], destination: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parts = [Path(folder, "alphabet.ttf"), Path(folder, "hanzi.ttf")]
        covered = cut(alphabet, wanted | ALPHABETS, parts[0])
        cut(hanzi, wanted - covered, parts[1])
        font = Merger().merge(parts)
    save(font, family, alphabet, destination)


def cut_fallback(source: Path, alphabet: Path, family: str, characters: set[int]) -> None:
    """Keeps the font's own rules for shaping, which join Arabic letters and compose emoji."""
    font = TTFont(source)
    subsetter = Subsetter(Options(hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    save(font, family, alphabet, f"fallback/{family.lower().replace(' ', '-')}.ttf")


def save(font: TTFont, family: str, alphabet: Path, destination: str) -> None:
    # A changed font may not keep its name, and the line must stay as low as Nunito's.
    for name_id in FAMILY_NAME_IDS:
        font["name"].setName(family, name_id, 3, 1, 0x409)
    font["name"].setName("Regular", 2, 3, 1, 0x409)
    nunito = TTFont(alphabet)
    scale = font["head"].unitsPerEm / nunito["head"].unitsPerEm
    font["hhea"].ascent = font["OS/2"].sTypoAscender = round(nunito["hhea"].ascent * scale)
    font["hhea"].descent = font["OS/2"].sTypoDescender = round(nunito["hhea"].descent * scale)
    font.save(ROOT / "assets" / destination)


def original(package: str, weight: str) -> Path:
    return next(Path(sys.argv[1], package, weight).glob("*.ttf"))


if __name__ == "__main__":
    nunito = original("nunito", "800ExtraBold")
    simplified, traditional = original("noto-sans-sc", "600SemiBold"), original("noto-sans-tc", "600SemiBold")
    hans, hant = used_characters("zh-Hans"), used_characters("zh-Hant")
    join(nunito, simplified, "Snake Text", used_characters("en"), "fonts/snake-text.ttf")
    join(nunito, simplified, "Snake Text SC", hans, "chinese/snake-text-sc.ttf")
    join(nunito, traditional, "Snake Text TC", hant, "chinese/snake-text-tc.ttf")
    join(nunito, simplified, "Snake Names", hans | hant | common_characters(), "chinese/snake-names.ttf")
    cut_fallback(original("noto-sans", "700Bold"), nunito, "Snake Greek", GREEK)
    cut_fallback(original("noto-sans-arabic", "700Bold"), nunito, "Snake Arabic", ARABIC)
    cut_fallback(original("noto-sans-kr", "700Bold"), nunito, "Snake Hangul", common_hangul())
    cut_fallback(original("noto-emoji", "700Bold"), nunito, "Snake Emoji", EMOJI)
