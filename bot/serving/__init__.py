"""What Rasa needs in order to run behind the gateway. This runs on Python 3.10, in Rasa's runtime.

`logs`, `lifeline` and `database` import nothing of Rasa's, and the package's own processes use them too.
"""
