"""The same application inside a browser, on Pyodide. docs/pocket.md has the arrangement."""
