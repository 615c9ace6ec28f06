import pytest

from net.finding.invitation import Invitation
from tests.support.device import Device

ROUTES = {
    "invitation": f"/table/{Invitation('12' * 16, '34' * 16).code}",
    "new table": "/table/partners",
    "game": "/liar",
    "rules": "/code/rules",
    "key": f"/key/1/{'r' * 9}{'b' * 8}{'n' * 7}x/",
}


@pytest.mark.parametrize("route", ROUTES.values(), ids=ROUTES)
def test_a_link_opens_the_same_page_whatever_a_messenger_stuck_to_it(route):
    endings = ["", "?from=chat", "/?from=chat", "&utm=1", "%20", "%22", '"', "'", "%C2%BB.", ")"]
    endings += ["“", "%E2%80%9C", "%60", "%c2%bb"]
    (text,) = {Device(route + ending).text for ending in endings}
    assert "повреждена" not in text
    assert text != Device("/").text
