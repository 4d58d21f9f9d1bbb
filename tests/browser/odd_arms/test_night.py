import json
import re

from playwright.sync_api import expect

from playbench.rules.odd_arms.arena.clock import RATE
from playbench.rules.odd_arms.daily import daily
from playbench.rules.odd_arms.editions.first import FIRST
from playbench.rules.odd_arms.progress.feats import FEATS
from tests.browser.odd_arms.steps import FIRST_LOADOUT, in_battle, open_menu, play_to_result, start_run
from tests.browser.odd_arms.test_screens import HUD, MENU, SHEET, faults_on_every_screen
from tests.browser.player import FAILED_REQUEST, SCREENS
from tests.browser.replays.steps import carry_on, resume, show_more
from tests.browser.replays.steps import faults as faults_in_sheet
from tools.winning_night import timed_commands, winning_night

OLDER_RECORD = {"loadout": FIRST_LOADOUT, "best": {"survived": 180, "kills": 812}}
NIGHT_HUD = f"{HUD}, #pockets, .boss, #news p"
BOOK = "h2, .tabs button, ul"
RESULT_LEADS_WITH = [
    "Run it back",
    "Change loadout",
    "More",
    "Create my hero / weapon in Tripo",
    "Import GLB",
]
NIGHT_FILES = ("night-shift", "boss-", "trinket-", "evolution-")
# The rules take commands ahead of their time, so a whole run's can go with its first frame.
HAND_OVER = """commands => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "advance") message.argumentList[1].value.push(...commands.splice(0));
    postMessage.call(this, message, ...rest);
  };
}"""
BUTTONS_BELOW_THE_FOLD = """() => {
  const { bottom } = document.querySelector("#result").getBoundingClientRect();
  const buttons = [...document.querySelectorAll("#result :is(form, .replay-place) button")];
  return buttons.some((button) => button.getBoundingClientRect().bottom > Math.min(bottom, innerHeight));
}"""
MOST_DRAWN = """() => {
  harness.mostCalls = 0;
  const { step } = harness;
  harness.step = (count, ms, done = () => false) =>
    step(count, ms, () => ((harness.mostCalls = Math.max(harness.mostCalls, harness.drawn.calls)), done()));
}"""


def with_record(player, record):
    stored = json.dumps({"version": 1, "data": record})
    player.context.add_init_script(f"localStorage['playbench:odd-arms'] ??= {stored!r}")
    return player


def stored_record(player):
    return json.loads(player.page.evaluate("localStorage['playbench:odd-arms']"))["data"]


def to_ready(player):
    for _ in range(2):
        player.click("#next")


def test_classic_leads_to_night_shift_its_daily_run_and_a_hat(new_player):
    player = with_record(new_player(timezone_id="Asia/Tokyo"), OLDER_RECORD)
    page, fetched = player.page, []
    # Playwright's clock would take the frames from the harness.
    page.add_init_script("Date.now = () => Date.parse('2031-01-31T23:30Z')")
    page.on("request", lambda request: fetched.append(request.url))
    open_menu(player)
    expect(page.locator("#details")).to_contain_text("Personal best: 3:00, 812 defeated")

    result = play_to_result(start_run(player))
    summary = player.state["summary"]
    expect(result.locator("#result-score")).to_have_text(f"{summary['score']:,}")
    expect(result).to_contain_text("Personal best: 3:00, 812 defeated")
    expect(result.locator("#build").get_by_role("img")).to_have_count(2)
    expect(result.locator("#damage b")).to_have_text([f"{share['amount']:,}" for share in summary["damage"]])
    assert [url for url in fetched if any(name in url for name in NIGHT_FILES)] == []

    page.route("**/*.glb", lambda route: route.abort())
    player.forgive(FAILED_REQUEST)
    assert result.locator(":is(button, a):visible").all_inner_texts() == RESULT_LEADS_WITH
    player.button("More").click()
    player.button("Try Night Shift").click()
    expect(page.get_by_role("alertdialog", name="Night Shift")).to_contain_text("not on this device yet")
    player.frames(2)
    expect(page.locator(".notices")).to_be_empty()
    page.unroute("**/*.glb")
    player.button("Try again").press("Enter")
    expect(page.get_by_role("radio", name="Night Shift")).to_be_checked()
    expect(page.locator("#modes")).to_contain_text(f"Best: {summary['score']:,}")
    expect(page.locator("#details")).to_contain_text("Nine Lives")
    controls = page.locator("#choices li:visible")
    expect(controls).to_contain_text(["WASD", "Space", "Q", "1 2 3"], use_inner_text=True)
    expect(page.locator("#levels input:enabled")).to_have_count(1)
    expect(page.locator("#loading")).to_be_hidden()
    assert all(any(name in url for url in fetched) for name in NIGHT_FILES)

    page.locator("#open-daily").click()
    expect(player.button("Play today's run")).to_be_visible()
    assert faults_in_sheet(player, "#daily > *, #daily li") == []
    player.button("Play today's run").click()
    in_battle(player)
    today = daily("2031-01-31", FIRST)
    assert player.state["twists"] == [today["twist"]]
    assert player.state["weapons"]["shooter"]["id"] == today["setup"]["shooter"]
    result = play_to_result(player)
    expect(result).to_contain_text("Daily run, 2031-01-31")
    expect(result.locator("#awards")).to_contain_text("Daily streak: 1")
    show_more(player)
    expect(result.locator("#try-night")).to_be_hidden()

    result.locator("#awards button").click()
    expect(player.button("Wear")).to_have_count(1)
    player.button("Wear").click()
    assert faults_in_sheet(player, BOOK) == []
    page.keyboard.press("Escape")
    player.button("Run it back").click()
    assert in_battle(player).state["twists"] == [today["twist"]]
    stored = stored_record(player)
    assert (stored["mode"], stored["hat"], stored["loadout"]) == ("night", "nightcap", FIRST_LOADOUT)
    assert stored["scores"] == {"classic": {"cat": summary["score"]}}
    expect(page.locator("#open-daily")).to_contain_text(re.compile(r"done today, next at 9:00\sAM"))
    page.evaluate("Date.now = () => Date.parse('2031-02-01T00:00Z')")
    expect(page.locator("#open-daily")).to_contain_text("Streak 1: play today")


