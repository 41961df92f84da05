"""Reading values and questions out of a message's raw text, by the words that the schema gives."""
