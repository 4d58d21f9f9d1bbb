"""Pages under test are transparent, which must hide no fault from the checks."""


def test_the_layout_check_and_axe_find_faults_under_the_veil(new_player):
    player = new_player()
    player.page.goto("./")
    player.page.evaluate("""() => {
      document.body.innerHTML = "<button>Too faint to read</button>";
      document.body.firstChild.style = "all: initial; color: #ddd; background: #fff";
    }""")
    assert "is under 44 px" in str(player.layout_faults("button"))
    assert "color-contrast" in str(player.axe_faults())
    assert player.page.evaluate("getComputedStyle(document.documentElement).opacity") == "0"
