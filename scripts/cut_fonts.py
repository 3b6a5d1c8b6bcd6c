"""Makes the game's fonts: Nunito for alphabets, joined with Chinese characters from Noto Sans.

Three small ones hold what the game itself says in each language. A large one holds whatever a level is likely to be called.

Usage: cut_fonts.py NUNITO NOTO_SANS_SC NOTO_SANS_TC (scripts/art supplies them)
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


def cut(source: str, characters: set[int], destination: Path) -> set[int]:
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


def join(alphabet: str, hanzi: str, family: str, wanted: set[int], destination: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        parts = [Path(folder, "alphabet.ttf"), Path(folder, "hanzi.ttf")]
        covered = cut(alphabet, wanted | ALPHABETS, parts[0])
        cut(hanzi, wanted - covered, parts[1])
        font = Merger().merge(parts)
    # A changed font may not keep its name, and the line must stay as low as Nunito's.
    for name_id in FAMILY_NAME_IDS:
        font["name"].setName(family, name_id, 3, 1, 0x409)
    font["name"].setName("Regular", 2, 3, 1, 0x409)
    metrics = TTFont(alphabet)["hhea"]
    font["hhea"].ascent = font["OS/2"].sTypoAscender = metrics.ascent
    font["hhea"].descent = font["OS/2"].sTypoDescender = metrics.descent
    font.save(ROOT / "assets" / destination)


if __name__ == "__main__":
    nunito, simplified, traditional = sys.argv[1:]
    hans, hant = used_characters("zh-Hans"), used_characters("zh-Hant")
    join(nunito, simplified, "Snake Text", used_characters("en"), "fonts/snake-text.ttf")
    join(nunito, simplified, "Snake Text SC", hans, "chinese/snake-text-sc.ttf")
    join(nunito, traditional, "Snake Text TC", hant, "chinese/snake-text-tc.ttf")
    join(nunito, simplified, "Snake Names", hans | hant | common_characters(), "chinese/snake-names.ttf")
