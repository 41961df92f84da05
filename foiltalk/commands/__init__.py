"""One module a command. Heavy imports wait inside each command, so that the others start fast."""
