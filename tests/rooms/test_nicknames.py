import pytest

from playbench.rooms.nicknames import clean_nickname

FAMILY = "👨‍👩‍👧‍👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "ශ්\u200dරී", "👩‍🚀", "❤️", SCOTLAND, FAMILY * 16, "葛\U000e0100", "Zoë"]
)
def test_a_real_name_is_kept_as_it_is(name):
    assert clean_nickname(name) == name


@pytest.mark.parametrize(
    "sign", "\u3164\u115f\u1160\uffa0\u2800\u200b\u200c\u200d\u2060\u034f\ufe0f\u17b4\u00ad\u0301\U000e0041"
)
def test_a_name_cannot_be_invisible(sign):
    assert clean_nickname(sign) == clean_nickname(f" {sign * 3} {sign}") == ""
    assert clean_nickname(f"{sign * 99}Ann") == "Ann"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("  Ann\n\tLee ", "Ann Lee"),
        ("\u202eAnn\0", "Ann"),
        ("Ann \u200b \u3164Lee", "Ann Lee"),
        ("민" * 99, "민" * 16),
        ("\u1106\u1175\u11ab" * 20, "\u1106\u1175\u11ab" * 16),
        ("a" + "🇺🇦" * 20, "a" + "🇺🇦" * 15),
        ("e\u0301" * 20, "e\u0301" * 16),
        ("Z" + "\u0301" * 500, "Z" + "\u0301" * 9),
    ],
    ids=ascii,
)
def test_a_name_is_one_short_line_cut_between_characters(given, kept):
    assert clean_nickname(given) == kept
