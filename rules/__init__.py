"""The bundled rules, which let a scenario on a grid run with no game installed."""