def test_a_won_night_fits_every_screen_and_counts_once_through_a_reload_overtime_and_a_replay(new_player):
    play = winning_night(FIRST_LOADOUT)
    player = with_record(new_player(touch=True, quality="high"), {**OLDER_RECORD, "mode": "night"})
    page, faults = player.page, {}

    def check(screen, panels):
        page.evaluate("harness.frozen = true")
        faults[screen] = faults_on_every_screen(player, panels, SCREENS) or player.axe_faults()
        page.evaluate("harness.frozen = false")

    open_menu(player, seed=play.config["seed"])
    page.locator("#menu select.language").select_option("ja")
    to_ready(player)
    expect(page.locator("#open-book")).to_contain_text("シール帳")
    page.evaluate("document.fonts.ready")
    check("ready", MENU)
    page.locator("#open-book").click()
    expect(page.locator("#book li")).to_have_count(len(FEATS))
    check("book", BOOK)
    page.keyboard.press("Escape")

    page.evaluate(HAND_OVER, timed_commands(play))
    start_run(player).frames(20, 40)
    shaders = player.read("gpu.linked")
    page.evaluate(MOST_DRAWN)
    player.play_until("state.bosses.length")
    player.play_until("state.bosses.length && state.offer.length", most_frames=4000, ms=100)
    check("boss", NIGHT_HUD)
    player.play_until("document.querySelector('#won[open]')")
    assert player.state["score"] == play.figures()["score"]
    assert 0 < player.read("mostCalls") <= 90
    assert player.read("gpu.linked") == shaders
    check("won", SHEET)

    won = player.state
    page.reload()
    expect(page.locator("#levels input:enabled")).to_have_count(2)
    assert stored_record(player)["scores"] == {"night": {"cat": won["score"]}}
    carry_on(player)
    assert player.state == won
    resume(player)
    player.play_until("document.querySelector('#won[open]')")
    page.locator("#won [value=overtime]").click()
    page.evaluate("harness.settle()")
    player.play(2, ms=250)
    player.click("#pause")
    expect(page.locator("#night-goal")).to_have_text("残業中")
    expect(page.locator("#paused form button:visible")).to_have_text(["再開", "退勤する"])
    check("paused", f"{SHEET}, #notes")
    evolved = [weapon for weapon in play.game.players[0].weapons.by_slot.values() if weapon.evolution]
    expect(page.locator("#arsenal .evolved")).to_have_count(len(evolved))
    page.locator("#clock-out").click()
    page.evaluate("harness.settle()")
    result = play_to_result(player)
    assert player.read("frame.outcome") == "win"
    assert player.state["survived"] < won["survived"] + 3
    expect(result.locator("#awards")).to_contain_text("難易度 2")
    assert stored_record(player)["progress"]["records"]["all-kills"] == player.state["kills"]
    check("result", "h2, dl, form button, .make-yours, #score, #awards, #account")
    assert [size for size in SCREENS if player.resize(size) or page.evaluate(BUTTONS_BELOW_THE_FOLD)] == []

    show_more(player)
    page.locator("#watch-replay").click()
    slider = page.locator("#viewer [type=range]")
    slider.fill(str(play.tick // RATE - 2))
    player.play_until("state.bosses.length")
    expect(page.locator(".boss:visible")).to_have_count(1)
    slider.fill("1")
    player.play_until("state.survived < 10")
    expect(page.locator(".boss:visible")).to_have_count(0)
    assert {screen: found for screen, found in faults.items() if found} == {}
