import pytest

from tests.demo.browser.visitor import DESKTOP, Visitor, chromium
from tests.demo.running import running_demo


@pytest.fixture
async def url(tmp_path):
    async with running_demo(cwd=tmp_path) as demo:
        yield demo.url


@pytest.fixture
async def visit(url):
    """Open a tab. None may meet an error, which a request to another site would be."""
    visitors = []

    async def visit(device=DESKTOP, query=""):
        visitors.append(await Visitor.arrive(browser, url + query, **device))
        return visitors[-1]

    async with chromium() as browser:
        yield visit
    assert [error for each in visitors for error in each.errors] == []
