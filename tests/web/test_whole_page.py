"""What holds in every area."""

import re
from urllib.parse import quote

import pytest

from on_the_page import PHONE, button, field, link

ALPHABET = "abcdef-ghijklm-nopqrs-tuvwxyz"
SEARCHING = re.compile(r"^(?!Working)\w.*… \d+ s$")  # The stage comes from the search itself.
ROUTES = {
    "": ".square",
    f"play?board={ALPHABET}&words=anxiously": "#chain li",
    "play?board=rok-edn-lci-wfa&words=flan,now,wreck,kid": "#review :text('You took')",
    "solve?board=rok-edn-lci-wfa&length=6&show=1": "#answers li",
    "grids?grid=" + "/".join(["the" * 20] * 30) + "&moves=king": "#found li",
    "make?words=otter,heron&rows=40&seed=1": "#bank li",
    "make-board?seed=1": "#made-board .letter",
    "graphs?kind=grid&grid=pers/latg/sine/ters&find=plates": ".picture svg",
}


def test_it_fits_a_phone_and_every_control_has_a_name(visit, expect):
    page = visit(**PHONE, color_scheme="dark")
    send = page.context.new_cdp_session(page).send
    roles = {"button", "link", "textbox", "combobox", "checkbox", "radio", "image"}
    for route, shown in ROUTES.items():
        page.goto(f"#/{route}")
        expect(page.locator(shown).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360, route
        nodes = send("Accessibility.getFullAXTree")["nodes"]
        controls = [node for node in nodes if node.get("role", {}).get("value") in roles]
        assert controls and [node for node in controls if not node["name"]["value"]] == [], route


def test_the_scheme_and_motion_follow_the_system(visit, expect):
    seen = []
    for scheme, motion in [("light", "no-preference"), ("dark", "reduce")]:
        page = visit(
            "solve?board=rok-edn-lci-wfa&show=1", color_scheme=scheme, reduced_motion=motion
        )
        step = page.locator(".traced").first
        seen.append(
            step.evaluate("e => [getComputedStyle(e).animationName, getComputedStyle(e).color]")
        )
    assert seen == [["trace", "rgb(31, 35, 40)"], ["none", "rgb(236, 238, 240)"]]


@pytest.mark.parametrize(
    "route",
    [
        "play?board=rok-edn-lci-wfa&words={}",
        "play?board=rok-edn-lci-wfa&list=0-{}",
        "grids?grid=ab/cd&find={}",
        "grids?grid={}%0A%0Aa,b%0Ac,d",
        "make?seed=1&words=cat,{}",
        "graphs?kind=grid&grid=ab/cd&moves={}",
    ],
)
def test_text_stays_text(route, visit, expect):
    page = visit(route.format(quote("<mark>x</mark>")))
    expect(page.locator("main").get_by_text("mark").locator("visible=true").first).to_be_visible()
    assert page.locator("mark").count() == 0


def test_a_late_reply_never_replaces_a_newer_one(visit, expect):
    page, held = visit("grids"), []
    page.route("**/api/find", lambda route: held.append(route), times=1)
    field(page, "Grid").fill("cat/dog")
    field(page, "Words to find").fill("cat")
    button(page, "Find words").click()
    expect(page.locator("#progress")).to_be_visible()
    late = held[0].fetch()
    field(page, "Words to find").fill("dog")
    button(page, "Find words").click()
    expect(page.locator("#found li")).to_have_text(["dog"])
    held[0].fulfill(response=late)
    page.evaluate("fetch('/').then(reply => reply.text())")  # By now it would have been shown.
    assert page.locator("#found li").all_text_contents() == ["dog"]
    expect(page.locator("#progress")).to_be_hidden()


def test_long_work_shows_progress_and_holds_nothing_up(visit, expect):
    slow = visit(f"solve?board={ALPHABET}&length=9&show=1")
    expect(slow.get_by_role("progressbar")).to_have_accessible_name(SEARCHING)
    other = visit("play?board=rok-edn-lci-wfa&words=flan")
    expect(other.locator("#chain li")).to_have_text(["flan"])
    button(slow, "Stop").click()
    expect(slow.locator("#progress")).to_be_hidden()
    link(slow, "Play").click()
    expect(slow.locator("#play-board button")).to_have_count(26)
