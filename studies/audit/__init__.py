"""Test the guarantee from outside: how well can anyone tell whether one row was in the table?"""
