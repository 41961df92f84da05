"""From a message to its Questions. This is the only place that reads text."""
