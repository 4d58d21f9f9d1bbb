"""What each game hands to the rooms, a module for each."""

from playbench.online.crazy_tanks import CrazyTanksOnline
from playbench.online.odd_arms import OddArmsOnline

ONLINE_GAMES = (CrazyTanksOnline(), OddArmsOnline())
