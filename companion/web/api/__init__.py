"""The JSON API. docs/api.md describes each route."""
