"""k-anonymity and l-diversity, and why they do not survive a second table (Ganta and others, 2008)."""
