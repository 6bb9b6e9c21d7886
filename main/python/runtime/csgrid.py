"""Stands in for the turtle lab's drawing module, so that its text game runs. Boards go to csplot's board."""

from csplot import setColor, show

__all__ = ["setColor", "show"]
