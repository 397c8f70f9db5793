"""One module a tab, imported when the tab is first opened. Each offers a `View`."""
