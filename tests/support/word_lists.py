"""A word list, and ways to lay it out."""

import io
from itertools import islice, product

from openpyxl import Workbook

WORDS = (
    *("ёлка", "маяк", "чайник", "Великий Устюг", "ковёр-самолёт", "вареники", "трамвай", "чердак", "зима"),
    *("отчёт", "поезд", "арбуз", "мост", "охота", "морская свинка", "ракета", "созвон", "чай", "сканер"),
    *("двор", "юла", "тёща", "пёс", "баян", "рюкзак", "якорь", "сугроб", "эхо", "шарф", "щука"),
)
LINES = "\n".join(WORDS)


def each(pattern, joint="\n"):
    return joint.join(
        pattern.format(
            w=word, n=number, level=number % 3 + 1, latin=chr(96 + number % 26 + 1) * (number // 9 + 2)
        )
        for number, word in enumerate(WORDS, 1)
    )


def grid(joint, width=5):
    return "\n".join(joint.join(WORDS[start : start + width]) for start in range(0, len(WORDS), width))


def many(count):
    return ["".join(letters) for letters in islice(product("бвгдзклмнпрстф", repeat=4), count)]


def workbook(hidden=(), **sheets):
    """The bytes of an .xlsx file; each argument is a sheet's rows."""
    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
