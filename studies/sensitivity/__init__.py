"""The sensitivity's sensitivity (Zirkzee's thesis, sections 6.4.1 and 7.4): a negative result."""
