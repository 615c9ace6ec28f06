"""Starts the app in the page."""

from browser.page import Page

Page().start()
