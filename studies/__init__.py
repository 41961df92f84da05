"""The custodian's evidence. Nothing that a study writes is private, and the chat never imports one."""
