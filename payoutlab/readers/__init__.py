"""From users' files to inputs: find the table, tell its layout, type its cells, check its rows."""
