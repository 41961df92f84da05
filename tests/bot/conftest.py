collect_ignore = ["runtime"]  # these run on Rasa's Python: test_nlu.py starts them
