"""The page from its first byte until Python takes input."""

import asyncio
import gzip
import json
import lzma
import marshal
import re
import threading

import pytest
from aiohttp import web
from playwright.sync_api import expect

from e2e.support import table
from e2e.support.devices import wait_ready, wait_until
from environment import ROOT
from ui.play import catalogue

ENGLISH = {"igroteka:preferences": {"version": 1, "data": {"language": "en", "name": "", "sound": True}}}
RUN_ASYNC = "async code => (await igroteka.interpreter.loadPyodide()).runPythonAsync(code)"


def is_runtime(path):
    return path.startswith("static/runtime.")


def hold_back_half_the_runtime(server, site):
    """The second half is sent once the returned event is set."""
    release = threading.Event()

    async def interfere(request, path):
        if not is_runtime(path):
            return None
        content = (site / path).read_bytes()
        response = web.StreamResponse()
        await response.prepare(request)
        await response.write(content[: len(content) // 2])
        while not release.is_set():
            await asyncio.sleep(0.05)
        await response.write(content[len(content) // 2 :])
        return response

    server.interfere = interfere
    return release


def test_home_shows_real_progress_and_a_tap_made_meanwhile_is_honoured(device, serve, site):
    server = serve()
    release = hold_back_half_the_runtime(server, site)
    page = device(server.url, first_visit=True, wait=False)

    expect(page.get_by_role("heading", name="Игротека")).to_be_visible()
    wait_until(page, "() => document.getElementById('loader-progress').value > 0.4")
    page.locator('a[href="#/789"]').click()
    page.locator('a[href="#/liar"]').click()
    expect(page.locator("[aria-busy=true]")).to_have_attribute("href", "#/liar")
    assert page.locator("#loader-progress").evaluate("bar => bar.value") < 0.7

    release.set()
    wait_ready(page)
    expect(page.get_by_role("heading", name="Лжец", level=1)).to_be_visible()
    expect(page.locator("#loader")).to_have_count(0)
    assert not [path for path in server.requests if path.endswith((".bin", ".tsv", "network.json"))]


async def cut_off(request, content):
    response = web.StreamResponse(headers={"Content-Length": str(len(content))})
    await response.prepare(request)
    await response.write(content[: len(content) // 2])
    request.transport.close()
    return response


async def hotel_login_page(request, content):
    return web.Response(text="<h1>Welcome to our Wi-Fi</h1>", content_type="text/html")


def test_a_broken_first_download_says_so_and_can_be_retried(device, serve, site):
    device.expect_error("Failed to load|ERR_CONTENT_LENGTH_MISMATCH")
    server = serve()
    page = device(server.url + "licenses.txt", first_visit=True, wait=False)
    faults = [(part, cut_off) for part in ("loader.", "stdlib.", "app.", "pyscript.", "asm.", "runtime.")]
    for part, fault in [("runtime.", hotel_login_page), *faults]:

        async def interfere(request, path, part=part, fault=fault):
            return await fault(request, (site / path).read_bytes()) if part in path else None

        server.interfere = interfere
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(server.url, wait_until="commit")
        expect(page.get_by_role("alert"), part).to_contain_text("Проверьте интернет")

    server.interfere = None
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name="Попробовать ещё раз").click()
    wait_ready(page)


@pytest.mark.parametrize("feature", ["WebAssembly", "WebAssembly.Tag", "DecompressionStream"])
def test_an_old_browser_is_told_so_and_downloads_no_runtime(device, serve, feature):
    server = serve()
    page = device(server.url, init_script=f"delete window.{feature}", wait=False)
    expect(page.get_by_role("alert")).to_contain_text("Обновите его")
    expect(page.get_by_role("button", name="Попробовать ещё раз")).to_be_visible()
    assert not any(map(is_runtime, server.requests))


@pytest.mark.parametrize(
    ("agent", "advice"),
    [
        ("Mozilla/5.0 (Linux; Android 9) Chrome/111.0.0.0 Mobile Safari/537.36", "нужен Chrome 112"),
        ("Mozilla/5.0 (Web0S; Linux/SmartTV) Chrome/108.0.5359.211 Safari/537.36", "ноутбук"),
    ],
)
def test_the_minimum_is_named_and_a_television_is_not_told_to_update(device, agent, advice):
    expect(device(user_agent=agent, wait=False).get_by_role("alert")).to_contain_text(advice)


def test_a_browser_that_cannot_compile_the_runtime_is_told_to_update(device):
    device.expect_error("CompileError")
    refuse = "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('opcode') }"
    page = device(init_script=refuse, first_visit=True, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("Обновите его")


def test_a_device_out_of_memory_gets_a_message_and_not_an_endless_wait(device):
    device.expect_error("out of memory")
    refuse = "WebAssembly.instantiate = async () => { throw new RangeError('out of memory') }"
    page = device(init_script=refuse, first_visit=True, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("Закройте лишние вкладки")


@pytest.mark.parametrize(
    ("storage", "language", "title"),
    [(ENGLISH, "en", "Liar"), ({"igroteka:preferences": "{broken"}, "ru", "Лжец")],
)
def test_the_home_screen_is_in_the_players_language_before_python_runs(device, storage, language, title):
    page = device(storage=storage, init_script="delete window.WebAssembly", wait=False)
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator('a[href="#/liar"]')).to_contain_text(title)


def test_the_page_starts_where_all_storage_is_blocked(device):
    block = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError") } });"""
    page = device(init_script=block, first_visit=True)
    expect(page.locator('a[href="#/liar"]')).to_be_visible()


def test_the_source_page_opened_from_disk_says_what_to_do(device):
    page = device((ROOT / "index.html").as_uri(), wait=False)
    expect(page.locator("p[lang=en]")).to_contain_text("python3 tools/serve.py")
    expect(page.get_by_role("link", name="dist/igroteka.html").first).to_be_visible()


def test_the_built_page_opened_from_disk_points_to_the_single_file(device, site):
    device.expect_error("CORS|Failed to load|Content Security Policy|CSP")
    page = device((site / "index.html").as_uri(), wait=False)
    expect(page.get_by_role("alert")).to_contain_text("igroteka.html")


@pytest.fixture(scope="module")
def started(module_device):
    return module_device(first_visit=True)


def python(page, code):
    return page.evaluate("async code => (await igroteka.interpreter.loadPyodide()).runPython(code)", code)


def test_the_first_download_holds_the_lexicons_encoding(started):
    assert python(started, "len('кот'.encode('cp1251'))") == 3


def test_every_module_imports_in_the_trimmed_runtime(started):
    paths = (path.relative_to(ROOT / "py").with_suffix("") for path in (ROOT / "py").rglob("*.py"))
    modules = {".".join(path.parts).removesuffix(".__init__") for path in paths}
    names = sorted(modules - {"main", "ui.prerender"})  # the last runs only in the build
    load_the_rest = "from browser import packs; await packs.load(*packs.PACKS.needs)"
    started.evaluate(RUN_ASYNC, load_the_rest)
    assert python(started, f"len([__import__(name) for name in {names}])") == len(names) > 50


def test_the_trimmed_runtime_reports_errors_and_reads_old_text_files(started):
    report = python(
        started,
        "import traceback\n"
        "try: 'кот'.encode('cp1251').decode('cp1251').encode('utf-16').decode('utf-16').uper\n"
        "except AttributeError as error: report = ''.join(traceback.format_exception(error))\n"
        "report",
    )
    assert "Did you mean: 'upper'" in report


def test_the_page_runs_under_pyscript_and_a_strict_policy(started):
    assert python(started, "import polyscript; polyscript.config.name") == "igroteka"
    policy = started.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert "default-src 'none'" in policy
    assert not {"'unsafe-inline'", "'unsafe-eval'", "*", "https:"} & set(policy.replace(";", " ").split())


def test_python_runs_on_the_main_stack_in_every_browser(started):
    assert (
        started.evaluate("async () => (await igroteka.interpreter.loadPyodide())._module.jspiSupported")
        is False
    )


def test_a_missing_asset_is_an_os_error(started):
    code = (
        "from browser import site\n"
        "try: await site.fetch_asset('words/none.tsv')\n"
        "except OSError as error: outcome = str(error)\n"
        "outcome"
    )
    assert "not part of this build" in started.evaluate(RUN_ASYNC, code)


def withhold(server, *packs):
    async def interfere(request, path):
        return web.Response(status=503) if path.removeprefix("static/").startswith(packs) else None

    server.interfere = interfere


def test_a_game_that_does_not_download_says_so_and_can_be_retried(device, serve):
    device.expect_error("503")
    server = serve()
    withhold(server, "one_hint.")
    page = device(server.url + "#/hint", first_visit=True, wait=False)
    expect(page.get_by_role("alert")).to_contain_text("Проверьте интернет")

    page.goto(server.url)
    wait_ready(page).locator('a[href="#/hint"]').click()
    expect(page.get_by_role("dialog", name="Не удалось загрузить")).to_be_visible()
    server.interfere = None
    page.get_by_role("button", name="Повторить").click()
    expect(page.get_by_role("heading", name="Один намёк", level=1)).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_guest_catches_up_with_a_game_whose_screens_were_late(device, serve):
    device.expect_error("503")
    server = serve()
    host = device(server.url + "#/table/one_hint")
    link = table.create(host, "Аня")
    withhold(server, "one_hint.")
    guest = device(link, first_visit=True)
    guest.fill("[name=name]", "Боря")
    guest.press("[name=name]", "Enter")
    expect(guest.get_by_role("dialog", name="Не удалось загрузить")).to_be_visible()
    server.interfere = None
    guest.get_by_role("button", name="Повторить").click()
    table.expect_status(guest, "seated")
    expect(guest.get_by_role("dialog")).to_have_count(0)


def test_the_download_before_play_stays_small_however_many_games_there_are(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    index = json.loads(re.search(r'id="site-files">(.*?)</script>', page)[1])
    weights = {name: file["weight"] for name, file in index["files"].items()}
    start = ["loader.js", "interpreter.js", "pyscript.js", "pyodide.asm.js"]
    start += ["runtime.pack", "stdlib.pack", "app.pack", "lazy/table.js", *index["packs"]["table"]]
    looks = [site / "index.html", *site.glob("static/*.css"), *site.glob("static/*.woff2")]
    assert index["packs"][""] == []
    assert index["packs"]["table"] == ["room.pack", "table.pack"]
    assert sum(map(weights.get, start)) + sum(len(gzip.compress(it.read_bytes())) for it in looks) <= 4e6

    _, _, first = marshal.loads(lzma.decompress((site / index["files"]["app.pack"]["url"]).read_bytes()))
    for game in catalogue.NAMES:
        own = b"".join(code for name, (_, code) in first.items() if game in name.split("."))
        sheets = [path for path in (ROOT / "assets/css/games").rglob("*.css") if game in str(path)]
        assert 0 < len(lzma.compress(own + b"".join(path.read_bytes() for path in sheets))) < 10_000, game
