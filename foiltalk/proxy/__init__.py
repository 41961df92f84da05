"""The custodian's service for outside analysts. It holds rows, so the chat and the client never import it."""
