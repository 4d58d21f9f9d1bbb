"""A bot is a stranger's code. All that is tried here is aimed at the test's own server."""

import re

import pytest
from playwright.sync_api import expect

from playbench.paths import checkout
from tests.browser.every_game.hosting import POLICY, RECOMMENDED, strict_host, until_kept
from tests.browser.player import FAILED_REQUEST

ALLOWS_ALL = "default-src * blob: data: 'unsafe-inline' 'unsafe-eval'"
BLOCKED = ("Content Security Policy", "Refused to connect")

# As if a bot had found its way from Python to all of its worker's JavaScript.
REACH_OUT = """async (address) => {
  const scope = WorkerGlobalScope.prototype;
  const opens = (link) => new Promise((open, fail) => Object.assign(link, { onopen: open, onerror: fail }));
  const answers = (url) => new Promise((answer, fail) =>
    Object.assign(new Worker(url), { onmessage: answer, onerror: (error) => fail(error.preventDefault()) }));
  const blob = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const ways = {
    fetch: (url) => scope.fetch.call(self, url, { mode: "no-cors" }),
    xhr(url) { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
    socket: (url) => opens(new WebSocket(url.replace("http", "ws"))),
    events: (url) => opens(new EventSource(url)),
    scripts: (url) => scope.importScripts.call(self, url),
    import: (url) => import(url),
    font: (url) => new FontFace("x", `url(${url})`).load(),
    worker: answers,
    nested: (url) => answers(blob(`importScripts("${url}"); postMessage(0)`)),
    database: () => indexedDB.open("playbench"),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    locks: () => navigator.locks.query(),
    page: () => parent.document,
    storage: () => localStorage.length,
    cookies: () => cookieStore.getAll(),
    nothing() {},
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways))
    try { await way(`${address}guard.js?reached=${name}`); worked.push(name); } catch {}
  return [origin, ...worked];
}"""

EVERYDAY = """
assert statistics.median([1, 5, 2]) == 2 and statistics.stdev([1, 3]) > 1
assert fractions.Fraction("1/3") * 3 == decimal.Decimal("0.1") * 10
assert datetime.datetime.strptime("2020-01-02", "%Y-%m-%d").day == 2
@dataclasses.dataclass(order=True, frozen=True)
class Spot: x: float
assert typing.get_type_hints(Spot) and pprint.pformat(Spot(1)) and copy.deepcopy(Spot(1))
assert collections.Counter("aab").most_common(1) and string.Template("$a").substitute(a=1)
random.seed("text"); random.gauss(); functools.singledispatch(len); enum.Enum("Way", "LEFT")
logging.warning("é".encode("utf-16")); warnings.warn("Mind"); re.compile("\\\\N{BULLET}")
"""


def run(lab, source):
    """Runs a file that ends in a mistake, and gives the note that explains it."""
    lab.get_by_role("textbox", name="Your bot").fill(source)
    lab.locator("#run").click()
    return lab.locator("#mistake")


def without_a_stage(player):
    """The games take long to load, and a bot runs without them."""
    player.context.route("**/?lab*", lambda route: route.fulfill(content_type="text/html", body=""))
    return player.page


def test_a_bot_reaches_nothing_harms_nothing_and_leaves_nothing(new_player, site):
    with strict_host(site, ALLOWS_ALL) as host:
        player = new_player(base_url=host.address, locale="en")
        page = without_a_stage(player)
        with page.expect_worker(lambda worker: worker.url.startswith("blob:")) as started:
            page.goto("lab/")
        expect(page.locator("#python")).to_be_hidden()
        assert started.value.evaluate(REACH_OUT, host.address) == ["null", "nothing"]
        assert [path for path in host.asked if "reached" in path] == []
        player.forgive(*BLOCKED, "reached=")

        imports = ", ".join(re.findall(r"\w+", (checkout() / "tools/lab-stdlib.json").read_text()))
        vandal = f"import {imports}{EVERYDAY}import builtins\nbuiltins.mark = math.mark = 1\nimport js"
        expect(run(page, vandal)).to_contain_text("js is not in the Lab.")
        for source, words in [
            ("import math\nassert not hasattr(math, 'mark')\nmark", "NameError: name 'mark'"),
            ("while True:\n try: print('x' * 999)\n except BaseException: pass", "too longLine"),
            ("sum(range(2**31 - 1), 0.5) + sum(iter(int, 1))", "took too long0.0 s"),
            ("hoard = []\nwhile True: hoard.append(bytes(10**8))", "out of memoryLine 2"),
            ("try: open('f', 'w')\nexcept OSError: input()", "input() is not in the Lab"),
        ]:
            expect(run(page, source)).to_contain_text(words)


def test_it_runs_under_the_recommended_policy_from_a_sub_path_in_a_frame_and_offline(new_player, site):
    with strict_host(site.parent, RECOMMENDED) as host:
        address = f"{host.address}{site.name}/"
        player = new_player(base_url=address, locale="en", service_workers="allow")
        page = player.page
        page.goto("lab/")
        until_kept(page, f"{address}lab/")
    player.context.set_offline(True)
    page.goto("licences.txt")
    frame = '<iframe sandbox="allow-scripts allow-same-origin" src="lab/" width="780" height="430"></iframe>'
    page.evaluate("(frame) => { document.body.innerHTML = frame }", frame)
    expect(run(page.frame_locator("iframe"), "6 * 7 / 0")).to_contain_text("ZeroDivisionError")
    # Chromium itself tries to style what is typed over a selection.
    player.forgive(FAILED_REQUEST, "Applying inline style")


@pytest.mark.parametrize("policy", [POLICY, f"{RECOMMENDED}; worker-src 'self'"], ids=["frame", "worker"])
def test_where_a_policy_rules_it_out_nothing_runs(new_player, site, policy):
    with strict_host(site, policy) as host:
        player = new_player(base_url=host.address, locale="en")
        page = without_a_stage(player)
        page.goto("lab/")
        expect(run(page, "1 / 0")).to_contain_text("Bots cannot run on this site")
        assert [worker.url for worker in page.workers] == []
    player.forgive(*BLOCKED)
