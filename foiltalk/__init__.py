"""Foiltalk explains a differentially private classifier: why this instead of that?"""

from .data.errors import FoiltalkError

__all__ = ["FoiltalkError"]
