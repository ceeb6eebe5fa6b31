"""Put Strata's entries into each host's settings, and take them out again."""
