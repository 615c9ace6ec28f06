"""Draw the PNG icons and the link preview in assets/icons/ from icon.svg. Run it after a new icon or game."""

import base64

import environment

ICONS = environment.ROOT / "assets" / "icons"
FONTS = environment.ROOT / "node_modules" / "@fontsource"
CLOTH = "#14302B"


def font_face(family: str, weight: int) -> str:
    content = (FONTS / family / "files" / f"{family}-cyrillic-{weight}-normal.woff2").read_bytes()
    source = f"data:font/woff2;base64,{base64.b64encode(content).decode()}"
    return f"@font-face {{ font-family: {family}; src: url({source}) }}"


def icon(svg: str, background: str, scale: int = 100) -> str:
    frame = f"margin: 0; height: 100vh; display: grid; place-items: center; background: {background}"
    return f'<body style="{frame}"><div style="width: {scale}vw; display: grid">{svg}</div>'


def preview(svg: str) -> str:
    cards = [
        ("Скрытый код", "#F2704B", "#1B1713", "#B0452A"),
        ("Угадай слова", "#7FD0CC", "#1B1713", "#418D8A"),
        ("Один намёк", "#E3B7DD", "#1B1713", "#A3729C"),
        ("Испорченный телефон", "#F7B48C", "#1B1713", "#B3714B"),
        ("Напарники", "#6FCF8E", "#1B1713", "#3A8F5A"),
        ("Лжец", "#F5ECD7", "#1B1713", "#8D8168"),
        ("Семь-восемь-девять", "#2456A6", "#F5ECD7", "#16366B"),
    ]
    row = "".join(
        f'<span style="background: {paper}; color: {ink}; box-shadow: 0 10px {edge}">{name}</span>'
        for name, paper, ink, edge in cards
    )
    return f"""<style>
        {font_face("podkova", 800)} {font_face("golos-text", 500)}
        body {{ margin: 0; height: 100vh; display: grid; place-content: center; gap: 16px;
                background: {CLOTH}; color: #F5ECD7; font: 38px podkova }}
        header, footer {{ display: flex; align-items: center; justify-content: center; gap: 24px }}
        footer {{ flex-wrap: wrap; width: 960px; margin: auto; gap: 28px 24px }}
        svg {{ width: 260px; margin-left: -40px }}
        h1 {{ margin: 0; font: 150px/1 podkova }}
        p {{ margin: 8px 0 0; font: 46px golos-text; color: #F0BE3C }}
        span {{ padding: 12px 28px; border-radius: 16px }}
        </style><header>{svg}<div><h1>Игротека</h1><p>Игры для компании</p></div></header>
        <footer>{row}</footer>"""


def main() -> None:
    environment.prepare(environment.TO_CHECK)
    environment.install_chromium()

    from playwright.sync_api import sync_playwright

    svg = (ICONS / "icon.svg").read_text(encoding="utf-8")
    pictures = {
        "icon-180.png": (180, 180, icon(svg, CLOTH)),
        "icon-192.png": (192, 192, icon(svg, "transparent")),
        "icon-512.png": (512, 512, icon(svg, "transparent")),
        # A launcher may cut a maskable icon down to the circle of its middle 80%.
        "icon-maskable.png": (512, 512, icon(svg, CLOTH, scale=84)),
        "preview.png": (1200, 630, preview(svg)),
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=environment.find_chromium()).new_page()
        for name, (width, height, markup) in pictures.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f'<!doctype html><html lang="ru">{markup}')
            page.evaluate("document.fonts.ready")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
