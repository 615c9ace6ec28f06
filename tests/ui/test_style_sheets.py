import re

from tests.support.device import ROOT

# Their names are put together from two parts.
COMPOSED = re.compile(r"(die|ink|lid)-.+|lists-(changed|doubtful|dropped)")


def read(folder, pattern):
    return "".join(path.read_text("utf-8") for path in (ROOT / folder).rglob(pattern))


def test_every_styled_class_is_one_that_the_page_draws():
    """A class that is renamed on one side only loses its look, and nothing else would fail."""
    rules = re.sub(r'/\*.*?\*/|"[^"]*"', "", read("assets/css", "*.css"), flags=re.DOTALL)
    styled = set(re.findall(r"\.([a-z][\w-]*)", rules))
    source = read("py", "*.py") + read("assets/js", "*.js") + (ROOT / "index.html").read_text("utf-8")
    unknown = styled - set(re.findall(r"[\w-]+", source))
    assert {name for name in unknown if not COMPOSED.fullmatch(name)} == set()
