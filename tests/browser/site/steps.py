"""What the tests of loading, storage and offline play share."""

import re


def without_python(player):
    """Menus and storage need neither Python nor models, which are most of a test's time."""
    player.context.route(re.compile(r"/runtime/|\.glb$"), lambda _: None)
    return player


def until_text(page, selector, text):
    """`expect` would soon look only once a second."""
    page.wait_for_function(
        """([selector, text]) =>
          [...document.querySelectorAll(selector)].some((one) => one.textContent.includes(text))""",
        arg=[selector, text],
        polling=30,
    )


def until_alert(page, text):
    until_text(page, "[role=alertdialog][open]", text)


def take_notice(page, text):
    until_text(page, ".notices p", text)
    page.evaluate("document.querySelector('.notices p')?.remove()")


def sound_button(page):
    return page.locator("[data-label=sound]:visible")
