"""The drawn sheet: what a lit circle tells, its scene, its side, its colours and its picture."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.climbing import SIZES, assert_beside, circle, saved_picture
from tests.browser.device import starts
from tests.trek12.climbing import catch_up, roll, roll_out, solo, turn


def test_a_lit_circle_shows_what_it_would_join_at_every_size(device, site):
    ana = solo(site)
    for dice, operation, place in [((5, 6), "lower", 9), ((5, 6), "higher", 10), ((1, 3), "product", 3)]:
        turn(ana, dice, operation, place)
    roll(ana, 2, 4)
    phone = device().become(ana)
    page = phone.page
    phone.tap(starts("Higher: 4"))
    # 3-4-5-6 is 9 and a bonus of 3, where 5-6 was 7.
    expect(phone.control(circle(7))).to_have_accessible_name(
        starts("Circle 7, empty, would link to circle 3, would link to circle 9, points: +5, touches")
    )
    expect(phone.control(circle(12))).to_have_accessible_name(starts("Circle 12, empty, touches"))
    expect(page.locator(".tag")).to_have_text(["+5", "+5", "+5", "+2", "+2"])
    expect(page.locator(".would-link")).to_have_count(7)
    for size in SIZES:
        phone.resize(*size)
        if size[0] > size[1]:
            assert_beside(phone, 19)
        phone.look("sheet-lit", words=size == (320, 568))

    phone.tap(starts("Sum: 6"))
    expect(page.locator(".would-zone")).to_have_count(3)
    expect(phone.control(circle(12))).to_have_accessible_name(
        starts("Circle 12, empty, would make a zone with circle 10, points: +7")
    )
    climber = page.locator(".climber").get_attribute("transform")
    phone.tap(circle(12))
    expect(page.locator(".running .total")).to_have_text("14")
    expect(page.get_by_role("img", name="51 points to the summit")).to_be_visible()
    expect(page.locator(".climber")).not_to_have_attribute("transform", climber)
    expect(page.locator(".neck")).to_have_count(1)


def test_each_mountain_has_its_own_scene_and_fits_a_phone_on_its_side(device, site):
    phone, scenes = device(width=844, height=340), set()
    for mountain in ("dunai", "kagkot", "dhaulagiri"):
        ana = solo(site, sheet=mountain)
        roll(ana, 1, 2)
        phone.become(ana).tap(starts("Sum"))
        phone.page.locator(".mountain-scene .climber").wait_for()
        scenes.add(phone.page.locator(".mountain-scene .land").last.get_attribute("d"))
        for size in [(844, 340), (568, 320)]:
            assert_beside(phone.resize(*size), 19)
    assert len(scenes) == 3


def luminance(colour):
    linear = [
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in (c / 255 for c in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def painted_contrast(element):
    """Between the lightest and the darkest pixel in its middle, as the browser really paints them."""
    image = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    middle = image.crop([round(length * share) for share in (0.3, 0.7) for length in image.size])
    shades = [luminance(colour) for _, colour in middle.getcolors(10**6)]
    return (max(shades) + 0.05) / (min(shades) + 0.05)


def test_dice_and_circles_keep_their_contrast_when_the_browser_recolours_the_page(device, site):
    ana = solo(site)
    turn(ana, (4, 4), "sum", 9)
    phone = device(device_scale_factor=2).become(ana)
    page = phone.page
    wire = phone.context.new_cdp_session(page)
    parts = [
        page.locator(".strip .die.yellow"),
        page.locator(".strip .die.red"),
        page.get_by_label(circle(9)),
    ]
    # A browser that darkens every page pays no heed to the schemes that one declares.
    page.evaluate("document.querySelector('meta[name=color-scheme]').remove()")
    wire.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for scheme, forced in [("light", "none"), ("dark", "none"), ("light", "active"), ("dark", "active")]:
        page.emulate_media(color_scheme=scheme, forced_colors=forced)
        assert min(map(painted_contrast, parts)) >= 4.5, (scheme, forced)


def test_a_finished_sheet_is_saved_as_a_picture(device, site):
    ana = site.create("trek12", sheet="kagkot").join("Ana")
    ana.start()
    roll_out(ana)
    total = catch_up(ana)["results"][0]["total"]
    phone = device().become(ana)
    name, image, written = saved_picture(phone)
    assert re.fullmatch(r"trek12-kagkot-ana-\d{4}-\d\d-\d\d\.png", name)
    assert {"Ana", str(total).replace("-", "−")} <= set(written)
    assert any(re.fullmatch(r"Kagkot · \w+ \d+, \d{4}", text) for text in written)
    assert (image.format, image.width) == ("PNG", 1200)
    colours = {colour: count for count, colour in image.convert("RGB").getcolors(10**6)}
    assert colours[0xE0, 0xA4, 0x68] > 10_000, "Kagkot's ochre slope"
    assert colours[0x2B, 0x2A, 0x22] > 2_000, "the ink of the numbers"
