"""The edition that is not released yet. New entries and numbers go here, and reach only new games."""

from playbench.rules.odd_arms.editions.entries import extended
from playbench.rules.odd_arms.editions.first import FIRST

SECOND = extended(FIRST)
