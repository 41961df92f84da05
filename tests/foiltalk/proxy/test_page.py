"""The custodian's page, in a real browser."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from foiltalk.client import RefusedError

NAME = '<img src=x onerror="document.title=1">'


def test_a_custodian_admits_an_analyst_sees_their_query_and_revokes_them(proxy):
    chromium = os.environ.get("FOILTALK_CHROMIUM") or shutil.which("chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"]).new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        notice = page.get_by_role("status")

        def submit(button, fields):
            form = page.locator("form", has=page.get_by_role("button", name=button))
            for label, text in fields.items():
                form.get_by_label(label).fill(text)
            form.get_by_role("button").click()

        page.goto(proxy.url)
        submit("Sign in", {"token": proxy.token("ana")})
        expect(notice).to_contain_text("not a custodian's")
        submit("Sign in", {"token": proxy.token("custodian")})
        submit("Issue a token", {"Analyst": NAME})
        expect(page.get_by_role("cell", name=NAME, exact=True)).to_be_visible()
        analyst = proxy.connect(notice.locator("code").inner_text())
        submit("Set the allowance", {"Analyst": NAME, "Total ε": "2.5"})
        expect(page.get_by_role("cell", name="2.5").first).to_be_visible()

        sql = "SELECT COUNT(*) FROM ward_7 GROUP BY CASE WHEN age > 50 THEN '<b>old</b>' END"
        analyst.dataset("ward 7").sql(sql, epsilon=0.75)
        submit("Refresh", {})
        expect(page.get_by_role("cell", name="<b>old</b>")).to_be_visible()
        expect(page.get_by_role("cell", name="1.75", exact=True)).to_be_visible()
        assert page.locator("main img, main b").count() == 0
        assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []

        submit(f"Revoke the token of {NAME}", {})
        expect(page.get_by_role("cell", name="revoked")).to_be_visible()
    with pytest.raises(RefusedError, match="revoked"):
        analyst.datasets()
