"""Integral privacy (Senavirathne and Torra, 2019): choose a tree that many different subsamples give."""
