"""A number that is picked from a table: the barrier's rating."""

import json

from playwright.sync_api import expect

from site_calculators.declarations import Calculator
from site_calculators.evaluation import evaluate
from site_calculators.fields import link_text
from tests.support.pages import PHONE, Form
from tests.support.screen import Device, document
from tests.support.sites import catalog

# As strong as the site's average material.
HEDGE = {"key": "haie", "name": {"fr": "Haie", "en": "Hedge"}, "house_rule": True, "rating": 4}


def picker(form):
    return form.locator.locator("[data-fills=barrier]")


def expect_picked(form, name, number):
    expect(picker(form.wait()).locator("option:checked")).to_contain_text(name)
    expect(form.control("barrier")).to_have_value(str(number))
    assert form.results()["power"] == number


def test_a_link_names_its_house_barrier_on_another_device(new_page, site_url, open_calculator):
    page = new_page()
    Device(page, site_url).seed(house=document(house={"barriers": [HEDGE]}))
    sent = open_calculator(page, "barrier-collision", barrier=4)
    expect_picked(sent, "Average material", 4)
    picker(sent).select_option(label="Hedge (4) (house rule)")
    expect(sent.locator.locator(".pv-answer__house")).to_contain_text("Hedge")
    link = sent.locator.locator("[data-permalink]").get_attribute("href")

    phone = new_page(**PHONE)
    phone.goto(link.replace("/en/", "/fr/"))
    received = Form(phone, "barrier-collision")
    expect_picked(received, "Haie", 4)
    expect_picked(received.fill(speed=120), "Haie", 4)
    assert "barrier=haie" in received.locator.locator("[data-permalink]").get_attribute("href")
    expect_picked(received.fill(barrier=6), "Matériau lourd", 6)
    assert "haie" not in received.locator.locator("[data-permalink]").get_attribute("href")
    assert picker(received).bounding_box()["width"] > 280


def test_a_picked_number_is_a_number_in_json_and_in_what_the_rule_hands_on():
    house = catalog().house_rules({"barriers": [HEDGE]})
    evaluation = evaluate(catalog().get(Calculator, "barrier-collision"), {"barrier": "Hedge"}, "en", house)
    assert json.dumps(evaluation.values["barrier"]) == "4"
    (power,) = (figure.value for figure in evaluation.answer.figures if figure.name == "power")
    assert link_text(power) == "4"
