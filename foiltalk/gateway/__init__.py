"""The one process that faces the network: the HTTP API, the chat page and the widget's files."""
