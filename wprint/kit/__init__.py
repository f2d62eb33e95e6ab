"""From options to a PDF: `options` says what to print, and `job` lays it out and draws it."""
